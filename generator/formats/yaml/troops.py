"""Battle armor and conventional infantry."""

from typing import Annotated

from pydantic import Field

from generator.formats.type_names import type_name
from generator.formats.yaml.design import ArmorType, DesignFile, MovementPoints, assign_slots, build_mounts
from generator.formats.yaml.figures import require_word
from generator.formats.yaml.items import ExpandedName, ItemList, MountBuilder, SuitItemSchema
from generator.formats.yaml.loadout import Listed
from generator.formats.yaml.locations import Locations, ProblemLog
from generator.model import limits
from generator.model.battletech import PLATOON_MOTIVES, SUIT_MOTIVES, BattleArmor, Infantry, Mount
from generator.model.equipment import Weapon, resolve
from generator.model.schema import ArmorPoints, Count, Name, Word

WEIGHT_CLASSES = ("power_armor", "light", "medium", "heavy", "assault")
POSITIONS = Locations(
    ("body", "left_arm", "right_arm", "turret"),
    {"arms": ("left_arm", "right_arm"), "la": ("left_arm",), "ra": ("right_arm",)},
)
HeadCount = Annotated[int, Field(ge=1, le=limits.TROOPERS)]
ItemsByLocation = dict[
    Annotated[str, POSITIONS.require_key()], Annotated[list[Annotated[SuitItemSchema, ExpandedName]], Listed]
]


class BattleArmorFile(DesignFile):
    troopers: HeadCount
    weight_class: Annotated[Word, require_word("weight class", WEIGHT_CLASSES)]
    quad: bool = False
    walk: MovementPoints
    jump: MovementPoints = 0
    vtol: MovementPoints = 0
    umu: MovementPoints = 0
    armor: ArmorPoints
    armor_type: ArmorType = "standard"
    weapons: ItemsByLocation = Field(default_factory=dict)
    equipment: ItemsByLocation = Field(default_factory=dict)

    def build_design(self, log: ProblemLog) -> BattleArmor:
        motives = [motive for motive in SUIT_MOTIVES[1:] if getattr(self, motive)]
        if len(motives) > 1:
            log.refuse((motives[1],), f"A suit cannot have {' and '.join(motives)}.", "Keep one.")
        return BattleArmor(
            troopers=self.troopers,
            weight_class=WEIGHT_CLASSES.index(self.weight_class),
            quad=self.quad,
            ground=self.walk,
            jump=self.jump or self.vtol or self.umu,
            motive=motives[0] if motives else "leg",
            armor={"trooper": self.armor},
            armor_type=type_name(self.armor_type),
            mounts=assign_slots(self._build_mounts(log)),
            **self.build_common_fields(log),
        )

    def _build_mounts(self, log: ProblemLog) -> list[Mount]:
        """In the order written, as a .blk file has them."""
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
                    mounts += [mount._replace(location="squad", position=position) for mount in made]
        return mounts


class InfantryFile(DesignFile):
    motive: Annotated[Word, require_word("motive type", ("foot", *PLATOON_MOTIVES, "beast"))] = "foot"
    beast: Name = ""
    squad_size: HeadCount
    squads: HeadCount
    primary: Name
    secondary: Name = ""
    secondaries_per_squad: Count | None = None
    armor_kit: Name = ""
    field_guns: ItemList = Field(default_factory=list)
    equipment: ItemList = Field(default_factory=list)

    def build_design(self, log: ProblemLog) -> Infantry:
        secondaries = self.secondaries_per_squad
        if secondaries is None:
            secondaries = 1 if self.secondary else 0
        if secondaries > (self.squad_size if self.secondary else 0):
            remedy = 'Name a "secondary" weapon, and give at most one for each trooper.'
            log.refuse(("secondaries_per_squad",), f"A squad cannot carry {secondaries} of them.", remedy)
        entries = [
            *((entry, "squad", ("equipment", index)) for index, entry in enumerate(self.equipment)),
            *((entry, "field_guns", ("field_guns", index)) for index, entry in enumerate(self.field_guns)),
        ]
        return Infantry(
            motive="beast" if self.beast else self.motive.replace("foot", "leg"),
            beast=self.beast,
            squad_size=self.squad_size,
            squads=self.squads,
            primary=self._find_small_arm("primary", log),
            secondary=self._find_small_arm("secondary", log) if self.secondary else None,
            secondaries_per_squad=secondaries,
            armor_kit=self.armor_kit,
            mounts=assign_slots(build_mounts(entries, MountBuilder(log, self.clan))),
            **self.build_common_fields(log),
        )

    def _find_small_arm(self, key: str, log: ProblemLog) -> Weapon | None:
        name = getattr(self, key)
        item = resolve(name, clan=self.clan, carrier="infantry", by_hand=True)
        if isinstance(item, Weapon) and "infantry" in item.flags:
            return item
        MountBuilder(log, self.clan, "infantry").warn_unknown(name, f"{key} weapon", (key,))
        return None
