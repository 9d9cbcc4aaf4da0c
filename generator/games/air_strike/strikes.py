"""Attacks on the ground: where bombs and rockets land, and what they do there."""

from fractions import Fraction
from typing import NamedTuple

from generator.games.air_strike.design import Bomb, Rocket
from generator.games.air_strike.figures import Figures
from generator.rules.arithmetic import round_half_up
from generator.rules.dice import FACES, MEAN, at_least, at_most


class Landing(NamedTuple):
    """Where a bomb lands on one face of the die."""

    die: int
    # None if the missile never arrives.
    miss: int | None
    # On the aim point; None outside the blast.
    strength: int | None


def blast_strength(inches: int, figures: Figures) -> int | None:
    """Give the STR at a distance that has been rounded up to a whole inch."""
    if inches > figures.blast_radius:
        return None
    beyond_first = max(inches - 1, 0)
    if figures.blast_falloff == "one_per_inch":
        return max(figures.blast_strongest - beyond_first, figures.blast_weakest)
    per_inch = Fraction(figures.blast_strongest - figures.blast_weakest, figures.blast_radius - 1)
    return round_half_up(figures.blast_strongest - per_inch * beyond_first)


def blast_rings(figures: Figures) -> dict[int, int | None]:
    """Give the STR at each inch of a blast."""
    return {inches: blast_strength(inches, figures) for inches in range(1, figures.blast_radius + 1)}


def list_landings(bomb: Bomb, figures: Figures) -> tuple[Landing, ...]:
    """List where a bomb lands on each face of the die."""
    misses = {die: None if die == bomb.fails_on else (die - 1) * bomb.scatter for die in FACES}
    return tuple(
        Landing(die, miss, None if miss is None else blast_strength(miss, figures))
        for die, miss in misses.items()
    )


def greatest_reach(bomb: Bomb, figures: Figures) -> int:
    """Give how far from the aim point a bomb can do harm."""
    return max(landing.miss or 0 for landing in list_landings(bomb, figures)) + figures.blast_radius


def chance_in_bomb_blast(bomb: Bomb, figures: Figures) -> Fraction:
    """Give the chance that the blast covers the aim point."""
    return Fraction(sum(landing.strength is not None for landing in list_landings(bomb, figures)), len(FACES))


def _unsaved(save: int | None) -> Fraction:
    return Fraction(1) if save is None else 1 - at_least(save)


def mean_hits(bomb: Bomb, save: int | None, figures: Figures) -> Fraction:
    """Give the mean of unsaved hits on a figure at the aim point."""
    return chance_in_bomb_blast(bomb, figures) * MEAN * _unsaved(save)


def chance_unharmed(bomb: Bomb, save: int | None, figures: Figures) -> Fraction:
    """Give the chance that a figure at the aim point takes no unsaved hit."""
    saves_all = sum(((1 - _unsaved(save)) ** hits for hits in FACES), Fraction()) / len(FACES)
    return 1 - chance_in_bomb_blast(bomb, figures) * (1 - saves_all)


def chance_in_rocket_blast(rocket: Rocket, to_hit: int) -> Fraction:
    """Give the chance of a hit, or of a miss that scatters no further than the blast reaches."""
    return at_least(to_hit) + (1 - at_least(to_hit)) * at_most(rocket.blast)


def mean_delay(figures: Figures) -> Fraction:
    """Give the mean of turns that an aircraft loses in finding its target."""
    found = at_most(figures.finds_target)
    return figures.retry_turns * (1 - found) / found
