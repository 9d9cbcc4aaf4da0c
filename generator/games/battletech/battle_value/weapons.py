"""What weapons, ammunition and equipment are worth, with their aids, their facing and their heat."""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from generator.games.battletech.battle_value.inventory import Inventory, ValuedItem, find_item_figures
from generator.games.battletech.battle_value.rating import StepRecorder
from generator.games.battletech.model.aids import AIDS, LASER_AIDS, link_aids_to_weapons
from generator.games.battletech.model.designs import BattleTech, Mount
from generator.games.battletech.model.equipment import Ammo, Weapon
from generator.games.battletech.model.mech_structure import TORSOS
from generator.games.battletech.model.remains import Remains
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

# What one line of ammunition is worth, which depends on the family of unit.
LineValue = Callable[[ValuedItem], Exact]

HAND_HELD = frozenset({"club", "hand_weapon"})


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


def rate_weapon(part: ValuedItem, modifiers: WeaponModifiers, *, weaker_way: bool = False) -> RatedWeapon:
    """Apply to one weapon, in order, all that changes its value and its heat."""
    item, gear = part.mount.item, modifiers.inventory.gear
    value, heat = part.bv, part.figures.heat
    if modifiers.enhanced_arms and find_firing_location(part.mount) in modifiers.enhanced_arms:
        value *= ENHANCED
    if weaker_way:
        value = halve(value)
    if "drone_operating_system" in gear:
        value *= DRONE_WEAPON
    if not isinstance(item, Weapon):
        return RatedWeapon(item.name, value, heat)
    if aid := modifiers.aids.get(part.number):
        if aid == "ppc_capacitor":
            value += part.figures.capacitor_bv
        value *= AID_FACTORS.get(aid, 1)
        heat = max(heat - 1, 1) if aid == "laser_insulator" else heat + AID_HEAT.get(aid, 0)
    if "targcomp" in gear and "direct_fire" in item.flags:
        value *= ENHANCED
    elif modifiers.fire_control != 1 and "infantry" not in item.flags:
        value *= modifiers.fire_control
    return RatedWeapon(item.name, value, heat)


def rate_weapons(
    modifiers: WeaponModifiers, facing_of: Callable[[Mount], str], steps: StepRecorder
) -> list[RatedWeapon]:
    """Rate every weapon. Those to the rear are halved, or those to the front if they total less."""
    parts = modifiers.inventory.by_role["weapon"]
    rated = [rate_weapon(part, modifiers) for part in parts]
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
            rated[index] = rate_weapon(parts[index], modifiers, weaker_way=True)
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


def link_aids(design: BattleTech, inventory: Inventory, remains: Remains) -> dict[int, str]:
    """Give the flag of each working aid, by its weapon's index. Damage moves no aid to another weapon."""
    if AIDS.isdisjoint(inventory.gear):
        return {}
    links = link_aids_to_weapons(design.mounts, remains.lost_mounts, _classify_weapon)
    if not LASER_AIDS.isdisjoint(inventory.gear):
        links |= _link_to_lasers(design.mounts, remains.lost_mounts)
    return links


def _classify_weapon(weapon: Weapon) -> str:
    """Tell which sort of aid a weapon can take, as `AIDED_SORTS` names them."""
    if "artemis_capable" in weapon.flags:
        return "launcher"
    if weapon.ammo_type == "mrm":
        return "mrm"
    return "ppc" if find_item_figures(weapon.id).capacitor_bv else ""


def _link_to_lasers(mounts: Sequence[Mount], lost: Collection[int]) -> dict[int, str]:
    """Link each aid to the nearest free laser before it in its location, or else to the next after it."""
    free: defaultdict[str, list[int]] = defaultdict(list)
    waiting: defaultdict[str, deque[str]] = defaultdict(deque)
    links = {}
    for number, mount in enumerate(mounts):
        lasers, aids = free[mount.location], waiting[mount.location]
        if "laser" in mount.item.flags:
            lasers.append(number)
        for aid in LASER_AIDS.intersection(mount.item.flags):
            aids.append("" if number in lost else aid)
        if lasers and aids:
            links[lasers.pop()] = aids.popleft()
    return links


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


def total_defensive_items(
    inventory: Inventory, steps: StepRecorder, line_value: LineValue = value_by_bin
) -> Exact:
    """Add up the defensive items, and the ammunition of those that fire any."""
    systems = inventory.by_role["defensive"]
    if not systems:
        return 0
    terms = [(part.mount.item.name, part.bv) for part in systems]
    for _, value in cap_ammunition(inventory.by_role["defensive_ammo"], systems, line_value):
        terms.append(("ammunition", value))
    return steps.add("Defensive items", terms, "ammunition is worth at most the systems that fire it")


def total_equipment(inventory: Inventory, steps: StepRecorder, enhanced_arms: Collection[str] = ()) -> Exact:
    """Add up the offensive equipment. An actuator enhancement system helps what its arm holds."""
    terms = []
    for part in inventory.by_role["equipment"]:
        item = part.mount.item
        enhanced = part.mount.location in enhanced_arms and not HAND_HELD.isdisjoint(item.flags)
        terms.append((item.name, part.bv * ENHANCED if enhanced else part.bv))
    return steps.add("Offensive equipment", terms, "physical weapons and the like")
