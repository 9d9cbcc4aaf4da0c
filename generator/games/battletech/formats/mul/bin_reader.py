"""Reading ammunition from a `.mul`: what each bin holds and has left, and the bins that a bay gains."""

from collections import Counter, defaultdict

from generator.games.battletech.formats.mul.damage_builder import DamageBuilder
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.ammunition import count_ammunition_stocks, name_round
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.model.equipment import Ammo, Weapon
from generator.games.battletech.model.munitions import (
    describe_added_bin,
    find_bins,
    find_munition_keyword,
    is_same_munition,
    load_bins,
)

MOST_ADDED_ROUNDS = 999_999


class BinReader:
    """Gathers what the slots say of each bin, by its index among the design's mounts."""

    def __init__(self, design: BattleTech, builder: DamageBuilder) -> None:
        self.design, self.builder = design, builder
        # Only the bins that hold another munition than the design gives them.
        self.changed: dict[int, Ammo] = {}
        self.left: dict[int, int] = {}
        # The rounds and the sizes of the bins that the design lacks, by their `Mount.bay` and contents.
        self.added: Counter[tuple[int, Ammo]] = Counter()
        self.added_sizes: Counter[tuple[int, Ammo]] = Counter()

    def add(self, bay: int, ammo: Ammo, rounds: int, size: int) -> None:
        """Record a bin that was added to a weapon bay."""
        self.added[bay, ammo] += rounds
        self.added_sizes[bay, ammo] += size

    def record(self, index: int | None, ammo: Ammo, left: int | None) -> None:
        """Record one bin. Without an `index`, the design has no such bin."""
        own = None if index is None else self.design.mounts[index].item
        if index is None or not isinstance(own, Ammo):
            self._note_foreign_bin(ammo, left)
            return
        if not is_same_munition(own, ammo):
            self.changed[index] = ammo
        if left is not None:
            self.left[index] = left

    def finish(self) -> BattleTech:
        """Record the munitions and the rounds left, and give the design as it is loaded."""
        loaded = self.design
        for weapon in dict.fromkeys(weapon for _, weapon in self.design.weapons() if self.changed):
            if munitions := self._take_munitions(weapon):
                self.builder.munitions[weapon.short_name] = munitions
                loaded = load_bins(loaded, weapon.short_name, munitions)
        for index, ammo in self.changed.items():
            self._note_foreign_bin(ammo, self.left.pop(index, None))
        spent: Counter[tuple[int | None, str]] = Counter()
        for index, left in self.left.items():
            mount = loaded.mounts[index]
            assert isinstance(mount.item, Ammo)
            spent[mount.bay, name_round(mount.item)] += mount.rounds - left
        loaded = self._add_bins(loaded, spent)
        stocks = count_ammunition_stocks(loaded) if +spent else {}
        for key, rounds in (+spent).items():
            self.builder.ammunition[stocks[key].keys] = max(stocks[key].rounds - rounds, 0)
        return loaded

    def _add_bins(self, loaded: BattleTech, spent: Counter[tuple[int | None, str]]) -> BattleTech:
        """Give the design with the added bins, and count their rounds in what each stock has `spent`.

        A stock that the bay has already grows only by the rounds that it has no room for.
        """
        bins: dict[str, list[str]] = defaultdict(list)
        stocks = count_ammunition_stocks(loaded) if self.added else {}
        for (bay, ammo), rounds in self.added.items():
            assert isinstance(loaded, Craft)
            stock = bay, name_round(ammo)
            size = max(rounds - spent[stock], 0) if stock in stocks else self.added_sizes[bay, ammo]
            written = describe_added_bin(ammo, min(size, MOST_ADDED_ROUNDS), bay, loaded)
            if written is None:
                self._note_foreign_bin(ammo, rounds)
                continue
            spent[stock] += size - rounds
            if size:
                bins[written[0]].append(written[1])
        for key, items in bins.items():
            self.builder.munitions[key] = tuple(items)
            loaded = load_bins(loaded, key, items)
        return loaded

    def _take_munitions(self, weapon: Weapon) -> tuple[str, ...]:
        """Give the weapon's value under `munitions`, if any of its bins is changed."""
        bins = find_bins(weapon, self.design)
        if self.changed.keys().isdisjoint(bins):
            return ()
        held = [self.changed.get(index, own) for index, own in bins.items()]
        keywords = tuple(filter(None, (find_munition_keyword(ammo, weapon, self.design) for ammo in held)))
        if len(keywords) < len(held):
            return ()
        self.changed = {index: ammo for index, ammo in self.changed.items() if index not in bins}
        return keywords if len(set(keywords)) > 1 else keywords[:1]

    def _note_foreign_bin(self, ammo: Ammo, left: int | None) -> None:
        shots = "" if left is None else f", {left:,} left"
        self.builder.notes.append(
            f"In the roster, but not in this design: {name_round(ammo)} ammunition{shots}"
        )
