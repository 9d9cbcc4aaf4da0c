"""The effects and the changes that a ship's options may have in YAML."""

from typing import Annotated, Literal

from pydantic import Field

from generator.games.gothic.model.changes import Change, Effect, Requirement
from generator.model import limits
from generator.model.schema import Name, Schema, allow_one

ShortList = Field(max_length=limits.TROOPERS)
Figure = Annotated[str, Field(max_length=limits.NOTE_LENGTH)]
Names = Annotated[list[Name], allow_one(Name), ShortList]


class EffectSchema(Schema):
    """An item of `effects`."""

    figure: Literal[
        "hits", "speed", "turns", "shields", "armour", "turrets", "range", "strength", "weapon", "craft",
        "leadership", "leadership_table", "rerolls", "boarding_value", "turn_distance", "critical_on",
        "points", "flagship_points",
    ] = Field(description="The figure that it changes.")  # fmt: skip
    how: Literal[
        "set", "add", "multiply", "halve_up", "halve_down", "append", "remove",
        "strip_craft", "for_each_bay", "once_a_squadron",
    ] = Field(description="What it does to that figure.")  # fmt: skip
    value: Figure = Field("", description="The amount, or the new figure.")
    cap: Annotated[int, Field(ge=0, le=limits.MOVEMENT)] | None = Field(
        None, description="A bonus stops here."
    )
    weapons: Name = Field("", description="Words that all fit each line of armament that it changes.")
    only: Names = Field([], description="It needs one of these in the ship's class, type, options or list.")
    unless: Names = Field([], description="It does not hold with one of these there.")

    def build(self) -> Effect:
        """Build the effect."""
        only, unless = tuple(self.only), tuple(self.unless)
        return Effect(self.figure, self.how, self.value, self.cap, self.weapons, only, unless)


class RequirementSchema(Schema):
    """The `when` of a change."""

    test: Name = Field("and", description="`and` or `or`, or a comparison such as `atLeast` or `equalTo`.")
    option: Name = Field("", description="The id of the option that is counted.")
    value: Annotated[int, Field(ge=-limits.FIGURE, le=limits.FIGURE)] = Field(
        0, description="What that count is compared with."
    )
    parts: Annotated[list["RequirementSchema"], ShortList] = Field(
        [], description="What `and` or `or` joins."
    )

    def build(self) -> Requirement:
        """Build the requirement."""
        return Requirement(self.test, self.option, self.value, tuple(part.build() for part in self.parts))


class ChangeSchema(Schema):
    """An item of `changes`: a modifier, as a BattleScribe catalogue has them."""

    figure: Name = Field(description="The figure that it changes.")
    how: Literal["set", "increment", "decrement", "append"] = Field(
        description="What it does to that figure."
    )
    value: Figure = Field("", description="The amount, or the new figure.")
    when: RequirementSchema | None = Field(None, description="The options that it needs.")
    per: Name = Field("", description="It is made once for each time that the option of this id is taken.")

    def build(self) -> Change:
        """Build the change."""
        return Change(
            self.figure, self.how, self.value, self.when.build() if self.when else Requirement(), self.per
        )


Changes = Annotated[list[ChangeSchema], ShortList]
