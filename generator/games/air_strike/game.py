"""All that the rules for air strikes offer the core. Their code loads when it is first used."""

from generator.model.kinds import Kind, KindInfo
from generator.rules.game import Game
from generator.rules.ruleset import Ruleset, lazy


class AirStrikeKind(Kind):
    """The one kind of unit that these rules have."""

    AIR_STRIKE = "air_strike", KindInfo("Air strike", "generator.games.air_strike.schema:AirStrikeFile")


RULESET = Ruleset(
    name="air-strike",
    title="Air strikes",
    kinds=tuple(AirStrikeKind),
    rank=1,
    convert=lazy("generator.games.air_strike.convert:convert"),
    view=lazy("generator.games.air_strike.view:build_view"),
    board=lazy("generator.games.air_strike.board:build_board"),
    reference_tables=lazy("generator.games.air_strike.reference:build_reference_tables"),
    house_schema="generator.games.air_strike.schema:AirStrikeHouse",
)

GAME = Game(
    kinds=tuple(AirStrikeKind),
    rulesets=(RULESET,),
    list_facts=lazy("generator.games.air_strike.design:list_facts"),
    design_form=lazy("generator.games.air_strike.editor:AirStrikeForm"),
)
