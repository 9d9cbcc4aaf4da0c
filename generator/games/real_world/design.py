"""A modern vehicle's design, as its file describes it, and the facts that the library shows of it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from generator.model.design import Design
from generator.model.records import record
from generator.model.text import join_counts, join_figures, join_points


class ModernWeapon(NamedTuple):
    """One weapon, with its damage and its penetration."""

    name: str
    damage: int
    penetration: int
    mount: str
    # The last hex of each range band.
    ranges: tuple[int, ...] = ()
    minimum_range: int = 0
    rounds: int = 0
    infantry_damage: int | None = None
    machine_gun: bool = False


@record
class ModernVehicle(Design):
    """A modern vehicle's design."""

    cruise: int
    armor: Mapping[str, int]
    weapons: tuple[ModernWeapon, ...] = ()
    motion: str = ""
    # Where one of these is None, the rules supply it.
    flank: int | None = None
    structure: int | None = None
    to_hit: int | None = None
    smoke_tubes: int = 0
    smoke_lands: str = ""
    engine_smoke: bool = False
    # The location whose ammunition has them, if any does.
    blow_out_panels: str = ""
    notes: str = ""

    @property
    def main_weapon(self) -> ModernWeapon | None:
        """The first weapon that is not a machine gun. Every ammunition critical strikes its rounds."""
        return next((weapon for weapon in self.weapons if not weapon.machine_gun), None)


def list_facts(design: Design) -> Iterator[tuple[str, str]]:
    """Yield the label and the text of each fact that `cardwright library show` prints."""
    assert isinstance(design, ModernVehicle)
    yield "Movement", join_figures({"Cruise": design.cruise, "Flank": design.flank})
    yield "Armor", join_points(design.armor)
    yield "Weapons", join_counts(Counter(weapon.name for weapon in design.weapons).items())
