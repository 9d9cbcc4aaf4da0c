"""A 'Mech's mounts: those listed, with slots where they matter, and those that other keys stand for."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from generator.formats.mtf.slots import COLUMNS
from generator.formats.type_names import type_name
from generator.formats.yaml.items import MechItemSchema, MountBuilder
from generator.formats.yaml.locations import Locations, ProblemLog
from generator.model.battletech import Mount
from generator.model.equipment import Ammo, Item, find, resolve
from generator.model.errors import KeyPath
from generator.model.text import humanize

# Each type, and the item that fills its slots.
MYOMERS = {
    "standard": "",
    "triple_strength": "Triple Strength Myomer",
    "industrial_triple_strength": "Industrial Triple Strength Myomer",
    "super_cooled": "RISC Super-Cooled Myomer",
}
# Each type, and the id of its item.
JUMP_JETS = {"standard": "Jump Jet", "improved": "Improved Jump Jet", "prototype": "ISPrototypeJumpJet"}
# The value of `jump_jets` for a 'Mech that has none but those in its equipment.
LISTED = "listed"


def build_listed_mounts(
    entries: Iterable[tuple[MechItemSchema, str, KeyPath]],
    builder: MountBuilder,
    mounting: Locations,
    tons: Fraction,
) -> list[Mount]:
    """Build the mounts of `weapons` and `equipment`. An item with `split` or `slots` gets its slots."""
    mounts = []
    filled: Counter[str] = Counter()
    for entry, location, path in entries:
        built = builder.build(entry, location, path)
        if entry.split or entry.slots:
            places = [location] * (entry.slots or _count_slots(built[0].item, tons))
            if entry.split:
                second = _find_neighbour(entry.split, location, mounting, (*path, "split"), builder.log)
                places = [location, *places[2:], second]
            built[: entry.count] = [_fill_slots(mount, places, filled) for mount in built[: entry.count]]
        mounts += built
    return mounts


def add_jump_jets(mounts: list[Mount], jets: str, jump: int) -> list[Mount]:
    """Add a jet for each point of jump that lacks one.

    A design in which any item has slots is taken to list all its jets. Elsewhere, plain ones need no mounts.
    """
    if jets == LISTED:
        filled = Counter(location for mount in mounts for location, _ in mount.slots)
        return [_give_jet_a_slot(mount, filled) for mount in mounts]
    is_boosted = any("jump_booster" in mount.item.flags for mount in mounts)
    if jets == "standard" and (is_boosted or not any(mount.slots for mount in mounts)):
        return mounts
    item = find(JUMP_JETS[jets])
    assert item is not None
    unlisted = jump - sum("jump_jet" in mount.item.flags for mount in mounts)
    return mounts + [Mount(item, "center_torso", item.name)] * unlisted


def add_myomer(mounts: list[Mount], myomer: str) -> list[Mount]:
    """Add the mount of a special myomer, unless it is listed."""
    item = resolve(MYOMERS[type_name(myomer)], by_hand=True)
    if item is None or any(mount.item == item for mount in mounts):
        return mounts
    return [*mounts, Mount(item, "center_torso", item.name)]


def _give_jet_a_slot(mount: Mount, filled: Counter[str]) -> Mount:
    if mount.slots or mount.item.flags.isdisjoint(("jump_jet", "umu")):
        return mount
    return _fill_slots(mount, [mount.location] * mount.item.slots, filled)


def _count_slots(item: Item, tons: Fraction) -> int:
    slots = 1 if isinstance(item, Ammo) else max(item.slots, 1)
    return (slots + 1) // 2 if tons > 100 else slots


def _find_neighbour(key: str, location: str, mounting: Locations, path: KeyPath, log: ProblemLog) -> str:
    neighbours = [name for name in mounting.names if abs(COLUMNS[name] - COLUMNS[location]) == 1]
    named = mounting.resolve(key)
    if len(named) == 1 and named[0] in neighbours:
        return named[0]
    cause = f'An item in the {humanize(location)} cannot run on into "{key[:40]}".'
    log.refuse(path, cause, f"Give one of: {', '.join(neighbours)}.")
    return location


def _fill_slots(mount: Mount, places: list[str], filled: Counter[str]) -> Mount:
    """Give a mount the next free slot in each of these places."""
    slots = []
    for location in places:
        filled[location] += 1
        slots.append((location, filled[location]))
    return mount._replace(slots=tuple(slots))
