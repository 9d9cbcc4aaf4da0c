"""The `override` section of a house rules file."""

from decimal import Decimal
from fractions import Fraction
from itertools import chain
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, field_validator

from generator.games.battletech.common.house import Factor
from generator.games.battletech.common.weapon_profiles import official_profiles
from generator.games.battletech.model import equipment
from generator.games.battletech.override.house_readings import ReadingsSchema
from generator.games.battletech.override.tables import tables_for
from generator.model.errors import suggest
from generator.model.house import NO_HOUSE_RULES
from generator.model.schema import AnyCase, Name, Schema, Word, allow_one

NoShot = Literal["-", "--", "–", "none"]


def _parse_no_shot(value: Any) -> Any:
    return None if value in get_args(NoShot) else value


def _check_divisor(name: str) -> str:
    known = tables_for(NO_HOUSE_RULES).divisors
    if name not in known:
        raise ValueError(f'There is no divisor "{name}". {suggest(name, known)}')
    return name


Figure = Annotated[int, Field(ge=0, le=1000)]
ToHit = Annotated[int, Field(ge=-8, le=8)]
Modifier = Annotated[ToHit | None, BeforeValidator(_parse_no_shot, json_schema_input_type=ToHit | NoShot)]
Trait = Annotated[Literal["cluster", "rapid_fire", "anti_infantry", "one_shot", "physical"], AnyCase]
Aid = Annotated[Literal["targeting_computer", "artemis_iv", "artemis_v", "apollo"], AnyCase]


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
        for profile in chain.from_iterable(official_profiles().values()):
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
