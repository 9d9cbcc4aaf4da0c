"""Small Craft, DropShips, JumpShips, WarShips and stations."""

from typing import Annotated, Any

from pydantic import Field

from generator.formats.blk.craft import KF_CORES, PEOPLE
from generator.formats.yaml.craft import FlyingFile
from generator.formats.yaml.design import MovementPoints, assign_slots, locate_items
from generator.formats.yaml.figures import require_word
from generator.formats.yaml.items import MountBuilder
from generator.formats.yaml.loadout import EachKeyOnce
from generator.formats.yaml.locations import Locations, ProblemLog
from generator.formats.yaml.weapon_bays import Bays, build_bay_lines, build_bay_mounts
from generator.model import limits
from generator.model.battletech import Ship
from generator.model.kinds import Kind
from generator.model.locations import (
    CAPITAL_ARMOR,
    CAPITAL_MOUNTING,
    LANDER_ARMOR,
    LANDER_MOUNTING,
    WARSHIP_MOUNTING,
)
from generator.model.schema import ArmorPoints, Count, Word

LANDER = Locations(
    LANDER_MOUNTING,
    {
        **dict.fromkeys(("sides", "wings"), ("left", "right")),
        **dict.fromkeys(("left_side", "left_wing"), ("left",)),
        **dict.fromkeys(("right_side", "right_wing"), ("right",)),
    },
)
CAPITAL = Locations(
    WARSHIP_MOUNTING,
    {
        "fore_sides": ("fore_left", "fore_right"),
        "aft_sides": ("aft_left", "aft_right"),
        "broadsides": ("left_broadside", "right_broadside"),
    },
)
LanderBays = dict[Annotated[str, LANDER.require_key()], Bays]
CapitalBays = dict[Annotated[str, CAPITAL.require_key()], Bays]
Integrity = Annotated[ArmorPoints, Field(ge=1)]
People = Annotated[dict[Annotated[Word, require_word("head count", PEOPLE)], Count], EachKeyOnce]
USUAL_CORES = {Kind.JUMPSHIP: "standard", Kind.WARSHIP: "compact", Kind.STATION: "none"}


class ShipFile(FlyingFile):
    people: People = Field(default_factory=dict)
    life_boats: Count = 0
    escape_pods: Count = 0

    def build_ship_fields(self) -> dict[str, Any]:
        return {
            "people": dict.fromkeys(PEOPLE, 0) | self.people,
            "life_boats": self.life_boats,
            "escape_pods": self.escape_pods,
        }


class LanderFile(ShipFile):
    shape: Annotated[Word, require_word("shape", ("aerodyne", "spheroid"))]
    thrust: MovementPoints
    structural_integrity: Integrity
    military: bool = True
    kf_boom: bool = True
    armor: dict[Annotated[str, LANDER.limit_to(LANDER_ARMOR).require_key()], ArmorPoints]
    weapons: LanderBays = Field(default_factory=dict)
    equipment: LanderBays = Field(default_factory=dict)

    def build_design(self, log: ProblemLog) -> Ship:
        dropship = self.kind == Kind.DROPSHIP
        builder = MountBuilder(log, self.clan)
        bays = locate_items(self.weapons, self.equipment, LANDER, log)
        if dropship:
            mounts = build_bay_mounts(bays, builder)
        else:
            # A Small Craft fires its weapons singly.
            mounts = [mount for bay in bays for mount, _ in build_bay_lines(*bay, builder)]
        return Ship(
            spheroid=self.shape == "spheroid",
            structural_integrity=self.structural_integrity,
            military=self.military,
            kf_boom=dropship and self.kf_boom,
            mounts=assign_slots(mounts),
            **self.build_ship_fields(),
            **self.build_flight_fields(self.thrust, log),
            **self.build_machine_fields(self.armor, LANDER.limit_to(LANDER_ARMOR), log),
        )


class CapitalFile(ShipFile):
    thrust: MovementPoints = 0
    structural_integrity: Integrity = 1
    military: bool | None = None
    kf_core: Annotated[Word, require_word("K-F core", KF_CORES.values())] | None = None
    jump_range: Count = 30
    sail: bool | None = None
    lithium_fusion: bool = False
    hpg: bool = False
    docking_collars: Annotated[int, Field(ge=0, le=limits.FITTINGS)] = 0
    grav_decks: Annotated[list[Count], Field(max_length=limits.FITTINGS)] = Field(default_factory=list)
    armor: dict[Annotated[str, CAPITAL.limit_to(CAPITAL_ARMOR).require_key()], ArmorPoints]
    weapons: CapitalBays = Field(default_factory=dict)
    equipment: CapitalBays = Field(default_factory=dict)

    def build_design(self, log: ProblemLog) -> Ship:
        warship = self.kind == Kind.WARSHIP
        self._check_kind(log)
        mounting = CAPITAL if warship else CAPITAL.limit_to(CAPITAL_MOUNTING)
        bays = locate_items(self.weapons, self.equipment, mounting, log)
        mounts = build_bay_mounts(bays, MountBuilder(log, self.clan))
        return Ship(
            structural_integrity=self.structural_integrity,
            military=warship if self.military is None else self.military,
            kf_boom=False,
            kf_core=self.kf_core or USUAL_CORES[self.kind],
            jump_range=self.jump_range,
            sail=self.kind != Kind.STATION if self.sail is None else self.sail,
            lithium_fusion=self.lithium_fusion,
            hpg=self.hpg or any("mobile_hpg" in mount.item.flags for mount in mounts),
            docking_collars=self.docking_collars,
            grav_decks=tuple(self.grav_decks),
            mounts=assign_slots(mounts),
            **self.build_ship_fields(),
            **self.build_flight_fields(self.thrust, log),
            **self.build_machine_fields(self.armor, CAPITAL.limit_to(CAPITAL_ARMOR), log),
        )

    def _check_kind(self, log: ProblemLog) -> None:
        for key in ("thrust", "structural_integrity"):
            if self.kind == Kind.WARSHIP and key not in self.model_fields_set:
                log.refuse((), f'"{key}" is missing.', "Add it.")
        if self.kind == Kind.STATION and self.kf_core not in (None, "none"):
            log.refuse(("kf_core",), "A station has no K-F drive.", 'Remove "kf_core".')
