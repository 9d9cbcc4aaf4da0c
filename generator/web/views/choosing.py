"""What "Only some cards" offers: each side with its forces, and the saved rosters to compare it with."""

from typing import NamedTuple

from generator.pipeline.rosters.sides import number_namesakes
from generator.web.work.drafts import Draft
from generator.web.work.workspace import Workspace


class Part(NamedTuple):
    """A side or a force whose cards can be picked."""

    label: str
    # The side's name in the pack, and then the names of the forces, with tabs between.
    path: str
    # How many forces or sides hold it.
    depth: int


class SideParts(NamedTuple):
    """One side's part of the form."""

    label: str
    parts: list[Part]


def list_sides(work: Workspace, drafts: list[Draft]) -> list[SideParts]:
    """List what can be picked of the open roster, and of the other side if there is one."""
    sides, is_pair = [], len(drafts) > 1
    labels = [draft.title for draft in drafts]
    if len(set(labels)) < len(labels):
        labels = [f"{labels[0]} (this side)", f"{labels[1]} (the other side)"]
    names = work.in_side_order(number_namesakes(draft.side_name for draft in work.in_side_order(drafts)))
    for draft, label, name in zip(drafts, labels, names, strict=True):
        paths = [path for force, path in draft.roster.all_forces() if force.name and path]
        # A side is a part of its own only beside another.
        whole = [Part(label, name, 0)] if is_pair else []
        forces = [Part(path[-1], "\t".join((name, *path)), len(whole) + len(path[:-1])) for path in paths]
        sides.append(SideParts(label, [*whole, *forces]))
    return sides
