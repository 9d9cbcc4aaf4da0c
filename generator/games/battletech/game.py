"""All that BattleTech offers the core. Its code loads when it is first used."""

import re
from typing import TYPE_CHECKING, Any

from generator.games.battletech.kinds import CAPITAL_SHIPS, FIGHTERS, LANDERS, TROOPS, BattleTechKind
from generator.model import limits
from generator.rules.game import Export, Game, Generation, Holds, LinkFormat, Pricing, Reader
from generator.rules.ruleset import Ruleset, lazy

if TYPE_CHECKING:
    from generator.model.design import Design
    from generator.model.house import HouseRules
    from generator.model.unit import Unit
    from generator.rules.condition import Condition
    from generator.rules.profile import Profile

# The key under `damage` that keeps a .mul's state until the unit's design is found.
WAITING = "mul"
# The one note that is the damage itself: a .mul gives only the effect of motive hits.
MOTIVE_WORDS = "Motive damage in MegaMek: {} MP lost, +{} to driving"
MOTIVE_NOTE = re.compile(re.escape(MOTIVE_WORDS).replace(r"\{\}", r"(\d{1,9})"))
# These start a design's name that is MekBay's key for it, or its number in the Master Unit List.
MEKBAY_PREFIX, MUL_PREFIX = "mekbay:", "mul:"
# The keys under `damage` for which a fighter has boxes only on its squadron's sheet.
SHEET_KEYS = frozenset(("armor", "carry", "nose_weapons", "wing_weapons", "aft_weapons"))
CAMPAIGNS = (".cpnx", ".cpnx.gz")


_make_loadout_card = lazy("generator.games.battletech.missiles.convert:build_loadout_profile")


def _add_loadout_card(
    unit: "Unit[Design]", house: "HouseRules", host: "Condition", asked: bool
) -> "Profile | None":
    """Give a craft's loadout card. Most units carry nothing, and need not load its rules."""
    return _make_loadout_card(unit, house, host, asked) if asked or unit.stores else None


_make_ground_cards = lazy("generator.games.battletech.override.convert:convert")
_make_space_sheets = lazy("generator.games.battletech.space.dispatch:convert")
_convert_each_fighter = lazy("generator.games.battletech.leaving_squadron:convert_each_fighter")
_convert_off_sheet = lazy("generator.games.battletech.leaving_squadron:convert_off_sheet")


def _convert_on_the_ground(unit: "Unit[Design]", house: "HouseRules") -> Any:
    """Give a unit's Override card, or one for each fighter of a squadron."""
    if unit.members:
        return _convert_each_fighter(_make_ground_cards, unit, house)
    if _has_sheet_marks(unit):
        return _convert_off_sheet(_make_ground_cards, unit, house)
    return _make_ground_cards(unit, house)


def _convert_in_space(unit: "Unit[Design]", house: "HouseRules") -> Any:
    if _has_sheet_marks(unit):
        return _convert_off_sheet(_make_space_sheets, unit, house)
    return _make_space_sheets(unit, house)


def _has_sheet_marks(unit: "Unit[Design]") -> bool:
    """Tell whether a lone fighter has marks from a squadron's sheet. Only then are those rules loaded."""
    is_fighter = unit.design.kind is BattleTechKind.FIGHTER
    return is_fighter and not SHEET_KEYS.isdisjoint((*unit.damage.marks, *unit.damage.criticals))


OVERRIDE = Ruleset(
    name="override",
    title="Override",
    kinds=(
        BattleTechKind.MECH,
        BattleTechKind.PROTOMECH,
        BattleTechKind.VEHICLE,
        BattleTechKind.VTOL,
        *FIGHTERS,
        *TROOPS,
        *LANDERS,
        BattleTechKind.SQUADRON,
    ),
    only_if_asked=(*LANDERS, BattleTechKind.SQUADRON),
    refusals=dict.fromkeys(
        (BattleTechKind.GUN_EMPLACEMENT, BattleTechKind.HANDHELD_WEAPON, BattleTechKind.BUILDING),
        "for which Override has no rules",
    ),
    convert=_convert_on_the_ground,
    view=lazy("generator.games.battletech.override.view:build_view"),
    board=lazy("generator.games.battletech.override.board:build_board"),
    reference_tables=lazy("generator.games.battletech.override.reference:reference_tables"),
    house_schema="generator.games.battletech.override.house:OverrideHouse",
    choices_schema="generator.games.battletech.override.shape_choices:Choices",
    form_sections=lazy("generator.games.battletech.override.shape:form_sections"),
)

SPACE = Ruleset(
    name="override-space",
    title="Override space",
    kinds=(BattleTechKind.FIGHTER, *LANDERS, *CAPITAL_SHIPS, BattleTechKind.SQUADRON),
    only_if_asked=(BattleTechKind.FIGHTER,),
    refusals={BattleTechKind.CONVENTIONAL_FIGHTER: "it can fly only in an atmosphere"},
    convert=_convert_in_space,
    view=lazy("generator.games.battletech.space.dispatch:build_view"),
    board=lazy("generator.games.battletech.space.board:build_board"),
    reference_tables=lazy("generator.games.battletech.space.reference:reference_tables"),
    house_schema="generator.games.battletech.space.tables.house:SpaceHouse",
    counters=lazy("generator.games.battletech.space.counters:list_counter_sets"),
    numbers_units=True,
)

MISSILES = Ruleset(
    name="at2-missiles",
    title="Fighter missiles",
    kinds=(*FIGHTERS, BattleTechKind.SMALL_CRAFT, BattleTechKind.SQUADRON),
    rank=1,
    supplement_key="stores",
    supplement=_add_loadout_card,
    view=lazy("generator.games.battletech.missiles.view:build_view"),
    reference_tables=lazy("generator.games.battletech.missiles.reference:reference_tables"),
    house_schema="generator.games.battletech.missiles.house:MissileHouseRules",
    form_sections=lazy("generator.games.battletech.missiles.form:sections"),
)

GAME = Game(
    kinds=tuple(BattleTechKind),
    rulesets=(OVERRIDE, SPACE, MISSILES),
    blocks="generator.games.battletech.blocks",
    pricing=Pricing(
        price_alone=lazy("generator.games.battletech.pricing:price_alone"),
        price_side=lazy("generator.games.battletech.pricing:price_side"),
        check_side=lazy("generator.games.battletech.pricing:check_side"),
        list_steps=lazy("generator.games.battletech.pricing:list_value_steps"),
    ),
    carriers={kind: (*LANDERS, *CAPITAL_SHIPS) for kind in BattleTechKind if kind not in CAPITAL_SHIPS},
    readers=(
        Reader(
            (".blk",),
            lazy("generator.games.battletech.formats.blk.reader:read"),
            Holds.DESIGN,
            lazy("generator.games.battletech.formats.blk.reader:read_blk_heading"),
        ),
        Reader(
            (".mtf",),
            lazy("generator.games.battletech.formats.mtf.reader:read"),
            Holds.DESIGN,
            lazy("generator.games.battletech.formats.mtf.reader:read_mtf_heading"),
        ),
        Reader((".mul",), lazy("generator.games.battletech.formats.mul.reader:read"), is_edited=True),
        Reader(
            CAMPAIGNS,
            lazy("generator.games.battletech.formats.mekhq.reader:read"),
            most_bytes=limits.CAMPAIGN_BYTES,
        ),
    ),
    unread={
        **dict.fromkeys((".ssw", ".hmp"), "Export it for MegaMek, as .mtf."),
        **dict.fromkeys((".saw", ".hmv", ".hma"), "Export it for MegaMek, as .blk."),
    },
    link_format=LinkFormat(
        "MekBay link",
        r"https?://|\b(?:\w{1,20}\.)?mekbay\.com/?\?",
        lazy("generator.games.battletech.formats.mekbay:read_link"),
    ),
    choose_sheet_dialect=lazy("generator.games.battletech.formats.mekbay:choose_sheet_dialect"),
    exports=(
        Export(
            ".mul",
            lazy("generator.games.battletech.exports.mul:save_mul"),
            "MegaMek list",
            "A .mul, for MegaMek and MekBay",
        ),
    ),
    describe_design=lazy("generator.games.battletech.formats.yaml.design_export:describe_design"),
    saved_states={WAITING: lazy("generator.games.battletech.formats.mul.state:WaitingState")},
    damage_notes=MOTIVE_NOTE,
    load_munitions=lazy("generator.games.battletech.model.munitions:load_bins"),
    picture_search=lazy("generator.games.battletech.megamek.pictures:make_picture_search"),
    library_support=lazy("generator.games.battletech.megamek.library:MegaMekLibrary"),
    list_facts=lazy("generator.games.battletech.facts:list_facts"),
    factions=lazy("generator.games.battletech.factions.support:MegaMekFactions"),
    generation=Generation(
        tuple(BattleTechKind),
        lazy("generator.games.battletech.generation.formations:describe_formations"),
        lazy("generator.games.battletech.factions.faction:list_usual_ratings"),
        lazy("generator.games.battletech.generation.generator:BattleTechGenerator"),
    ),
    design_form=lazy("generator.games.battletech.editor.form:BattleTechForm"),
)
