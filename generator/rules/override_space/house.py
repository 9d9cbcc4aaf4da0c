"""The `override-space` section of a house rules file."""

from fractions import Fraction

from generator.model.schema import Schema
from generator.rules.override.house import Factor


class DivisorsSchema(Schema):
    armor: Factor | None = None
    si: Factor | None = None
    damage: Factor | None = None
    heat: Factor | None = None

    def changes(self) -> dict[str, Fraction]:
        return {name: Fraction(value) for name, value in self if value is not None}


class SpaceHouse(Schema):
    divisors: DivisorsSchema = DivisorsSchema()
