"""Converts a fighter: its figures and its condition. A lander's conversion borrows these formulas."""

from collections.abc import Sequence
from typing import Any

from generator.games.battletech.common.condition import index_store_marks
from generator.games.battletech.common.critical_tracks import (
    find_roll_penalty,
    list_printed_tracks,
    thrust_lost,
)
from generator.games.battletech.common.movement import rate_thrust
from generator.games.battletech.kinds import FIGHTERS, BattleTechKind
from generator.games.battletech.missiles.figures import load_figures
from generator.games.battletech.missiles.load import add_fired_stores
from generator.games.battletech.missiles.profile import LoadoutProfile, find_loadout
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.stores import BOOK_STORES
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.condition import (
    AVIONICS,
    ENGINE,
    ConditionResult,
    OverrideConditionBuilder,
    apply_engine_hits,
    get_penalty,
)
from generator.games.battletech.override.converters.common import (
    CARD_TEMPLATE,
    WeaponPlan,
    build_armament,
    build_condition_fields,
    build_heading_fields,
    plan_weapons,
)
from generator.games.battletech.override.figures.bombs import find_bomb_limit
from generator.games.battletech.override.figures.sinks import convert_sinks, convert_sinks_left
from generator.games.battletech.override.figures.zones import (
    ConvertedZone,
    convert_craft_zones,
    convert_threshold,
)
from generator.games.battletech.override.tables import Tables, build_tables, constants
from generator.model.house import HouseRules
from generator.model.text import pluralize
from generator.model.unit import Unit
from generator.rules.calculation_log import CalculationLog

# The systems of a DropShip whose hits make its attacks harder, as they do in space.
FIRE_CONTROL = "fcs"
AIMING_SYSTEMS = ("sensors", FIRE_CONTROL)


class CraftCard(OverrideCard):
    """The card of a fighter or a lander, which may carry stores."""

    @property
    def loadout(self) -> LoadoutProfile | None:
        """The craft's stores, and the thrust that they leave it."""
        return find_loadout(self)


def convert_fighter(unit: Unit[Craft], house: HouseRules, work: CalculationLog) -> CraftCard:
    """Convert an aerospace or a conventional fighter."""
    craft, tables = unit.design, build_tables(house)
    aerospace = craft.kind is BattleTechKind.FIGHTER
    zones = convert_craft_zones(craft, tables, work)
    # A conventional fighter prints no Sinks, but they still steer its grouping.
    sinks = convert_sinks(craft, craft.heat_sinks, tables, work if aerospace else CalculationLog())
    plan = plan_weapons(unit, tables, sinks)
    result = build_craft_condition(unit, zones, plan, house)
    flight = build_flight_fields(craft, result, tables, work)
    return CraftCard(
        unit=unit,
        template=CARD_TEMPLATE,
        **build_heading_fields(_name_fighter_type(craft), craft),
        sinks=convert_sinks_left(craft, result.heat_sinks_left, sinks, tables, work) if aerospace else None,
        art="fighter",
        warnings=_list_bomb_warnings(craft, result, house),
        **flight,
        **build_armament(craft, plan, result, tables, work, heat=aerospace)._asdict(),
        working=tuple(work.steps),
    )


def _list_bomb_warnings(craft: Craft, result: ConditionResult, house: HouseRules) -> tuple[str, ...]:
    """Warn of more bombs than Override allows. With missiles aboard, their rules' limit holds instead."""
    limit = find_bomb_limit(craft)
    aboard = {store: mark.left for store, mark in index_store_marks(result.condition).items()}
    if not (limit and aboard and aboard.keys() <= BOOK_STORES.keys()):
        return ()
    load = sum(count * load_figures(house).stores[store].load for store, count in aboard.items())
    if load <= limit.bombs:
        return ()
    allowed, excess = pluralize(limit.bombs, "bomb"), load - limit.bombs
    return (f"Override allows a {limit.weight} fighter {allowed}, not {load}. Take {excess} off.",)


def _name_fighter_type(craft: Craft) -> str:
    if craft.support:
        return "Fixed-Wing Support"
    title = craft.kind.label
    return title.replace("Fighter", "OmniFighter") if craft.omni else title


def build_flight_fields(
    craft: Craft, result: ConditionResult, tables: Tables, work: CalculationLog
) -> dict[str, Any]:
    """Give the fields of a card that fighters and Small Craft have alike."""
    native, lost = craft.safe_thrust, result.condition.thrust_lost
    formula = f"{native} − {lost} for engine hits" if lost else str(native)
    rated = rate_thrust("thrust", max(native - lost, 0), formula, tables.movement_scale, work)
    threshold = convert_threshold(craft, tables, work)
    return {
        "speeds": (rated,),
        "thrust": rated.move,
        "tmm": str(rated.tmm),
        "threshold": threshold,
        **build_condition_fields(result),
    }


def build_craft_condition(
    unit: Unit[Craft], zones: Sequence[ConvertedZone], plan: WeaponPlan, house: HouseRules
) -> ConditionResult:
    """Work out the condition of a fighter, or of a Small Craft or a DropShip in a ground action."""
    craft, builder = unit.design, OverrideConditionBuilder(unit)
    is_fighter = craft.kind in FIGHTERS
    builder.add_zones(zones)
    builder.add_wounds("Pilot" if is_fighter else "Crew")
    if is_fighter:
        builder.add_vital_system(ENGINE, constants()["fatal_native_hits"][ENGINE])
        builder.add_system(AVIONICS)
    else:
        # Override has no rule for a ship's engine, so the space rules' boxes stand.
        builder.tracks.append(list_printed_tracks(craft.kind)[ENGINE])
        builder.add_track(builder.tracks[-1])
    if craft.kind is BattleTechKind.DROPSHIP:
        for system in AIMING_SYSTEMS:
            builder.tracks.append(list_printed_tracks(craft.kind)[system])
            builder.add_track(builder.tracks[-1])
        builder.add_bays(lost_with_any_weapon=True)
    if craft.kind is not BattleTechKind.CONVENTIONAL_FIGHTER:
        builder.add_heat()
    builder.add_weapon_boxes(plan.groups, plan.magazines)
    add_fired_stores(builder, house)
    builder.cross_off_roster()
    builder.lose_equipment(each_weapon=craft.kind is not BattleTechKind.DROPSHIP)
    if builder.gone("si"):
        builder.destroy("no SI left")
    if craft.kind is BattleTechKind.DROPSHIP:
        _apply_aiming_hits(builder)
    if not is_fighter:
        return builder.finish(thrust_lost(craft, builder.crossed(ENGINE)))
    apply_engine_hits(builder)
    if builder.crossed(AVIONICS):
        builder.effects.append(f"piloting checks need {get_penalty(AVIONICS)} more")
    return builder.finish()


def _apply_aiming_hits(builder: OverrideConditionBuilder) -> None:
    """Note what hits to a DropShip's sensors and fire control do to its attacks."""
    kind = BattleTechKind.DROPSHIP
    if builder.gone(FIRE_CONTROL):
        builder.effects.append("cannot fire")
    elif penalty := sum(find_roll_penalty(kind, key, builder.crossed(key)) for key in AIMING_SYSTEMS):
        builder.effects.append(f"attacks need {penalty} more")
