"""What ammunition is worth: never more than the weapons that fire it."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from generator.games.battletech.battle_value.inventory import Inventory, ValuedItem
from generator.games.battletech.battle_value.steps import StepRecorder
from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import Ammo, Weapon
from generator.rules.arithmetic import Exact, ceil_div

# What one line of ammunition is worth, which depends on the family of unit.
LineValue = Callable[[ValuedItem], Exact]


def count_bins(mount: Mount) -> int:
    """Count the bins that a line's rounds fill, a part-used one included."""
    if mount.shots is None or not isinstance(mount.item, Ammo):
        return 1
    return ceil_div(mount.shots, mount.item.shots or 1)


def value_by_bin(part: ValuedItem) -> Exact:
    """Value a line of ammunition as most units do."""
    return part.bv * count_bins(part.mount)


def value_by_full_bin(part: ValuedItem) -> Exact:
    """Value a large craft's line of ammunition: by its full bins, and at least one."""
    assert isinstance(part.mount.item, Ammo)
    return part.bv * max(part.mount.rounds // (part.mount.item.shots or 1), 1)


def value_by_shot(part: ValuedItem) -> Exact:
    """Value a line of battle armor or ProtoMech ammunition, by its share of a ton."""
    return Fraction(part.bv * part.figures.kg_per_shot * part.mount.rounds, 1000)


def cap_ammunition(
    bins: Iterable[ValuedItem], weapons: Iterable[ValuedItem], line_value: LineValue = value_by_bin
) -> list[tuple[str, Exact]]:
    """Give the name and the value of each type and size of ammunition that one of the weapons fires."""
    carried: dict[tuple[str, int], Exact] = {}
    for part in bins:
        ammo = part.mount.item
        assert isinstance(ammo, Ammo)
        group = (ammo.ammo_type, ammo.rack_size)
        carried[group] = carried.get(group, 0) + line_value(part)
    caps: dict[tuple[str, int], Exact] = {}
    names = {}
    for part in weapons if carried else ():
        weapon = part.mount.item
        if "ammo_fed" in part.figures.flags and isinstance(weapon, Weapon):
            group = (weapon.ammo_type, weapon.rack_size)
            caps[group] = caps.get(group, 0) + part.bv
            names[group] = weapon.name
    return [(names[group], min(value, caps[group])) for group, value in carried.items() if group in caps]


def total_ammunition(
    inventory: Inventory, steps: StepRecorder, line_value: LineValue = value_by_bin, fire_control: Exact = 1
) -> Exact:
    """Add up a unit's offensive ammunition."""
    groups = cap_ammunition(inventory.by_role["ammo"], inventory.by_role["weapon"], line_value)
    return fire_control * steps.add("Ammunition", groups, "each type, at most the weapons that fire it")
