"""The schema of conventional infantry."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from generator.formats.yaml.loadout import allow_one_or_commas
from generator.games.battletech.formats.yaml.design import DesignFile, MovementPoints
from generator.games.battletech.formats.yaml.items import (
    ItemList,
    Keywords,
    MountBuilder,
    assign_slots,
    build_mounts,
)
from generator.games.battletech.formats.yaml.values import Amount, HeadCount, ProblemLog, require_word
from generator.games.battletech.model.equipment import Weapon, resolve
from generator.games.battletech.model.troops import (
    ANTI_MECH_GEAR,
    PLATOON_ARMOR_FEATURES,
    PLATOON_MOTIVES,
    SPECIALIZATIONS,
    Beast,
    Infantry,
)
from generator.model.schema import Count, Name, Schema, Word

ArmorFeatures = Annotated[
    list[Annotated[Word, require_word("armor feature", PLATOON_ARMOR_FEATURES)]], allow_one_or_commas(str)
]
Specializations = Annotated[
    list[Annotated[Word, require_word("specialization", SPECIALIZATIONS)]], allow_one_or_commas(str)
]


class BeastSchema(Schema):
    """The figures of a mount that the rules do not list."""

    ground: MovementPoints = Field(description="Ground movement points.")
    jump: MovementPoints = Field(0, description="Jumping or flying movement points.")
    umu: MovementPoints = Field(0, description="Underwater movement points.")
    damage_divisor: Amount | None = Field(None, description="What it divides damage by. Normally 1.")

    def build(self) -> Beast:
        """Build the beast."""
        return Beast(self.ground, self.jump, self.umu, self.damage_divisor or Fraction(1))


class InfantryFile(DesignFile):
    """`kind: infantry`."""

    motive: Annotated[Word, require_word("motive type", ("foot", *PLATOON_MOTIVES, "beast"))] = Field(
        "foot", description="How it moves, such as `foot`, `jump`, `motorized` or `tracked`."
    )
    beast: Name = Field("", description="The animal that it rides, in place of `motive`.")
    beast_figures: BeastSchema | None = Field(
        None, description="The movement and damage divisor of a `beast` that the rules do not list."
    )
    squad_size: HeadCount = Field(description="How many troopers are in each squad.")
    squads: HeadCount = Field(description="How many squads are in the platoon.")
    primary: Name = Field(description="The weapon that most troopers carry.")
    secondary: Name = Field("", description="The squads' secondary weapon.")
    secondaries_per_squad: Count | None = Field(
        None, description="How many secondary weapons each squad has. Normally 1, if one is named."
    )
    armor_kit: Name = Field("", description="The name of its armor kit.")
    armor_divisor: Amount | None = Field(
        None, description="Without an `armor_kit`: what its armor divides damage by. Normally 1."
    )
    armor_features: ArmorFeatures = Field(
        [],
        description=f"Any of {', '.join(PLATOON_ARMOR_FEATURES)}. A kit's own set the Battle Value.",
    )
    anti_mech_gear: bool = Field(False, description="Whether it has the gear for anti-'Mech attacks.")
    specializations: Specializations = Field([], description=f"Any of {', '.join(SPECIALIZATIONS)}.")
    augmentations: Keywords = Field(
        [], description="Its troopers' implants, by MegaMek's keys, such as `dermal_armor` or `tsm_implant`."
    )
    field_guns: ItemList = Field([], description="The field guns that it tows, with their ammunition.")
    equipment: ItemList = Field([], description="Its other equipment.")

    def build_design(self, log: ProblemLog) -> Infantry:
        """Build the platoon."""
        secondaries = self.secondaries_per_squad
        if secondaries is None:
            secondaries = 1 if self.secondary else 0
        most_secondaries = self.squad_size if self.secondary else 0
        if secondaries > most_secondaries:
            remedy = 'Name a "secondary" weapon, and give at most one for each trooper.'
            log.refuse(("secondaries_per_squad",), f"A squad cannot carry {secondaries} of them.", remedy)
        gear = [(item, "squad", ("equipment", index)) for index, item in enumerate(self.equipment)]
        guns = [(item, "field_guns", ("field_guns", index)) for index, item in enumerate(self.field_guns)]
        mounts = assign_slots(build_mounts([*gear, *guns], MountBuilder(log, self.clan)))
        self._check_unused_keys(log)
        return Infantry(
            motive="beast" if self.beast else self.motive.replace("foot", "leg"),
            beast=self.beast,
            custom_beast=self.beast_figures.build() if self.beast_figures else None,
            squad_size=self.squad_size,
            squads=self.squads,
            primary=self._find_small_arm("primary", log),
            secondary=self._find_small_arm("secondary", log) if self.secondary else None,
            secondaries_per_squad=secondaries,
            armor_kit=self.armor_kit,
            armor_divisor=self.armor_divisor or Fraction(1),
            armor_features=tuple(self.armor_features),
            anti_mech_gear=self.anti_mech_gear or any(mount.item.id == ANTI_MECH_GEAR for mount in mounts),
            specializations=tuple(self.specializations),
            augmentations=tuple(self.augmentations),
            mounts=mounts,
            **self.build_common_fields(log),
        )

    def _check_unused_keys(self, log: ProblemLog) -> None:
        if self.beast_figures and not self.beast:
            log.refuse(("beast_figures",), "The platoon rides no beast.", 'Name one under "beast".')
        if self.armor_kit and self.armor_divisor:
            cause = 'An armor kit has its own "armor_divisor".'
            log.refuse(("armor_divisor",), cause, "Keep one of the two.")

    def _find_small_arm(self, key: str, log: ProblemLog) -> Weapon | None:
        name = getattr(self, key)
        item = resolve(name, clan=self.clan, carrier="infantry", by_hand=True)
        if isinstance(item, Weapon) and "infantry" in item.flags:
            return item
        MountBuilder(log, self.clan, "infantry").warn_unknown(name, f"{key} weapon", (key,))
        return None
