"""All that Battlefleet Gothic offers the core. Its code loads when it is first used."""

from collections.abc import Callable
from typing import Any

from generator.games.gothic.kinds import GothicKind
from generator.rules.game import Game, Holds, Reader
from generator.rules.ruleset import Ruleset, lazy


def _own(name: str) -> Callable[..., Any]:
    return lazy(f"{__package__}.{name}")


RULESET = Ruleset(
    name="bfg",
    title="Battlefleet Gothic",
    kinds=(GothicKind.SHIP, GothicKind.ESCORT_SQUADRON, GothicKind.COMMANDER),
    convert=_own("rules.convert:convert"),
    view=_own("rules.view:view_of"),
    reference_tables=_own("rules.reference:reference_tables"),
    choices_schema=f"{__package__}.rules.schema.choices:Choices",
    form_sections=_own("rules.form:sections"),
    prepare_side=_own("rules.campaign.pricing:with_campaign_prices"),
    force_warnings=_own("rules.fleet:fleet_warnings"),
    force_totals=_own("rules.fleet:fleet_totals"),
    counters=_own("rules.counters:counter_sets"),
)

GAME = Game(
    kinds=tuple(GothicKind),
    rulesets=(RULESET,),
    carriers={GothicKind.COMMANDER: (GothicKind.SHIP, GothicKind.ESCORT_SQUADRON)},
    readers=(
        Reader(
            (".cat", ".catz"),
            _own("battlescribe:read_catalogue"),
            Holds.CATALOGUE,
            companions=(".gst", ".gstz"),
        ),
        Reader((".ros", ".rosz", ".json"), _own("battlescribe:read_roster")),
    ),
    describe_design=_own("battlescribe.export:design_data"),
    complete_design=_own("battlescribe.fleet_lists:complete_design"),
    list_facts=_own("facts:list_facts"),
    list_options=_own("facts:list_option_cells"),
    list_fleet_lists=_own("facts:list_fleet_lists"),
)
