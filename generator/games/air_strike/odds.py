"""Works out exact chances: of bombs and rockets against the ground, and of missiles and dogfights."""

from fractions import Fraction
from itertools import product
from typing import NamedTuple

from generator.games.air_strike.design import OLD, Bomb, Interceptor, Platform, Rocket
from generator.games.air_strike.figures import Figures
from generator.rules.arithmetic import round_half_up
from generator.rules.dice import FACES, MEAN, at_least, at_most

AUTOMATIC = 1


class MissileShot(NamedTuple):
    """The rolls and chances of one missile at one target."""

    # The least roll that tracks; 1 is automatic.
    tracking: int
    # The greatest roll that escapes. None, like the chances, where the scenario must give the AGI.
    escapes: int | None
    struck: Fraction | None
    # Where the target jams; None against a missile without radar.
    struck_jamming: Fraction | None


class DogfightOdds(NamedTuple):
    """The chance of each result of a dogfight."""

    wins: Fraction
    ties: Fraction
    loses: Fraction


class Landing(NamedTuple):
    """Where a bomb lands on one face of the die."""

    die: int
    # None if the missile never arrives.
    miss: int | None
    # On the aim point; None outside the blast.
    strength: int | None


def list_landings(bomb: Bomb, figures: Figures) -> tuple[Landing, ...]:
    """List where a bomb lands on each face of the die."""
    landings = []
    for die in FACES:
        if die == bomb.fails_on:
            landings.append(Landing(die, None, None))
        else:
            miss = (die - 1) * bomb.scatter
            landings.append(Landing(die, miss, compute_blast_strength(miss, figures)))
    return tuple(landings)


def compute_blast_strength(inches: int, figures: Figures) -> int | None:
    """Work out the STR at a distance that has been rounded up to a whole inch."""
    if inches > figures.blast_radius:
        return None
    beyond_first = max(inches - 1, 0)
    if figures.blast_falloff == "one_per_inch":
        return max(figures.blast_strongest - beyond_first, figures.blast_weakest)
    per_inch = Fraction(figures.blast_strongest - figures.blast_weakest, figures.blast_radius - 1)
    return round_half_up(figures.blast_strongest - per_inch * beyond_first)


def list_blast_rings(figures: Figures) -> dict[int, int | None]:
    """List the STR at each inch of a blast."""
    return {inches: compute_blast_strength(inches, figures) for inches in range(1, figures.blast_radius + 1)}


def compute_greatest_reach(bomb: Bomb, figures: Figures) -> int:
    """Work out how far from the aim point a bomb can do harm."""
    return max(landing.miss or 0 for landing in list_landings(bomb, figures)) + figures.blast_radius


def compute_bomb_chance(bomb: Bomb, figures: Figures) -> Fraction:
    """Work out the chance that the blast covers the aim point."""
    return Fraction(sum(landing.strength is not None for landing in list_landings(bomb, figures)), len(FACES))


def compute_mean_hits(bomb: Bomb, save: int | None, figures: Figures) -> Fraction:
    """Work out the mean of unsaved hits on a figure at the aim point."""
    return compute_bomb_chance(bomb, figures) * MEAN * _compute_unsaved_chance(save)


def _compute_unsaved_chance(save: int | None) -> Fraction:
    return Fraction(1) if save is None else 1 - at_least(save)


def compute_unharmed_chance(bomb: Bomb, save: int | None, figures: Figures) -> Fraction:
    """Work out the chance that a figure at the aim point takes no unsaved hit."""
    saves_all = sum(((1 - _compute_unsaved_chance(save)) ** hits for hits in FACES), Fraction()) / len(FACES)
    return 1 - compute_bomb_chance(bomb, figures) * (1 - saves_all)


def compute_rocket_chance(rocket: Rocket, to_hit: int) -> Fraction:
    """Work out the chance of a hit, or of a miss that scatters no further than the blast reaches."""
    return at_least(to_hit) + (1 - at_least(to_hit)) * at_most(rocket.blast)


def compute_mean_delay(figures: Figures) -> Fraction:
    """Work out the mean of turns that an aircraft loses in finding its target."""
    found = at_most(figures.finds_target)
    return figures.retry_turns * (1 - found) / found


def resolve_shot(missile: Interceptor, target: Platform, figures: Figures) -> MissileShot | None:
    """Work out a missile's rolls and chances against a target, or return None if it cannot be fired."""
    if explain_barred_shot(missile, target):
        return None
    tracking = AUTOMATIC if target.huge else missile.tracking + compute_tracking_penalty(target, figures)
    if missile.nuclear:
        save = 0
    elif target.agility is None:
        return MissileShot(tracking, None, None, None)
    else:
        save = compute_escape_roll(target.agility, missile.era, figures)
    struck = at_least(tracking) * (1 - at_most(save))
    return MissileShot(
        tracking, save, struck, None if missile.heat_seeking else struck * (1 - at_least(figures.jam))
    )


def explain_barred_shot(missile: Interceptor, target: Platform) -> str:
    """Say why the missile cannot be fired at this target, if it cannot."""
    if missile.heat_seeking and not target.engine:
        return "no engine"
    from_the_ground = not missile.airborne
    return "too low" if missile.era == OLD and from_the_ground and "low" in target.traits else ""


def compute_tracking_penalty(target: Platform, figures: Figures) -> int:
    """Work out what a low, fast or small target adds to the tracking roll."""
    counted = target.traits if figures.tracking_penalty == "each" else target.traits[:1]
    return len(counted) * figures.hard_to_track


def compute_era_shift(era: str, figures: Figures) -> int:
    """Work out what the missile's era adds to the target's AGI."""
    if era != OLD:
        return 0
    return figures.old_missile_shift * (1 if figures.old_missiles == "easier_to_escape" else -1)


def compute_escape_roll(agility: int, era: str, figures: Figures) -> int:
    """Work out the greatest roll on which a target escapes."""
    return max(min(agility + compute_era_shift(era, figures), len(FACES)), 0)


def compute_dogfight_odds(agility: int, opponent: int) -> DogfightOdds:
    """Work out the odds when each side rolls a D6 and adds its AGI."""
    margins = [mine + agility - theirs - opponent for mine, theirs in product(FACES, repeat=2)]
    counts = sum(m > 0 for m in margins), margins.count(0), sum(m < 0 for m in margins)
    return DogfightOdds._make(Fraction(count, len(margins)) for count in counts)
