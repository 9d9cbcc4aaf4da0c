"""Small Craft, DropShips, JumpShips, WarShips and stations."""

from typing import Annotated, Any

from pydantic import Field

from generator.formats.blk.craft import KF_CORES, PEOPLE
from generator.formats.yaml.craft import FlyingFile
from generator.formats.yaml.design import MovementPoints, in_slots, placed
from generator.formats.yaml.figures import one_word
from generator.formats.yaml.items import Outfitter
from generator.formats.yaml.loadout import EachKeyOnce
from generator.formats.yaml.locations import Findings, Locations
from generator.formats.yaml.weapon_bays import Bays, bay_lines, in_bays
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
LanderLoadout = dict[Annotated[str, LANDER.checked()], Bays]
CapitalLoadout = dict[Annotated[str, CAPITAL.checked()], Bays]
Integrity = Annotated[ArmorPoints, Field(ge=1)]
People = Annotated[dict[Annotated[Word, one_word("head count", PEOPLE)], Count], EachKeyOnce]
USUAL_CORES = {Kind.JUMPSHIP: "standard", Kind.WARSHIP: "compact", Kind.STATION: "none"}


class ShipFile(FlyingFile):
    people: People = Field(default_factory=dict)
    life_boats: Count = 0
    escape_pods: Count = 0

    def ship_fields(self) -> dict[str, Any]:
        return {
            "people": dict.fromkeys(PEOPLE, 0) | self.people,
            "life_boats": self.life_boats,
            "escape_pods": self.escape_pods,
        }


class LanderFile(ShipFile):
    shape: Annotated[Word, one_word("shape", ("aerodyne", "spheroid"))]
    thrust: MovementPoints
    structural_integrity: Integrity
    military: bool = True
    kf_boom: bool = True
    armor: dict[Annotated[str, LANDER.only(LANDER_ARMOR).checked()], ArmorPoints]
    weapons: LanderLoadout = Field(default_factory=dict)
    equipment: LanderLoadout = Field(default_factory=dict)

    def design(self, findings: Findings) -> Ship:
        dropship = self.kind == Kind.DROPSHIP
        outfitter = Outfitter(findings, self.clan)
        bays = placed(self.weapons, self.equipment, LANDER, findings)
        if dropship:
            mounts = in_bays(bays, outfitter)
        else:
            # A Small Craft fires its weapons singly.
            mounts = [mount for bay in bays for mount, _ in bay_lines(*bay, outfitter)]
        return Ship(
            spheroid=self.shape == "spheroid",
            structural_integrity=self.structural_integrity,
            military=self.military,
            kf_boom=dropship and self.kf_boom,
            mounts=in_slots(mounts),
            **self.ship_fields(),
            **self.flight_fields(self.thrust, findings),
            **self.machine_fields(self.armor, LANDER.only(LANDER_ARMOR), findings),
        )


class CapitalFile(ShipFile):
    thrust: MovementPoints = 0
    structural_integrity: Integrity = 1
    military: bool | None = None
    kf_core: Annotated[Word, one_word("K-F core", KF_CORES.values())] | None = None
    jump_range: Count = 30
    sail: bool | None = None
    lithium_fusion: bool = False
    hpg: bool = False
    docking_collars: Annotated[int, Field(ge=0, le=limits.FITTINGS)] = 0
    grav_decks: Annotated[list[Count], Field(max_length=limits.FITTINGS)] = Field(default_factory=list)
    armor: dict[Annotated[str, CAPITAL.only(CAPITAL_ARMOR).checked()], ArmorPoints]
    weapons: CapitalLoadout = Field(default_factory=dict)
    equipment: CapitalLoadout = Field(default_factory=dict)

    def design(self, findings: Findings) -> Ship:
        warship = self.kind == Kind.WARSHIP
        self._check_kind(findings)
        mounting = CAPITAL if warship else CAPITAL.only(CAPITAL_MOUNTING)
        bays = placed(self.weapons, self.equipment, mounting, findings)
        mounts = in_bays(bays, Outfitter(findings, self.clan))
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
            mounts=in_slots(mounts),
            **self.ship_fields(),
            **self.flight_fields(self.thrust, findings),
            **self.machine_fields(self.armor, CAPITAL.only(CAPITAL_ARMOR), findings),
        )

    def _check_kind(self, findings: Findings) -> None:
        for key in ("thrust", "structural_integrity"):
            if self.kind == Kind.WARSHIP and key not in self.model_fields_set:
                findings.refuse((), f'"{key}" is missing.', "Add it.")
        if self.kind == Kind.STATION and self.kf_core not in (None, "none"):
            findings.refuse(("kf_core",), "A station has no K-F drive.", 'Remove "kf_core".')
