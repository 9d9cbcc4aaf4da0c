"""A design's working equipment, sorted once for all the steps that follow."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.games.battletech.battle_value.table import ItemFigures, find_item_figures
from generator.games.battletech.model.designs import BattleTech, Mount
from generator.games.battletech.model.equipment import Ammo, Gear
from generator.games.battletech.model.remains import Remains
from generator.rules.arithmetic import Exact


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
    from generator.games.battletech.model.ammunition import ammunition_stocks, round_name

    stocks = ammunition_stocks(design)
    left = {kind: remains.rounds_left.get(stock.key, stock.rounds) for kind, stock in stocks.items()}
    kept = []
    for number, mount in mounts:
        if number in remains.spent_bins:
            continue
        if not isinstance(mount.item, Ammo) or not mount.rounds:
            kept.append((number, mount))
            continue
        kind = (mount.bay, round_name(mount.item))
        rounds = min(mount.rounds, left[kind])
        left[kind] -= rounds
        if rounds > 0:
            kept.append((number, mount._replace(shots=rounds)))
    return kept
