"""Conventional infantry."""

from fractions import Fraction

from generator.games.battletech.battle_value.ammunition import total_ammunition
from generator.games.battletech.battle_value.inventory import Inventory, ValuedItem, list_working_mounts
from generator.games.battletech.battle_value.movement import apply_speed, find_target_modifier
from generator.games.battletech.battle_value.platoon import (
    Protection,
    _find_movement,
    _find_protection,
    _has_unknown_secondary,
    can_attack_mechs,
)
from generator.games.battletech.battle_value.rating import Rating, apply_defense_factor
from generator.games.battletech.battle_value.steps import StepRecorder
from generator.games.battletech.battle_value.table import find_item_figures
from generator.games.battletech.model.remains import Remains
from generator.games.battletech.model.troops import Infantry
from generator.rules.arithmetic import Exact

CONCEALMENT_TENTHS = {"dest": 2, "sneak_camo": 2, "sneak_ir": 2, "sneak_ecm": 1}
PHEROMONE_BONUS = Fraction(5, 100)
# For each trooper.
AUGMENTED_ATTACKS = {"tsm_implant": Fraction(10, 100), "gas_effuser_toxin": Fraction(23, 100)}
SPECIALIST_TENTHS = {
    "engineers": 1,
    "marines": 3,
    "mountain_troops": 2,
    "paratroops": 1,
    "xct": 1,
    "scuba": 1,
}
DIVING_MOTIVES = ("submarine", "scuba", "motorized_scuba")


def rate_infantry(platoon: Infantry, remains: Remains, steps: StepRecorder) -> Rating:
    """Rate a platoon."""
    troopers = remains.structure.get("squad", platoon.squad_size * platoon.squads)
    protection = _find_protection(platoon)
    if not (platoon.armor_kit or platoon.armor_features) and protection.divisor == 1:
        steps.assume("Damage divisor", 1, "with no armor kit")
    ground, jump, umu = _find_movement(platoon, protection)
    modifier = find_target_modifier(steps, ground, jump, umu)
    defense = _rate_defense(platoon, protection, troopers, modifier, steps)
    inventory = Inventory(list_working_mounts(platoon, remains))
    guns = [(part.mount.item.name, part.bv) for part in inventory.by_role["weapon"] if _is_towed(part)]
    attacks = [
        ("small arms", _value_small_arms(platoon, troopers, steps)),
        (
            "augmentations",
            troopers * sum(AUGMENTED_ATTACKS.get(key, 0) for key in set(platoon.augmentations)),
        ),
        ("field guns", steps.add("Field guns", guns, "at their plain value")),
        ("ammunition", total_ammunition(inventory, steps)),
    ]
    return Rating(
        defense, apply_speed(steps, attacks, max(ground, jump, umu)), _find_specialist_factor(platoon, steps)
    )


def _is_towed(part: ValuedItem) -> bool:
    return part.mount.location == "field_guns"


def _rate_defense(
    platoon: Infantry, protection: Protection, troopers: int, modifier: int, steps: StepRecorder
) -> Exact:
    each = Fraction(3, 2) * protection.divisor
    if "gas_effuser_pheromone" in platoon.augmentations:
        each += PHEROMONE_BONUS
    steps.note("Trooper value", each, "1.5 times the damage divisor", "with divisor {}", protection.divisor)
    hidden = sum(tenths for feature, tenths in CONCEALMENT_TENTHS.items() if feature in protection.features)
    factor = Fraction(10 + modifier + hidden, 10)
    rule = "its target modifier and its concealment"
    steps.note("Defense factor", factor, rule, "1 + ({} + {}) / 10", modifier, hidden)
    return apply_defense_factor(steps, [("troopers", troopers * each)], factor)


def _value_small_arms(platoon: Infantry, troopers: int, steps: StepRecorder) -> Exact:
    """Value each trooper's weapon, twice if it can be used on a 'Mech. Losses take their share of the sum."""
    strength = platoon.squad_size * platoon.squads
    secondaries = 0
    if platoon.secondary or _has_unknown_secondary(platoon):
        secondaries = min(platoon.secondaries_per_squad * platoon.squads, strength)
    climbs = can_attack_mechs(platoon)
    total: Exact = 0
    for weapon, count in ((platoon.primary, strength - secondaries), (platoon.secondary, secondaries)):
        if weapon is None or not count:
            continue
        figures = find_item_figures(weapon.id)
        bv = 0 if isinstance(figures.bv, str) else figures.bv
        uses = 2 if climbs and "archaic" not in figures.flags else 1
        rule = "small arms count twice with anti-’Mech attacks"
        total += steps.note(weapon.name, count * uses * bv, rule, "{} × {} × {}", count, bv, uses)
    if troopers == strength:
        return total
    left = Fraction(total * troopers, strength)
    return steps.note("Small arms", left, "the survivors' share", "{} × {} / {}", total, troopers, strength)


def _find_specialist_factor(platoon: Infantry, steps: StepRecorder) -> Exact:
    trades = {"engineers" if trade.endswith("engineers") else trade for trade in platoon.specializations}
    if platoon.motive in DIVING_MOTIVES:
        trades.add("scuba")
    tenths = sum(SPECIALIST_TENTHS.get(trade, 0) for trade in trades)
    if not tenths:
        return 1
    return steps.note(
        "Specialist factor", Fraction(10 + tenths, 10), "the final factor", "1 + {} / 10", tenths
    )
