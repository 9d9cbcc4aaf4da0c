"""The YAML of `kind: real_world_vehicle` files, and of the `real-world` section of house rules.

The docstrings of these classes and the descriptions of their fields are what `cardwright schema` writes. No
other file of the game imports pydantic, which is slow to load.
"""

import re
from fractions import Fraction
from itertools import pairwise
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from generator.games.real_world.design import ModernVehicle, ModernWeapon
from generator.games.real_world.game import RealWorldKind
from generator.model import limits
from generator.model.errors import Problem, raise_any
from generator.model.messages import MessageCode
from generator.model.roster import Roster
from generator.model.schema import AnyCase, ArmorPoints, FileSchema, Name, Origin, Schema

MOST_WEAPONS = 40
MACHINE_GUN = re.compile(r"machine[ -]?gun|(?<![a-z])(?:[hlm]|gp)?mgs?\b", re.IGNORECASE)
SmallCount = Annotated[int, Field(ge=0, le=99)]
Percentile = Annotated[int, Field(ge=3, le=100)]
Mount = Literal["turret", "coaxial", "exposed", "front", "left", "right", "rear"]


def _split_numbers(value: Any) -> list[int]:
    """Read the numbers of `2/40` or `[2, 40]`. Anything else has none."""
    written = value if isinstance(value, list) else str(value).split("/")
    parts = [str(part).strip() for part in written]
    if not all(re.fullmatch("[0-9]{1,4}", part) for part in parts):
        return []
    return [int(part) for part in parts]


def _parse_damage(value: Any) -> list[int]:
    """Read basic damage and penetration. One number is both."""
    numbers = _split_numbers(value)
    if len(numbers) not in (1, 2) or not 0 < numbers[-1] <= limits.ARMOR_POINTS:
        raise ValueError(
            f'"damage" cannot be "{str(value)[:40]}". Give one whole number, or basic damage and '
            f"penetration as in 2/40; penetration runs from 1 to {limits.ARMOR_POINTS:,}."
        )
    return [numbers[0], numbers[-1]]


def _parse_ranges(value: Any) -> list[int]:
    """Read three or four range bands, each further than the one before."""
    numbers = _split_numbers(value)
    if len(numbers) not in (3, 4) or any(near >= far for near, far in pairwise([0, *numbers])):
        raise ValueError(
            f'"range" cannot be "{str(value)[:40]}". Give the last hex of short, medium and long range, '
            "each further than the one before, as in 7/14/21."
        )
    return numbers


def _parse_panels(value: Any) -> Any:
    """Accept `true` and `false` for `yes` and `no`."""
    return {"true": "yes", "false": "no"}.get(value, value) if isinstance(value, str) else value


DamageAndPenetration = Annotated[
    tuple[int, int], BeforeValidator(_parse_damage, json_schema_input_type=str | list[int])
]
RangeBands = Annotated[
    tuple[int, ...], BeforeValidator(_parse_ranges, json_schema_input_type=str | list[int])
]
PanelWord = Literal["yes", "no", "turret", "front", "left", "right", "rear"]
Panels = Annotated[
    PanelWord,
    BeforeValidator(_parse_panels, json_schema_input_type=PanelWord | Literal["true", "false"]),
    AnyCase,
]


class VehicleWeaponSchema(Schema):
    """An item of `weapons`."""

    name: Annotated[Name, Field(min_length=1)] = Field(
        description="The weapon's name, which may be any text."
    )
    damage: DamageAndPenetration = Field(
        examples=["2/40", 3], description="Basic damage and penetration, as in `2/40`. One number is both."
    )
    mount: Annotated[Mount, AnyCase] = Field(description="Where it is mounted.")
    range: RangeBands = Field(
        (), examples=["7/14/21"], description="The last hex of each range band, as in `7/14/21`."
    )
    minimum_range: SmallCount = Field(0, description="Its minimum range, in hexes.")
    rounds: ArmorPoints = Field(0, description="Rounds of ammunition. The card has a pip for each.")
    infantry_damage: ArmorPoints | None = Field(
        None, description="Damage against infantry. Normally the basic damage."
    )
    machine_gun: bool | None = Field(
        None, description="Whether it is a machine gun. Normally its name tells."
    )
    count: Annotated[int, Field(ge=1, le=MOST_WEAPONS)] = Field(1, description="How many of the weapon.")

    def build(self) -> list[ModernWeapon]:
        """Build `count` like weapons."""
        machine_gun = bool(MACHINE_GUN.search(self.name)) if self.machine_gun is None else self.machine_gun
        damage, penetration = self.damage
        weapon = ModernWeapon(
            name=self.name,
            damage=damage,
            penetration=penetration,
            mount=self.mount,
            ranges=self.range,
            minimum_range=self.minimum_range,
            rounds=self.rounds,
            infantry_damage=self.infantry_damage,
            machine_gun=machine_gun,
        )
        return [weapon] * self.count


class ArmorSchema(Schema):
    """A vehicle's `armor`."""

    front: ArmorPoints = Field(description="Armor on the front.")
    left: ArmorPoints = Field(description="Armor on the left side.")
    right: ArmorPoints = Field(description="Armor on the right side.")
    rear: ArmorPoints = Field(description="Armor on the rear.")
    turret: ArmorPoints | None = Field(
        None, description="Armor on the turret. Leave it out if there is no turret."
    )


class VehicleFile(FileSchema):
    """`kind: real_world_vehicle`."""

    name: Annotated[Name, Field(min_length=1)] = Field(description="The vehicle's name, without its model.")
    model: Name = Field("", description="The model or variant, which follows the name.")
    year: Annotated[int, Field(ge=0, le=9999)] | None = Field(
        None, description="The year to print on the card."
    )
    tons: Annotated[float, Field(ge=0.1, le=1000)] = Field(description="Its mass in tons.")
    motion: Annotated[Literal["tracked", "wheeled"], AnyCase] | None = Field(
        None, description="How it moves, for the picture and the subtitle."
    )
    cruise: SmallCount = Field(description="Cruising movement points.")
    flank: SmallCount | None = Field(
        None, description="Flank movement points. Normally cruise × 1.5, rounded up."
    )
    to_hit: Annotated[int, Field(ge=-9, le=9)] | None = Field(
        None, description="Added to shots at the vehicle. Normally +1."
    )
    armor: ArmorSchema = Field(description="Armor by location.")
    structure: Annotated[int, Field(ge=1, le=100)] | None = Field(
        None, description="Structure in each location. Normally tons ÷ 10, rounded up."
    )
    weapons: Annotated[tuple[VehicleWeaponSchema, ...], Field(max_length=MOST_WEAPONS)] = Field(
        (), description="Its weapons. An ammunition critical strikes the first that is not a machine gun."
    )
    smoke_tubes: SmallCount = Field(0, description="How many smoke tubes it has.")
    smoke_lands: Name = Field("", description="Where the tubes' smoke falls, in words.")
    engine_smoke: bool = Field(False, description="Whether the engine can lay a smoke screen.")
    blow_out_panels: Panels = Field(
        "no", description="The location that has blow-out panels. `yes` means the turret."
    )
    notes: Annotated[str, Field(max_length=1000)] = Field("", description="A line for the card.")

    def build(self, origin: Origin) -> Roster:
        """Build a roster of this one vehicle, or raise all its contradictions together."""
        raise_any(self._find_contradictions(origin))
        weapons = []
        for entry in self.weapons:
            weapons += entry.build()
        limits.check(len(weapons), MOST_WEAPONS, "weapons", origin.place("weapons"))
        plain = {"model", "year", "cruise", "flank", "to_hit", "structure", "notes"}
        smoke = {"smoke_tubes", "smoke_lands", "engine_smoke"}
        vehicle = ModernVehicle(
            kind=RealWorldKind.VEHICLE,
            chassis=self.name,
            place=origin.place(),
            tons=Fraction(str(self.tons)),
            motion=self.motion or "",
            armor=self.armor.model_dump(exclude_none=True),
            weapons=tuple(weapons),
            blow_out_panels={"yes": "turret", "no": ""}.get(self.blow_out_panels, self.blow_out_panels),
            **self.model_dump(include=plain | smoke),
        )
        return Roster.of(vehicle)

    def _find_contradictions(self, origin: Origin) -> list[Problem]:
        """List the values that are each valid, but that cannot hold together."""
        found = []
        if self.flank is not None and self.flank < self.cruise:
            cause = f"Flank speed {self.flank} is less than cruising speed {self.cruise}."
            found.append(Problem(cause, "Raise it, or leave it out.", origin.place("flank")))
        if self.armor.turret is not None:
            return found
        for index, weapon in enumerate(self.weapons):
            if weapon.mount == "turret":
                cause = f"{weapon.name} is in a turret, but the vehicle has no turret armor."
                remedy = MessageCode.EDIT_THE_FILE(remedy="Add `turret` to `armor`, or choose another mount.")
                found.append(Problem(cause, remedy, origin.place("weapons", index, "mount")))
        if self.blow_out_panels in ("yes", "turret"):
            cause = "There is no turret to hold the blow-out panels."
            remedy = MessageCode.EDIT_THE_FILE(remedy="Name their location, as in `blow_out_panels: rear`.")
            found.append(Problem(cause, remedy, origin.place("blow_out_panels")))
        return found


class RealWorldHouse(Schema):
    """The `real-world` section of a house rules file."""

    formula: Annotated[Literal["damage_over_armor", "armor_over_damage"], AnyCase] | None = Field(
        None, description="Which way to divide for the roll to pierce. Normally `damage_over_armor`."
    )
    cap_real_armor: Percentile | None = Field(
        None, description="The highest roll that can pierce a modern vehicle. Normally 96."
    )
    cap_battletech_armor: Percentile | None = Field(
        None,
        description="The highest roll with which a modern weapon can pierce BattleTech armor. Normally 89.",
    )
    armor_wear: bool | None = Field(
        None, description="Whether armor has pips to cross off. Normally it has none."
    )
