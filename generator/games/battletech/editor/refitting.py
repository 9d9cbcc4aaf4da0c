"""Keeping what an entry says of its design's parts true through a refit: losses, groups and munitions."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from generator.formats.yaml.loadout import describe_groups
from generator.games.battletech.common.native_damage import list_first_slots, read_native_damage
from generator.games.battletech.model.aerospace import Ship
from generator.games.battletech.model.designs import BattleTech, Mount
from generator.games.battletech.model.mech_damage import HEAT_SINKS
from generator.games.battletech.model.munitions import STANDARD, find_bins, find_named_weapon, load_bins
from generator.games.battletech.override.tables import build_tables
from generator.games.battletech.override.weapons.grouping import find_member
from generator.games.battletech.override.weapons.guns import Gun, list_guns
from generator.model.damage import LostWeapon
from generator.model.errors import CardwrightError
from generator.model.house import HouseRules
from generator.model.roster import RosterEntry
from generator.model.text import humanize
from generator.model.unit import Unit, WeaponGroup
from generator.pipeline.customising.form import LEFT_OVER
from generator.rules.profile import Profile
from generator.rules.rejected_values import RejectedValues

# A mount's item, location and facing, and how many alike come before it.
MountIdentity = tuple[str, str, bool, int]


def follow_refit(entry: RosterEntry, before: Profile, after: Profile, house: HouseRules) -> RosterEntry:
    """Give the entry with each mention of a part aimed at the same part, or taken out if that is gone."""
    old, new = before.unit.of(BattleTech), after.unit.of(BattleTech)
    entry = _follow_munitions(entry, old, new)
    is_regrouped = describe_groups(old.groups) != describe_groups(new.groups)
    if old.groups and not is_regrouped and not isinstance(new.design, Ship):
        groups = tuple(_follow_groups(before, new.design, house))
        entry = entry if groups == old.groups else replace(entry, groups=groups)
    return _follow_lost_items(entry, old, new)


def _follow_groups(before: Profile, design: BattleTech, house: HouseRules) -> Iterator[WeaponGroup]:
    """Yield each group without the weapons that are gone. One that was rejected already stays as typed."""
    free = list_guns(design, build_tables(house))
    rejected = {problem.place for problem in before.rejections}
    for group in before.unit.groups:
        if group.place in rejected:
            yield group
        elif taken := take_guns(group, free, design):
            yield group._replace(members=tuple(group.members[index] for index in taken))


def take_guns(group: WeaponGroup, free: list[Gun], design: BattleTech) -> dict[int, Gun]:
    """Take a group's weapons from the free ones, by member's index, as far as the design still has them."""
    guns = {}
    for index, member in enumerate(group.members):
        with suppress(CardwrightError):
            guns[index] = find_member(member, free, design, group)
            free.remove(guns[index])
    return guns


def _follow_munitions(entry: RosterEntry, old: Unit[BattleTech], new: Unit[BattleTech]) -> RosterEntry:
    """Fit each list of munitions to the bins that are left. A new bin is standard."""
    munitions = dict(entry.munitions)
    for name in munitions.keys() & old.munitions.keys() - new.munitions.keys():
        loads = munitions.pop(name)
        with suppress(CardwrightError):
            bins = len(find_bins(find_named_weapon(new.design, name), new.design))
            fitted = (*loads, *[STANDARD] * bins)[:bins]
            load_bins(new.design, name, fitted)
            munitions[name] = fitted
    return replace(entry, munitions={name: loads for name, loads in munitions.items() if loads})


def _follow_lost_items(entry: RosterEntry, old: Unit[BattleTech], new: Unit[BattleTech]) -> RosterEntry:
    """List the destroyed items and the empty bins by the slots that they have now."""
    if not (old.damage.weapons or old.damage.empty_bins):
        return entry
    was, now = (read_native_damage(unit, RejectedValues(unit)) for unit in (old, new))
    indexes = {identity: index for index, identity in enumerate(_identify_mounts(new.design.mounts))}
    moved = [indexes.get(identity) for identity in _identify_mounts(old.design.mounts)]

    def relist(
        items: Sequence[LostWeapon], found: Mapping[int, int], still: Mapping[int, int]
    ) -> tuple[LostWeapon, ...]:
        targets = {position: moved[index] for index, position in found.items()}
        if targets == {position: index for index, position in still.items()}:
            return tuple(items)
        # An item that meant nothing before stays as typed.
        kept = (
            _describe_mount(targets[at], new.design) if at in targets else item
            for at, item in enumerate(items)
        )
        return tuple(filter(None, kept))

    weapons = relist(old.damage.weapons, was.listed_mounts, now.listed_mounts)
    empty_bins = relist(old.damage.empty_bins, was.empty_bins, now.empty_bins)
    if (weapons, empty_bins) == (old.damage.weapons, old.damage.empty_bins):
        return entry
    removed = (old.design.mounts[index] for index in was.listed_mounts if moved[index] is None)
    notes = (LEFT_OVER.format(f"{mount.item.name} ({humanize(mount.location)})") for mount in removed)
    damage = replace(old.damage, weapons=weapons, empty_bins=empty_bins)
    return replace(entry, damage=damage, notes=(*entry.notes, *notes))


def _identify_mounts(mounts: Sequence[Mount]) -> Iterator[MountIdentity]:
    seen = Counter[tuple[str, str, bool]]()
    for mount in mounts:
        # Our YAML has one sort of heat sink for all that count alike.
        name = "heat sink" if mount.item.flags & HEAT_SINKS else mount.item.name
        key = name, mount.location, mount.rear
        yield *key, seen[key]
        seen[key] += 1


def _describe_mount(index: int | None, design: BattleTech) -> LostWeapon | None:
    if index is None:
        return None
    mount = design.mounts[index]
    slot = list_first_slots(design)[index] or None
    return LostWeapon(mount.item.name, mount.location, slot, design.facing_among_twins(mount))
