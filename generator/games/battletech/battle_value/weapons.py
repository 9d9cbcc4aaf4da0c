"""What weapons are worth, with their aids, the way that they face and the heat that they make."""

from collections.abc import Callable, Collection
from fractions import Fraction
from typing import NamedTuple

from generator.games.battletech.battle_value.inventory import Inventory, ValuedItem
from generator.games.battletech.battle_value.steps import StepRecorder
from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import Weapon
from generator.games.battletech.model.mech_structure import TORSOS
from generator.rules.arithmetic import Exact, ceil_div

FRONT, REAR, NEITHER = "front", "rear", ""
# The heat that any unit may build up, over what it can dissipate.
HEAT_ALLOWANCE = 6
ENHANCED = Fraction(5, 4)
DRONE_WEAPON = Fraction(4, 5)
AID_FACTORS = {
    "artemis": Fraction(120, 100),
    "artemis_proto": Fraction(110, 100),
    "artemis_v": Fraction(130, 100),
    "apollo": Fraction(115, 100),
    "risc_laser_pulse_module": Fraction(115, 100),
}
AID_HEAT = {"ppc_capacitor": 5, "risc_laser_pulse_module": 2}


class WeaponModifiers(NamedTuple):
    """What a unit has that changes the value of its weapons."""

    inventory: Inventory
    # As `link_aids` gives them.
    aids: dict[int, str]
    fire_control: Exact = 1
    # A 'Mech's arms that have an actuator enhancement system.
    enhanced_arms: Collection[str] = ()


class RatedWeapon(NamedTuple):
    """A weapon's value before any halving for heat."""

    name: str
    value: Exact
    heat: Exact


def halve(value: Exact) -> Exact:
    """Halve a value exactly, as an integer where it can be one."""
    return Fraction(value, 2) if value % 2 else value // 2


def find_firing_location(mount: Mount) -> str:
    """Give a mount's location, or for one that is split, its location nearest the center."""
    if len(mount.slots) < 2 or mount.slots[0][0] == mount.slots[-1][0]:
        return mount.location
    return min(mount.locations, key=lambda location: (location != "center_torso", location not in TORSOS))


def find_fire_control_factor(inventory: Inventory, support: bool, steps: StepRecorder) -> Exact:
    """Give the factor on a support unit's weapons and ammunition. Every other unit has 1."""
    if not support or "advanced_firecontrol" in inventory.gear:
        return 1
    basic = "basic_firecontrol" in inventory.gear
    rule = "on a support unit's weapons and ammunition"
    return steps.note("Fire control", Fraction(9 if basic else 8, 10), rule, "basic" if basic else "none")


def rate_weapon(part: ValuedItem, gunnery: WeaponModifiers, *, weaker_way: bool = False) -> RatedWeapon:
    """Apply to one weapon, in order, all that changes its value and its heat."""
    item, gear = part.mount.item, gunnery.inventory.gear
    value, heat = part.bv, part.figures.heat
    if gunnery.enhanced_arms and find_firing_location(part.mount) in gunnery.enhanced_arms:
        value *= ENHANCED
    if weaker_way:
        value = halve(value)
    if "drone_operating_system" in gear:
        value *= DRONE_WEAPON
    if not isinstance(item, Weapon):
        return RatedWeapon(item.name, value, heat)
    if aid := gunnery.aids.get(part.number):
        if aid == "ppc_capacitor":
            value += part.figures.capacitor_bv
        value *= AID_FACTORS.get(aid, 1)
        heat = max(heat - 1, 1) if aid == "laser_insulator" else heat + AID_HEAT.get(aid, 0)
    if "targcomp" in gear and "direct_fire" in item.flags:
        value *= ENHANCED
    elif gunnery.fire_control != 1 and "infantry" not in item.flags:
        value *= gunnery.fire_control
    return RatedWeapon(item.name, value, heat)


def rate_weapons(
    gunnery: WeaponModifiers, facing_of: Callable[[Mount], str], steps: StepRecorder
) -> list[RatedWeapon]:
    """Rate every weapon. Those to the rear are halved, or those to the front if they total less."""
    parts = gunnery.inventory.by_role["weapon"]
    rated = [rate_weapon(part, gunnery) for part in parts]
    facings = [facing_of(part.mount) for part in parts]
    if REAR not in facings:
        return rated
    front = sum(weapon.value for weapon, facing in zip(rated, facings, strict=True) if facing == FRONT)
    rear = sum(weapon.value for weapon, facing in zip(rated, facings, strict=True) if facing == REAR)
    weaker = FRONT if rear > front else REAR
    rule = "the weapons that face the weaker way count half"
    steps.note("Weaker facing", min(front, rear), rule, "the lesser of front {} and rear {}", front, rear)
    for index, facing in enumerate(facings):
        if facing == weaker:
            rated[index] = rate_weapon(parts[index], gunnery, weaker_way=True)
    return rated


def total_weapons(weapons: list[RatedWeapon], steps: StepRecorder) -> Exact:
    """Add up the weapons of a unit that ignores heat."""
    return steps.add("Weapons", [(weapon.name, weapon.value) for weapon in weapons], "each with its aids")


def total_within_heat(weapons: list[RatedWeapon], limit: Exact, steps: StepRecorder) -> Exact:
    """Add up weapons, heatless ones first and then the best. Those after the limit is reached count half."""
    heat: Exact = 0
    cool, hot = [], []
    for weapon in sorted(
        weapons, key=lambda weapon: (weapon.heat == 0, weapon.value, -weapon.heat), reverse=True
    ):
        if heat < limit:
            cool.append((weapon.name, weapon.value))
            heat += weapon.heat
        else:
            hot.append((weapon.name, weapon.value))
    full = steps.add(
        "Weapons within the heat limit", cool, "each with its aids, up to the one that reaches it"
    )
    halved = steps.add("Weapons past the heat limit", hot, "these count half")
    if not halved:
        return full
    return steps.note("Weapons", full + halve(halved), "after heat", "{} + {} / 2", full, halved)


def find_radical_sink_bonus(inventory: Inventory, sinks: int) -> int:
    """Give what a radical heat sink system adds to the heat limit."""
    return ceil_div(2 * sinks, 5) if "radical_heatsink" in inventory.gear else 0
