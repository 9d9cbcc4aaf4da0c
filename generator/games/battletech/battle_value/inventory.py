"""A design's working equipment, with each item's figures from the table or from its formula."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from generator.games.battletech.model.designs import BattleTech, Mount
from generator.games.battletech.model.equipment import Ammo, Gear, Weapon
from generator.games.battletech.model.remains import Remains
from generator.model.resources import bundled
from generator.rules.arithmetic import Exact, ceil_div

TABLE = bundled(__package__) / "data" / "items.tsv"

# By the unit's tons. Triple-strength myomer doubles these.
MECH_MELEE: dict[str, Callable[[Exact], Exact]] = {
    "hatchet": lambda tons: ceil_div(tons, 5) * Fraction("1.5"),
    "sword": lambda tons: (ceil_div(tons, 10) + 1) * Fraction("1.725"),
    "retractable_blade": lambda tons: ceil_div(tons, 10) * Fraction("1.725"),
    "mace": lambda tons: ceil_div(tons, 4),
    "lance": lambda tons: ceil_div(tons, 5),
    "claw": lambda tons: ceil_div(tons, 7) * Fraction("1.275"),
    "talons": lambda tons: ceil_div(tons // 5, 2),
}
# For each five tons.
PROTOMECH_MELEE = {"proto_melee": Fraction(5, 4), "proto_quad_melee": Fraction(5, 2)}
ONCE_A_UNIT = ("talons", "ram_plate")
GUNS_IN_ARRAY = 4
ARRAY_SHARE = Fraction(67, 100)
_Guns = defaultdict[tuple[str, int], list[Exact]]


class ItemFigures(NamedTuple):
    """One row of the table."""

    # A number, or the name of one of the `formulas`. For ammunition, one bin's.
    bv: Exact | str = 0
    # weapon, ammo or equipment (offense); defensive or defensive_ammo; store; or nothing.
    role: str = ""
    # Already adjusted for Ultra, Rotary, Streak and one-shot weapons.
    heat: Exact = 0
    # Points that a 'Mech loses for each exposed slot.
    explosive: int = 0
    # What a capacitor adds to this PPC.
    capacitor_bv: Exact = 0
    kg_per_shot: Exact = 0
    # Of an infantry armor kit.
    damage_divisor: Exact = 0
    flags: frozenset[str] = frozenset()


@lru_cache(maxsize=4096)
def find_item_figures(item_id: str) -> ItemFigures:
    """Give the figures of the item with this id in the equipment table."""
    lines, start = _load_lines(), f"{item_id}\t"
    place = bisect_left(lines, start)
    if place == len(lines) or not lines[place].startswith(start):
        return ItemFigures()
    row = lines[place].removeprefix(start).split("\t")
    bv, role, heat, explosive, capacitor_bv, kg_per_shot, damage_divisor, flags = row
    return ItemFigures(
        bv=bv if bv[:1].isalpha() else _parse_number(bv),
        role=role,
        heat=_parse_number(heat),
        explosive=int(explosive or 0),
        capacitor_bv=_parse_number(capacitor_bv),
        kg_per_shot=_parse_number(kg_per_shot),
        damage_divisor=_parse_number(damage_divisor),
        flags=frozenset(flags.split()),
    )


def _parse_number(cell: str) -> Exact:
    """Keep whole numbers as integers, which add much faster than fractions."""
    return Fraction(cell) if "." in cell else int(cell or 0)


@cache
def _load_lines() -> list[str]:
    """Read the table's lines, which are sorted. None is parsed yet: a card needs a dozen of the 3,000."""
    return TABLE.read_text(encoding="utf-8").splitlines()[1:]


class ValuedItem(NamedTuple):
    """A working item, with its Battle Value figures."""

    # Its index in the design's mounts.
    number: int
    mount: Mount
    figures: ItemFigures
    # Its plain value, before any aid or halving. 0 for a formula, until `apply_formulas` has run.
    bv: Exact


class Inventory:
    """Working items, by their role in the value and by their flags."""

    def __init__(self, mounts: Iterable[tuple[int, Mount]]) -> None:
        self.by_role: defaultdict[str, list[ValuedItem]] = defaultdict(list)
        self.with_formula: list[ValuedItem] = []
        self.explosive: list[ValuedItem] = []
        # All but weapons and ammunition, under its id and each of its flags.
        self.gear: dict[str, list[Mount]] = {}
        for number, mount in mounts:
            item = mount.item
            if isinstance(item, Gear):
                if "system" in item.flags:
                    continue
                for key in (item.id, *item.flags):
                    self.gear.setdefault(key, []).append(mount)
            figures = find_item_figures(item.id)
            if not (figures.role or figures.explosive):
                continue
            if isinstance(figures.bv, str):
                part = ValuedItem(number, mount, figures, 0)
                self.with_formula.append(part)
            else:
                part = ValuedItem(number, mount, figures, figures.bv)
                self.by_role[figures.role].append(part)
            if figures.explosive:
                self.explosive.append(part)

    def count(self, key: str) -> int:
        """Count the gear with this flag or id."""
        return len(self.gear.get(key, ()))

    def locations_of(self, key: str) -> Sequence[str]:
        """Give the location of each piece of gear with this flag or id."""
        if key not in self.gear:
            return ()
        return [mount.location for mount in self.gear[key]]


def list_working_mounts(design: BattleTech, remains: Remains) -> Iterable[tuple[int, Mount]]:
    """Give each mount that still works with its index, and each bin with the rounds that it has left."""
    if not (remains.lost_mounts or remains.rounds_left):
        return enumerate(design.mounts)
    mounts = [
        (number, mount) for number, mount in enumerate(design.mounts) if number not in remains.lost_mounts
    ]
    return _drain_bins(design, mounts, remains) if remains.rounds_left else mounts


def _drain_bins(
    design: BattleTech, mounts: list[tuple[int, Mount]], remains: Remains
) -> list[tuple[int, Mount]]:
    """Put the rounds that are left in the first bins of their kind, and leave out the empty ones."""
    from generator.games.battletech.model.ammunition import count_ammunition_stocks, name_round

    stocks = count_ammunition_stocks(design)
    left = {kind: remains.rounds_left.get(stock.key, stock.rounds) for kind, stock in stocks.items()}
    kept = []
    for number, mount in mounts:
        if number in remains.spent_bins:
            continue
        if not isinstance(mount.item, Ammo) or not mount.rounds:
            kept.append((number, mount))
            continue
        kind = (mount.bay, name_round(mount.item))
        rounds = min(mount.rounds, left[kind])
        left[kind] -= rounds
        if rounds > 0:
            kept.append((number, mount._replace(shots=rounds)))
    return kept


def apply_formulas(inventory: Inventory, tons: Exact, run: int = 0) -> None:
    """Value the items that have a formula, and file them under their roles."""
    if not inventory.with_formula:
        return
    free_guns = _list_machine_guns(inventory)
    counted = set()
    for part in inventory.with_formula:
        formula = str(part.figures.bv)
        if formula in ONCE_A_UNIT and formula in counted:
            continue
        counted.add(formula)
        if formula == "mg_array":
            value = _value_gun_array(part, free_guns)
        else:
            value = value_melee_weapon(formula, inventory, tons, run)
        inventory.by_role[part.figures.role].append(part._replace(bv=value))


def value_melee_weapon(formula: str, inventory: Inventory, tons: Exact, run: int) -> Exact:
    """Value a physical weapon by its formula. Any other formula gives 0."""
    if formula in MECH_MELEE:
        return MECH_MELEE[formula](tons) * (2 if "tsm" in inventory.gear else 1)
    if formula == "ram_plate":
        spiked = {location for location in inventory.locations_of("spikes") if location.endswith("torso")}
        return (tons * run // 20 + len(spiked)) * Fraction("1.1")
    return ceil_div(tons, 5) * PROTOMECH_MELEE.get(formula, 0)


def _list_machine_guns(inventory: Inventory) -> _Guns:
    """List the machine guns' values by location and size, last first."""
    guns: _Guns = defaultdict(list)
    for part in reversed(inventory.by_role["weapon"]):
        item = part.mount.item
        if isinstance(item, Weapon) and "machine_gun" in item.flags:
            guns[part.mount.location, item.rack_size].append(part.bv)
    return guns


def _value_gun_array(array: ValuedItem, free_guns: _Guns) -> Exact:
    """Value a machine gun array by the guns that it links, and take those out of `free_guns`."""
    assert isinstance(array.mount.item, Weapon)
    guns = free_guns[array.mount.location, array.mount.item.rack_size]
    joined = guns[-GUNS_IN_ARRAY:]
    del guns[-GUNS_IN_ARRAY:]
    return ARRAY_SHARE * sum(joined)
