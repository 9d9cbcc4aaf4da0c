"""The schemas of Small Craft and larger ships. Each entry of a large craft's weapons is one bay."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Annotated, Any, NamedTuple

from pydantic import Field, ValidatorFunctionWrapHandler, WrapValidator

from generator.formats.yaml.loadout import EachKeyOnce, allow_one_or_commas, expand_item_name
from generator.games.battletech.formats.type_names import KF_CORES, PEOPLE
from generator.games.battletech.formats.weapon_bays import number_bays
from generator.games.battletech.formats.yaml.craft import FlyingFile
from generator.games.battletech.formats.yaml.design import MovementPoints
from generator.games.battletech.formats.yaml.items import (
    ItemList,
    ItemSchema,
    MountBuilder,
    assign_slots,
    locate_items,
)
from generator.games.battletech.formats.yaml.values import Locations, ProblemLog, require_word
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Ship
from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import Ammo, Weapon
from generator.games.battletech.model.locations import (
    CAPITAL_ARMOR,
    CAPITAL_MOUNTING,
    LANDER_ARMOR,
    LANDER_MOUNTING,
    WARSHIP_MOUNTING,
)
from generator.model import limits
from generator.model.document import to_keyword
from generator.model.errors import KeyPath
from generator.model.messages import MessageCode, join_sentences, quote_key
from generator.model.schema import ArmorPoints, Count, Schema, Word
from generator.model.text import humanize


class BayLine(NamedTuple):
    """A mount, and whether it is the first of a bay."""

    mount: Mount
    opens_bay: bool


class BaySchema(Schema):
    """One weapon bay."""

    bay: Annotated[ItemList, Field(min_length=1)] = Field(
        description="The weapons of one bay, with their ammunition and any Artemis."
    )
    rear: bool = Field(False, description="Whether the bay faces the rear.")
    spare_ammo: bool = Field(False, description="Whether it may hold ammunition that it cannot fire.")


def _expand_bay(value: Any, handler: ValidatorFunctionWrapHandler) -> Any:
    if isinstance(value, dict) and "bay" in map(to_keyword, value):
        return handler(value)
    if isinstance(value, list):
        return handler({"bay": value})
    return BaySchema.model_construct(bay=[ItemSchema.model_validate(expand_item_name(value))])


Bays = Annotated[
    list[Annotated[BaySchema, WrapValidator(_expand_bay)]],
    allow_one_or_commas(BaySchema | list[ItemSchema | str] | ItemSchema | str),
]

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


def _build_bay_lines(bay: BaySchema, location: str, path: KeyPath, builder: MountBuilder) -> list[BayLine]:
    """Build one bay's mounts, with the weapons first."""
    # A lone item is the whole bay, so its facing is the bay's.
    rear = bay.rear or (len(bay.bay) == 1 and bay.bay[0].rear)
    mounts = []
    for index, item in enumerate(bay.bay):
        for mount in builder.build(item, location, (*path, "bay", index)):
            mounts.append(mount._replace(rear=rear or mount.rear))
    mounts.sort(key=lambda mount: not isinstance(mount.item, Weapon))
    return [BayLine(mount, opens_bay=index == 0) for index, mount in enumerate(mounts)]


def _build_bay_mounts(bays: Iterable[tuple[BaySchema, str, KeyPath]], builder: MountBuilder) -> list[Mount]:
    """Build the mounts of every bay, number the bays, and refuse any that breaks the rules."""
    lines: list[BayLine] = []
    paths: list[KeyPath] = []
    with_spares: set[KeyPath] = set()
    for bay, location, path in bays:
        if bay.spare_ammo:
            with_spares.add(path)
        written = _merge_ammunition(_build_bay_lines(bay, location, path, builder))
        lines += written
        paths += [path] * len(written)
    mounts = number_bays(lines)
    _check_bays(list(zip(mounts, paths, strict=True)), with_spares, builder.log)
    return mounts


def _merge_ammunition(lines: list[BayLine]) -> list[BayLine]:
    """Give a bay one magazine for each kind of ammunition."""
    rounds: dict[Mount, int] = defaultdict(int)
    for mount, _ in lines:
        if isinstance(mount.item, Ammo):
            rounds[mount._replace(shots=None)] += mount.rounds
    weapons = [line for line in lines if isinstance(line.mount.item, Weapon)]
    gear = [line for line in lines if not isinstance(line.mount.item, Weapon | Ammo)]
    magazines = [BayLine(mount._replace(shots=shots), opens_bay=False) for mount, shots in rounds.items()]
    return [*weapons, *magazines, *gear]


def _check_bays(mounts: list[tuple[Mount, KeyPath]], with_spares: set[KeyPath], log: ProblemLog) -> None:
    """Refuse weapons that cannot share the bay that lists them, and ammunition that their bay cannot fire."""
    weapons: dict[int | None, set[Weapon]] = defaultdict(set)
    bays_made: dict[tuple[str, KeyPath], set[int | None]] = defaultdict(set)
    for mount, path in mounts:
        if isinstance(mount.item, Weapon):
            weapons[mount.bay].add(mount.item)
            bays_made[mount.location, path].add(mount.bay)
    for (location, path), made in bays_made.items():
        if len(made) > 1:
            cause = f"These weapons of the {humanize(location)} cannot share a bay."
            rule = "A bay has one class of weapon, one facing and at most 70 capital (700 standard) damage."
            log.refuse(path, cause, join_sentences(rule, MessageCode.SPLIT_BAY(bays=len(made))))
    excused = with_spares | {path for (_, path), made in bays_made.items() if len(made) > 1}
    for mount, path in mounts:
        if (
            isinstance(mount.item, Ammo)
            and path not in excused
            and not any(map(mount.item.fits, weapons[mount.bay]))
        ):
            remedy = 'Give "shots" to the weapon, or list both under one "bay".'
            log.refuse(path, f"{mount.item.name} is not in a bay that can fire it.", remedy)
