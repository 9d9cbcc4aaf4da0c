"""Battle armor and infantry, in Total Warfare figures.

Their locations are `squad` and `field_guns`, and a suit's armor is under `trooper`.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from generator.games.battletech.model.designs import Amount, BattleTech
from generator.games.battletech.model.equipment import Weapon
from generator.model import limits
from generator.model.records import record

# The id of the item.
ANTI_MECH_GEAR = "AntiMekGear"
SUIT_MOTIVES = ("leg", "jump", "vtol", "umu")
PLATOON_MOTIVES = (
    "leg",
    "jump",
    "motorized",
    "wheeled",
    "tracked",
    "hover",
    "vtol",
    "submarine",
    "scuba",
    "motorized_scuba",
)
STEALTH_GRADES = ("basic", "standard", "improved", "prototype")
PLATOON_ARMOR_FEATURES = ("encumbering", "dest", "sneak_camo", "sneak_ir", "sneak_ecm", "space_suit")
# In the order of MegaMek's bits.
SPECIALIZATIONS = (
    "bridge_engineers",
    "demolition_engineers",
    "fire_engineers",
    "mine_engineers",
    "sensor_engineers",
    "trench_engineers",
    "marines",
    "mountain_troops",
    "paramedics",
    "paratroops",
    "tag_troops",
    "xct",
    "scuba",
)


class Beast(NamedTuple):
    """The figures of a mount that a player made up."""

    ground: int
    # Jumping or flying.
    jump: int = 0
    umu: int = 0
    damage_divisor: Fraction = Fraction(1)


@record
class BattleArmor(BattleTech):
    """A squad of troopers in identical suits."""

    troopers: int
    # 0 PA(L), 1 light, 2 medium, 3 heavy, 4 assault.
    weight_class: int
    quad: bool = False
    ground: int
    # The MP of `motive`, which is one of SUIT_MOTIVES.
    jump: int = 0
    motive: str = "leg"
    # One of STEALTH_GRADES. It matters only where `armor_type` is `stealth`.
    stealth_grade: str = "standard"

    def _amounts(self) -> Iterator[Amount]:
        yield from super()._amounts()
        yield max(self.ground, self.jump), limits.MOVEMENT, "movement points"
        yield max(self.armor.values(), default=0), limits.SUIT_ARMOR, "armor points on one suit"
        yield self.troopers, limits.TROOPERS, "troopers"


@record
class Infantry(BattleTech):
    """A platoon of conventional infantry."""

    # One of PLATOON_MOTIVES, or `beast`.
    motive: str
    beast: str = ""
    # None for a beast that the rules know by name.
    custom_beast: Beast | None = None
    squad_size: int
    squads: int
    primary: Weapon | None
    secondary: Weapon | None = None
    secondaries_per_squad: int = 0
    # The kit's name, whether or not it is also among the mounts.
    armor_kit: str = ""
    # The divisor and the PLATOON_ARMOR_FEATURES of a platoon that has no kit.
    armor_divisor: Fraction = Fraction(1)
    armor_features: tuple[str, ...] = ()
    # Of SPECIALIZATIONS.
    specializations: tuple[str, ...] = ()
    # As MegaMek spells their keys, such as `dermal_armor`.
    augmentations: tuple[str, ...] = ()
    anti_mech_gear: bool = False

    def _amounts(self) -> Iterator[Amount]:
        yield from super()._amounts()
        yield self.squad_size * self.squads, limits.TROOPERS, "troopers"
        yield self.secondaries_per_squad, limits.TROOPERS, "secondary weapons in a squad"
