"""'Mechs of every shape."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from generator.formats.mtf.locations import CODES
from generator.formats.type_names import type_name
from generator.formats.yaml.design import Engine, MachineFile, MovementPoints, build_mounts, locate_items
from generator.formats.yaml.figures import (
    Amount,
    HeatSinksText,
    raise_as_value_error,
    require_type_name,
    require_word,
)
from generator.formats.yaml.items import ExpandedName, MechItemSchema, MountBuilder
from generator.formats.yaml.loadout import allow_one_or_commas
from generator.formats.yaml.locations import Locations, ProblemLog
from generator.model.battletech import Mech, Mount
from generator.model.equipment import resolve
from generator.model.errors import Place
from generator.model.mech_structure import LIMBS, TORSOS, internal_structure
from generator.model.schema import ArmorPoints, Name, Word

REAR = tuple(f"{torso}_rear" for torso in TORSOS)
# The order of an .mtf file's sections.
MOUNT_ORDER = (
    "left_arm",
    "right_arm",
    "front_left_leg",
    "front_right_leg",
    "left_torso",
    "right_torso",
    "center_torso",
    "head",
    "left_leg",
    "right_leg",
    "rear_left_leg",
    "rear_right_leg",
    "center_leg",
)
LOCATION_ALIASES = {
    "arms": ("left_arm", "right_arm"),
    "legs": ("left_leg", "right_leg"),
    "front_legs": ("front_left_leg", "front_right_leg"),
    "rear_legs": ("rear_left_leg", "rear_right_leg"),
    "side_torsos": TORSOS[1:],
    "side_torsos_rear": REAR[1:],
    **{code: (location,) for location, code in CODES.items()},
}
MOUNTING = Locations(MOUNT_ORDER, LOCATION_ALIASES)
ARMORED = MOUNTING.limit_to((*MOUNT_ORDER, *REAR))
STRUCTURES = (
    "standard",
    "endo_steel",
    "endo_steel_prototype",
    "endo_composite",
    "composite",
    "reinforced",
    "industrial",
)
GYROS = ("standard", "xl", "compact", "heavy_duty", "superheavy", "none")
COCKPITS = (
    "standard",
    "small",
    "torso",
    "command_console",
    "small_command",
    "dual",
    "interface",
    "industrial",
    "primitive",
    "primitive_industrial",
    "superheavy",
    "superheavy_tripod",
    "tripod",
    "quadvee",
)
# Each type, and the item that fills its slots.
MYOMERS = {
    "standard": "",
    "triple_strength": "Triple Strength Myomer",
    "industrial_triple_strength": "Industrial Triple Strength Myomer",
    "super_cooled": "RISC Super-Cooled Myomer",
}
MechItems = Annotated[
    list[Annotated[MechItemSchema, ExpandedName]], allow_one_or_commas(MechItemSchema | str)
]
ItemsByLocation = dict[Annotated[str, MOUNTING.require_key()], MechItems]


def _check_mech_weight(tons: Amount) -> Amount:
    with raise_as_value_error():
        internal_structure(tons, "biped", Place())
    return tons


class MechFile(MachineFile):
    """`kind: mech`."""

    clan_name: Name = Field("", description="The Clans' own name for it, if it has two names.")
    tons: Annotated[Amount, AfterValidator(_check_mech_weight)] = Field(
        description="Its mass in tons, from 10 to 200."
    )
    config: Annotated[Word, require_word("config", LIMBS)] = Field(
        "biped", description=f"Its shape: {', '.join(LIMBS)}."
    )
    walk: MovementPoints = Field(description="Walking movement points.")
    jump: MovementPoints = Field(0, description="Jumping movement points.")
    heat_sinks: HeatSinksText = Field(
        description="All its heat sinks, with the engine's own: `12`, or `12 double`."
    )
    engine: Engine = Field(
        "fusion", description="The engine's type, as on a record sheet, such as `XL` or `ICE`."
    )
    structure: Annotated[str, require_type_name("structure", STRUCTURES)] = Field(
        "standard", description="The internal structure's type, such as `endo steel`."
    )
    gyro: Annotated[str, require_type_name("gyro", GYROS)] = Field(
        "standard", description="The gyro's type, such as `compact`."
    )
    cockpit: Annotated[str, require_type_name("cockpit", COCKPITS)] = Field(
        "standard", description="The cockpit's type, such as `small`."
    )
    myomer: Annotated[str, require_type_name("myomer", list(MYOMERS))] = Field(
        "standard", description="The myomer's type, such as `triple strength`."
    )
    armor: dict[Annotated[str, ARMORED.require_key()], ArmorPoints] = Field(
        description="Armor points by location. A word for a pair, such as `arms`, means each of the two."
    )
    weapons: ItemsByLocation = Field({}, description="Weapons, in a list for each location.")
    equipment: ItemsByLocation = Field(
        {},
        description="Other equipment, by location. Leave out heat sinks and plain jump jets.",
    )

    def build_design(self, log: ProblemLog) -> Mech:
        """Build the 'Mech, whose locations and structure follow from its shape and mass."""
        structure = internal_structure(self.tons, self.config, log.place("tons"))
        mounting = MOUNTING.limit_to(name for name in MOUNT_ORDER if name in structure)
        entries = locate_items(self.weapons, self.equipment, mounting, log)
        return Mech(
            clan_name=self.clan_name,
            tons=self.tons,
            config=self.config,
            walk=self.walk,
            jump=self.jump,
            heat_sinks=self.heat_sinks.number,
            double_sinks=self.heat_sinks.double,
            structure=structure,
            structure_type=type_name(self.structure),
            clan_structure=self._is_clan(self.structure),
            engine=type_name(self.engine, "fusion"),
            clan_engine=self._is_clan(self.engine),
            gyro=type_name(self.gyro),
            cockpit=type_name(self.cockpit),
            myomer=type_name(self.myomer),
            mounts=self._add_myomer(build_mounts(entries, MountBuilder(log, self.clan))),
            **self.build_machine_fields(self.armor, ARMORED.limit_to((*structure, *REAR)), log),
        )

    def _add_myomer(self, mounts: list[Mount]) -> tuple[Mount, ...]:
        item = resolve(MYOMERS[type_name(self.myomer)], by_hand=True)
        if item is None or any(mount.item == item for mount in mounts):
            return tuple(mounts)
        return (*mounts, Mount(item, "center_torso", item.name))

    def _is_clan(self, part: str) -> bool:
        words = re.findall("[a-z]+", part.lower())
        return "clan" in words or (self.clan and "is" not in words)
