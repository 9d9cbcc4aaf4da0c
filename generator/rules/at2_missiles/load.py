"""What a craft may carry, and what carrying it costs."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from generator.model.battletech import Craft
from generator.model.document import to_keyword
from generator.model.errors import CardwrightError, Problem, raise_any, suggest
from generator.model.house import NO_HOUSE_RULES, HouseRules
from generator.model.kinds import Kind
from generator.model.text import format_number, humanize, pluralize
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div, floor_div
from generator.rules.at2_missiles.figures import Figures, figures_for
from generator.rules.working import Working

CARRIERS = "only aerospace fighters, conventional fighters and aerodyne Small Craft carry stores"


class Load(NamedTuple):
    # How many of each store, in the order of the ruleset's table.
    counts: Mapping[str, int]
    # Missile slots. Bombs fill none, but share `capacity` with what does.
    slots: int
    slots_used: int
    # Both in bombs.
    capacity: int
    load: int
    # Safe Thrust under this load, before any damage.
    thrust: int
    cost: int


def load_of(unit: Unit[Any], house: HouseRules = NO_HOUSE_RULES, working: Working | None = None) -> Load:
    """Refuses an unknown store, a unit that can carry none, and an overload."""
    figures, working = figures_for(house), working or Working()
    craft, counts = _carrier(unit, figures), _counts(unit, figures)

    def total(name: str, field: str, rule: str) -> int:
        terms = [(count, getattr(figures.stores[key], field)) for key, count in counts.items()]
        formula = " + ".join(f"{count} × {each:,}" for count, each in terms if each)
        return working.note(name, sum(count * each for count, each in terms), formula or "none", rule)

    slots, capacity = _room(craft, figures, working)
    used = total("Slots used", "slots", "Each store's missile slots")
    load = total("Load", "load", f"In bombs: a missile slot counts as {figures.load_per_slot}")
    thrust = _thrust(craft, load, slows(counts, figures), figures, working)
    result = Load(counts, slots, used, capacity, load, thrust, total("Cost", "cost", "In C-bills"))
    _check_limits(unit, result, figures)
    return result


def slows(counts: Mapping[str, int], figures: Figures) -> bool:
    return figures.missiles_alone_slow or "bomb" in counts


def thrust_at(craft: Craft, load: int, figures: Figures) -> int:
    return max(craft.safe_thrust - ceil_div(load, figures.load_per_thrust), 0)


def _thrust(craft: Craft, load: int, slowed: bool, figures: Figures, working: Working) -> int:
    if not slowed:
        return working.note("Loaded thrust", craft.safe_thrust, "unchanged", "House rule: no bombs, no loss")
    step = figures.load_per_thrust
    lost = working.divide(
        "Thrust lost", load, step, f"1 Safe Thrust for each {step} of load", rounding=ceil_div
    )
    formula = f"{craft.safe_thrust} − {lost}"
    return working.note("Loaded thrust", thrust_at(craft, load, figures), formula, "Never below 0")


def _carrier(unit: Unit[Any], figures: Figures) -> Craft:
    design = unit.design
    if isinstance(design, Craft) and design.kind in figures.tons_per_slot and not design.spheroid:
        return design
    kind = "spheroid Small Craft" if design.kind == Kind.SMALL_CRAFT else humanize(design.kind)
    cause = f"{design.name} is of the kind {kind}, and has 0 missile slots: {CARRIERS}."
    remedy = "Take its stores off." if unit.stores else "Print it under its own rules."
    raise CardwrightError(cause, remedy, unit.place)


def _counts(unit: Unit[Any], figures: Figures) -> dict[str, int]:
    counts: Counter[str] = Counter()
    problems = []
    for name, count in unit.stores.items():
        if to_keyword(name) not in figures.stores:
            problems.append(
                Problem(f'There is no store "{name}".', suggest(name, figures.stores), unit.place)
            )
        elif count < 0:
            problems.append(
                Problem(f"A craft cannot carry {count} of {name}.", "Give 0 or more.", unit.place)
            )
        counts[to_keyword(name)] += count
    raise_any(problems)
    return {key: counts[key] for key in figures.stores if counts[key]}


def _room(craft: Craft, figures: Figures, working: Working) -> tuple[int, int]:
    """Missile slots, and the greatest load."""
    if craft.support:
        hardpoints = len(craft.with_flag("external_stores_hardpoint"))
        working.note("Slots", 0, "none", "A support aircraft is not a fighter")
        return 0, working.note("Capacity", hardpoints, "hardpoints", "One bomb to a hardpoint")
    tons = figures.tons_per_slot[craft.kind]
    slots = working.divide("Slots", craft.tons, tons, f"One for each {tons} tons", rounding=floor_div)
    if craft.kind == Kind.SMALL_CRAFT:
        each = figures.load_per_slot
        return slots, working.note(
            "Capacity", slots * each, f"{slots} × {each}", "Small Craft carry no bombs"
        )
    rule = f"One bomb for each {figures.tons_per_bomb} tons"
    return slots, working.divide("Capacity", craft.tons, figures.tons_per_bomb, rule, rounding=floor_div)


def _check_limits(unit: Unit[Craft], load: Load, figures: Figures) -> None:
    craft, bombs = unit.design, load.counts.get("bomb", 0)
    if craft.support and load.slots_used:
        cause = f"is a support aircraft, and has 0 missile slots: {CARRIERS} other than bombs."
        remedy = "Take off all but its bombs."
    elif load.slots_used > load.slots:
        cause = (
            f"has {pluralize(load.slots, 'missile slot')}, one for each {figures.tons_per_slot[craft.kind]} "
            f"of its {format_number(craft.tons)} tons, but its stores need {load.slots_used:,}."
        )
        remedy = f"Free {pluralize(load.slots_used - load.slots, 'slot')}."
        if "torpedo" in load.counts:
            remedy += f" A torpedo takes {figures.stores['torpedo'].slots}."
    elif bombs and craft.kind == Kind.SMALL_CRAFT:
        cause = "is a Small Craft, and has room for 0 bombs."
        remedy = f"Give it missiles or chaff pods, in its {pluralize(load.slots, 'slot')}."
    elif load.load > load.capacity:
        cause = (
            f"can carry a load of {pluralize(load.capacity, 'bomb')}, but its stores come to {load.load:,}"
        )
        cause += f", with each missile slot counted as {figures.load_per_slot}." if load.slots_used else "."
        remedy = f"Take off {pluralize(load.load - load.capacity, 'bomb')}."
    else:
        return
    raise CardwrightError(f"{craft.name} {cause}", remedy, unit.place)
