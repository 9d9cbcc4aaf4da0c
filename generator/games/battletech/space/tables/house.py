"""The `override-space` section of a house rules file."""

from fractions import Fraction
from typing import Literal

from pydantic import Field

from generator.games.battletech.common.house import Factor
from generator.model.schema import Schema


class DivisorsSchema(Schema):
    """The divisors that a table may change."""

    armor: Factor | None = Field(None, description="Armor points for each pip. Normally 4.")
    si: Factor | None = Field(None, description="Structural integrity for each pip. Normally 3.")
    damage: Factor | None = Field(None, description="Attack value for each point of damage. Normally 3.")
    heat: Factor | None = Field(
        None, description="Total Warfare heat for each point on the sheet. Normally 5."
    )


class SpaceHouse(Schema):
    """A table's own figures for the space rules."""

    divisors: DivisorsSchema = Field(
        default_factory=DivisorsSchema, description="What a design's own figures are divided by."
    )
    ranges: Literal["detailed", "brackets"] | None = Field(
        None,
        description="Whether capital weapons use their detailed ranges or brackets. Normally detailed.",
    )
    variable_thresholds: bool | None = Field(
        None, description="Whether a facing's threshold falls with its native armor. Normally false."
    )

    def changed_divisors(self) -> dict[str, Fraction]:
        """Give the divisors that the file sets, as exact fractions."""
        return {name: Fraction(value) for name, value in self.divisors if value is not None}
