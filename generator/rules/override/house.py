"""The `override` section of a house rules file."""

from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, field_validator

from generator.model import equipment
from generator.model.errors import suggest
from generator.model.schema import AnyCase, Name, OneOrMore, Schema, Word
from generator.rules.override.profiles import official_profiles
from generator.rules.override.tables import constants

NO_SHOT = ("-", "--", "–", "none")


def _check_divisor(name: str) -> str:
    if name not in constants()["divisors"]:
        raise ValueError(f'There is no divisor "{name}". {suggest(name, constants()["divisors"])}')
    return name


Figure = Annotated[int, Field(ge=0, le=1000)]
Factor = Annotated[Decimal, Field(ge=Decimal("0.1"), le=1000, decimal_places=3)]
Modifier = Annotated[
    Annotated[int, Field(ge=-8, le=8)] | None, BeforeValidator(lambda text: None if text in NO_SHOT else text)
]
Trait = Annotated[Literal["cluster", "rapid_fire", "anti_infantry", "one_shot", "physical"], AnyCase]
Aid = Annotated[Literal["targeting_computer", "artemis_iv", "artemis_v", "apollo"], AnyCase]


class HouseWeaponSchema(Schema):
    card_name: Name | None = None
    damage: Figure | None = None
    heat: Figure | None = None
    ranges: Annotated[tuple[Modifier, ...], Field(min_length=1, max_length=5)] | None = None
    variable: Annotated[tuple[Figure, ...], Field(min_length=3, max_length=3)] | None = None
    missile_base: Figure | None = None
    missile_dice: Figure | None = None
    missile_load: Figure | None = None
    heat_damage: Figure | None = None
    traits: Annotated[frozenset[Trait], OneOrMore] | None = None
    aids: Annotated[frozenset[Aid], OneOrMore] | None = None
    family: Name | None = None
    ammo: Name | None = None

    def changes(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.model_fields_set}


class OverrideHouse(Schema):
    divisors: dict[Annotated[Word, AfterValidator(_check_divisor)], Factor] = Field(default_factory=dict)
    movement_scale: Factor = Decimal(1)
    weapons: dict[Name, HouseWeaponSchema] = Field(default_factory=dict)

    @field_validator("weapons")
    @classmethod
    def _check_known_or_complete(cls, weapons: dict[str, HouseWeaponSchema]) -> dict[str, HouseWeaponSchema]:
        profiles = [profile for found in official_profiles().values() for profile in found]
        names = {name.lower() for profile in profiles for name in (profile.name, profile.card_name)}
        for name, weapon in weapons.items():
            known = name.lower() in names or equipment.resolve(name)
            if not known and (weapon.damage is None or weapon.ranges is None):
                raise ValueError(
                    f'No weapon is called "{name}". Correct it, or give a new one damage and ranges.'
                )
        return weapons
