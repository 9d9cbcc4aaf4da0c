"""Target numbers by range."""

from typing import NamedTuple

from generator.games.battletech.missiles.figures import Band, Figures, Missile
from generator.model.text import format_range, join_with_dots
from generator.rules.calculation_log import CalculationLog


class Aim(NamedTuple):
    """One band of range, in hexes."""

    first: int
    last: int
    # Against the missile's usual target. None in a dead zone.
    number: int | None = None
    other_targets: tuple[tuple[str, int], ...] = ()

    @property
    def hexes(self) -> str:
        """The band as a card prints it."""
        return format_range(self.first, self.last)

    @property
    def numbers(self) -> tuple[int, ...]:
        """Against each sort of target, the usual one first. Empty in a dead zone."""
        return () if self.number is None else (self.number, *(number for _, number in self.other_targets))


class Gunner(NamedTuple):
    """What a craft brings to a roll to hit."""

    # None where the roster names no skill.
    gunnery: int | None = None
    # For the pilot's wounds, and the critical hits that add to attacks.
    for_hits: int = 0


def target_number(missile: Missile, band: Band, gunnery: int, target: str = "") -> int:
    """Add up the number to hit in one band of range."""
    return _total(missile, band, Gunner(gunnery), target)


def heat_seeker_modifier(figures: Figures, *, engine_hits: int = 0, mech_heat: int = 0) -> int:
    """Give what the target's state adds to a heat-seeker's usual target number."""
    rules = figures.heat_seeker
    hot = mech_heat >= rules["hot_mech_heat"]
    for_heat = rules["hot_mech"] - figures.missiles["heat_seeking"].to_hit if hot else 0
    return for_heat + engine_hits // rules["engine_hits"] * rules["per_engine_hits"]


def list_aims(name: str, missile: Missile, gunner: Gunner, working: CalculationLog) -> tuple[Aim, ...]:
    """Give the target number in each band. Without a pilot's Gunnery, it is what to add to that."""
    rule = (
        "Target number, before other modifiers"
        if includes_gunnery(missile, gunner.gunnery)
        else "Add this to Gunnery"
    )

    def number(band: Band, target: str) -> int:
        formula = " + ".join(f"{term} {value}" for term, value in _terms(missile, band, gunner, target))
        label = f"{join_with_dots([name, target])}, {format_range(band.first, band.last)} hexes:"
        return working.note(label, _total(missile, band, gunner, target), formula, rule)

    usual, *others = missile.targets
    found, reached = [], -1
    for band in missile.bands:
        if band.first > reached + 1:
            found.append(Aim(reached + 1, band.first - 1))
        found.append(
            Aim(band.first, band.last, number(band, usual), tuple((t, number(band, t)) for t in others))
        )
        reached = band.last
    return tuple(found)


def strike_numbers(missile: Missile, gunner: Gunner) -> tuple[int | None, ...]:
    """Give the number for a ground strike, which has no range band, against each sort of target."""
    return tuple(
        None if target in missile.never_strikes else _total(missile, Band(0, 0, 0), gunner, target)
        for target in missile.targets
    )


def includes_gunnery(missile: Missile, gunnery: int | None) -> bool:
    """Tell whether a missile's numbers need nothing added for the pilot."""
    return gunnery is not None or missile.fixed_number is not None


def _total(missile: Missile, band: Band, gunner: Gunner, target: str) -> int:
    return sum(value for _, value in _terms(missile, band, gunner, target))


def _terms(missile: Missile, band: Band, gunner: Gunner, target: str) -> list[tuple[str, int]]:
    if missile.fixed_number is not None:
        return [("fixed", missile.fixed_number)]
    skill = [] if gunner.gunnery is None else [("Gunnery", gunner.gunnery)]
    modifiers = [("missile", missile.to_hit), ("target", missile.targets[target]), ("hits", gunner.for_hits)]
    return [*skill, ("range", band.modifier), *(term for term in modifiers if term[1])]
