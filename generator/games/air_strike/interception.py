"""Missiles against aircraft: track, jam, save. And dogfights."""

from fractions import Fraction
from itertools import product
from typing import NamedTuple

from generator.games.air_strike.design import OLD, Interceptor, Platform
from generator.games.air_strike.figures import Figures
from generator.rules.dice import FACES, at_least, at_most

AUTOMATIC = 1


class Shot(NamedTuple):
    """The rolls and chances of one missile at one target."""

    # The least roll that tracks; 1 is automatic.
    tracking: int
    # The greatest roll that escapes. None, like the chances, where the scenario must give the AGI.
    escapes: int | None
    struck: Fraction | None
    # Where the target jams; None against a missile without radar.
    struck_jamming: Fraction | None


class Dogfight(NamedTuple):
    """The chance of each result."""

    wins: Fraction
    ties: Fraction
    loses: Fraction


def reason_barred(missile: Interceptor, target: Platform) -> str:
    """Say why the missile cannot be fired at this target, if it cannot."""
    if missile.heat_seeking and not target.engine:
        return "no engine"
    from_the_ground = not missile.airborne
    return "too low" if missile.era == OLD and from_the_ground and "low" in target.traits else ""


def tracking_penalty(target: Platform, figures: Figures) -> int:
    """Give what a low, fast or small target adds to the tracking roll."""
    counted = target.traits if figures.tracking_penalty == "each" else target.traits[:1]
    return len(counted) * figures.hard_to_track


def era_shift(era: str, figures: Figures) -> int:
    """Give what the missile's era adds to the target's AGI."""
    if era != OLD:
        return 0
    return figures.old_missile_shift * (1 if figures.old_missiles == "easier_to_escape" else -1)


def escape_roll(agility: int, era: str, figures: Figures) -> int:
    """Give the greatest roll on which a target escapes."""
    return max(min(agility + era_shift(era, figures), len(FACES)), 0)


def resolve_shot(missile: Interceptor, target: Platform, figures: Figures) -> Shot | None:
    """Work out a missile's chances. None where it cannot be fired."""
    if reason_barred(missile, target):
        return None
    tracking = AUTOMATIC if target.huge else missile.tracking + tracking_penalty(target, figures)
    if missile.nuclear:
        save = 0
    elif target.agility is None:
        return Shot(tracking, None, None, None)
    else:
        save = escape_roll(target.agility, missile.era, figures)
    struck = at_least(tracking) * (1 - at_most(save))
    return Shot(
        tracking, save, struck, None if missile.heat_seeking else struck * (1 - at_least(figures.jam))
    )


def dogfight_odds(agility: int, opponent: int) -> Dogfight:
    """Work out the odds when each side rolls a D6 and adds its AGI."""
    margins = [mine + agility - theirs - opponent for mine, theirs in product(FACES, repeat=2)]
    counts = sum(m > 0 for m in margins), margins.count(0), sum(m < 0 for m in margins)
    return Dogfight._make(Fraction(count, len(margins)) for count in counts)
