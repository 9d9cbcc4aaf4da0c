"""The schema of the `override` section of a house rules file. It loads pydantic, so it is imported late."""

from decimal import Decimal
from fractions import Fraction
from itertools import chain, pairwise
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from generator.games.battletech.common.house import Factor
from generator.games.battletech.common.weapon_profiles import load_official_profiles
from generator.games.battletech.model import equipment
from generator.games.battletech.override.tables import (
    DistanceUnit,
    LimbAmmunition,
    LostLocations,
    MissileHits,
    Period,
    PhysicalSkill,
    RearShot,
    WeaponCritical,
    build_tables,
)
from generator.model.errors import suggest
from generator.model.house import NO_HOUSE_RULES
from generator.model.schema import AnyCase, Name, Schema, Word, allow_one

NoShot = Literal["-", "--", "–", "none"]
# The readings that are lengths.
DISTANCES = ("range_limits", "standing_up", "fighter_run", "probe_range", "lost_leg_move")


def _parse_no_shot(value: Any) -> Any:
    return None if value in get_args(NoShot) else value


def _check_divisor(name: str) -> str:
    known = build_tables(NO_HOUSE_RULES).divisors
    if name not in known:
        raise ValueError(f'There is no divisor "{name}". {suggest(name, known)}')
    return name


def _check_rising(limits: tuple[int, ...]) -> tuple[int, ...]:
    if any(near >= far for near, far in pairwise(limits)):
        raise ValueError("Each range must end beyond the one before it. Write them as [1, 3, 12, 21].")
    return limits


def _make_setting(description: str) -> Any:
    return Field(default=None, description=description)


Figure = Annotated[int, Field(ge=0, le=1000)]
ToHit = Annotated[int, Field(ge=-8, le=8)]
Modifier = Annotated[ToHit | None, BeforeValidator(_parse_no_shot, json_schema_input_type=ToHit | NoShot)]
Trait = Annotated[Literal["cluster", "rapid_fire", "anti_infantry", "one_shot", "physical"], AnyCase]
Aid = Annotated[Literal["targeting_computer", "artemis_iv", "artemis_v", "apollo"], AnyCase]
Distance = Annotated[int, Field(ge=1, le=999)]
Limits = Annotated[tuple[Distance, ...], Field(min_length=4, max_length=5), AfterValidator(_check_rising)]
Small = Annotated[int, Field(ge=0, le=20)]
Positive = Annotated[int, Field(ge=1, le=20)]
Face = Annotated[int, Field(ge=1, le=6)]


class HouseWeaponSchema(Schema):
    """A new weapon profile, or changes to a known one."""

    card_name: Name | None = Field(None, description="Its name on the card.")
    damage: Figure | None = Field(None, description="Total Warfare damage. A new weapon needs it.")
    heat: Figure | None = Field(None, description="Total Warfare heat.")
    ranges: Annotated[tuple[Modifier, ...], Field(min_length=1, max_length=5)] | None = Field(
        None,
        description="To-hit modifiers from point blank to extreme; `-` is no shot. A new weapon needs them.",
    )
    variable: Annotated[tuple[Figure, ...], Field(min_length=3, max_length=3)] | None = Field(
        None, description="Total Warfare damage near, at medium range and far, if it varies."
    )
    missile_base: Figure | None = Field(
        None, description="The damage on the card before its M dice: the 2 of `2+M1`."
    )
    missile_dice: Figure | None = Field(None, description="How many M dice it rolls.")
    missile_load: Figure | None = Field(
        None, description="What a missile weapon counts for against a group's limit."
    )
    heat_damage: Figure | None = Field(None, description="The heat that it inflicts on its target.")
    traits: Annotated[frozenset[Trait], allow_one(Trait)] | None = Field(
        None, description="Its special traits."
    )
    aids: Annotated[frozenset[Aid], allow_one(Aid)] | None = Field(
        None, description="The fire-control aids that it can use."
    )
    family: Name | None = Field(
        None, description="Its family of weapons, which decides what it may be grouped with."
    )
    ammo: Name | None = Field(None, description="What the card calls its ammunition.")

    def changes(self) -> dict[str, Any]:
        """Give the figures that the file sets."""
        return {name: getattr(self, name) for name in self.model_fields_set}


class ReadingsSchema(Schema):
    """Points of play on which our sources are unsure. One that is left out keeps our reading."""

    range_limits: Limits | None = _make_setting(
        "The farthest of point blank, short, medium and long range, and of extreme if it has an end."
    )
    distance_unit: Annotated[DistanceUnit, AnyCase] | None = _make_setting(
        "What distances are measured in. A hex stands for an inch; with `cm`, give each distance."
    )
    standing_up: Small | None = _make_setting("The Move that it costs a 'Mech to stand up.")
    fighter_run: Distance | None = _make_setting("The least that a fighter flies in a turn.")
    probe_range: Distance | None = _make_setting("The range of an active probe.")
    slowed_units_act_earlier: bool | None = _make_setting(
        "Whether lost TMM changes a unit's place in a phase."
    )
    stood_still: ToHit | None = _make_setting("To hit, for an attacker that stood still.")
    ground_move: ToHit | None = _make_setting("To hit, for an attacker that used its ground move.")
    jumped: ToHit | None = _make_setting("To hit, for an attacker that jumped.")
    rear_shot: Annotated[RearShot, AnyCase] | None = _make_setting("Whose rear arc makes a shot 1 harder.")
    physical_skill: Annotated[PhysicalSkill, AnyCase] | None = _make_setting(
        "The skill that punches, kicks and melee weapons roll against."
    )
    missile_hits: Annotated[MissileHits, AnyCase] | None = _make_setting(
        "Whether a salvo lands in `groups`, or its base and each of its `dice` land apart."
    )
    missile_group: Positive | None = _make_setting("The damage in each of those groups.")
    cluster_scores: Face | None = _make_setting("The least roll at which a C die does its point.")
    mech_critical_on_two: bool | None = _make_setting(
        "Whether a location roll of 2 is a critical chance on a 'Mech."
    )
    damage_transfers: bool | None = _make_setting(
        "Whether damage beyond a limb's last pip goes on to the torso."
    )
    hardened_pip: Positive | None = _make_setting(
        "The damage that a pip of hardened armor or reinforced structure takes."
    )
    weapon_critical: Annotated[WeaponCritical, AnyCase] | None = _make_setting(
        "Whether a weapon critical takes a whole `row` or one `weapon`."
    )
    limb_ammunition: Annotated[LimbAmmunition, AnyCase] | None = _make_setting(
        "Whether ammunition in a limb destroys the `unit` or only the `limb`."
    )
    lost_leg_move: Small | None = _make_setting("The Move of a biped or a ProtoMech that has lost a leg.")
    vehicle_destroyed_by: Annotated[LostLocations, AnyCase] | None = _make_setting(
        "Whether a vehicle is destroyed when `any` location has no structure, or only when `all` have none."
    )
    jump_heat: Small | None = _make_setting("The heat of a jump.")
    sinks_first: bool | None = _make_setting("Whether Sinks come off before the heat scale applies.")
    restart_below: Face | None = _make_setting("The heat below which a unit that has shut down restarts.")
    piloting_damage_in: Annotated[Period, AnyCase] | None = _make_setting(
        "Whether 10 damage in a `phase` or in a `round` forces a piloting check."
    )
    quirks: bool | None = _make_setting("Whether quirks are in play. If not, cards only name them.")
    abilities: bool | None = _make_setting(
        "Whether pilots' abilities are in play. If not, cards only name them."
    )

    @model_validator(mode="after")
    def _check_centimetres(self) -> Self:
        missing = [name for name in DISTANCES if getattr(self, name) is None]
        if self.distance_unit == "cm" and missing:
            raise ValueError(f"Our own distances are in inches. With cm, give {', '.join(missing)} too.")
        return self


class OverrideHouse(Schema):
    """A table's own divisors, movement scale, weapons and readings."""

    divisors: dict[Annotated[Word, AfterValidator(_check_divisor)], Factor] = Field(
        {}, description="New figures for the divisors, such as `damage` or `vehicle_armor`."
    )
    movement_scale: Factor = Field(Decimal(1), description="Multiplies Move and Thrust. TMM does not change.")
    weapons: dict[Name, HouseWeaponSchema] = Field(
        {},
        description="Changed or new weapons, by name. A known one keeps the figures left out.",
    )
    readings: ReadingsSchema = Field(
        default_factory=ReadingsSchema,
        description="Range distances, and other points of play on which our sources are unsure.",
    )

    @field_validator("weapons")
    @classmethod
    def _check_known_or_complete(cls, weapons: dict[str, HouseWeaponSchema]) -> dict[str, HouseWeaponSchema]:
        names: set[str] = set()
        for profile in chain.from_iterable(load_official_profiles().values()):
            names |= {profile.name.lower(), profile.card_name.lower()}
        for name, weapon in weapons.items():
            known = name.lower() in names or equipment.resolve(name)
            if not known and (weapon.damage is None or weapon.ranges is None):
                raise ValueError(
                    f'No weapon is called "{name}". Correct it, or give a new one damage and ranges.'
                )
        return weapons

    def changed_divisors(self) -> dict[str, Fraction]:
        """Give the divisors that the file sets, as exact fractions."""
        return {name: Fraction(value) for name, value in self.divisors.items()}
