"""What a craft may carry, and what carrying it costs."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from generator.games.battletech.common.condition import BattleTechCondition, index_store_marks
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.missiles.figures import Figures, load_figures
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.stores import BOOK_STORES
from generator.model.design import Design
from generator.model.errors import CardwrightError, suggest
from generator.model.house import HouseRules
from generator.model.text import format_number, pluralize
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div, floor_div
from generator.rules.calculation_log import CalculationLog
from generator.rules.condition import FIRED, Markable
from generator.rules.mark_sheet import MarkSheet

CARRIERS = "only aerospace fighters, conventional fighters and aerodyne Small Craft carry stores"


class StoresLoad(NamedTuple):
    """A craft's stores, with the slots, the load and the thrust that follow from them."""

    # How many of each store it took off with, and how many are still aboard, in the ruleset's order.
    loaded: Mapping[str, int]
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


def add_fired_stores(builder: MarkSheet, house: HouseRules) -> None:
    """Add a box for each of the unit's stores. A store that is unknown, or does not fit, is rejected."""
    unit = builder.unit
    if not any(unit.stores.values()):
        return
    figures = load_figures(house)
    if not can_carry(unit.design, figures):
        return
    craft, loaded = require_carrier(unit, figures), Counter[str]()
    # Missiles come first, so that an overload costs the bombs that share their room.
    for name, count in sorted(unit.stores.items(), key=lambda store: store[0] in BOOK_STORES):
        if name not in figures.stores:
            builder.rejections.add(
                f'There is no store "{name}".', suggest(name, figures.stores), "stores", name
            )
        elif fault := _describe_overload(craft, loaded + Counter({name: count}), figures):
            builder.rejections.add(f"{craft.name} {fault[0]}", fault[1], "stores", name)
        else:
            loaded[name] = count
    for key, store in figures.stores.items():
        if loaded[key]:
            builder.add(Markable(f"{FIRED}.{key}", f"{store.name} fired", loaded[key], harmful=False))


def _describe_overload(craft: Craft, counts: Mapping[str, int], figures: Figures) -> tuple[str, str] | None:
    """Give the cause and the remedy, if these stores are more than the craft can carry."""
    slots, capacity = compute_capacity(craft, figures, CalculationLog())
    used = sum(count * figures.stores[key].slots for key, count in counts.items())
    load = sum(count * figures.stores[key].load for key, count in counts.items())
    if craft.support and used:
        cause = f"is a support aircraft, and has no missile slots: {CARRIERS} other than bombs."
        return cause, "Take off all but its bombs."
    if used > slots:
        cause = (
            f"has {pluralize(slots, 'missile slot')}, one for each {figures.tons_per_slot[craft.kind]} "
            f"of its {format_number(craft.tons)} tons, but its stores need {used:,}."
        )
        torpedo = f" A torpedo takes {figures.stores['torpedo'].slots}." if "torpedo" in counts else ""
        return cause, f"Free {pluralize(used - slots, 'slot')}.{torpedo}"
    if _has_bombs(counts) and craft.kind is BattleTechKind.SMALL_CRAFT:
        remedy = f"Give it missiles or chaff pods, in its {pluralize(slots, 'slot')}."
        return "is a Small Craft, and cannot carry bombs.", remedy
    if load > capacity:
        cause = f"can carry a load of {pluralize(capacity, 'bomb')}, but its stores come to {load:,}"
        cause += f", with each missile slot counted as {figures.load_per_slot}." if used else "."
        return cause, f"Take off {pluralize(load - capacity, 'bomb')}."
    return None


def _has_bombs(counts: Mapping[str, int]) -> bool:
    """Tell whether any of these stores is a bomb. Every store of the main game counts as one."""
    return not BOOK_STORES.keys().isdisjoint(counts)


def compute_load(
    unit: Unit[Design],
    house: HouseRules,
    condition: BattleTechCondition,
    working: CalculationLog | None = None,
) -> StoresLoad:
    """Work out what a craft has aboard: the stores that its condition has boxes for, less those fired."""
    figures, working = load_figures(house), working or CalculationLog()
    craft = require_carrier(unit, figures)
    marks = index_store_marks(condition)
    counts = {key: mark.left for key, mark in marks.items() if mark.left}

    def total(name: str, field: str, rule: str) -> int:
        terms = [(count, getattr(figures.stores[key], field)) for key, count in counts.items()]
        formula = " + ".join(f"{count} × {each:,}" for count, each in terms if each)
        return working.note(name, sum(count * each for count, each in terms), formula or "none", rule)

    slots, capacity = compute_capacity(craft, figures, working)
    used = total("Slots used", "slots", "Each store's missile slots")
    load = total("Load", "load", f"In bombs: a missile slot counts as {figures.load_per_slot}")
    thrust = _log_loaded_thrust(craft, load, costs_thrust(counts, figures), figures, working)
    loaded = {key: mark.size for key, mark in marks.items()}
    return StoresLoad(
        loaded, counts, slots, used, capacity, load, thrust, total("Cost", "cost", "In C-bills")
    )


def _log_loaded_thrust(
    craft: Craft, load: int, slowed: bool, figures: Figures, working: CalculationLog
) -> int:
    """Work out safe thrust under a load, and log the steps."""
    if not slowed:
        return working.note("Loaded thrust", craft.safe_thrust, "unchanged", "House rule: no bombs, no loss")
    step = figures.load_per_thrust
    lost = working.divide(
        "Thrust lost", load, step, f"1 Safe Thrust for each {step} of load", rounding=ceil_div
    )
    formula = f"{craft.safe_thrust} − {lost}"
    return working.note(
        "Loaded thrust", compute_loaded_thrust(craft, load, figures), formula, "Never below 0"
    )


def can_carry(design: Design, figures: Figures) -> bool:
    """Tell whether a design is of a sort that carries stores."""
    return isinstance(design, Craft) and design.kind in figures.tons_per_slot and not design.spheroid


def require_carrier(unit: Unit[Design], figures: Figures) -> Craft:
    """Give the unit's design, or raise an error if it can carry no stores."""
    design = unit.design
    if can_carry(design, figures):
        return unit.of(Craft).design
    kind = "spheroid Small Craft" if design.kind is BattleTechKind.SMALL_CRAFT else design.kind.label
    cause = f"{design.name} ({kind}) has no missile slots: {CARRIERS}."
    remedy = "Take its stores off." if unit.stores else "Print it under its own rules."
    raise CardwrightError(cause, remedy, unit.place_of("stores"))


def compute_capacity(craft: Craft, figures: Figures, working: CalculationLog) -> tuple[int, int]:
    """Work out the missile slots, and the greatest load."""
    if craft.support:
        hardpoints = len(craft.with_flag("external_stores_hardpoint"))
        working.note("Slots", 0, "none", "A support aircraft is not a fighter")
        return 0, working.note("Capacity", hardpoints, "hardpoints", "One bomb to a hardpoint")
    tons = figures.tons_per_slot[craft.kind]
    slots = working.divide("Slots", craft.tons, tons, f"One for each {tons} tons", rounding=floor_div)
    if craft.kind == BattleTechKind.SMALL_CRAFT:
        each = figures.load_per_slot
        return slots, working.note(
            "Capacity", slots * each, f"{slots} × {each}", "Small Craft carry no bombs"
        )
    rule = f"One bomb for each {figures.tons_per_bomb} tons"
    return slots, working.divide("Capacity", craft.tons, figures.tons_per_bomb, rule, rounding=floor_div)


def costs_thrust(counts: Mapping[str, int], figures: Figures) -> bool:
    """Tell whether these stores cost thrust."""
    return figures.missiles_alone_slow or _has_bombs(counts)


def compute_loaded_thrust(craft: Craft, load: int, figures: Figures) -> int:
    """Give safe thrust under a load."""
    return max(craft.safe_thrust - ceil_div(load, figures.load_per_thrust), 0)
