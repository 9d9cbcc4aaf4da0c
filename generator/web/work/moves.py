"""Where each entry went when a list was rearranged, so that a tab that is behind keeps its unit."""

from collections import defaultdict, deque

from generator.web.work.tree import Node

REVISIONS_KEPT = 50


class Moves:
    """The changes of address in each job's recent revisions."""

    def __init__(self) -> None:
        # By job, and by the revision that was left.
        self._moves: dict[str, dict[int, dict[str, str]]] = defaultdict(dict)

    def record(self, job: str, revision: int, before: Node, after: Node) -> None:
        """Note where the nodes of a revision are in the next."""
        self._moves[job][revision] = _match_nodes(list(before.walk()), list(after.walk()))
        self._moves[job].pop(revision - REVISIONS_KEPT, None)

    def forget(self, job: str) -> None:
        """Forget a job's moves, as another draft has taken its place."""
        self._moves.pop(job, None)

    def follow(self, job: str, address: str, since: int, now: int) -> str | None:
        """Give today's address of what had this one at an earlier revision. None if that is not known."""
        if not 0 <= now - since <= REVISIONS_KEPT:
            return None
        found: str | None = address
        for revision in range(since, now):
            found = self._moves[job].get(revision, {}).get(found) if found else None
        return found


def _match_nodes(before: list[Node], after: list[Node]) -> dict[str, str]:
    """Pair nodes by identity. Undo reads its draft afresh, so the rest go by their keys, or by place."""
    by_id = {node.item.id: node.address for node in after}
    moves = {node.address: by_id[node.item.id] for node in before if node.item.id in by_id}
    taken = set(moves.values())
    alike: dict[str, deque[str]] = defaultdict(deque)
    for node in after:
        if node.address not in taken:
            alike[repr(node.data)].append(node.address)
    for node in before:
        if node.address not in moves and (addresses := alike.get(repr(node.data))):
            moves[node.address] = addresses.popleft()
    unclaimed = {address for addresses in alike.values() for address in addresses}
    return {node.address: node.address for node in before if node.address in unclaimed} | moves
