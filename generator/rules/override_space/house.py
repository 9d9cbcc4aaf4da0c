"""The `override-space` section of a house rules file."""

from typing import Annotated

from pydantic import Field

from generator.model.schema import Schema

Divisor = Annotated[int, Field(ge=1, le=100)]


class SpaceHouse(Schema):
    armor_divisor: Divisor | None = None
    si_divisor: Divisor | None = None
    damage_divisor: Divisor | None = None
    heat_divisor: Divisor | None = None

    def divisors(self) -> dict[str, int]:
        given = self.model_dump(exclude_none=True)
        return {name.removesuffix("_divisor"): value for name, value in given.items()}
