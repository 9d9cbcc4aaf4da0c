"""A campaign's table of organisation."""

from collections.abc import Iterator, Sequence

from generator.formats.crews import read_name
from generator.formats.forces import ForceKey, PostedEntry
from generator.formats.xml import Element
from generator.model import limits
from generator.model.roster import RosterEntry

ForcePath = tuple[ForceKey, ...]
UNASSIGNED: ForcePath = (ForceKey("Unassigned"),)


def _assign_formations(
    campaign: Element, entries: Sequence[tuple[Element, RosterEntry]]
) -> list[PostedEntry]:
    """Give the entry of each `<unit>` its formations, in the order of the table. Those in none come last."""
    tops = (*campaign.all("formations", "formation"), *campaign.all("forces", "force"))
    # The top formation is the whole command, whose name the roster has.
    formations = [found for top in tops for found in _walk_formations(top, ())]
    by_id, by_member = {}, {}
    for number, (formation, _) in enumerate(formations):
        by_id[formation.get("id")] = number
        for position, member in enumerate(formation.all("units", "unit")):
            by_member[member.get("id")] = (number, position)
    by_id.pop("", None)
    by_member.pop("", None)

    def standing(unit: Element) -> tuple[int, int]:
        own_formation = unit.first("formationId").text or unit.first("forceId").text
        return by_member.get(unit.get("id"), (by_id.get(own_formation, len(formations)), len(entries)))

    ranked = sorted(((standing(unit), entry) for unit, entry in entries), key=lambda pair: pair[0])
    any_assigned = ranked[0][0][0] < len(formations)
    paths = [*(path for _, path in formations), UNASSIGNED if any_assigned else ()]
    return [PostedEntry(entry, paths[number]) for (number, _), entry in ranked]


def _walk_formations(formation: Element, path: ForcePath) -> Iterator[tuple[Element, ForcePath]]:
    """Yield a formation and each within it, with the forces that lead down to it."""
    limits.check(len(path), limits.FORCE_LEVELS, "forces within one another", formation.place)
    yield formation, path
    inner = (*formation.all("subFormations", "formation"), *formation.all("subforces", "force"))
    for number, each in enumerate(inner):
        name = read_name(each.first("name").text, each.place) or "Force"
        yield from _walk_formations(each, (*path, ForceKey(name, str(number))))
