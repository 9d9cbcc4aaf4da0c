"""Counts a craft's rounds and volleys, and finds ammunition that does not match its weapons."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.games.battletech.common.condition import BattleTechCondition
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.ammunition import count_ammunition_stocks, name_round
from generator.games.battletech.model.equipment import Ammo
from generator.games.battletech.space.tables.play import load_play_tables
from generator.games.battletech.space.weapons.guns import GunType, Magazine
from generator.games.battletech.space.weapons.shots import Volley
from generator.model.text import format_number, join_with_dots

# By `Mount.bay` and the round's name.
RoundsLeft = Mapping[tuple[int | None, str], int]


class AmmunitionSupply(NamedTuple):
    """All the rounds of one name in a bay, or in a craft without bays."""

    name: str
    rounds: int
    # None unless the roster records that some are spent.
    left: int | None = None

    @property
    def remaining(self) -> int:
        """The rounds that are left, whether or not any are spent."""
        return self.rounds if self.left is None else self.left


class VolleyCount(NamedTuple):
    """The rounds for one kind of weapon in a bay, and how many the bay spends in an attack."""

    rounds_each: int
    rounds: int
    rounds_left: int

    @property
    def whole(self) -> int:
        """The number of full volleys that the bay starts with."""
        return self.rounds // self.rounds_each

    @property
    def spent(self) -> int:
        """The number of full volleys that the bay can no longer fire."""
        return self.whole - self.rounds_left // self.rounds_each


def read_rounds_left(design: Craft, condition: BattleTechCondition) -> RoundsLeft:
    """Give what is left of each stock that has been fired from, by `Mount.bay` and the round's name."""
    if not any(map(condition.crossed, condition.keys_under("ammunition"))):
        return {}
    marks = {where: condition.marks[stock.key] for where, stock in count_ammunition_stocks(design).items()}
    return {where: mark.left for where, mark in marks.items() if mark.crossed}


def list_supplies(
    magazine: Magazine, left: RoundsLeft, bay: int | None = None
) -> tuple[AmmunitionSupply, ...]:
    """Add up the rounds of one bay's magazine by their names."""
    counted: Counter[str] = Counter()
    for ammo, rounds in magazine.items():
        counted[name_round(ammo)] += rounds
    return tuple(AmmunitionSupply(name, rounds, left.get((bay, name))) for name, rounds in counted.items())


def count_rounds_needed(volley: Volley) -> Counter[tuple[Ammo, ...]]:
    """Count the rounds that one volley spends, by the kinds that fit each of its kinds of weapon."""
    needed: Counter[tuple[Ammo, ...]] = Counter()
    for shot, count in volley.shots:
        weapon = shot.gun.weapon
        if fitting := tuple(ammo for ammo in volley.ammunition if ammo.fits(weapon)):
            rates = (
                rate for flag, rate in load_play_tables()["rounds_a_shot"].items() if flag in weapon.flags
            )
            needed[fitting] += count * next(rates, 1)
    return needed


def count_volleys(volley: Volley, left: RoundsLeft, bay: int) -> tuple[VolleyCount, ...]:
    """Count how often a bay can fire each kind of weapon that takes rounds, in the order of the weapons."""
    needed = count_rounds_needed(volley)
    if not needed and all("one_shot" in shot.flags for shot, _ in volley.shots):
        return (VolleyCount(rounds_each=1, rounds=1, rounds_left=1),)
    counted = []
    for fitting, rounds_each in needed.items():
        kinds = list_supplies({ammo: volley.ammunition[ammo] for ammo in fitting}, left, bay)
        remaining = sum(kind.remaining for kind in kinds)
        counted.append(VolleyCount(rounds_each, sum(kind.rounds for kind in kinds), remaining))
    return tuple(counted)


def describe_rounds(kinds: Iterable[AmmunitionSupply]) -> str:
    """Word each kind of round, with a line on which to write the number left."""
    parts = []
    for name, rounds, left in kinds:
        recorded = "" if left is None else f" {left:,} left"
        parts.append(f"{name} ({format_number(rounds)}){recorded}\N{NO-BREAK SPACE}_____")
    return join_with_dots(parts)


def list_ammunition_faults(guns: Sequence[GunType], magazine: Magazine) -> Iterator[str]:
    """Word each launcher that has no rounds, and each kind of round that has no launcher."""
    for weapon in dict.fromkeys(gun.weapon for gun in guns):
        needs = weapon.ammo_type and weapon.flags.isdisjoint(("one_shot", "mg_array"))
        if needs and not any(ammo.fits(weapon) for ammo in magazine):
            yield f"The design lists no ammunition for the {weapon.short_name}."
    for ammo, rounds in magazine.items():
        if ammo.ammo_type != "coolant_pod" and not any(ammo.fits(gun.weapon) for gun in guns):
            yield f"{rounds} rounds of {name_round(ammo)} fit no weapon here."
