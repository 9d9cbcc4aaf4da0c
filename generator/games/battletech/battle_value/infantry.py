"""The Battle Value of conventional infantry, and what its kit, transport and weapons let a platoon do."""

from collections.abc import Collection
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from generator.games.battletech.battle_value.inventory import (
    Inventory,
    ValuedItem,
    find_item_figures,
    list_working_mounts,
)
from generator.games.battletech.battle_value.rating import (
    Rating,
    StepRecorder,
    apply_defense_factor,
    apply_speed,
    find_target_modifier,
)
from generator.games.battletech.battle_value.weapons import total_ammunition
from generator.games.battletech.model.equipment import Item, is_about_unknown_item, resolve
from generator.games.battletech.model.remains import Remains
from generator.games.battletech.model.troops import Beast, Infantry
from generator.model.document import to_keyword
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

# Ground, jump and UMU MP.
MOTIVES = {
    "leg": (1, 0, 0),
    "jump": (1, 3, 0),
    "motorized": (3, 0, 0),
    "tracked": (3, 0, 0),
    "wheeled": (4, 0, 0),
    "hover": (5, 0, 0),
    "vtol": (1, 5, 0),
    "submarine": (0, 0, 3),
    "scuba": (1, 0, 1),
    "motorized_scuba": (1, 0, 2),
}
BEASTS = {
    **dict.fromkeys(("donkey", "camel", "tabiranth", "odessan_raxx"), Beast(2)),
    **dict.fromkeys(("horse", "coventry_kangaroo"), Beast(3)),
    "tariq": Beast(5),
    "elephant": Beast(2, damage_divisor=Fraction(2)),
    "branth": Beast(0, jump=6),
    "orca": Beast(0, umu=5, damage_divisor=Fraction(2)),
    "hipposaur": Beast(1, umu=2, damage_divisor=Fraction(4)),
}
# A beast that we do not know adds nothing to troops on foot.
UNKNOWN_BEAST = Beast(1)
MECHANIZED = ("tracked", "wheeled", "hover", "vtol", "submarine")
STRONG_TROOPERS = frozenset({"tsm_implant", "dermal_armor"})


def rate_infantry(platoon: Infantry, remains: Remains, steps: StepRecorder) -> Rating:
    """Rate a platoon."""
    troopers = remains.structure.get("squad", platoon.squad_size * platoon.squads)
    protection = find_protection(platoon)
    if not (platoon.armor_kit or platoon.armor_features) and protection.divisor == 1:
        steps.assume("Damage divisor", 1, "with no armor kit")
    ground, jump, umu = _find_movement(platoon, protection)
    modifier = find_target_modifier(steps, ground, jump, umu)
    defense = _rate_defense(platoon, protection, troopers, modifier, steps)
    inventory = Inventory(list_working_mounts(platoon, remains))
    guns = [(part.mount.item.name, part.bv) for part in inventory.by_role["weapon"] if _is_towed(part)]
    augmented = sum(AUGMENTED_ATTACKS.get(key, 0) for key in set(platoon.augmentations))
    attacks = [
        ("small arms", _value_small_arms(platoon, troopers, steps)),
        ("augmentations", troopers * augmented),
        ("field guns", steps.add("Field guns", guns, "at their plain value")),
        ("ammunition", total_ammunition(inventory, steps)),
    ]
    return Rating(
        defense, apply_speed(steps, attacks, max(ground, jump, umu)), _find_specialist_factor(platoon, steps)
    )


def _is_towed(part: ValuedItem) -> bool:
    return part.mount.location == "field_guns"


class Protection(NamedTuple):
    """What troopers wear."""

    divisor: Exact
    # Of `PLATOON_ARMOR_FEATURES`.
    features: Collection[str]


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


def find_protection(platoon: Infantry) -> Protection:
    """Give a platoon's damage divisor and the features of its armor, by its kit if it has one."""
    if kit := _find_kit(platoon):
        figures = find_item_figures(kit.id)
        divisor, features = figures.damage_divisor, figures.flags
    else:
        divisor, features = platoon.armor_divisor, frozenset(platoon.armor_features)
        if divisor == 1 and "tsm_implant" in platoon.augmentations:
            divisor = Fraction(1, 2)
    if "dermal_armor" in platoon.augmentations:
        divisor += 1
    if platoon.motive == "beast":
        divisor *= (_find_beast(platoon) or UNKNOWN_BEAST).damage_divisor
    return Protection(divisor, features)


def _find_movement(platoon: Infantry, protection: Protection) -> tuple[int, int, int]:
    """Give ground, jump and UMU MP, under the weight of armor, support weapons and artillery."""
    if platoon.motive == "beast":
        beast = _find_beast(platoon) or UNKNOWN_BEAST
        return beast.ground, beast.jump, beast.umu
    ground, jump, umu = MOTIVES[platoon.motive]
    if "encumbering" in protection.features:
        ground = max(ground - 1, 1)
    if _is_burdened(platoon):
        jump = max(jump - 1, 0)
        if platoon.motive not in ("tracked", "jump"):
            ground = max(ground - 1, 0)
    elif platoon.motive == "vtol" and platoon.secondary and platoon.secondaries_per_squad:
        jump -= 1
    if any("artillery" in weapon.flags for _, weapon in platoon.weapons()):
        ground = min(ground, 1)
    return ground, jump, umu


def can_attack_mechs(platoon: Infantry) -> bool:
    """Tell whether a platoon has anti-'Mech attacks."""
    has_guns = any(mount.location == "field_guns" for mount, _ in platoon.weapons())
    return not (
        platoon.motive in MECHANIZED or has_guns or "encumbering" in find_protection(platoon).features
    )


def _has_unknown_secondary(platoon: Infantry) -> bool:
    """Tell a secondary weapon that we do not know from a file that counts secondaries and names none."""
    unknown = (is_about_unknown_item(text, "location", ["secondary weapon"]) for text in platoon.warnings)
    return platoon.secondary is None and any(unknown)


def list_unknown_kit(platoon: Infantry) -> list[str]:
    """Name what a platoon has, besides its mounts, for which we have no figures."""
    unknown = []
    if platoon.primary is None:
        unknown.append("its primary weapon")
    if _has_unknown_secondary(platoon):
        unknown.append("its secondary weapon")
    if platoon.armor_kit and _find_kit(platoon) is None:
        unknown.append(platoon.armor_kit)
    if platoon.motive == "beast" and _find_beast(platoon) is None:
        unknown.append(platoon.beast or "its beast")
    return unknown


def _is_burdened(platoon: Infantry) -> bool:
    if platoon.secondary is None or "infantry_support" not in platoon.secondary.flags:
        return False
    exempt = "tag_troops" in platoon.specializations or not STRONG_TROOPERS.isdisjoint(platoon.augmentations)
    return platoon.secondaries_per_squad >= 2 and not exempt


def _find_beast(platoon: Infantry) -> Beast | None:
    return platoon.custom_beast or BEASTS.get(to_keyword(platoon.beast))


def _find_kit(platoon: Infantry) -> Item | None:
    if worn := platoon.with_flag("armor_kit"):
        return worn[0].item
    return _resolve_kit(platoon.armor_kit) if platoon.armor_kit else None


@lru_cache(maxsize=128)
def _resolve_kit(name: str) -> Item | None:
    item = resolve(name, carrier="infantry")
    return item if item and "armor_kit" in item.flags else None
