"""All that Battlefleet Gothic offers the core. Its code loads when it is first used."""

from generator.games.gothic.kinds import GothicKind
from generator.rules.game import Game, Holds, Reader
from generator.rules.ruleset import Ruleset, lazy

RULESET = Ruleset(
    name="bfg",
    title="Battlefleet Gothic",
    kinds=(GothicKind.SHIP, GothicKind.ESCORT_SQUADRON, GothicKind.COMMANDER),
    convert=lazy("generator.games.gothic.convert.unit:convert"),
    view=lazy("generator.games.gothic.view.cards:build_view"),
    board=lazy("generator.games.gothic.view.board:build_board"),
    reference_tables=lazy("generator.games.gothic.reference:build_reference_tables"),
    choices_schema="generator.games.gothic.schema.choices:Choices",
    form_sections=lazy("generator.games.gothic.form:build_sections"),
    prepare_side=lazy("generator.games.gothic.fleet.campaign:set_campaign_pricing"),
    force_warnings=lazy("generator.games.gothic.fleet.summary:check_fleets"),
    force_totals=lazy("generator.games.gothic.fleet.summary:compute_fleet_totals"),
    counters=lazy("generator.games.gothic.counters:build_counter_sets"),
)

GAME = Game(
    kinds=tuple(GothicKind),
    rulesets=(RULESET,),
    carriers={GothicKind.COMMANDER: (GothicKind.SHIP, GothicKind.ESCORT_SQUADRON)},
    readers=(
        Reader(
            (".cat", ".catz"),
            lazy("generator.games.gothic.battlescribe.catalogue:read_catalogue"),
            Holds.CATALOGUE,
            companions=(".gst", ".gstz"),
        ),
        Reader((".ros", ".rosz", ".json"), lazy("generator.games.gothic.battlescribe.roster:read_roster")),
    ),
    describe_design=lazy("generator.games.gothic.schema.export:build_design_data"),
    complete_design=lazy("generator.games.gothic.battlescribe.amending:complete_design"),
    list_facts=lazy("generator.games.gothic.facts:list_facts"),
    list_options=lazy("generator.games.gothic.facts:list_option_cells"),
    list_option_names=lazy("generator.games.gothic.facts:list_option_names"),
    list_fleet_lists=lazy("generator.games.gothic.facts:list_fleet_lists"),
    library_support=lazy("generator.games.gothic.library:GothicLibrary"),
    design_form=lazy("generator.games.gothic.editor:GothicForm"),
)
