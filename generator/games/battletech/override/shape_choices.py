"""The schema of the roster key for a walker's legs. It loads pydantic, so it is imported late."""

from typing import Annotated, Literal

from pydantic import Field

from generator.model.schema import AnyCase, Schema


class Choices(Schema):
    """The keys that this ruleset adds to a roster's entry."""

    legs: Annotated[Literal["upright", "reverse"], AnyCase] | None = Field(
        None, description="How the legs of a 'Mech or a ProtoMech are drawn. `reverse` bends like a bird's."
    )
