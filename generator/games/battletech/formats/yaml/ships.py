"""Small Craft, DropShips, JumpShips, WarShips and stations."""

from typing import Annotated, Any

from pydantic import Field

from generator.formats.yaml.loadout import EachKeyOnce
from generator.games.battletech.formats.blk.craft import KF_CORES, PEOPLE
from generator.games.battletech.formats.yaml.craft import FlyingFile
from generator.games.battletech.formats.yaml.design import MovementPoints, assign_slots, locate_items
from generator.games.battletech.formats.yaml.figures import require_word
from generator.games.battletech.formats.yaml.items import MountBuilder
from generator.games.battletech.formats.yaml.locations import Locations, ProblemLog
from generator.games.battletech.formats.yaml.weapon_bays import Bays, _build_bay_lines, _build_bay_mounts
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Ship
from generator.games.battletech.model.locations import (
    CAPITAL_ARMOR,
    CAPITAL_MOUNTING,
    LANDER_ARMOR,
    LANDER_MOUNTING,
    WARSHIP_MOUNTING,
)
from generator.model import limits
from generator.model.messages import MessageCode, quote_key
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
WARSHIP_KEYS = ("thrust", "structural_integrity")
USUAL_FITTINGS: dict[BattleTechKind, dict[str, Any]] = {
    BattleTechKind.JUMPSHIP: {"military": False, "kf_core": "standard", "sail": True},
    BattleTechKind.WARSHIP: {"military": True, "kf_core": "compact", "sail": True},
    BattleTechKind.STATION: {"military": False, "kf_core": "none", "sail": False},
}


class ShipFile(FlyingFile):
    """The keys of every ship."""

    people: People = Field(
        {},
        description=f"Head counts of {', '.join(PEOPLE)}. The crew includes officers and gunners.",
    )
    life_boats: Count = Field(0, description="How many life boats it has.")
    escape_pods: Count = Field(0, description="How many escape pods it has.")

    def build_ship_fields(self) -> dict[str, Any]:
        """Give the head counts, life boats and escape pods."""
        return {
            "people": dict.fromkeys(PEOPLE, 0) | self.people,
            "life_boats": self.life_boats,
            "escape_pods": self.escape_pods,
        }


class LanderFile(ShipFile):
    """`kind: small_craft` and `kind: dropship`."""

    shape: Annotated[Word, require_word("shape", ("aerodyne", "spheroid"))] = Field(
        description="`aerodyne` or `spheroid`."
    )
    thrust: MovementPoints = Field(description="Safe thrust.")
    structural_integrity: Integrity = Field(description="Structural integrity (SI).")
    military: bool = Field(True, description="Whether it is a military craft, not a civilian one.")
    kf_boom: bool = Field(True, description="Whether a DropShip has a K-F boom.")
    armor: dict[Annotated[str, LANDER.limit_to(LANDER_ARMOR).require_key()], ArmorPoints] = Field(
        description="Armor points by location. A word for a pair, such as `sides`, means each of the two."
    )
    weapons: LanderBays = Field(
        {},
        description="Weapons by location. On a DropShip, each item of a list is one bay.",
    )
    equipment: LanderBays = Field({}, description="Other equipment, in a list for each location.")

    def build_design(self, log: ProblemLog) -> Ship:
        """Build the ship. Only a DropShip has weapon bays."""
        dropship = self.kind == BattleTechKind.DROPSHIP
        builder = MountBuilder(log, self.clan)
        bays = locate_items(self.weapons, self.equipment, LANDER, log)
        if dropship:
            mounts = _build_bay_mounts(bays, builder)
        else:
            # A Small Craft fires its weapons singly.
            mounts = []
            for bay, location, path in bays:
                mounts += [line.mount for line in _build_bay_lines(bay, location, path, builder)]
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
    """`kind: jumpship`, `kind: warship` and `kind: station`."""

    thrust: MovementPoints = Field(0, description="Safe thrust. A WarShip must give it.")
    structural_integrity: Integrity = Field(
        1, description="Structural integrity (SI), in capital points. A WarShip must give it."
    )
    military: bool | None = Field(
        None, description="Whether it is a military ship. Normally only a WarShip is."
    )
    kf_core: Annotated[Word, require_word("K-F core", KF_CORES.values())] | None = Field(
        None,
        description=f"Its K-F drive: {', '.join(KF_CORES.values())}. Normally standard for a JumpShip, and "
        "compact for a WarShip.",
    )
    jump_range: Count = Field(30, description="How many light years a primitive K-F drive can jump.")
    sail: bool | None = Field(None, description="Whether it has a sail. Normally all but a station do.")
    lithium_fusion: bool = Field(False, description="Whether it has a lithium-fusion battery.")
    hpg: bool = Field(False, description="Whether it has a hyperpulse generator.")
    docking_collars: Annotated[int, Field(ge=0, le=limits.FITTINGS)] = Field(
        0, description="How many docking collars it has."
    )
    grav_decks: Annotated[list[Count], Field(max_length=limits.FITTINGS)] = Field(
        [], description="The diameter of each grav deck, in metres; 0 if it is not known."
    )
    armor: dict[Annotated[str, CAPITAL.limit_to(CAPITAL_ARMOR).require_key()], ArmorPoints] = Field(
        description="Capital armor points by location. A word for a pair, such as `fore_sides`, means "
        "each of the two."
    )
    weapons: CapitalBays = Field({}, description="Weapons by location. Each item of a list is one bay.")
    equipment: CapitalBays = Field({}, description="Other equipment, in a list for each location.")

    def build_design(self, log: ProblemLog) -> Ship:
        """Build the ship, with what is usual for its kind wherever the file is silent."""
        warship = self.kind == BattleTechKind.WARSHIP
        self._check_kind(log)
        mounting = CAPITAL if warship else CAPITAL.limit_to(CAPITAL_MOUNTING)
        bays = locate_items(self.weapons, self.equipment, mounting, log)
        mounts = _build_bay_mounts(bays, MountBuilder(log, self.clan))
        usual = USUAL_FITTINGS[self.kind]
        fittings = usual | {key: getattr(self, key) for key in usual if getattr(self, key) is not None}
        return Ship(
            structural_integrity=self.structural_integrity,
            kf_boom=False,
            jump_range=self.jump_range,
            lithium_fusion=self.lithium_fusion,
            hpg=self.hpg or any("mobile_hpg" in mount.item.flags for mount in mounts),
            docking_collars=self.docking_collars,
            grav_decks=tuple(diameter or None for diameter in self.grav_decks),
            mounts=assign_slots(mounts),
            **fittings,
            **self.build_ship_fields(),
            **self.build_flight_fields(self.thrust, log),
            **self.build_machine_fields(self.armor, CAPITAL.limit_to(CAPITAL_ARMOR), log),
        )

    def _check_kind(self, log: ProblemLog) -> None:
        for key in WARSHIP_KEYS:
            if self.kind == BattleTechKind.WARSHIP and key not in self.model_fields_set:
                log.refuse((), MessageCode.KEY_MISSING(key=quote_key(key)), MessageCode.ADD_KEY())
        if self.kind == BattleTechKind.STATION and self.kf_core not in (None, "none"):
            log.refuse(("kf_core",), "A station has no K-F drive.", 'Remove "kf_core".')
