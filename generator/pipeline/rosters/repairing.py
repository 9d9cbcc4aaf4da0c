"""Repairs between games, as an edit of a roster. They revive no unit and no pilot."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from generator.games.registry import GAMES
from generator.model import limits
from generator.model.damage import Damage, Repair
from generator.model.errors import CardwrightError
from generator.model.roster import Roster, RosterEntry
from generator.model.unit import Pilot
from generator.pipeline.conversion.job import Job
from generator.pipeline.rosters.editing import is_damage, map_all_entries, update
from generator.pipeline.rosters.embedding import embed_named_files
from generator.pipeline.rosters.marking import set_marks
from generator.pipeline.rosters.selection import EVERYTHING, Selection, own_names
from generator.rules.condition import Condition, Markable, State
from generator.rules.profile import Profile

ARMOR_SECTION = "armor_left"
# The boxes for damage that has not yet added up to an armor pip.
CARRY = "carry"


def repair_roster(roster: Roster, file: str, job: Job, level: Repair, only: Selection = EVERYTHING) -> Roster:
    """Give a roster with the armor of the picked units restored, or `all` that they have lost or used up.

    It must be in our own terms, as `import_roster` gives it. A wreck stays just as it was recorded. Nothing
    is reported: the roster's problems are found when the result is printed or saved.
    """
    job = job.quietly()
    picked = _pick_profiles(roster, file, job, only)
    entries = list(roster.all_entries())
    if borrowing := {entry.id for entry in entries if _has_state_elsewhere(entry, picked.get(entry.id))}:
        roster = embed_named_files(roster, file, job.resolver.paths, borrowing)
        picked = _pick_profiles(roster, file, job, only)

    def repair(entry: RosterEntry) -> RosterEntry:
        profiles = picked.get(entry.id, [])
        return _repair_picked(entry, profiles, level) if profiles else entry

    repaired = map_all_entries(roster, repair)
    return _heal_spare_pilots(repaired, only) if level == Repair.ALL else repaired


def repair_entry(entry: RosterEntry, profile: Profile, level: Repair) -> RosterEntry:
    """Repair the entry that a profile was converted from, but not its members."""
    if profile.condition.is_destroyed:
        return entry
    return _restore_armor(entry, profile) if level == Repair.ARMOR else _restore_all(entry)


def _repair_picked(entry: RosterEntry, profiles: list[Profile], level: Repair) -> RosterEntry:
    """Repair an entry of which these profiles were picked. Refuse to repair only some units of a `count`."""
    standing = next((profile for profile in profiles if not profile.condition.is_destroyed), profiles[0])
    repaired = repair_entry(entry, standing, level)
    if standing.unit.members or len(profiles) >= entry.count or repaired == entry:
        return repaired
    cause = f'{standing.label} shares its damage with the others that "count" gives.'
    raise CardwrightError(cause, "Repair them all, or give it an entry of its own.", entry.place)


def _pick_profiles(roster: Roster, file: str, job: Job, only: Selection) -> dict[int, list[Profile]]:
    """Give the profiles of the picked units and squadron members, by the `id` of their entries."""
    picked: dict[int, list[Profile]] = {}
    for unit, profiles in job.convert_side(job.resolver.resolve_roster(roster, file)):
        is_whole = only.picks(unit, roster.name)
        for profile in profiles:
            for each in _picked_within(profile, only, is_whole):
                # The reserves of a squadron go by the entry of the first of them.
                if not (each.unit.members and each.unit.entry_id == unit.members[0].entry_id):
                    picked.setdefault(each.unit.entry_id, []).append(each)
    return picked


def _picked_within(profile: Profile, only: Selection, is_whole: bool) -> Iterator[Profile]:
    if is_whole:
        yield profile
    yield from (member for member in profile.members if is_whole or only.has_any(own_names(member.unit)))


def _has_state_elsewhere(entry: RosterEntry, profiles: list[Profile] | None) -> bool:
    """Tell whether damage is in a file for one unit or squadron, where no edit of the roster reaches it."""
    if not profiles or all(
        each.condition.state is State.FIT and not each.condition.marked for each in profiles
    ):
        return False
    unit = profiles[0].unit
    has_members_elsewhere = bool(unit.members) and not entry.members
    return has_members_elsewhere or unit.damage != entry.damage or unit.pilot.hits != entry.pilot.hits


def _restore_all(entry: RosterEntry) -> RosterEntry:
    """Take all damage and wounds off an entry. Remarks stay, since they need not be about damage."""
    assert isinstance(entry.damage, Damage)
    remarks = tuple(note for note in entry.damage.notes if not _is_damage_note(note))
    rejected = {path: value for path, value in entry.rejected.items() if not is_damage(path)}
    depth = len(entry.place.path)
    problems = tuple(each for each in entry.problems if not is_damage(each.place.path[depth:]))
    return replace(
        entry, damage=Damage(notes=remarks), pilot=_healed(entry.pilot), rejected=rejected, problems=problems
    )


def _is_damage_note(note: str) -> bool:
    return any(game.damage_notes.fullmatch(note) for game in GAMES if game.damage_notes)


def _restore_armor(entry: RosterEntry, profile: Profile) -> RosterEntry:
    condition = profile.condition
    lost = _armor_of_lost_locations(condition)
    counts = {
        key: 0
        for key, mark in condition.marks.items()
        if _is_armor(mark) and mark.crossed and key not in lost
    }
    if counts:
        marked = set_marks(replace(entry, members=(), rejected={}), profile.unit, condition, counts)
        entry = replace(entry, damage=marked.damage, pilot=marked.pilot)
    assert isinstance(entry.damage, Damage)
    # A scratch costs points of armor, but no pip.
    bare = {location for key in lost for location in condition.marks[key].points}
    armor_left = {location: left for location, left in entry.damage.armor_left.items() if location in bare}
    return replace(entry, damage=replace(entry.damage, armor_left=armor_left))


def _is_armor(mark: Markable) -> bool:
    return mark.section == ARMOR_SECTION or mark.key.partition(".")[0] == CARRY


def _armor_of_lost_locations(condition: Condition) -> set[str]:
    """Give the keys of the armor that has no structure left to hang on."""
    return {mark.behind for mark in condition.marks.values() if mark.behind and mark.gone}


def _healed(pilot: Pilot) -> Pilot:
    return pilot if pilot.hits >= limits.PILOT_HITS else pilot._replace(hits=0)


def _heal_spare_pilots(roster: Roster, only: Selection) -> Roster:
    for force, path in list(roster.all_forces()):
        pilots = tuple(
            _healed(pilot) if only.has_any((roster.name, *path, pilot.name, pilot.callsign)) else pilot
            for pilot in force.spare_pilots
        )
        if pilots != force.spare_pilots:
            roster = update(roster, force.id, partial(replace, spare_pilots=pilots))
    return roster
