"""From a 'Mech's critical slots to its equipment: six lines of `ISERPPC` are two weapons."""

from collections import defaultdict
from collections.abc import Iterator

from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import Ammo, Weapon
from generator.model.text import humanize

# Left to right across the 'Mech. A weapon may run on only into the next column.
MECH_COLUMNS = {
    **dict.fromkeys(("left_leg", "rear_left_leg", "front_left_leg", "left_arm"), 0),
    "left_torso": 1,
    **dict.fromkeys(("head", "center_leg", "center_torso"), 2),
    "right_torso": 3,
    **dict.fromkeys(("right_arm", "front_right_leg", "rear_right_leg", "right_leg"), 4),
}
_LOCATION_ORDER = {location: index for index, location in enumerate(MECH_COLUMNS)}
# Its place in the file, which no other shares, and what it holds.
_Slot = tuple[int, Mount]


def _join_slots(slots: list[Mount], superheavy: bool) -> tuple[list[Mount], list[str]]:
    """Join slots into one mount for each item, in the order of their first slots, and give any warnings."""
    by_item: dict[tuple[str, bool], list[_Slot]] = defaultdict(list)
    for order, slot in enumerate(slots):
        by_item[slot.item.id, slot.rear and isinstance(slot.item, Weapon)].append((order, slot))
    items: list[_Slot] = []
    warnings = []
    for item_slots in by_item.values():
        item = item_slots[0][1].item
        size = 1 if isinstance(item, Ammo) else item.slots
        if superheavy:
            size = (size + 1) // 2
        for run in _split_into_items(item_slots, size, spans=isinstance(item, Weapon)):
            order, first = min(run)
            if len(run) > 1:
                filled = tuple(place for _, slot in run for place in slot.slots)
                turret, armored = any(slot.turret for _, slot in run), any(slot.armored for _, slot in run)
                first = first._replace(slots=filled, turret=turret, armored=armored)
            items.append((order, first))
            if isinstance(item, Weapon) and len(run) < size:
                where = humanize(first.location)
                warnings.append(f"{item.name} ({where}) fills {len(run)} of {size} slots; it counts as one.")
    return [mount for _, mount in sorted(items)], warnings


def _split_into_items(slots: list[_Slot], size: int, spans: bool) -> Iterator[list[_Slot]]:
    """Yield the slots of each item. With no fixed size, all those in one location are one item."""
    if size == 1:
        yield from ([slot] for slot in slots)
        return
    run: list[_Slot] = []
    for slot in sorted(slots, key=lambda slot: _LOCATION_ORDER[slot[1].location]):
        if run:
            here, before = slot[1].location, run[-1][1].location
            adjoins = here == before or (spans and MECH_COLUMNS[here] - MECH_COLUMNS[before] == 1)
            if len(run) == size or not adjoins:
                yield run
                run = []
        run.append(slot)
    yield run
