"""A unit's condition in a few words, for any game."""

from collections.abc import Mapping
from typing import Any

from generator.model.battletech import Infantry
from generator.model.text import humanize, pluralize
from generator.model.unit import Squadron, Unit
from generator.rules.state import points_left

USED_UP = {"fuel": "no fuel", "kf_drive": "K-F drive out", "sail": "sail lost"}


def condition(unit: Unit[Any]) -> str:
    """Empty for a unit that is fresh and on the table."""
    if unit.status == "destroyed":
        return "Destroyed"
    said = ["in bay"] if unit.status == "in_bay" else []
    if isinstance(unit.design, Squadron):
        members = unit.design.members
        active = sum(member.status == "active" for member in members)
        said += [f"{active} of {len(members)} active"] if active < len(members) else []
    said += _damage(unit)
    said += [pluralize(unit.pilot.hits, "wound")] if unit.pilot.hits else []
    text = ", ".join(said)
    return text[:1].upper() + text[1:]


def _damage(unit: Unit[Any]) -> list[str]:
    damage, design = unit.damage, unit.design
    sinks = getattr(design, "heat_sinks", 0)
    sinks_lost = sinks - damage.left.get("heat_sinks", sinks)
    boxes, hits = sum(damage.boxes.values()), {name: n for name, n in damage.criticals.items() if n}
    said = [
        f"{pluralize(boxes, 'box', 'boxes')} lost" if boxes else "",
        _share("armor", getattr(design, "armor", None), damage.armor_left),
        _structure(design, damage.structure_left),
        _criticals(hits),
        f"{pluralize(sinks_lost, 'heat sink')} lost" if sinks_lost > 0 else "",
        *(words for supply, words in USED_UP.items() if damage.left.get(supply) == 0),
        "weapon damage" if damage.weapons else "",
        "see note" if damage.notes else "",
    ]
    return [words for words in said if words]


def _structure(design: object, left: Mapping[str, int]) -> str:
    if isinstance(design, Infantry):
        return _share("troops", {"squad": design.squads * design.squad_size}, left)
    full = getattr(design, "structure", None) or {"si": getattr(design, "structural_integrity", 0)}
    return _share("structure", full, left)


def _criticals(hits: Mapping[str, int]) -> str:
    total = sum(hits.values())
    if len(hits) != 1:
        return pluralize(total, "critical") if hits else ""
    return f"{humanize(*hits)} hit" + (f" × {total}" if total > 1 else "")


def _share(what: str, full: object, left: Mapping[str, int]) -> str:
    """How much is left, which is never rounded to all or to nothing."""
    if not left:
        return ""
    if not isinstance(full, Mapping) or not left.keys() <= full.keys():
        return f"{what} damaged"
    whole = sum(full.values())
    remaining = points_left(full, left)
    return f"{what} {max(100 * remaining // whole, bool(remaining))}%" if remaining < whole else ""
