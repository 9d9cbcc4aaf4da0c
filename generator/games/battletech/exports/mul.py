"""A roster as a `.mul`, for MegaMek and MekBay."""

from dataclasses import replace

from generator.formats.embedded import FORMATS
from generator.formats.left_out import LeftOut
from generator.formats.readers import YAML
from generator.games.battletech.common.condition import as_battletech_condition
from generator.games.battletech.exports.native_damage import (
    count_lost_doors,
    count_native_criticals,
    count_supplies_left,
)
from generator.games.battletech.formats.mul.state_writer import ListedSquadron, ListedUnit
from generator.games.battletech.formats.mul.writer import SIDELINES, write_mul
from generator.games.battletech.game import MOTIVE_NOTE
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.model.stores import BOOK_STORES
from generator.model.errors import CardwrightError, Place
from generator.model.messages import MessageCode
from generator.model.nested import value_at
from generator.model.roster import Embedded, Roster
from generator.pipeline.conversion.job import Job
from generator.pipeline.exports.members import ExportedUnit, list_members, note_roster_keys
from generator.pipeline.rosters.embedding import embed_named_files
from generator.pipeline.rosters.saving import Saved, check_roster
from generator.rules.condition import FIRED
from generator.rules.profile import Profile

# The groups of a card's keys that only matter during a game on our cards.
TABLE_STATE = ("carry", "heat", "stunned", "facing", "vectors", "station_keeping")


def save_mul(roster: Roster, file: str, job: Job) -> Saved:
    """Write a roster as MegaMek's list of units. It is in our own terms, and came from `file`."""
    check_roster(roster, file, job)
    left_out = LeftOut("A .mul")
    whole = embed_named_files(roster, file, job.resolver.paths)
    embedded = _find_embedded_designs(whole)
    units = []
    for member in list_members(check_roster(whole, file, job.quietly())):
        if isinstance(member.profile.unit.design, BattleTech):
            units.append(_build_listed_unit(member, embedded.get(member.profile.unit.entry_id), left_out))
        else:
            left_out.add("the units of other games, which are left out", member.profile.label)
    if not units:
        raise CardwrightError(
            "There is no BattleTech unit to put in a .mul.", MessageCode.SAVE_AS_YAML(), Place(file)
        )
    note_roster_keys(roster, left_out)
    data = write_mul(units, left_out)
    return Saved(data, left_out.warnings())


def _find_embedded_designs(roster: Roster) -> dict[int, tuple[str, str]]:
    """Give the ending and the text of each MegaMek design that stands in the roster, by its entry's `id`."""
    designs = {}
    for entry in roster.all_entries():
        for suffix in FORMATS:
            if isinstance(entry.design, Embedded) and (text := value_at(entry.design.data, suffix)):
                designs[entry.id] = suffix, text
    return designs


def _build_listed_unit(
    member: ExportedUnit, design_file: tuple[str, str] | None, left_out: LeftOut
) -> ListedUnit:
    profile, squadron = member.profile, member.squadron
    unit = replace(profile.unit, pilot=profile.pilot).of(BattleTech)
    _note_unit_keys(profile, left_out)
    _note_card_marks(profile, left_out)
    if not design_file and unit.design.place.file.lower().endswith(YAML):
        left_out.say(
            "A .mul only names a YAML design, so MegaMek needs its own of that name", unit.design.name
        )
    if unit.status in SIDELINES:
        left_out.say("MegaMek does not load the units that are in reserve or recorded as lost", profile.label)
    return ListedUnit(
        unit=unit,
        label=profile.label,
        force=unit.force,
        remains=as_battletech_condition(profile.condition).remains,
        criticals=count_native_criticals(profile),
        left=count_supplies_left(profile),
        doors=count_lost_doors(profile),
        stores=_count_book_stores_left(profile),
        squadron=ListedSquadron(member.squadron_name, squadron.force, squadron.carrier) if squadron else None,
        design_file=design_file,
    )


def _count_book_stores_left(profile: Profile) -> dict[str, int]:
    marks = {key: profile.condition.marks.get(f"{FIRED}.{key}") for key in BOOK_STORES}
    return {key: mark.left for key, mark in marks.items() if mark and mark.left}


def _note_unit_keys(profile: Profile, left_out: LeftOut) -> None:
    """Record each of a unit's keys for which a .mul has no place."""
    unit = profile.unit
    given = {
        "a unit's own name": unit.name,
        "notes": [note for note in profile.notes if not MOTIVE_NOTE.fullmatch(note)],
        "experience and kills": unit.pilot.xp or unit.pilot.kills,
        "damage that is given in words": unit.damage.other,
        "a roster's own Battle Value": unit.points is not None,
        "weapon groups": unit.groups,
        "house missiles and chaff pods": unit.stores.keys() - BOOK_STORES.keys(),
        "that a unit is in a bay": unit.status == "in_bay" and not unit.carrier,
    }
    for what in (what for what, value in given.items() if value):
        left_out.add(what, profile.label)


def _note_card_marks(profile: Profile, left_out: LeftOut) -> None:
    """Record the marks on a card that a .mul cannot hold, or holds only roughly."""
    for key, mark in profile.condition.marks.items():
        if mark.crossed and key.partition(".")[0] in TABLE_STATE:
            left_out.add("heat, carry, stunning, facing or velocity", profile.label)
        elif mark.crossed > mark.native and (mark.points or key == "legs"):
            left_out.say(
                "Boxes on a card are shared out among Total Warfare's points and actuators", profile.label
            )
