"""The types and figures that a design's file and a roster's corrections have in common."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from generator.games.gothic.model.designs import FACTIONS
from generator.model import limits
from generator.model.document import to_keyword
from generator.model.errors import suggest
from generator.model.schema import (
    Name,
    Schema,
    allow_one,
)

ShortList = Field(max_length=limits.TROOPERS)
Figure = Annotated[str, Field(max_length=limits.NOTE_LENGTH)]
Names = Annotated[list[Name], allow_one(Name), ShortList]
OTHER_NAMES = {"ork": "orks", "necron": "necrons", "tyranid": "tyranids", "imperium": "imperial_navy"}
FACTION_NAMES = {to_keyword(name): key for key, name in FACTIONS.items() if name} | OTHER_NAMES


def _parse_faction(text: str) -> str:
    key = FACTION_NAMES.get(to_keyword(text), to_keyword(text))
    if key not in FACTIONS:
        raise ValueError(f'There is no faction "{text[:40]}". {suggest(key, FACTIONS)}')
    return key


def _join_parts(value: Any) -> Any:
    """Join a list of arcs or craft, or craft with their speeds, into one line of text."""
    if isinstance(value, dict):
        return " ".join(
            f"{name}: {str(speed).removesuffix('cm').strip()} cm" for name, speed in value.items()
        )
    return "/".join(map(str, value)) if isinstance(value, list) else value


JoinedFigure = Annotated[
    Figure, BeforeValidator(_join_parts, json_schema_input_type=Figure | list[str] | dict[str, str])
]
Faction = Annotated[str, AfterValidator(_parse_faction)]
Leadership = Annotated[int, Field(ge=1, le=10)]
Points = Annotated[int, Field(ge=-limits.FIGURE, le=limits.FIGURE)]
Times = Annotated[int, Field(ge=0, le=limits.TROOPERS)]


class ArmamentFiguresSchema(Schema):
    """The figures of a line of armament, any of which a roster may correct."""

    name: Name = Field("", description="A new name for the line.")
    range: JoinedFigure = Field(
        "", description="Range or speed in cm. For a launch bay, its craft with their speeds."
    )
    strength: Figure = Field("", description="Firepower or strength.")
    arc: JoinedFigure = Field("", description="Its fire arcs, such as `front` or `[left, right]`.")


class ArmamentSchema(ArmamentFiguresSchema):
    """A whole line of armament."""

    name: Name = Field(
        description="The weapon's name, which gives its mount and sort: `Port weapons battery`."
    )


class HullFiguresSchema(Schema):
    """The figures of a hull, any of which an option or a correction may change."""

    type: Figure = Field("", description="Battleship, Grand Cruiser, Cruiser, Escort or Defence.")
    hits: Figure = Field("", description="Hits when undamaged.")
    speed: Figure = Field("", description="Speed in cm. Eldar have three: `10/20/25`.")
    turns: Figure = Field("", description="How far it turns, in degrees.")
    shields: Figure = Field("", description="A number, or words such as `Holofields`.")
    armour: Figure = Field("", description="Armour, such as `5+` or `6+ front / 5+`.")
    turrets: Figure = Field("", description="How many turrets it has.")
