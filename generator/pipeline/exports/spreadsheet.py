"""A roster as a CSV file, for a spreadsheet."""

from collections.abc import Sequence

from generator.formats.spreadsheet.row import DAMAGE_TO_MARK
from generator.formats.spreadsheet.writer import UnitRow, write_csv
from generator.games.registry import KINDS
from generator.model.design import Design
from generator.model.roster import Roster
from generator.pipeline.conversion.job import Job
from generator.pipeline.exports.differences import Differences
from generator.pipeline.exports.members import ExportedUnit
from generator.pipeline.exports.saving import FileFormat, export_roster
from generator.pipeline.rosters.saving import Saved
from generator.rules.condition import CREW, State
from generator.rules.profile import Profile


def save_csv(roster: Roster, file: str, job: Job) -> Saved:
    """Write a roster with a row for each unit. It is in our own terms, and came from `file`."""
    no_units = ("There is no unit to put in a spreadsheet.", "Put the roster right.")
    return export_roster(roster, file, job, FileFormat(".csv", "A spreadsheet", _write, Design, no_units))


def _write(members: Sequence[ExportedUnit], roster: Roster, differences: Differences) -> bytes:
    return write_csv(list(map(_row, members)))


def _row(member: ExportedUnit) -> UnitRow:
    profile, unit, pilot = member.profile, member.profile.unit, member.profile.pilot
    squadrons = {kind.members.heading: "" for kind in KINDS.values() if kind.members}
    if member.squadron and (members := member.squadron.design.kind.members):
        squadrons[members.heading] = member.squadron_name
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
        "Status": "" if member.status == "active" else member.status,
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
    if (
        profile.unit.status == "destroyed"
        or condition.state is State.FIT
        or not (is_marked or condition.unboxed)
    ):
        return ""
    return condition.details.replace(DAMAGE_TO_MARK, "") or condition.summary
