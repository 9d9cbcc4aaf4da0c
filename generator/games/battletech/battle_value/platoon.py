"""What a platoon's kit, transport and weapons let it do."""

from collections.abc import Collection
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from generator.games.battletech.battle_value.table import find_item_figures
from generator.games.battletech.model.equipment import Item, resolve
from generator.games.battletech.model.troops import Beast, Infantry
from generator.model.document import to_keyword
from generator.rules.arithmetic import Exact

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


class Protection(NamedTuple):
    """What troopers wear."""

    divisor: Exact
    # Of `PLATOON_ARMOR_FEATURES`.
    features: Collection[str]


def _find_protection(platoon: Infantry) -> Protection:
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
        platoon.motive in MECHANIZED or has_guns or "encumbering" in _find_protection(platoon).features
    )


def _has_unknown_secondary(platoon: Infantry) -> bool:
    """Tell a secondary weapon that we do not know from a file that counts secondaries and names none."""
    return platoon.secondary is None and any("(secondary weapon" in warning for warning in platoon.warnings)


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
