"""What an entity's ammunition bins hold, and how much of it is left."""

from collections import Counter

from generator.games.battletech.formats.mul.damage_builder import DamageBuilder
from generator.games.battletech.model.ammunition import ammunition_stocks, round_name
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.model.equipment import Ammo, Weapon
from generator.games.battletech.model.munitions import (
    bins_of,
    find_munition_keyword,
    is_same_munition,
    load_bins,
)


class _BinReader:
    """Gathers what the slots say of each bin, by its index among the design's mounts."""

    def __init__(self, design: BattleTech, builder: DamageBuilder) -> None:
        self.design, self.builder = design, builder
        # Only the bins that hold another munition than the design gives them.
        self.changed: dict[int, Ammo] = {}
        self.left: dict[int, int] = {}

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
            spent[mount.bay, round_name(mount.item)] += mount.rounds - left
        stocks = ammunition_stocks(loaded) if +spent else {}
        for key, rounds in (+spent).items():
            self.builder.ammunition[stocks[key].keys] = max(stocks[key].rounds - rounds, 0)
        return loaded

    def _take_munitions(self, weapon: Weapon) -> tuple[str, ...]:
        """Give the weapon's value under `munitions`, if any of its bins is changed."""
        bins = bins_of(weapon, self.design)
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
            f"In the roster, but not in this design: {round_name(ammo)} ammunition{shots}"
        )
