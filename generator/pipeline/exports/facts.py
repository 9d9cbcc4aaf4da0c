"""All that a roster records, as facts that can be compared before and after an export.

They are taken from the records' own fields, so a key that rosters gain later is compared as well.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import fields, replace
from typing import Any

from generator.model.damage import Damage
from generator.model.design import Design
from generator.model.roster import Force, Roster, RosterEntry
from generator.model.text import humanize
from generator.model.unit import Unit, spell_trait
from generator.pipeline.exports.members import ExportedUnit
from generator.rules.condition import CREW
from generator.rules.profile import Profile

# By what a warning calls each. A value that is a mapping has a figure for each of several named things.
Facts = dict[str, Any]

MARKS, MUNITIONS, STORES = "which boxes are crossed off", "munitions", "stores"
UNBOXED = "damage that has no box on the card"
# What a warning calls a field. Any other goes by its key.
WORDS = {
    "name": "a unit's own name",
    "force": "the force that a unit is in",
    "fleet_list": "a force's fleet list",
    "rules": "the rules that a unit is printed under",
    "points": "a roster's own Battle Value or points",
    "network": "the names of networks",
    "quirks": "quirks",
    "munitions": MUNITIONS,
    "groups": "weapon groups",
    "stores": STORES,
    "choices": "options",
    "carrier": "the ship that a unit is aboard",
    "pilot.name": "pilots' names",
    "pilot.callsign": "callsigns",
    "pilot.gunnery": "Gunnery",
    "pilot.piloting": "Piloting",
    "pilot.hits": "wounds",
    "pilot.abilities": "abilities",
    "pilot.edge": "Edge",
    "pilot.xp": "experience",
    "pilot.kills": "kills",
    "pilot.aero_gunnery": "aerospace Gunnery",
    "pilot.aero_piloting": "aerospace Piloting",
    "budget": "budgets",
    "insignia": "a force's insignia",
}
# These say where a unit is listed, follow from the rest, or are compared in another form.
_NOT_UNIT_FACTS = (
    *("design", "place", "number", "members", "passengers"),
    *("status", "pilot", "damage", "notes", "warnings", "rejections"),
)
# Each member has these of its squadron.
_HANDED_DOWN = ("name", "force", "fleet_list", "carrier")
_NOT_FORCE_FACTS = (
    "name",
    "place",
    "entries",
    "forces",
    "forces_first",
    "catalogue",
    "fleet_list",
    "rejected",
    "spare_pilots",
)


class Texts(tuple[str, ...]):
    """Remarks, which a file keeps if it has each of them somewhere. Reading it may join them, or add more."""

    def are_within(self, other: Iterable[str]) -> bool:
        """Tell whether each is a part of some other text."""
        joined = " ".join(" ".join(other).split())
        return all(" ".join(text.split()) in joined for text in self)


def list_unit_facts(member: ExportedUnit, entry: RosterEntry) -> Facts:
    """Give the facts of one unit, which was asked for by this entry."""
    profile, unit = member.profile, member.profile.unit
    if member.squadron:
        unit = replace(unit, carrier=member.squadron.carrier)
    return {
        **_list_fields(unit, _NOT_UNIT_FACTS),
        **_list_pilot_facts(replace(unit, pilot=profile.pilot)),
        "quirks": set(unit.quirks) ^ {*map(spell_trait, unit.design.quirks)},
        "squadrons": member.squadron_name,
        "a unit's status": "" if member.status == "active" else humanize(member.status),
        "notes": Texts((*unit.notes, *unit.damage.notes)),
        "a roster's own warnings": Texts(entry.warnings),
        "pictures": bool(entry.picture),
        "values that could not be used": bool(unit.rejections or profile.rejections),
        "damage that is given in words": Texts(unit.damage.other),
        MARKS: count_marks(profile),
        UNBOXED: _has_native_damage(unit.damage) and not count_marks(profile),
        "a unit's condition": profile.condition.state.value,
        "what a unit is worth": profile.worth.amount,
    }


def list_squadron_facts(squadron: Unit[Design]) -> Facts:
    """Give what a squadron has of its own, beside its members."""
    facts = _list_fields(squadron, (*_NOT_UNIT_FACTS, *_HANDED_DOWN)) | _list_pilot_facts(squadron)
    facts |= {"notes": Texts(squadron.notes), "damage and marks": squadron.damage != Damage()}
    return {f"{what}, where given for a whole squadron": value for what, value in facts.items()}


def list_roster_facts(roster: Roster) -> Facts:
    """Give what a roster and its forces have, beside their units and their spare pilots."""
    facts: Facts = {"the roster's own notes": Texts(roster.notes)}
    forces = list(roster.all_forces())
    for field in fields(Force):
        if field.compare and field.name not in _NOT_FORCE_FACTS:
            values = [(path, getattr(force, field.name)) for force, path in forces]
            facts[_word(field.name)] = [(path, value) for path, value in values if value or value == 0]
    facts["forces without units"] = [path for force, path in forces if path and not force.children]
    return facts


def count_marks(profile: Profile, but: Collection[str] = ()) -> dict[str, int]:
    """Count the crossed boxes by their labels, `but` for some groups of keys. Wounds are the pilot's."""
    counts: Counter[str] = Counter()
    for key, mark in profile.condition.marks.items():
        if mark.crossed and key != CREW and key.partition(".")[0] not in but:
            counts[mark.label] += mark.crossed
    return dict(counts)


def _list_fields(unit: Unit[Design], but: Collection[str]) -> Facts:
    values = {each.name: getattr(unit, each.name) for each in fields(unit) if each.compare}
    values["groups"] = [(group.members, group.ammunition) for group in unit.groups]
    values["force"] = " › ".join(unit.force)
    return {_word(name): value for name, value in values.items() if name not in but}


def _list_pilot_facts(unit: Unit[Design]) -> Facts:
    values: Mapping[str, Any] = unit.pilot._asdict() | {"abilities": set(unit.pilot.abilities)}
    return {_word(f"pilot.{name}"): value for name, value in values.items()}


def _has_native_damage(damage: Damage) -> bool:
    return replace(damage, marks={}, other=(), notes=()) != Damage()


def _word(key: str) -> str:
    return WORDS.get(key, f'"{key}"')
