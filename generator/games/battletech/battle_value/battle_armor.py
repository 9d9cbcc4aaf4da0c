"""The Battle Value of battle armor: the sum of its troopers, each with the squad's items and their own."""

from collections import Counter
from fractions import Fraction

from generator.games.battletech.battle_value.inventory import Inventory, list_working_mounts
from generator.games.battletech.battle_value.rating import (
    Rating,
    StepRecorder,
    apply_defense_factor,
    apply_speed,
    find_target_modifier,
)
from generator.games.battletech.battle_value.weapons import total_ammunition, total_equipment, value_by_shot
from generator.games.battletech.model.remains import Remains
from generator.games.battletech.model.troops import BattleArmor
from generator.rules.arithmetic import Exact

LIGHT, MEDIUM = 1, 2
STURDY_ARMOR = ("fire_resistant", "reflective", "reactive")
CLIMBING_GEAR = frozenset({"battle_claw", "basic_manipulator", "magnetic_clamp"})
IMPROVED_SENSORS = ("ISImprovedSensors", "CLImprovedSensors")


def rate_battle_armor(squad: BattleArmor, remains: Remains, steps: StepRecorder) -> Rating:
    """Rate a squad. One trooper's sensors, ECM or point defense serve them all."""
    armor_of = {
        number: remains.armor.get(f"trooper_{number}", squad.armor["trooper"])
        for number in range(1, squad.troopers + 1)
        if remains.structure.get(f"trooper_{number}", 1)
    }
    mounts = [pair for pair in list_working_mounts(squad, remains) if pair[1].trooper in (None, *armor_of)]
    inventory, survivors = Inventory(mounts), len(armor_of)
    ground, jump, umu = _find_movement(squad, inventory, remains)
    modifier = find_target_modifier(steps, ground, jump, umu)
    defense: Exact = 0
    for armor, count in Counter(armor_of.values()).items():
        each = _rate_defense(squad, inventory, armor, modifier, survivors, steps)
        defense += steps.note(
            "Troopers’ defense", count * each, "of those with this armor", "{} × {}", count, each
        )
    # Those with no items of their own are alike, and are rated once.
    equipped, climbs = {mount.trooper for _, mount in mounts}, can_attack_mechs(squad)
    offense: Exact = 0
    for trooper, count in Counter(number if number in equipped else None for number in armor_of).items():
        carried = Inventory(pair for pair in mounts if pair[1].trooper in (None, trooper))
        each = apply_speed(steps, _list_offense(carried, climbs, survivors, steps), max(ground, jump, umu))
        offense += steps.note("Troopers’ offense", count * each, "of those so armed", "{} × {}", count, each)
    factor = Fraction(9 + survivors, 10)
    steps.note("Squad factor", factor, "on the sum of its troopers", "0.9 + 0.1 × {}", survivors)
    return Rating(defense, offense, factor)


def can_attack_mechs(squad: BattleArmor) -> bool:
    """Tell whether a squad has anti-'Mech attacks."""
    if squad.quad or squad.weight_class > MEDIUM or squad.motive == "umu":
        return False
    if squad.motive == "leg" and not squad.clan:
        launchers = [mount for mount, weapon in squad.weapons() if "missile" in weapon.flags]
        if any(mount.position == "body" for mount in launchers):
            return False
    if any(not CLIMBING_GEAR.isdisjoint(mount.item.flags) for mount in squad.mounts):
        return True
    return squad.weight_class <= LIGHT and len(squad.with_flag("armored_glove")) >= 2


def _find_movement(squad: BattleArmor, inventory: Inventory, remains: Remains) -> tuple[int, int, int]:
    """Give ground, jump and UMU MP."""
    ground, mechanical = squad.ground, "mechanical_jump_booster" in inventory.gear
    if "masc" in inventory.gear:
        ground += 1 if squad.weight_class > MEDIUM else 2
    elif mechanical:
        ground += 1
    jump, umu = (0, squad.jump) if squad.motive == "umu" else (squad.jump, 0)
    jump = max(jump, int(mechanical))
    if jump:
        jump += ("partial_wing" in inventory.gear) + ("jump_booster" in inventory.gear)
    return max(ground - remains.mp_lost, 0), jump if remains.can_jump else 0, umu


def _rate_defense(
    squad: BattleArmor, inventory: Inventory, armor: int, modifier: int, troopers: int, steps: StepRecorder
) -> Exact:
    terms: list[tuple[str, Exact]] = [
        ("trooper", 1),
        ("armor", Fraction(armor * (7 if squad.armor_type in STURDY_ARMOR else 5), 2)),
        ("sensors and ECM", _count_systems(inventory)),
    ]
    for part in inventory.by_role["defensive"]:
        if "ams" in part.mount.item.flags:
            terms.append((part.mount.item.name, Fraction(part.bv, troopers if part.mount.trooper else 1)))
    hidden = _find_concealment_tenths(squad, inventory)
    factor = Fraction(11 + modifier + hidden, 10)
    rule = "its target modifier and its concealment"
    steps.note("Defense factor", factor, rule, "1.1 + ({} + {}) / 10", modifier, hidden)
    return apply_defense_factor(steps, terms, factor)


def _count_systems(inventory: Inventory) -> int:
    """Give a point each for improved sensors, a probe and ECM, and one more if that is Angel ECM."""
    sensors = {mount.item.id in IMPROVED_SENSORS for mount in inventory.gear.get("bap", ())}
    return len(sensors) + ("ecm" in inventory.gear) + ("angel_ecm" in inventory.gear)


def _find_concealment_tenths(squad: BattleArmor, inventory: Inventory) -> int:
    tenths = 2 if "Camo System" in inventory.gear else 0
    if squad.armor_type == "stealth":
        return tenths + (3 if squad.stealth_grade == "improved" else 2)
    return tenths + (3 if squad.armor_type == "mimetic" else 0)


def _list_offense(
    inventory: Inventory, climbs: bool, troopers: int, steps: StepRecorder
) -> list[tuple[str, Exact]]:
    weapons: list[tuple[str, Exact]] = []
    anti_mech: list[tuple[str, Exact]] = []
    for _, mount, _, bv in inventory.by_role["weapon"]:
        name, flags = mount.item.name, mount.item.flags
        if not mount.is_weapon:
            anti_mech.append((name, bv))
        elif "infantry" in flags:
            continue
        elif mount.squad_support:
            weapons.append((name, Fraction(bv, troopers)))
        else:
            weapons.append((name, bv))
            if "missile" not in flags and mount.position != "body":
                anti_mech.append((name, bv))
    again = "claws, and arm weapons a second time"
    return [
        ("weapons", steps.add("Weapons", weapons, "small arms count nothing")),
        ("anti-’Mech", steps.add("Anti-’Mech attacks", anti_mech, again) if climbs else 0),
        ("ammunition", total_ammunition(inventory, steps, value_by_shot)),
        ("equipment", total_equipment(inventory, steps)),
    ]
