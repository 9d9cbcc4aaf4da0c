"""A unit's condition in a few words, for any game."""

from collections.abc import Mapping
from typing import Any

from generator.model.text import counted, spoken
from generator.model.unit import Squadron, Unit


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
    said += [counted(unit.pilot.hits, "wound")] if unit.pilot.hits else []
    text = ", ".join(said)
    return text[:1].upper() + text[1:]


def _damage(unit: Unit[Any]) -> list[str]:
    damage, design = unit.damage, unit.design
    structure = getattr(design, "structure", None) or {"si": getattr(design, "structural_integrity", 0)}
    boxes, hits = sum(damage.boxes.values()), {name: n for name, n in damage.criticals.items() if n}
    said = [
        f"{counted(boxes, 'box', 'boxes')} lost" if boxes else "",
        _share("armor", getattr(design, "armor", None), damage.armor_left),
        _share("structure", structure, damage.structure_left),
        f"{spoken(*hits)} hit" if len(hits) == 1 else counted(sum(hits.values()), "critical") if hits else "",
        "weapon damage" if damage.weapons else "",
        "see note" if damage.notes else "",
    ]
    return [words for words in said if words]


def _share(what: str, full: object, left: Mapping[str, int]) -> str:
    """How much is left, which is never rounded to all or to nothing."""
    if not left:
        return ""
    if not isinstance(full, Mapping) or not left.keys() <= full.keys():
        return f"{what} damaged"
    whole = sum(full.values())
    remaining = sum(min(left.get(location, points), points) for location, points in full.items())
    return f"{what} {max(100 * remaining // whole, bool(remaining))}%" if remaining < whole else ""
