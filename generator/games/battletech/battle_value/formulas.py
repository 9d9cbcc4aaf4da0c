"""The items whose value depends on the unit that carries them."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction

from generator.games.battletech.battle_value.inventory import Inventory, ValuedItem
from generator.games.battletech.model.equipment import Weapon
from generator.rules.arithmetic import Exact, ceil_div

# By the unit's tons. Triple-strength myomer doubles these.
MECH_MELEE: dict[str, Callable[[Exact], Exact]] = {
    "hatchet": lambda tons: ceil_div(tons, 5) * Fraction("1.5"),
    "sword": lambda tons: (ceil_div(tons, 10) + 1) * Fraction("1.725"),
    "retractable_blade": lambda tons: ceil_div(tons, 10) * Fraction("1.725"),
    "mace": lambda tons: ceil_div(tons, 4),
    "lance": lambda tons: ceil_div(tons, 5),
    "claw": lambda tons: ceil_div(tons, 7) * Fraction("1.275"),
    "talons": lambda tons: ceil_div(tons // 5, 2),
}
# For each five tons.
PROTOMECH_MELEE = {"proto_melee": Fraction(5, 4), "proto_quad_melee": Fraction(5, 2)}
ONCE_A_UNIT = ("talons", "ram_plate")
GUNS_IN_ARRAY = 4
ARRAY_SHARE = Fraction(67, 100)
_Guns = defaultdict[tuple[str, int], list[Exact]]


def apply_formulas(inventory: Inventory, tons: Exact, run: int = 0) -> None:
    """Value the items that have a formula, and file them under their roles."""
    if not inventory.with_formula:
        return
    free_guns = _list_machine_guns(inventory)
    counted = set()
    for part in inventory.with_formula:
        formula = str(part.figures.bv)
        if formula in ONCE_A_UNIT and formula in counted:
            continue
        counted.add(formula)
        if formula == "mg_array":
            value = _value_gun_array(part, free_guns)
        else:
            value = value_melee_weapon(formula, inventory, tons, run)
        inventory.by_role[part.figures.role].append(part._replace(bv=value))


def value_melee_weapon(formula: str, inventory: Inventory, tons: Exact, run: int) -> Exact:
    """Value a physical weapon by its formula. Any other formula gives 0."""
    if formula in MECH_MELEE:
        return MECH_MELEE[formula](tons) * (2 if "tsm" in inventory.gear else 1)
    if formula == "ram_plate":
        spiked = {location for location in inventory.locations_of("spikes") if location.endswith("torso")}
        return (tons * run // 20 + len(spiked)) * Fraction("1.1")
    return ceil_div(tons, 5) * PROTOMECH_MELEE.get(formula, 0)


def _list_machine_guns(inventory: Inventory) -> _Guns:
    """List the machine guns' values by location and size, last first."""
    guns: _Guns = defaultdict(list)
    for part in reversed(inventory.by_role["weapon"]):
        item = part.mount.item
        if isinstance(item, Weapon) and "machine_gun" in item.flags:
            guns[part.mount.location, item.rack_size].append(part.bv)
    return guns


def _value_gun_array(array: ValuedItem, free_guns: _Guns) -> Exact:
    """Value a machine gun array by the guns that it links, and take those out of `free_guns`."""
    assert isinstance(array.mount.item, Weapon)
    guns = free_guns[array.mount.location, array.mount.item.rack_size]
    joined = guns[-GUNS_IN_ARRAY:]
    del guns[-GUNS_IN_ARRAY:]
    return ARRAY_SHARE * sum(joined)
