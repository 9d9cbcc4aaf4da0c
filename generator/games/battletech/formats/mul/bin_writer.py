"""Writing ammunition into a `.mul`: the rounds in each bin, and the bins that a weapon bay gains."""

from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction

from generator.games.battletech.formats.mul.slot_numbers import NumberedSlots, count_slots, number_bay_slots
from generator.games.battletech.model import equipment
from generator.games.battletech.model.ammunition import count_ammunition_stocks, name_round
from generator.games.battletech.model.designs import BattleTech, Mount
from generator.games.battletech.model.equipment import Ammo
from generator.games.battletech.model.munitions import ADDED, CHOSEN
from generator.games.battletech.model.remains import Remains
from generator.model.unit import Unit

# MegaMek refuses a slot with more, and leaves that bin as its design has it.
MOST_SHOTS = 200

Attributes = dict[str, str]


def count_shots_left(unit: Unit[BattleTech], remains: Remains, gone: Collection[int]) -> dict[int, int]:
    """Give the rounds in each bin that must be listed. Empty bins are drawn on first, then the last."""
    design, left = unit.design, remains.rounds_left
    stocks = count_ammunition_stocks(design)
    spent = {key: stock.rounds - left.get(stock.key, stock.rounds) for key, stock in stocks.items()}
    shots = {}
    last_first = reversed(list(enumerate(design.mounts)))
    for index, mount in sorted(last_first, key=lambda each: each[0] not in remains.spent_bins):
        if isinstance(mount.item, Ammo) and index not in gone:
            stock = mount.bay, name_round(mount.item)
            drawn = min(spent[stock], mount.rounds)
            spent[stock] -= drawn
            if drawn or _may_be_reloaded(mount, unit):
                shots[index] = mount.rounds - drawn
    return shots


def _may_be_reloaded(mount: Mount, unit: Unit[BattleTech]) -> bool:
    """Tell whether a bin may hold another munition than its design gives it."""
    if mount.spelling == ADDED or CHOSEN in mount.item.flags:
        return True
    return bool(unit.munitions) and equipment.resolve(mount.spelling, clan=unit.design.clan) != mount.item


def describe_bins(
    design: BattleTech, location: str, numbered: NumberedSlots, shots: Mapping[int, int]
) -> tuple[dict[int, Attributes], list[tuple[int, Attributes]]]:
    """Give the attributes of a location's bins by their mounts, and then the slots that follow its last.

    Those are the bins that the roster adds to a bay, and the parts of a bin that has too many rounds for one.
    """
    own: dict[int, Attributes] = {}
    further: list[Attributes] = []
    bay_slots = number_bay_slots(numbered, design)
    for index, rounds in sorted(shots.items()):
        mount = design.mounts[index]
        if mount.bay is None:
            own[index] = {"shots": str(min(rounds, MOST_SHOTS))}
        elif mount.location == location:
            parts = list(_split_bin(mount, rounds, bay_slots[mount.bay]))
            if mount.spelling != ADDED:
                own[index] = parts.pop(0)
            further += parts
    return own, list(enumerate(further, count_slots(numbered, design) + 1))


def _split_bin(mount: Mount, rounds: int, bay_slot: int) -> Iterator[Attributes]:
    """Yield a bay's bin in parts that MegaMek accepts. Their capacities add up to the whole bin's."""
    ammo, room = mount.item, mount.rounds
    assert isinstance(ammo, Ammo)
    while True:
        is_last = rounds <= MOST_SHOTS
        part, size = (rounds, room) if is_last else (MOST_SHOTS, MOST_SHOTS)
        tons = _weigh_rounds(ammo, size)
        yield {"type": ammo.id, "shots": str(part), "capacity": str(tons), "weaponsBayIndex": str(bay_slot)}
        if is_last:
            return
        rounds, room = rounds - part, room - size


def _weigh_rounds(ammo: Ammo, rounds: int) -> float:
    """Give the tons of so many rounds. The table's figure is rounded, but a missile weighs whole tons."""
    each = 1 / (ammo.shots_per_ton or Fraction(1))
    return round(float(rounds * (round(each) if each > 2 else each)), 3)
