"""The mounts that a 'Mech's keys stand for, and the slots of the few items that need them."""

from fractions import Fraction

from generator.formats.mtf.slots import COLUMNS
from generator.formats.type_names import type_name
from generator.formats.yaml.locations import Locations, ProblemLog
from generator.model.battletech import Mount
from generator.model.equipment import Ammo, Item, find, resolve
from generator.model.errors import KeyPath
from generator.model.mech_damage import CENTER_ENGINE_SLOTS
from generator.model.mech_structure import TORSOS
from generator.model.text import humanize

# Each type, and the item that fills its slots.
MYOMERS = {
    "standard": "",
    "triple_strength": "Triple Strength Myomer",
    "industrial_triple_strength": "Industrial Triple Strength Myomer",
    "super_cooled": "RISC Super-Cooled Myomer",
}
# Each type, and the id of its item. Plain jets need no mounts.
JUMP_JETS = {"standard": "Jump Jet", "improved": "Improved Jump Jet", "prototype": "ISPrototypeJumpJet"}
ENGINE = "Engine"


def build_myomer(myomer: str, mounts: list[Mount]) -> list[Mount]:
    """Build the mount of a special myomer, unless it is among the `mounts`."""
    item = resolve(MYOMERS[type_name(myomer)], by_hand=True)
    if item is None or any(mount.item == item for mount in mounts):
        return []
    return [Mount(item, "center_torso", item.name)]


def build_jump_jets(jets: str, jump: int) -> list[Mount]:
    """Build a special jet for each point of jump."""
    return [] if jets == "standard" else _build_mounts(JUMP_JETS[jets], ["center_torso"] * jump)


def build_engine_slots(side_slots: int) -> list[Mount]:
    """Build the slots of an engine that has so many in each side torso."""
    return _build_mounts(ENGINE, [*TORSOS[:1] * CENTER_ENGINE_SLOTS, *TORSOS[1:] * side_slots])


def count_slots(item: Item, tons: Fraction) -> int:
    """Count the slots that an item fills on a 'Mech of this mass: 1, where their number varies."""
    slots = 1 if isinstance(item, Ammo) else max(item.slots, 1)
    return (slots + 1) // 2 if tons > 100 else slots


def find_last_location(split: str, location: str, mounting: Locations, path: KeyPath, log: ProblemLog) -> str:
    """Give the location of an item's last slot: the neighbour that `split` names, or else its own."""
    if not split:
        return location
    neighbours = [name for name in mounting.names if abs(COLUMNS[name] - COLUMNS[location]) == 1]
    named = mounting.resolve(split)
    if len(named) == 1 and named[0] in neighbours:
        return named[0]
    cause = f'An item in the {humanize(location)} cannot run on into "{split[:40]}".'
    log.refuse(path, cause, f"Give one of: {', '.join(neighbours)}.")
    return location


def fill_slots(mount: Mount, count: int, last: str) -> Mount:
    """Give a mount its slots, which have no numbers. All but the last are in its own location."""
    own = max(count - 1, last != mount.location)
    return mount._replace(slots=(*[(mount.location, 0)] * own, (last, 0)))


def _build_mounts(item_id: str, locations: list[str]) -> list[Mount]:
    item = find(item_id)
    assert item is not None
    return [Mount(item, location, item.name) for location in locations]
