"""A roster as a `.mul`, for MegaMek and MekBay."""

from collections.abc import Sequence
from dataclasses import replace

from generator.formats.embedded import FORMATS
from generator.games.battletech.common.condition import as_battletech_condition
from generator.games.battletech.exports.facts import restate_facts
from generator.games.battletech.exports.native_damage import (
    count_lost_doors,
    count_native_criticals,
    count_stores_left,
    count_supplies_left,
)
from generator.games.battletech.exports.other_programs import remark_on_other_programs
from generator.games.battletech.formats.mul.state_writer import ListedSquadron, ListedUnit
from generator.games.battletech.formats.mul.writer import write_mul
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.model.stores import BOOK_STORES
from generator.model.messages import MessageCode
from generator.model.nested import value_at
from generator.model.roster import Embedded, Roster
from generator.pipeline.conversion.job import Job
from generator.pipeline.exports.differences import Differences
from generator.pipeline.exports.members import ExportedUnit
from generator.pipeline.exports.saving import FileFormat, export_roster
from generator.pipeline.rosters.saving import Saved


def save_mul(roster: Roster, file: str, job: Job) -> Saved:
    """Write a roster as MegaMek's list of units. It is in our own terms, and came from `file`."""
    no_units = ("There is no BattleTech unit to put in a .mul.", MessageCode.SAVE_AS_YAML())
    return export_roster(
        roster, file, job, FileFormat(".mul", "A .mul", _write, BattleTech, no_units, restate_facts)
    )


def _write(members: Sequence[ExportedUnit], roster: Roster, differences: Differences) -> bytes:
    embedded = _find_embedded_designs(roster)
    units = [_build_listed_unit(member, embedded.get(member.profile.unit.entry_id)) for member in members]
    remark_on_other_programs(units, differences)
    return write_mul(units)


def _find_embedded_designs(roster: Roster) -> dict[int, tuple[str, str]]:
    """Give the ending and the text of each MegaMek design that stands in the roster, by its entry's `id`."""
    designs = {}
    for entry in roster.all_entries():
        for suffix in FORMATS:
            if isinstance(entry.design, Embedded) and (text := value_at(entry.design.data, suffix)):
                designs[entry.id] = suffix, text
    return designs


def _build_listed_unit(member: ExportedUnit, design_file: tuple[str, str] | None) -> ListedUnit:
    profile, squadron = member.profile, member.squadron
    return ListedUnit(
        unit=replace(profile.unit, pilot=profile.pilot, status=member.status).of(BattleTech),
        label=member.label,
        remains=as_battletech_condition(profile.condition).remains,
        criticals=count_native_criticals(profile),
        left=count_supplies_left(profile),
        doors=count_lost_doors(profile),
        stores={key: left for key, left in count_stores_left(profile).items() if key in BOOK_STORES},
        squadron=ListedSquadron(member.squadron_name, squadron.force, squadron.carrier) if squadron else None,
        design_file=design_file,
    )
