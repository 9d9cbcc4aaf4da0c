"""Repairs between games, as an edit of a roster. Only a rebuild restores a wreck; none revives a pilot."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from generator.formats.quoting import quote_some
from generator.games.registry import GAMES
from generator.model import limits
from generator.model.damage import Damage, Repair
from generator.model.errors import CardwrightError, KeyPath, Place
from generator.model.messages import MessageCode, join_sentences
from generator.model.roster import Roster, RosterEntry
from generator.model.roster_tree import map_all_entries
from generator.model.unit import NO_PILOT, Pilot
from generator.pipeline.conversion.converter import Converted
from generator.pipeline.conversion.job import Job
from generator.pipeline.rosters.editing import is_damage, update
from generator.pipeline.rosters.embedding import embed_named_files
from generator.pipeline.rosters.marking import set_marks
from generator.pipeline.rosters.selection import EVERYTHING, Selection, name_member, own_names
from generator.rules.condition import CREW, Condition, Markable, State
from generator.rules.profile import Profile

ARMOR_SECTION = "armor_left"
# The boxes for damage that has not yet added up to an armor pip.
CARRY = "carry"
NO_ARMOR_TO_REPAIR = (
    "There is no armor that can be repaired. Structure, a Gothic ship's hits and criticals "
    'do not count as armor, so repair "all" to restore those.'
)
NOTHING_TO_REPAIR = "There is no damage that can be repaired."


def repair_roster(roster: Roster, file: str, job: Job, level: Repair, only: Selection = EVERYTHING) -> Roster:
    """Give a roster with the armor of the picked units restored, or all that they have lost or used up.

    It must be in our own terms, as `import_roster` gives it. A wreck stays just as it was recorded, unless
    the level is `REBUILD`. The job is warned of what the repair could not do; the roster's own problems are
    found when the result is printed or saved.
    """
    quiet, given = job.quietly(), roster
    side = quiet.convert_side(quiet.resolver.resolve_roster(roster, file))
    picked = _pick_profiles(side, roster.name, only)
    entries = list(roster.all_entries())
    if borrowing := {entry.id for entry in entries if _has_state_elsewhere(entry, picked.get(entry.id))}:
        roster = embed_named_files(roster, file, job.resolver.paths, borrowing)
        side = quiet.convert_side(quiet.resolver.resolve_roster(roster, file))
        picked = _pick_profiles(side, roster.name, only)

    def repair(entry: RosterEntry) -> RosterEntry:
        profiles = picked.get(entry.id, [])
        return _repair_picked(entry, profiles, level) if profiles else entry

    repaired = map_all_entries(roster, repair)
    if level != Repair.ARMOR:
        repaired = _heal_spare_pilots(repaired, only)
    if level == Repair.REBUILD:
        repaired = _keep_the_fallen(repaired, picked)
    profiles = [profile for each in picked.values() for profile in each]
    wrecks = [] if level == Repair.REBUILD else _name_wrecks(side, profiles)
    for warning in _list_warnings(profiles, wrecks, level, is_changed=repaired != given):
        job.report.warn(warning, Place(file))
    return repaired


def repair_entry(entry: RosterEntry, profile: Profile, level: Repair) -> RosterEntry:
    """Repair the entry that a profile was converted from, but not its members."""
    if level == Repair.REBUILD:
        return _rebuild(entry, profile)
    if profile.condition.is_destroyed:
        return entry
    return _restore_armor(entry, profile) if level == Repair.ARMOR else _restore_all(entry)


def _name_wrecks(side: Sequence[Converted], picked: list[Profile]) -> list[tuple[str, str]]:
    """Give each wreck as the name by which `--only` picks it, and what destroyed it."""
    members = [member for converted in side for member in _number_members(converted)]
    # The units of one `count` all go by the first of them.
    numbered = {member.unit.entry_id: name for member, name in reversed(members)}
    wrecks = (each for each in picked if each.condition.is_destroyed)
    return [(numbered.get(each.unit.entry_id) or each.label, each.condition.reason) for each in wrecks]


def _list_warnings(
    picked: list[Profile], wrecks: list[tuple[str, str]], level: Repair, is_changed: bool
) -> Iterator[str]:
    """Say what a repair has left undone, and which values it has taken out without understanding them."""
    names = [name for name, _ in wrecks]
    if len(wrecks) == 1:
        cause = f"{names[0]} is a wreck ({wrecks[0][1]}), so it is not repaired."
        yield join_sentences(cause, MessageCode.REBUILD_WRECK(name=names[0]))
    elif wrecks:
        cause = f"These are wrecks, so they are not repaired: {quote_some(names)}."
        yield join_sentences(cause, MessageCode.REBUILD_WRECKS(name=names[0]))
    if not is_changed and (not picked or len(wrecks) < len(picked)):
        yield NO_ARMOR_TO_REPAIR if level == Repair.ARMOR else NOTHING_TO_REPAIR
    for profile in picked:
        if level == Repair.REBUILD or (level == Repair.ALL and not profile.condition.is_destroyed):
            yield from _list_unread_damage(profile)


def _list_unread_damage(profile: Profile) -> Iterator[str]:
    depth = len(profile.unit.place.path)
    for problem in (*profile.unit.rejections, *profile.rejections):
        if is_damage(problem.place.path[depth:]) and not problem.fills_track:
            yield f"The repair has also taken out damage that could not be read. {problem.cause}"


def _rebuild(entry: RosterEntry, profile: Profile) -> RosterEntry:
    """Restore a unit whatever its state. A pilot who was killed leaves it."""
    entry = replace(_restore_all(entry), status="active" if entry.status == "destroyed" else entry.status)
    if not _has_dead_pilot(profile):
        return entry
    return replace(_without_rejected(entry, lambda path: path[:1] == ("pilot",)), pilot=NO_PILOT)


def _has_dead_pilot(profile: Profile) -> bool:
    return profile.condition.gone(CREW) or profile.unit.pilot.hits >= limits.PILOT_HITS


def _keep_the_fallen(roster: Roster, picked: dict[int, list[Profile]]) -> Roster:
    """List each named pilot who has left a rebuilt unit among the spare pilots of its force, still dead."""
    for force, _ in list(roster.all_forces()):
        entries = (each for entry in force.entries for each in (entry, *entry.members))
        rebuilt = (picked[entry.id][0] for entry in entries if entry.id in picked)
        dead = (each.unit.pilot._replace(hits=limits.PILOT_HITS) for each in rebuilt if _has_dead_pilot(each))
        if fallen := [pilot for pilot in dead if pilot.name or pilot.callsign]:
            roster = update(roster, force.id, partial(replace, spare_pilots=(*force.spare_pilots, *fallen)))
    return roster


def _repair_picked(entry: RosterEntry, profiles: list[Profile], level: Repair) -> RosterEntry:
    """Repair an entry of which these profiles were picked. Refuse to repair only some units of a `count`."""
    standing = next((profile for profile in profiles if not profile.condition.is_destroyed), profiles[0])
    repaired = repair_entry(entry, standing, level)
    if standing.unit.members or len(profiles) >= entry.count or repaired == entry:
        return repaired
    cause = f'{standing.label} shares its damage with the others that "count" gives.'
    raise CardwrightError(cause, "Repair them all, or give it an entry of its own.", entry.place)


def _pick_profiles(side: Sequence[Converted], side_name: str, only: Selection) -> dict[int, list[Profile]]:
    """Give the profiles of the picked units and squadron members, by the `id` of their entries."""
    picked: dict[int, list[Profile]] = {}
    for converted in side:
        for profile in _picked_within(converted, only, is_whole=only.picks(converted.unit, side_name)):
            picked.setdefault(profile.unit.entry_id, []).append(profile)
    return picked


def _picked_within(converted: Converted, only: Selection, is_whole: bool) -> Iterator[Profile]:
    unit, profiles = converted
    if is_whole and not unit.members:
        yield from profiles
    # The reserves of a squadron go by the entry of the first of them, and have none of their own.
    elif is_whole and unit.entry_id != unit.members[0].entry_id:
        yield from (sheet for sheet in profiles if sheet.unit.members)
    for member, name in _number_members(converted):
        if (
            is_whole
            or member.unit.entry_id in only.entry_ids
            or only.has_any((name, *own_names(member.unit)))
        ):
            yield member


def _number_members(converted: Converted) -> Iterator[tuple[Profile, str]]:
    """Yield a squadron's members, on its sheets or on cards of their own, each with its name by number."""
    unit, profiles = converted
    members = (member for profile in profiles for member in profile.single_units) if unit.members else ()
    for number, member in enumerate(members, 1):
        yield member, name_member(unit, number)


def _has_state_elsewhere(entry: RosterEntry, profiles: list[Profile] | None) -> bool:
    """Tell whether damage is in a file for one unit or squadron, where no edit of the roster reaches it."""
    if not profiles:
        return False
    if all(each.condition.state is State.FIT and not each.condition.marked for each in profiles):
        return False
    unit = profiles[0].unit
    has_members_elsewhere = bool(unit.members) and not entry.members
    return has_members_elsewhere or unit.damage != entry.damage or unit.pilot.hits != entry.pilot.hits


def _restore_all(entry: RosterEntry) -> RosterEntry:
    """Take all damage and wounds off an entry. Remarks stay, since they need not be about damage."""
    assert isinstance(entry.damage, Damage)
    remarks = tuple(note for note in entry.damage.notes if not _is_damage_note(note))
    return replace(
        _without_rejected(entry, is_damage), damage=Damage(notes=remarks), pilot=_healed(entry.pilot)
    )


def _without_rejected(entry: RosterEntry, is_meant: Callable[[KeyPath], bool]) -> RosterEntry:
    """Give the entry without some of its rejected values, and without their problems."""
    rejected = {path: value for path, value in entry.rejected.items() if not is_meant(path)}
    depth = len(entry.place.path)
    problems = tuple(each for each in entry.problems if not is_meant(each.place.path[depth:]))
    return replace(entry, rejected=rejected, problems=problems)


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
    # A scratch costs points of armor, but no pip. A figure that the rules rejected stays as it was typed.
    bare = {location for key in lost for location in condition.marks[key].points}
    rejected_at = {problem.place.path[-2:] for problem in profile.rejections}
    given = profile.unit.damage.armor_left
    kept = {
        name: left for name, left in given.items() if name in bare or (ARMOR_SECTION, name) in rejected_at
    }
    restored = {("damage", ARMOR_SECTION, name) for name in given.keys() - kept.keys()}
    assert isinstance(entry.damage, Damage)
    return replace(
        _without_rejected(entry, restored.__contains__), damage=replace(entry.damage, armor_left=kept)
    )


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
