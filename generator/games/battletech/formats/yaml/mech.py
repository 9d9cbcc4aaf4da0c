"""The schema of a 'Mech of any shape, and its mounts: those listed, and those that other keys stand for."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from generator.formats.yaml.loadout import allow_one_or_commas
from generator.games.battletech.formats.location_codes import MECH_COLUMNS, MECH_LOCATION_CODES
from generator.games.battletech.formats.type_names import COCKPITS, GYROS, STRUCTURES, type_name
from generator.games.battletech.formats.yaml.design import Engine, MachineFile, MovementPoints
from generator.games.battletech.formats.yaml.items import ExpandedName, ItemSchema, MountBuilder, locate_items
from generator.games.battletech.formats.yaml.values import (
    Amount,
    HeatSinksText,
    Locations,
    ProblemLog,
    raise_as_value_error,
    require_type_name,
    require_word,
)
from generator.games.battletech.model.designs import Mech, Mount
from generator.games.battletech.model.equipment import Ammo, find, resolve
from generator.games.battletech.model.mech_damage import (
    CENTER_ENGINE_SLOTS,
    count_usual_engine_slots,
)
from generator.games.battletech.model.mech_structure import (
    LIMBS,
    TORSOS,
    find_donor_structure,
    find_mech_structure,
    fit_slots,
)
from generator.model import limits
from generator.model.errors import KeyPath, Place
from generator.model.messages import MessageCode, list_keywords
from generator.model.schema import ArmorPoints, Name, Word
from generator.model.text import humanize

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
    **{code: (location,) for location, code in MECH_LOCATION_CODES.items()},
}
MOUNTING = Locations(MOUNT_ORDER, LOCATION_ALIASES)
ARMORED = MOUNTING.limit_to((*MOUNT_ORDER, *REAR))

# Each type, and the item that fills its slots.
MYOMERS = {
    "standard": "",
    "triple_strength": "Triple Strength Myomer",
    "industrial_triple_strength": "Industrial Triple Strength Myomer",
    "super_cooled": "RISC Super-Cooled Myomer",
}
# Each type, and the id of its item.
JUMP_JETS = {"standard": "Jump Jet", "improved": "Improved Jump Jet", "prototype": "ISPrototypeJumpJet"}
# The value of `jump_jets` for a 'Mech that has none but those in its equipment.
LISTED = "listed"
SINGLE_SINK = "Heat Sink"
# The Inner Sphere's, then the Clans'.
DOUBLE_SINKS = ("ISDoubleHeatSink", "CLDoubleHeatSink")
ENGINE = "Engine"
UNNUMBERED = 0


class MechItemSchema(ItemSchema):
    """An item on a 'Mech."""

    turret: bool = Field(False, description="Whether it is in a turret.")
    armored: bool = Field(False, description="Whether it is an armored component.")
    split: Word = Field("", description="The neighbouring location into which a large weapon runs on.")
    slots: Annotated[int, Field(ge=1, le=limits.FITTINGS)] | None = Field(
        None, description="The slots of an armored or explosive item, where their number varies."
    )

    def build_mount_fields(self) -> dict[str, Any]:
        """Give the facing, and whether it is in a turret or armored."""
        return super().build_mount_fields() | {"turret": self.turret, "armored": self.armored}


MechItems = Annotated[
    list[Annotated[MechItemSchema, ExpandedName]], allow_one_or_commas(MechItemSchema | str)
]
ItemsByLocation = dict[Annotated[str, MOUNTING.require_key()], MechItems]
CountsByLocation = dict[
    Annotated[str, MOUNTING.require_key()], Annotated[int, Field(ge=0, le=limits.FITTINGS)]
]


def _check_mech_weight(tons: Amount) -> Amount:
    with raise_as_value_error():
        find_mech_structure(tons, "biped", Place())
    return tons


MechTons = Annotated[Amount, AfterValidator(_check_mech_weight)]


class MechFile(MachineFile):
    """`kind: mech`."""

    clan_name: Name = Field("", description="The Clans' own name for it, if it has two names.")
    tons: MechTons = Field(description="Its mass in tons, from 10 to 200.")
    donor_tons: dict[Annotated[str, MOUNTING.require_key()], MechTons] = Field(
        {}, description="A FrankenMek's: by location, the mass of the 'Mech that the part came from."
    )
    config: Annotated[Word, require_word("config", LIMBS)] = Field(
        "biped", description=f"Its shape: {', '.join(LIMBS)}."
    )
    bimodal: bool = Field(False, description="Whether a LAM has no AirMech mode.")
    walk: MovementPoints = Field(description="Walking movement points.")
    jump: MovementPoints = Field(0, description="Jumping movement points.")
    jump_jets: Annotated[Word, require_word("type of jump jet", (*JUMP_JETS, LISTED))] = Field(
        "standard",
        description=f"Its jets, one for each point of `jump`: {', '.join(JUMP_JETS)}. With `{LISTED}`, "
        "it has only those under `equipment`.",
    )
    jump_jet_locations: CountsByLocation = Field(
        {}, description="How many of its jets are in each location, and so are lost with it."
    )
    heat_sinks: HeatSinksText = Field(
        description="All its heat sinks, with the engine's own: `12`, or `12 double`."
    )
    heat_sink_locations: CountsByLocation = Field(
        {}, description="How many of its sinks are in each location, and so are lost with it."
    )
    heat_sink_kit: bool = Field(False, description="Whether it has a RISC heat sink override kit.")
    engine: Engine = Field(
        "fusion", description="The engine's type, as on a record sheet, such as `XL` or `ICE`."
    )
    engine_slots: Annotated[int, Field(ge=1, le=12)] | None = Field(
        None, description="An XL, XXL or light engine's slots in each side torso. Normally its type says."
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
    advanced_fire_control: bool = Field(False, description="Whether an industrial cockpit has it.")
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
        structure = find_mech_structure(self.tons, self.config, log.place("tons"))
        mounting = MOUNTING.limit_to(name for name in MOUNT_ORDER if name in structure)
        donor_tons = self._read_donor_tons(mounting, log)
        if self.bimodal and self.config != "lam":
            log.refuse(
                ("bimodal",),
                "Only a LAM can be bimodal.",
                MessageCode.EDIT_THE_FILE(remedy="Use `config: lam`."),
            )
        mech = Mech(
            clan_name=self.clan_name,
            tons=self.tons,
            config=self.config,
            walk=self.walk,
            jump=self.jump,
            heat_sinks=self.heat_sinks.number,
            double_sinks=self.heat_sinks.double,
            structure=structure | find_donor_structure(donor_tons, self.config, log.place("donor_tons")),
            donor_tons=donor_tons,
            structure_type=type_name(self.structure),
            clan_structure=self._is_clan(self.structure),
            engine=type_name(self.engine, "fusion"),
            clan_engine=self._is_clan(self.engine),
            gyro=type_name(self.gyro),
            cockpit=type_name(self.cockpit),
            myomer=type_name(self.myomer),
            advanced_fire_control=self.advanced_fire_control or "(afc)" in self.cockpit.lower(),
            bimodal=self.bimodal,
            heat_sink_kit=self.heat_sink_kit,
            mounts=self._build_mounts(mounting, log),
            **self.build_machine_fields(self.armor, ARMORED.limit_to((*structure, *REAR)), log),
        )
        if not mech.sinks_contradiction:
            return mech
        warning = f'"heat_sinks" disagrees with the sinks that are listed, so {mech.sinks_contradiction}.'
        return replace(mech, warnings=(*mech.warnings, warning))

    def _build_mounts(self, mounting: Locations, log: ProblemLog) -> tuple[Mount, ...]:
        """Build the items that are listed, and then those that other keys stand for."""
        entries = locate_items(self.weapons, self.equipment, mounting, log)
        mounts = _build_listed_mounts(entries, MountBuilder(log, self.clan), mounting, self.tons)
        usual = count_usual_engine_slots(type_name(self.engine), self._is_clan(self.engine), self.tons)
        if self.engine_slots and not usual:
            log.refuse(
                ("engine_slots",), "This engine has no slots in the side torsos.", MessageCode.REMOVE_LINE()
            )
        if self.engine_slots or self.jump_jets == LISTED:
            mounts = _add_engine_slots(mounts, self.engine_slots or usual)
        if self.jump_jets == LISTED:
            # Only a design that gives all its slots is taken to have no unlisted jets.
            mounts = _number_slots(mounts, self.tons)
        else:
            places = self._list_places("jump_jet_locations", mounting, log)
            mounts = _add_jump_jets(mounts, self.jump_jets, self.jump, places)
        sink = DOUBLE_SINKS[self.clan] if self.heat_sinks.double else SINGLE_SINK
        places = self._list_places("heat_sink_locations", mounting, log)[: self.heat_sinks.number]
        return (*_add_myomer(mounts, self.myomer), *(_build_mount(sink, place) for place in places))

    def _list_places(self, key: str, mounting: Locations, log: ProblemLog) -> list[str]:
        """List a location for each of the items that one of the keys counts by location."""
        counts = getattr(self, key)
        return [place for name, place in mounting.expand_keys(counts, key, log) for _ in range(counts[name])]

    def _read_donor_tons(self, mounting: Locations, log: ProblemLog) -> dict[str, int]:
        pairs = mounting.expand_keys(self.donor_tons, "donor_tons", log)
        return {location: int(self.donor_tons[key]) for key, location in pairs}

    def _is_clan(self, part: str) -> bool:
        words = re.findall("[a-z]+", part.lower())
        return "clan" in words or (self.clan and "is" not in words)


def _build_listed_mounts(
    entries: Iterable[tuple[MechItemSchema, str, KeyPath]],
    builder: MountBuilder,
    mounting: Locations,
    tons: Fraction,
) -> list[Mount]:
    """Build the mounts of `weapons` and `equipment`. An item with `split` or `slots` gets its slots."""
    mounts = []
    for entry, location, path in entries:
        built = builder.build(entry, location, path)
        if entry.split or entry.slots:
            places = [location] * entry.slots if entry.slots else _list_usual_places(built[0], tons)
            if entry.split:
                second = _find_neighbour(entry.split, location, mounting, (*path, "split"), builder.log)
                places = [location, *places[2:], second]
            slots = tuple((place, UNNUMBERED) for place in places)
            built[: entry.count] = [built[0]._replace(slots=slots)] * entry.count
        mounts += built
    return mounts


def _add_jump_jets(mounts: list[Mount], jets: str, jump: int, places: list[str]) -> list[Mount]:
    """Add a jet for each point of jump that lacks one. A plain one needs no mount unless it has a place."""
    unlisted = max(jump - sum("jump_jet" in mount.item.flags for mount in mounts), 0)
    if jets != "standard":
        places = places + ["center_torso"] * unlisted
    return mounts + [_build_mount(JUMP_JETS[jets], place) for place in places[:unlisted]]


def _add_engine_slots(mounts: list[Mount], side_slots: int) -> list[Mount]:
    """Add the slots of an engine that has so many in each side torso, unless they are listed."""
    if any(mount.item.id == ENGINE for mount in mounts):
        return mounts
    places = [*TORSOS[:1] * CENTER_ENGINE_SLOTS, *TORSOS[1:] * side_slots]
    return mounts + [_build_mount(ENGINE, place) for place in places]


def _number_slots(mounts: list[Mount], tons: Fraction) -> list[Mount]:
    """Give every mount the next free slots of its locations, as if an `.mtf` file had listed them all."""
    filled: Counter[str] = Counter()
    numbered = []
    for mount in mounts:
        slots = []
        for place in [place for place, _ in mount.slots] or _list_usual_places(mount, tons):
            filled[place] += 1
            slots.append((place, filled[place]))
        numbered.append(mount._replace(slots=tuple(slots)))
    return numbered


def _add_myomer(mounts: list[Mount], myomer: str) -> list[Mount]:
    """Add the mount of a special myomer, unless it is listed."""
    item = resolve(MYOMERS[type_name(myomer)], by_hand=True)
    if item is None or any(mount.item == item for mount in mounts):
        return mounts
    return [*mounts, Mount(item, "center_torso", item.name)]


def _build_mount(item_id: str, location: str) -> Mount:
    item = find(item_id)
    assert item is not None
    return Mount(item, location, item.name)


def _list_usual_places(mount: Mount, tons: Fraction) -> list[str]:
    """Give the location of each slot that an item usually fills: one, where their number varies."""
    usual = 1 if isinstance(mount.item, Ammo) else max(mount.item.slots, 1)
    return [mount.location] * fit_slots(usual, tons)


def _find_neighbour(key: str, location: str, mounting: Locations, path: KeyPath, log: ProblemLog) -> str:
    neighbours = [name for name in mounting.names if abs(MECH_COLUMNS[name] - MECH_COLUMNS[location]) == 1]
    named = mounting.resolve(key)
    if len(named) == 1 and named[0] in neighbours:
        return named[0]
    cause = f'An item in the {humanize(location)} cannot be split into "{key[:40]}".'
    log.refuse(path, cause, MessageCode.USE_ONE_OF(choices=list_keywords(neighbours)))
    return location
