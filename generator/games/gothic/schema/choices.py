"""The keys that this ruleset adds to a roster's entry."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from generator.games.gothic.rules.campaign import CAMPAIGN, CREW_SKILLS, EARNED_REFITS, list_award_keys
from generator.games.gothic.rules.tables import REFITS, TORPEDOES
from generator.games.gothic.schema.figures import (
    ArmamentFiguresSchema,
    ArmamentSchema,
    Faction,
    HullFiguresSchema,
    Leadership,
    Names,
    ShortList,
    Times,
)
from generator.model import limits
from generator.model.document import to_keyword
from generator.model.errors import suggest
from generator.model.schema import (
    AnyCase,
    Count,
    Name,
    Schema,
    allow_one,
)


def _parse_torpedo_type(text: str) -> str:
    """Read a special torpedo's name, or its D6 roll."""
    key = to_keyword(text).removesuffix("_torpedoes").removesuffix("_bombs")
    key = {str(roll): name for roll, name in enumerate(TORPEDOES, 1)}.get(key, key)
    if key not in TORPEDOES:
        raise ValueError(f'There is no special torpedo "{text[:40]}". {suggest(key, TORPEDOES)}')
    return key


def _one_of(noun: str, keys: list[str]) -> BeforeValidator:
    """Accept these keys, however they are spaced and capitalised."""

    def parse(value: Any) -> str:
        if (key := to_keyword(text := str(value))) not in keys:
            raise ValueError(f'There is no {noun} "{text[:40]}". {suggest(key, keys)}')
        return key

    return BeforeValidator(parse, json_schema_input_type=Annotated[Literal[tuple(keys)], AnyCase])


REFIT_KEYS = [*REFITS, *list_award_keys(EARNED_REFITS)]
SKILL_KEYS, SYSTEM_KEYS = list_award_keys(CREW_SKILLS), list(CAMPAIGN["repair_points"])
RefitName = Annotated[str, _one_of("refit", REFIT_KEYS)]
SkillName = Annotated[str, _one_of("crew skill", SKILL_KEYS)]
SystemName = Annotated[str, _one_of("sort of system", SYSTEM_KEYS)]
Refits = Annotated[list[RefitName], allow_one(RefitName), ShortList]


class CorrectionsSchema(HullFiguresSchema):
    """An entry's `corrections`."""

    points: Count | None = Field(None, description="The ship's points, before options and refits.")
    armament: Annotated[dict[Name, ArmamentFiguresSchema], ShortList] = Field(
        {}, description="Changes to lines of armament, by each line's name."
    )
    add: Annotated[list[ArmamentSchema], ShortList] = Field([], description="New lines of armament.")
    remove: Names = Field([], description="The names of lines of armament to drop.")


class Choices(Schema):
    """The keys that this ruleset adds to a roster's entry."""

    options: Names = Field(
        [], description="A Gothic ship's or commander's options, by name. Repeat a name to take it again."
    )
    refits: Refits = Field([], description="A Gothic ship's ordnance refits and campaign refits.")
    crew_skills: Annotated[list[SkillName], allow_one(SkillName), ShortList] = Field(
        [], description="The skills that a Gothic ship or squadron has earned in a campaign."
    )
    renown: Annotated[int, Field(ge=1, le=limits.FIGURE)] | None = Field(
        None, description="A Gothic commander's renown, which gives his rank, Leadership and re-rolls."
    )
    systems: dict[SystemName, Times] = Field(
        {}, description=f"How many systems he holds, for repair points: {', '.join(SYSTEM_KEYS)}."
    )
    torpedo_type: Annotated[str, AfterValidator(_parse_torpedo_type)] | None = Field(
        None, description=f"A Gothic ship's special torpedoes: the D6 roll, or one of {', '.join(TORPEDOES)}."
    )
    campaign: bool = Field(
        False, description="Whether Gothic special torpedoes cost a percentage. Normally so in a campaign."
    )
    leadership: Leadership | None = Field(None, description="Fills a Gothic ship's Ld box.")
    faction: Faction | None = Field(
        None, description="Gives a Gothic ship another faction's tables and prices."
    )
    fleet_list: Name = Field(
        "", description="A Gothic fleet list, whose limits are checked. `crusade` gives Marines Annihilators."
    )
    corrections: CorrectionsSchema = Field(
        default_factory=CorrectionsSchema,
        description="Figures and armament to print in place of a Gothic ship's own.",
    )
