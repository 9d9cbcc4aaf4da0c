"""Asking a game to draw a force."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, Protocol

from generator.games.registry import GAMES
from generator.model.errors import CardwrightError
from generator.model.kinds import Currency
from generator.model.roster import Roster
from generator.pipeline.conversion.job import Job
from generator.pipeline.conversion.totals import Totals, standing_priced_parts
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.library.entries import LibraryEntry
from generator.rules.game import Generation
from generator.rules.profile import Profile

SKILL_LEVELS = ("green", "regular", "veteran", "elite")
USUAL_SKILLS = "regular"
# Short enough to read out to another player.
MOST_CHOSEN_SEED = 99_999
_NOTE = re.compile(
    rf"Generated with (?:seed \d+, )?({'|'.join(SKILL_LEVELS)}) crews(?: and equipment rating (.+))?\."
)


class AskedFormation(NamedTuple):
    """A formation's name or a number of units, and their kind if it is not the usual one."""

    name: str
    kind: str = ""


class Terms(NamedTuple):
    """How a roster was drawn, beyond its faction, its year and its budget. One of its notes keeps these."""

    skills: str = USUAL_SKILLS
    rating: str = ""

    def note_on(self, roster: Roster, seed: int | None = None) -> Roster:
        """Give a roster with that note, in place of an earlier one. The seed must give all of it again."""
        seeded = "" if seed is None else f"seed {seed}, "
        rated = f" and equipment rating {self.rating}" if self.rating else ""
        others = (note for note in roster.notes if not _NOTE.fullmatch(note))
        return replace(roster, notes=(*others, f"Generated with {seeded}{self.skills} crews{rated}."))


class ForceRequest(NamedTuple):
    """What to draw, and from what. It needs a faction and a year, or a source, or both."""

    seed: int
    faction: str = ""
    year: int | None = None
    rating: str = ""
    # A collection or a table, from which alone to draw.
    source: LazyFile | None = None
    # Without any, the game chooses some that suit the value.
    formations: Sequence[AskedFormation] = ()
    skills: str = USUAL_SKILLS
    # The most that the force may be worth. It comes close to that, or else the draw is free.
    battle_value: int | None = None
    # How many units of each kind the other side has. Chosen formations keep to those proportions.
    kinds: Mapping[str, int] = {}
    # Whether the other side has squadrons, which play by other rules than single fighters do.
    has_squadrons: bool = False

    def against(self, side: Sequence[Profile]) -> "ForceRequest":
        """Give the request for a force that matches another side's total."""
        value = Totals.of(side).battle_value
        if value is None:
            cause = "The other side has no Battle Value to match."
            raise CardwrightError(cause, "Choose a roster that has units with one, or give a value.")
        kinds = (part.unit.design.kind for part in standing_priced_parts(side))
        counts = Counter[str](kind for kind in kinds if kind.currency is Currency.BATTLE_VALUE)
        has_squadrons = any(profile.members for profile in side)
        return self._replace(battle_value=value, kinds=counts, has_squadrons=has_squadrons)


class ForceGenerator(Protocol):
    """A game's answers to one request. The job's library must have been opened in full."""

    def generate(self) -> Roster:
        """Draw a new force."""

    def redraw(self, roster: Roster, entry_ids: Collection[int]) -> Roster:
        """Draw these entries of a roster again, each as a unit of its own kind, and keep the rest."""

    def list_swaps(self, design: LibraryEntry) -> list[LibraryEntry]:
        """List other designs that could be drawn, of about this one's value."""


def find_generation() -> Generation:
    """Give what the game that can draw forces declares."""
    for game in GAMES:
        if game.generation:
            return game.generation
    raise CardwrightError("None of the games here can generate a force.", "Write its roster by hand.")


def start_generator(request: ForceRequest, job: Job) -> ForceGenerator:
    """Give the generator for a request."""
    generator: ForceGenerator = find_generation().start(request, job)
    return generator


def resume_generator(roster: Roster, job: Job) -> ForceGenerator:
    """Give a generator for more of a roster: of its faction and year, to its budget, and on its terms."""
    skills, rating = find_terms(roster) or Terms()
    request = ForceRequest(
        choose_seed(), roster.faction, roster.year, skills=skills, battle_value=roster.budget
    )
    # The faction may have been changed since, to one with other ratings.
    with suppress(CardwrightError):
        return start_generator(request._replace(rating=rating), job)
    return start_generator(request, job)


def find_terms(roster: Roster) -> Terms | None:
    """Give the terms on which a roster was generated, if it was."""
    note = next(filter(None, map(_NOTE.fullmatch, roster.notes)), None)
    return Terms(note[1], note[2] or "") if note else None


def read_value(text: str) -> int | None:
    """Read a Battle Value as people type it, such as `25,989`. It must be above 0, or this gives None."""
    is_number = re.fullmatch(r"[0-9]{1,9}|[0-9]{1,3}([,. ][0-9]{3}){1,2}", text.strip())
    if not is_number:
        return None
    return int(re.sub(r"\D", "", text)) or None


def choose_seed() -> int:
    """Choose a seed for a request that has none."""
    from random import randint

    return randint(1, MOST_CHOSEN_SEED)
