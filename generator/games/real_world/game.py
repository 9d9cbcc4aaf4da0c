"""All that the rules for real-world vehicles offer the core. Their code loads when it is first used."""

from generator.model.kinds import Currency, Kind, KindInfo
from generator.rules.game import Game
from generator.rules.ruleset import Ruleset, lazy


class RealWorldKind(Kind):
    """The one kind of unit that these rules have. Its value is what a file gives as its `kind`."""

    VEHICLE = (
        "real_world_vehicle",
        KindInfo(
            label="Real-world vehicle",
            schema="generator.games.real_world.schema:VehicleFile",
            currency=Currency.BATTLE_VALUE,
            short_label="Vehicle",
        ),
    )


RULESET = Ruleset(
    name="real-world",
    title="Real-world vehicles",
    kinds=tuple(RealWorldKind),
    rank=1,
    convert=lazy("generator.games.real_world.convert:convert"),
    view=lazy("generator.games.real_world.view:build_view"),
    board=lazy("generator.games.real_world.board:build_board"),
    reference_tables=lazy("generator.games.real_world.reference:build_reference_tables"),
    house_schema="generator.games.real_world.schema:RealWorldHouse",
)

GAME = Game(
    kinds=tuple(RealWorldKind),
    rulesets=(RULESET,),
    list_facts=lazy("generator.games.real_world.design:list_facts"),
    design_form=lazy("generator.games.real_world.editor:RealWorldForm"),
)
