"""A roster as a CSV file, for a spreadsheet."""

from generator.formats.left_out import LeftOut
from generator.formats.readers import SUFFIXES
from generator.formats.spreadsheet.row import DAMAGE_TO_MARK
from generator.formats.spreadsheet.writer import MOST_LEVELS, UnitRow, write_csv
from generator.games.registry import KINDS
from generator.model.damage import NO_DAMAGE
from generator.model.design import Design
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Embedded, Reference, Roster
from generator.model.unit import spell_trait
from generator.pipeline.conversion.job import Job
from generator.pipeline.exports.members import ExportedUnit, list_members, note_roster_keys
from generator.pipeline.rosters.saving import Saved, check_roster
from generator.rules.condition import CREW, State
from generator.rules.profile import Profile


def save_csv(roster: Roster, file: str, job: Job) -> Saved:
    """Write a roster with a row for each unit. It is in our own terms, and came from `file`."""
    members = list(list_members(check_roster(roster, file, job)))
    if not members:
        raise CardwrightError(
            "There is no unit to put in a spreadsheet.", "Put the roster right.", Place(file)
        )
    left_out = LeftOut("A spreadsheet")
    for member in members:
        _note_unit_keys(member, left_out)
    _note_own_designs(roster, left_out)
    note_roster_keys(roster, left_out)
    return Saved(write_csv(list(map(_row, members))), left_out.warnings())


def _row(member: ExportedUnit) -> UnitRow:
    profile, unit, pilot = member.profile, member.profile.unit, member.profile.pilot
    squadrons = {kind.members.heading: "" for kind in KINDS.values() if kind.members}
    if member.squadron and (members := member.squadron.design.kind.members):
        squadrons[members.heading] = member.squadron_name
    status = "destroyed" if profile.condition.is_destroyed else unit.status
    cells = {
        **squadrons,
        "Design": unit.design.name,
        "Catalogue": unit.design.catalogue,
        "Name": unit.name,
        "Pilot": pilot.name,
        "Callsign": pilot.callsign,
        "Gunnery": pilot.gunnery,
        "Piloting": pilot.piloting,
        "Wounds": pilot.hits or None,
        "Abilities": ", ".join(pilot.abilities),
        "Edge": pilot.edge,
        "XP": pilot.xp,
        "Kills": pilot.kills,
        "Status": "" if status == "active" else status,
        "Aboard": unit.carrier,
        "Network": unit.network,
        "Rules": unit.rules,
        "Points": unit.points,
        "Damage": _describe_damage(profile),
        "Notes": "; ".join(profile.notes),
    }
    return UnitRow(unit.force, cells)


def _describe_damage(profile: Profile) -> str:
    """Word a unit's damage, without its wounds or its loss, which have columns of their own."""
    condition = profile.condition
    is_marked = any(mark.crossed and mark.harmful and key != CREW for key, mark in condition.marks.items())
    if condition.state is State.FIT or not (is_marked or condition.unboxed):
        return ""
    return condition.details.replace(DAMAGE_TO_MARK, "") or condition.summary


def _note_unit_keys(member: ExportedUnit, left_out: LeftOut) -> None:
    profile, unit, squadron = member.profile, member.profile.unit, member.squadron
    given = {
        "which boxes are crossed off, so damage is given in words": set(profile.condition.marked) - {CREW},
        "munitions, stores and weapon groups": unit.munitions or unit.stores or unit.groups,
        "quirks other than the design's": unit.quirks != tuple(map(spell_trait, unit.design.quirks)),
        f"more than {MOST_LEVELS} levels of forces, so the last are joined": len(unit.force) > MOST_LEVELS,
    }
    for what in (what for what, value in given.items() if value):
        left_out.add(what, profile.label)
    for key in unit.choices:
        left_out.add(f'"{key}"', profile.label)
    if squadron and (
        squadron.points is not None or squadron.notes or squadron.choices or squadron.damage != NO_DAMAGE
    ):
        left_out.add("a squadron's own points, notes, options and marks", member.squadron_name)


def _note_own_designs(roster: Roster, left_out: LeftOut) -> None:
    for entry in roster.all_entries():
        design = entry.design
        if isinstance(design, Embedded) and isinstance(design.entry.design, Design):
            left_out.add("designs, so these must be in the library to read it back", design.entry.design.name)
        elif isinstance(design, Reference) and design.name.lower().endswith(SUFFIXES):
            left_out.add("designs, so these must be in the library to read it back", design.name)
