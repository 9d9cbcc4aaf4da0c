"""A design's ammunition, and the keys under which a roster says how much is left."""

import re
from collections import Counter
from typing import NamedTuple

from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.arcs import bay_numbers
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.model.equipment import Ammo
from generator.model.document import to_keyword


class AmmunitionStock(NamedTuple):
    """All the rounds of one name in one bay, or in no bay."""

    # Under `damage.ammunition`: a bay's number, a name, or both where the bay has several kinds.
    keys: tuple[str, ...]
    # As `Mount.bay`.
    bay: int | None
    name: str
    rounds: int

    @property
    def key(self) -> str:
        """Its key in a unit's condition."""
        return ".".join(("ammunition", *self.keys))

    @property
    def label(self) -> str:
        """Its name, with its bay if it is in one."""
        return f"{self.name} in bay {self.keys[0]}" if self.keys[0].isdecimal() else self.name


def name_round(ammo: Ammo) -> str:
    """Name a kind of round as cards do."""
    return re.sub(r" Ammo$| \(Clan\)|-capable", "", ammo.short_name)


def count_ammunition_stocks(design: BattleTech) -> dict[tuple[int | None, str], AmmunitionStock]:
    """Add up a design's rounds, by `Mount.bay` and `name_round`, in the order of the bays' numbers."""
    rounds: Counter[tuple[int | None, str]] = Counter()
    for mount in design.mounts:
        if isinstance(mount.item, Ammo):
            rounds[mount.bay, name_round(mount.item)] += mount.rounds
    numbers = bay_numbers(design) if isinstance(design, Craft) else {}
    kinds_in = Counter(bay for bay, _ in rounds)
    stocks = {}
    for bay, name in sorted(rounds, key=lambda stock: 0 if stock[0] is None else numbers.get(stock[0], 0)):
        keys = [to_keyword(name.replace(".", ""))]
        if bay in numbers:
            keys = [str(numbers[bay]), *(keys if kinds_in[bay] > 1 else ())]
        stocks[bay, name] = AmmunitionStock(tuple(keys), bay, name, rounds[bay, name])
    return stocks
