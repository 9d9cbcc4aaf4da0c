"""`kind: real_world_vehicle` files, and the `real-world` section of a house rules file."""

import re
from fractions import Fraction
from itertools import pairwise
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from generator.model import limits
from generator.model.errors import Problem, raise_any
from generator.model.roster import Roster
from generator.model.schema import AnyCase, ArmorPoints, FileSchema, Name, Origin, Schema
from generator.rules.real_world.design import Vehicle, Weapon

MOST_WEAPONS = 40
MACHINE_GUN = re.compile(r"machine[ -]?gun|(?<![a-z])(?:[hlm]|gp)?mgs?\b", re.IGNORECASE)
SmallCount = Annotated[int, Field(ge=0, le=99)]
Percentile = Annotated[int, Field(ge=3, le=100)]
Mount = Literal["turret", "coaxial", "exposed", "front", "left", "right", "rear"]


def _split_numbers(value: Any) -> list[int]:
    """The numbers of `2/40` or `[2, 40]`; none if it is anything else."""
    parts = [str(part).strip() for part in (value if isinstance(value, list) else str(value).split("/"))]
    return [int(part) for part in parts] if all(re.fullmatch("[0-9]{1,4}", part) for part in parts) else []


def _parse_damage(value: Any) -> list[int]:
    numbers = _split_numbers(value)
    if len(numbers) not in (1, 2) or not 0 < numbers[-1] <= limits.ARMOR_POINTS:
        raise ValueError(
            f'"damage" cannot be "{str(value)[:40]}". Give one whole number, or basic damage and '
            f"penetration as in 2/40; penetration runs from 1 to {limits.ARMOR_POINTS:,}."
        )
    return [numbers[0], numbers[-1]]


def _parse_ranges(value: Any) -> list[int]:
    numbers = _split_numbers(value)
    if len(numbers) not in (3, 4) or any(near >= far for near, far in pairwise([0, *numbers])):
        raise ValueError(
            f'"range" cannot be "{str(value)[:40]}". Give the last hex of short, medium and long range, '
            "each further than the one before, as in 7/14/21."
        )
    return numbers


def _parse_panels(value: Any) -> Any:
    return {"true": "yes", "false": "no"}.get(value, value) if isinstance(value, str) else value


class VehicleWeaponSchema(Schema):
    name: Annotated[Name, Field(min_length=1)]
    damage: Annotated[tuple[int, int], BeforeValidator(_parse_damage), Field(examples=["2/40", 3])]
    mount: Annotated[Mount, AnyCase]
    range: Annotated[tuple[int, ...], BeforeValidator(_parse_ranges), Field(examples=["7/14/21"])] = ()
    minimum_range: SmallCount = 0
    rounds: ArmorPoints = 0
    infantry_damage: ArmorPoints | None = None
    machine_gun: bool | None = None
    count: Annotated[int, Field(ge=1, le=MOST_WEAPONS)] = 1

    def build(self) -> list[Weapon]:
        machine_gun = bool(MACHINE_GUN.search(self.name)) if self.machine_gun is None else self.machine_gun
        damage, penetration = self.damage
        weapon = Weapon(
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
    front: ArmorPoints
    left: ArmorPoints
    right: ArmorPoints
    rear: ArmorPoints
    turret: ArmorPoints | None = None


class VehicleFile(FileSchema):
    name: Annotated[Name, Field(min_length=1)]
    model: Name = ""
    year: Annotated[int, Field(ge=0, le=9999)] | None = None
    tons: Annotated[float, Field(ge=0.1, le=1000)]
    motion: Annotated[Literal["tracked", "wheeled"], AnyCase] | None = None
    cruise: SmallCount
    flank: SmallCount | None = None
    to_hit: Annotated[int, Field(ge=-9, le=9)] | None = None
    armor: ArmorSchema
    structure: Annotated[int, Field(ge=1, le=100)] | None = None
    weapons: Annotated[tuple[VehicleWeaponSchema, ...], Field(max_length=MOST_WEAPONS)] = ()
    smoke_tubes: SmallCount = 0
    smoke_lands: Name = ""
    engine_smoke: bool = False
    blow_out_panels: Annotated[
        Literal["yes", "no", "turret", "front", "left", "right", "rear"],
        BeforeValidator(_parse_panels),
        AnyCase,
    ] = "no"
    notes: Annotated[str, Field(max_length=1000)] = ""

    def build(self, origin: Origin) -> Roster:
        raise_any(self._find_contradictions(origin))
        weapons = tuple(weapon for entry in self.weapons for weapon in entry.build())
        limits.check(len(weapons), MOST_WEAPONS, "weapons", origin.place("weapons"))
        plain = {"model", "year", "cruise", "flank", "to_hit", "structure", "notes"}
        smoke = {"smoke_tubes", "smoke_lands", "engine_smoke"}
        vehicle = Vehicle(
            kind=self.kind,
            chassis=self.name,
            place=origin.place(),
            tons=Fraction(str(self.tons)),
            motion=self.motion or "",
            armor=self.armor.model_dump(exclude_none=True),
            weapons=weapons,
            blow_out_panels={"yes": "turret", "no": ""}.get(self.blow_out_panels, self.blow_out_panels),
            **self.model_dump(include=plain | smoke),
        )
        return Roster.of(vehicle)

    def _find_contradictions(self, origin: Origin) -> list[Problem]:
        found = []
        if self.flank is not None and self.flank < self.cruise:
            cause = f"Flank speed {self.flank} is less than cruising speed {self.cruise}."
            found.append(Problem(cause, "Raise it, or leave it out.", origin.place("flank")))
        if self.armor.turret is not None:
            return found
        for index, weapon in enumerate(self.weapons):
            if weapon.mount == "turret":
                cause = f"{weapon.name} is in a turret, but the vehicle has no turret armor."
                remedy = "Add `turret` to `armor`, or choose another mount."
                found.append(Problem(cause, remedy, origin.place("weapons", index, "mount")))
        if self.blow_out_panels in ("yes", "turret"):
            cause = "There is no turret to hold the blow-out panels."
            remedy = "Name their location, as in `blow_out_panels: rear`."
            found.append(Problem(cause, remedy, origin.place("blow_out_panels")))
        return found


class RealWorldHouse(Schema):
    formula: Annotated[Literal["damage_over_armor", "armor_over_damage"], AnyCase] | None = None
    cap_real_armor: Percentile | None = None
    cap_battletech_armor: Percentile | None = None
    armor_wear: bool | None = None
