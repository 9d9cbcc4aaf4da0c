"""Builds the profile of a craft's loadout card."""

from collections.abc import Mapping
from itertools import groupby

from generator.games.battletech.common.condition import BattleTechCondition
from generator.games.battletech.common.craft import compute_max_thrust
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.missiles import wording
from generator.games.battletech.missiles.attack import (
    Gunner,
    build_odds_rows,
    includes_gunnery,
    list_strike_numbers,
    list_target_numbers,
)
from generator.games.battletech.missiles.figures import Figures, Store, load_figures
from generator.games.battletech.missiles.load import (
    StoresLoad,
    compute_load,
    compute_loaded_thrust,
    costs_thrust,
    require_carrier,
)
from generator.games.battletech.missiles.profile import CarriedStore, LoadoutProfile, OddsRow, ThrustStep
from generator.games.battletech.missiles.scales import CardScale, find_card_scale, is_in_space
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.stores import BOOK_STORES
from generator.model import limits
from generator.model.design import Design
from generator.model.house import HouseRules
from generator.model.text import format_range, format_tons, join_with_dots
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog
from generator.rules.condition import FIRED

# What a card has room for: twice the load of the heaviest fighter.
LOAD_LIMIT = 40
NO_THRUST = "Under this load it has thrust 0, and cannot maneuver. Take some stores off."


def build_loadout_profile(
    unit: Unit[Design], house: HouseRules, host: BattleTechCondition, asked: bool
) -> LoadoutProfile | None:
    """Make the loadout card of a craft whose own card has the condition `host`.

    A craft with no stores gets one only if it is `asked` for, to be filled in by hand.
    """
    figures, working = load_figures(house), CalculationLog()
    if not (asked or any(unit.stores.values())):
        return None
    craft = require_carrier(unit, figures)
    if not (asked or host.keys_under(FIRED)):
        return None
    load = compute_load(unit, house, host, working)
    scale, lost = find_card_scale(house, is_in_space(host)), host.thrust_lost
    thrust = _compute_thrust_left(load, lost, working)
    heaviest = load.load if load.loaded else load.capacity
    limits.check(heaviest, LOAD_LIMIT, "bombs' worth of stores for one craft", unit.place)
    boxes = load.loaded or _count_stores_that_fit(craft, load, figures)
    stores = [figures.stores[key] for key in boxes]
    armed = any(store.missile for store in stores)
    heats = armed and craft.kind != BattleTechKind.CONVENTIONAL_FIGHTER
    kind = "Support Aircraft" if craft.support else craft.kind.label
    is_slowed = costs_thrust(load.counts if load.loaded else boxes, figures)
    ground_thrust, tmm = scale.rate_ground_thrust(thrust, working)
    gunner = Gunner(unit.pilot.gunnery, host.to_hit)
    readings = wording.describe_readings(boxes, figures)
    return LoadoutProfile(
        unit=unit,
        condition=host,
        template="at2-missiles/card.yaml",
        subtitle=join_with_dots(["Loadout", kind, format_tons(craft.tons)]),
        slots=load.slots,
        slots_used=load.slots_used,
        capacity=load.capacity,
        load=load.load,
        thrust=thrust,
        max_thrust=compute_max_thrust(thrust, working),
        ground_thrust=ground_thrust,
        tmm=tmm,
        cost=load.cost,
        heat=figures.heat if heats else None,
        override_heat=convert_launch_heat(figures, scale, working) if heats else None,
        counts=load.loaded,
        carried=tuple(_convert_store(s, boxes[s.key], gunner, figures, scale, working) for s in stores),
        thrust_by_load=(
            _list_thrust_steps(craft, heaviest, lost, figures, scale, working) if is_slowed else ()
        ),
        sequence=wording.describe_sequence(boxes, figures, scale.on_ground),
        odds=_choose_odds_rows(stores, figures),
        odds_by_margins=figures.by_margins,
        reading_list=readings,
        readings="; ".join(readings),
        is_bombs_only=not asked and BOOK_STORES.keys() >= boxes.keys(),
        warnings=(NO_THRUST,) if load.load and not thrust else (),
        working=tuple(working.steps),
    )


def _compute_thrust_left(load: StoresLoad, lost: int, working: CalculationLog) -> int:
    thrust = max(load.thrust - lost, 0)
    if lost:
        working.note("Thrust", thrust, f"{load.thrust} − {lost}", "Less that lost to engine hits")
    return thrust


def _count_stores_that_fit(craft: Craft, load: StoresLoad, figures: Figures) -> Mapping[str, int]:
    """Count how many of each store the craft could take, for a card that is filled in by hand."""
    most = {key: load.slots // store.slots for key, store in figures.stores.items() if store.slots}
    most["bomb"] = 0 if craft.kind == BattleTechKind.SMALL_CRAFT else load.capacity
    return {key: count for key, count in most.items() if count}


def convert_launch_heat(figures: Figures, scale: CardScale, working: CalculationLog) -> int:
    """Convert the heat of one launch to Override's scale."""
    heat = working.note("Heat", figures.heat, "for each missile", "A torpedo counts; a chaff pod does not")
    return working.divide("Heat in Override", heat, scale.heat, "As for any weapon")


def _convert_store(
    store: Store, boxes: int, gunner: Gunner, figures: Figures, scale: CardScale, working: CalculationLog
) -> CarriedStore:
    """Work out the figures of one kind of store, and a missile's damage and target numbers."""
    restrictions = wording.describe_restrictions(figures, scale)[store.key]
    row = CarriedStore(store.key, store.name, boxes, store.slots, store.load, store.cost, restrictions)
    if (missile := store.missile) is None:
        return row
    pips = _convert_damage(store, missile.damage, scale, working)
    return row._replace(
        damage=working.note(f"{store.name} damage", missile.damage, "standard", "As the source gives it"),
        capital_damage=working.note(
            f"{store.name} damage", missile.capital, "capital", "As the source gives it"
        ),
        override_damage=pips,
        capital_pips=wording.describe_capital_damage(pips, scale),
        targets=tuple(missile.targets),
        strike=list_strike_numbers(missile, gunner),
        bands=list_target_numbers(store.name, missile, gunner, working),
        gunnery=gunner.gunnery if missile.fixed_number is None else None,
        for_hits=gunner.for_hits if missile.fixed_number is None else 0,
        finished=includes_gunnery(missile, gunner.gunnery),
    )


def _convert_damage(store: Store, damage: int, scale: CardScale, working: CalculationLog) -> int:
    """Convert a missile's standard damage to Override's scale."""
    name, divisor = f"{store.name} damage in Override", scale.damage
    return working.divide(name, damage, divisor, "Standard damage, as for any weapon", rounding=ceil_div)


def _list_thrust_steps(
    craft: Craft, heaviest: int, lost: int, figures: Figures, scale: CardScale, working: CalculationLog
) -> tuple[ThrustStep, ...]:
    """List the thrust at each load, from the `heaviest` down to none. `lost` is that lost to engine hits."""

    def thrust_under(load: int) -> int:
        return max(compute_loaded_thrust(craft, load, figures) - lost, 0)

    steps = []
    for safe, group in groupby(range(heaviest + 1), thrust_under):
        loads = list(group)
        name = f"Thrust at a load of {format_range(loads[0], loads[-1])}:"
        formula = f"{craft.safe_thrust} − {craft.safe_thrust - safe}"
        working.note(name, safe, formula, "Thrust returns as stores leave")
        ground_thrust, tmm = scale.rate_ground_thrust(safe, CalculationLog())
        steps.append(ThrustStep(loads[0], loads[-1], safe, compute_max_thrust(safe), ground_thrust, tmm))
    return tuple(reversed(steps))


def _choose_odds_rows(stores: list[Store], figures: Figures) -> tuple[OddsRow, ...]:
    """Choose the rows of odds that these stores need: all of them if any missile has an opposed roll."""
    rows = build_odds_rows(figures)
    missiles = [store.missile for store in stores if store.missile]
    if any(missile.opposed for missile in missiles):
        return tuple(rows.values())
    return (rows["unopposed"],) if missiles else ()
