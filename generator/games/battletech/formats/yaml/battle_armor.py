"""The schema of battle armor."""

from typing import Annotated, Any, Literal

from pydantic import Field

from generator.formats.yaml.loadout import allow_one_or_commas
from generator.games.battletech.formats.type_names import type_name
from generator.games.battletech.formats.yaml.design import ArmorType, DesignFile, MovementPoints
from generator.games.battletech.formats.yaml.items import ExpandedName, ItemSchema, MountBuilder, assign_slots
from generator.games.battletech.formats.yaml.values import HeadCount, Locations, ProblemLog, require_word
from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.troops import STEALTH_GRADES, SUIT_MOTIVES, BattleArmor
from generator.model import limits
from generator.model.schema import AnyCase, ArmorPoints, Word

WEIGHT_CLASSES = ("power_armor", "light", "medium", "heavy", "assault")
POSITIONS = Locations(
    ("body", "left_arm", "right_arm", "turret", "squad"),
    {"arms": ("left_arm", "right_arm"), "la": ("left_arm",), "ra": ("right_arm",)},
)


class SuitItemSchema(ItemSchema):
    """An item on battle armor."""

    trooper: Annotated[int, Field(ge=1, le=limits.TROOPERS)] | None = Field(
        None, description="The number of the one trooper who carries it. Left out, they all do."
    )
    mount: Annotated[Literal["anti_personnel", "detachable", "squad_support"], AnyCase] | None = Field(
        None, description="The special mount that holds it."
    )

    def build_mount_fields(self) -> dict[str, Any]:
        """Give the facing, the trooper and any special mount."""
        fields = super().build_mount_fields() | {"trooper": self.trooper}
        if self.mount:
            fields[self.mount] = True
        return fields


SuitItems = Annotated[
    list[Annotated[SuitItemSchema, ExpandedName]], allow_one_or_commas(SuitItemSchema | str)
]
ItemsByLocation = dict[Annotated[str, POSITIONS.require_key()], SuitItems]


class BattleArmorFile(DesignFile):
    """`kind: battle_armor`."""

    troopers: HeadCount = Field(description="How many troopers are in the squad.")
    weight_class: Annotated[Word, require_word("weight class", WEIGHT_CLASSES)] = Field(
        description=f"The suit's class: {', '.join(WEIGHT_CLASSES)}."
    )
    quad: bool = Field(False, description="Whether the suit has four legs.")
    walk: MovementPoints = Field(description="Ground movement points.")
    jump: MovementPoints = Field(
        0, description="Jumping movement points. Give only one of `jump`, `vtol` and `umu`."
    )
    vtol: MovementPoints = Field(
        0, description="VTOL movement points. Give only one of `jump`, `vtol` and `umu`."
    )
    umu: MovementPoints = Field(
        0, description="Underwater movement points. Give only one of `jump`, `vtol` and `umu`."
    )
    motive: Annotated[Word, require_word("motive type", SUIT_MOTIVES)] | None = Field(
        None, description="For a suit with no `jump`, `vtol` or `umu`: which it is built for. Normally `leg`."
    )
    armor: ArmorPoints = Field(description="Armor points of one suit.")
    armor_type: ArmorType = Field("standard", description="The armor's type, as on a record sheet.")
    stealth: Annotated[Word, require_word("grade of stealth armor", STEALTH_GRADES)] = Field(
        "standard", description=f"The grade of stealth armor: {', '.join(STEALTH_GRADES)}."
    )
    weapons: ItemsByLocation = Field(
        {},
        description="One suit's weapons, under `body`, `left_arm`, `right_arm`, `arms` or `turret`; or under "
        "`squad`, where its place is not given.",
    )
    equipment: ItemsByLocation = Field(
        {}, description="One suit's other equipment, by location as for `weapons`."
    )

    def build_design(self, log: ProblemLog) -> BattleArmor:
        """Build the squad from the figures of one suit."""
        motives = [motive for motive in SUIT_MOTIVES[1:] if getattr(self, motive)]
        if len(motives) > 1:
            log.refuse((motives[1],), f"A suit cannot have {' and '.join(motives)}.", "Keep one.")
        return BattleArmor(
            troopers=self.troopers,
            weight_class=WEIGHT_CLASSES.index(self.weight_class),
            quad=self.quad,
            ground=self.walk,
            jump=self.jump or self.vtol or self.umu,
            motive=motives[0] if motives else self.motive or "leg",
            armor={"trooper": self.armor},
            stealth_grade=self.stealth,
            armor_type=type_name(self.armor_type),
            mounts=assign_slots(self._build_mounts(log)),
            **self.build_common_fields(log),
        )

    def _build_mounts(self, log: ProblemLog) -> list[Mount]:
        """Build the mounts in the order written, as a .blk file has them."""
        builder = MountBuilder(log, self.clan, "battle_armor")
        mounts = []
        for section, given in (("weapons", self.weapons), ("equipment", self.equipment)):
            for key, position in POSITIONS.expand_keys(given, section, log):
                for index, entry in enumerate(given[key]):
                    path = (section, key, index)
                    if (entry.trooper or 0) > self.troopers:
                        cause = f"There is no trooper {entry.trooper}."
                        log.refuse(path, cause, f"Give a number up to {self.troopers}.")
                    made = builder.build(entry, position, path)
                    on_suit = "" if position == "squad" else position
                    mounts += [mount._replace(location="squad", position=on_suit) for mount in made]
        return mounts
