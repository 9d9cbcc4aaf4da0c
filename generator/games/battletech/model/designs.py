"""What every BattleTech design has, in Total Warfare figures; and 'Mechs, ProtoMechs and vehicles.

Locations are named in `locations` and `mech_structure`. Other units are in `aerospace` and `troops`.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import field, replace
from fractions import Fraction
from functools import cached_property
from math import ceil
from typing import NamedTuple, Self

from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.equipment import Ammo, Item, Weapon
from generator.model import limits
from generator.model.design import Design
from generator.model.records import record
from generator.model.text import alphanumeric_key

VEHICLE_MOTIVES = ("tracked", "wheeled", "hover", "vtol", "wige", "naval", "hydrofoil", "submarine", "rail")
# From level 1 up.
RULES_LEVELS = ("introductory", "standard", "advanced", "experimental", "unofficial")
# A figure, its limit and what it counts.
Amount = tuple[int, int, str]


class Mount(NamedTuple):
    """One item on a design, however many slots it fills."""

    item: Item
    location: str
    # The name as the file has it, without markers.
    spelling: str = ""
    rear: bool = False
    turret: bool = False
    # On a large craft, the number of the weapon bay, from 0.
    bay: int | None = None
    # Rounds of ammunition, where the file counts them.
    shots: int | None = None
    size: Fraction | None = None
    # Each (location, slot from 1) that the item fills.
    slots: tuple[tuple[str, int], ...] = ()
    # Battle armor: body, left_arm, right_arm or turret; the one trooper who carries it; its kind of mount.
    position: str = ""
    trooper: int | None = None
    anti_personnel: bool = False
    detachable: bool = False
    squad_support: bool = False
    quirks: tuple[str, ...] = ()
    # A 'Mech's armored component.
    armored: bool = False

    @property
    def is_weapon(self) -> bool:
        """Whether its item is a weapon in Total Warfare."""
        return isinstance(self.item, Weapon)

    @property
    def locations(self) -> set[str]:
        """Every location in which it has a slot."""
        return {self.location, *(location for location, _ in self.slots)}

    @property
    def known(self) -> bool:
        """Whether the equipment table has its item."""
        return "unknown" not in self.item.flags

    @property
    def rounds(self) -> int:
        """How many rounds it holds, if it is ammunition."""
        if self.shots is not None:
            return self.shots
        return self.item.shots if isinstance(self.item, Ammo) else 0


class Transport(NamedTuple):
    """A bay, quarters or seats. `size` counts what `unit` says: units, platoons, squads, tons or seats."""

    kind: str
    size: Fraction
    unit: str
    doors: int = 0


@record
class BattleTech(Design):
    """What every BattleTech design has: armor and mounted equipment."""

    kind: BattleTechKind
    clan_name: str = ""
    # Whether it was asked for by that name, which its card then shows.
    goes_by_clan_name: bool = field(default=False, compare=False)
    clan: bool = False
    mixed_tech: bool = False
    omni: bool = False
    # Locations are in the order of the design file's armor values.
    armor: Mapping[str, int] = field(default_factory=dict)
    # Keywords such as `hardened` or `ferro_lamellor`; `patchwork` has one a location in `armor_types`.
    armor_type: str = "standard"
    armor_types: Mapping[str, str] = field(default_factory=dict)
    # The BAR of support armor, from 2 to 10.
    barrier_rating: int | None = None
    engine: str = "fusion"
    # A 'Mech's are in the order of its file; other units' are in the order of their locations.
    mounts: tuple[Mount, ...] = ()
    transports: tuple[Transport, ...] = ()
    # The number by which a `.mul` knows each of them, if the design is MegaMek's.
    transport_numbers: tuple[int, ...] = field(default=(), compare=False)
    # The types in its file that we do not know, each of which is taken as the ordinary one.
    unknown_types: tuple[str, ...] = field(default=(), compare=False)
    # The Master Unit List's number for it.
    mul_id: int | None = None
    # What MegaMek's file says of it, for searching: such as `Sniper`; and from 1, introductory, to 5.
    role: str = field(default="", compare=False)
    rules_level: int | None = field(default=None, compare=False)
    # A Battle Value that the design's file gives in place of the calculation.
    stated_value: int | None = None
    # The picture and the sprite that its file holds, in base64.
    fluff_image: str = field(default="", repr=False)
    icon: str = field(default="", repr=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        for amount, limit, what in self._amounts():
            limits.check(amount, limit, what, self.place)

    def _amounts(self) -> Iterator[Amount]:
        """Yield each figure that has a limit, with that limit and what it counts."""
        yield len(self.clan_name), limits.NAME_LENGTH, "characters in the name"
        yield len(self.mounts), limits.ITEMS, "items of equipment"
        yield max(self.armor.values(), default=0), limits.ARMOR_POINTS, "armor points in one location"

    def facing_among_twins(self, mount: Mount) -> bool | None:
        """Tell whether a mount faces the rear, if a namesake beside it faces the other way."""
        beside = (other for other in self.mounts if other.location == mount.location)
        differs = any(other.rear != mount.rear and other.item == mount.item for other in beside)
        return mount.rear if differs else None

    @property
    def title(self) -> str:
        """The chassis, and the Clans' own name for it."""
        return f"{self.chassis} ({self.clan_name})" if self.clan_name else self.chassis

    @property
    def card_title(self) -> str:
        """Its title, or the Clans' name alone if it was asked for so."""
        return self.clan_name if self.goes_by_clan_name else self.title

    @property
    def names(self) -> tuple[str, ...]:
        """Its name under each of its titles."""
        titles = (self.chassis, self.title, self.clan_name) if self.clan_name else (self.chassis,)
        return tuple(f"{title} {self.model}".strip() for title in titles)

    @property
    def tech_base(self) -> str:
        """The technology base, as a card prints it."""
        base = "Clan" if self.clan else "Inner Sphere"
        return f"Mixed ({base})" if self.mixed_tech else base

    def asked_for_as(self, name: str) -> Self:
        """Give the design, set to go by its Clan name if that is the name that was asked for."""
        if not self.clan_name:
            return self
        asked = alphanumeric_key(name)
        titles = [
            title for title in (self.chassis, self.clan_name) if asked.startswith(alphanumeric_key(title))
        ]
        is_clan_name = max(titles, key=len, default="") == self.clan_name
        return replace(self, goes_by_clan_name=True) if is_clan_name else self

    def weapons(self) -> Iterator[tuple[Mount, Weapon]]:
        """Give each mount that holds a weapon, with that weapon."""
        return ((mount, mount.item) for mount in self.mounts if isinstance(mount.item, Weapon))

    def with_flag(self, flag: str) -> list[Mount]:
        """Give the mounts whose item has this flag of the equipment table."""
        return [mount for mount in self.mounts if flag in mount.item.flags] if flag in self.flags else []

    @cached_property
    def flags(self) -> frozenset[str]:
        """Every flag that any of its items has."""
        return frozenset().union(*[mount.item.flags for mount in self.mounts])

    def mounts_in(self, locations: Collection[str]) -> set[int]:
        """Give the indexes of the mounts that lie in these locations, in whole or in part.

        A myomer runs through the whole machine, and so is not lost with any one location.
        """
        return {
            index
            for index, mount in enumerate(self.mounts)
            if not mount.locations.isdisjoint(locations)
            and mount.item.flags.isdisjoint(("tsm", "industrial_tsm"))
        }


@record
class Mech(BattleTech):
    """A 'Mech, whatever its number of legs."""

    tons: Fraction
    # biped, quad, tripod, lam or quadvee.
    config: str
    walk: int
    jump: int = 0
    heat_sinks: int
    double_sinks: bool = False
    # Native points by location.
    structure: Mapping[str, int]
    # A FrankenMek's: the weight of the 'Mech that each location came from. `structure` allows for it.
    donor_tons: Mapping[str, int] = field(default_factory=dict)
    structure_type: str = "standard"
    clan_structure: bool = False
    clan_engine: bool = False
    gyro: str = "standard"
    cockpit: str = "standard"
    myomer: str = "standard"
    # Whether an industrial cockpit has it.
    advanced_fire_control: bool = False
    # A LAM that has no AirMech mode.
    bimodal: bool = False
    # A RISC heat sink override kit.
    heat_sink_kit: bool = False

    def _amounts(self) -> Iterator[Amount]:
        yield from super()._amounts()
        yield max(self.walk, self.jump), limits.MOVEMENT, "movement points"
        yield self.heat_sinks, limits.HEAT_SINKS, "heat sinks"

    @property
    def sinks_contradiction(self) -> str:
        """A clause on how many mounted sinks are of the other type, or "". Prototypes go with singles."""
        prototypes = 0 if self.double_sinks else len(self.with_flag("is_double_heat_sink_prototype"))
        odd = self.odd_sinks - prototypes
        return f"{odd} of them count as {'single' if self.double_sinks else 'double'}" if odd else ""

    @property
    def odd_sinks(self) -> int:
        """How many mounted sinks are double among singles, or single among doubles."""
        if self.double_sinks:
            return len(self.with_flag("heat_sink"))
        # A pair of compact sinks has the flag of a double one, and is two singles.
        doubles = [m for m in self.with_flag("double_heat_sink") if "compact_heat_sink" not in m.item.flags]
        return len(doubles) + len(self.with_flag("is_double_heat_sink_prototype"))

    @property
    def dissipation(self) -> int:
        """The heat that its sinks take away each turn. A mounted sink counts as what it is."""
        odd = min(self.odd_sinks, self.heat_sinks)
        return 2 * self.heat_sinks - odd if self.double_sinks else self.heat_sinks + odd


@record
class ProtoMech(BattleTech):
    """A ProtoMech. It has a main gun if its armor has that location."""

    tons: Fraction
    quad: bool = False
    glider: bool = False
    walk: int
    # Underwater, if it has UMUs.
    jump: int = 0
    # Native points by location, from `find_protomech_structure`.
    structure: Mapping[str, int]

    def _amounts(self) -> Iterator[Amount]:
        yield from super()._amounts()
        yield max(self.walk, self.jump), limits.MOVEMENT, "movement points"


@record
class Vehicle(BattleTech):
    """Kinds `vehicle` and `vtol`."""

    tons: Fraction
    # One of VEHICLE_MOTIVES.
    motive: str
    cruise: int
    jump: int = 0
    support: bool = False

    def _amounts(self) -> Iterator[Amount]:
        yield from super()._amounts()
        yield max(self.cruise, self.jump), limits.MOVEMENT, "movement points"
        yield ceil(self.tons), limits.VEHICLE_TONS, "tons for a vehicle"
