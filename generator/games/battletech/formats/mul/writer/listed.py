"""What the writer is given for each entity."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.model.remains import Remains
from generator.model.unit import Unit


class ListedSquadron(NamedTuple):
    """A squadron of fighters."""

    name: str
    force: tuple[str, ...]
    carrier: str = ""


class ListedUnit(NamedTuple):
    """A unit with all its damage in Total Warfare terms. Its pilot has the wounds that its card shows."""

    unit: Unit[BattleTech]
    label: str
    force: tuple[str, ...]
    remains: Remains
    # Hits by system, and what is left of each supply, as in a `Damage`.
    criticals: Mapping[str, int]
    left: Mapping[str, int]
    # Lost doors, by their kind of bay. Those under `criticals` are of any kind.
    doors: Mapping[str, int]
    # What is still aboard of each of the `BOOK_STORES`.
    stores: Mapping[str, int]
    squadron: ListedSquadron | None = None
    # The ending and the text of a design that MegaMek's catalogue may lack.
    design_file: tuple[str, str] | None = None
