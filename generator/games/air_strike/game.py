"""All that the rules for air strikes offer the core. Their code loads when it is first used."""

from generator.model.kinds import Kind, KindInfo
from generator.rules.game import Game
from generator.rules.ruleset import Ruleset, lazy


class AirStrikeKind(Kind):
    """The one kind of unit that these rules have."""

    AIR_STRIKE = "air_strike", KindInfo("Air strike", f"{__package__}.schema:AirStrikeFile")


RULESET = Ruleset(
    name="air-strike",
    title="Air strikes",
    kinds=tuple(AirStrikeKind),
    rank=1,
    convert=lazy(f"{__package__}.convert:convert"),
    view=lazy(f"{__package__}.view:view_of"),
    reference_tables=lazy(f"{__package__}.reference:reference_tables"),
    house_schema=f"{__package__}.schema:AirStrikeHouse",
)

GAME = Game(
    kinds=tuple(AirStrikeKind), rulesets=(RULESET,), list_facts=lazy(f"{__package__}.facts:list_facts")
)
