"""What went wrong, where, and what to do about it."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from generator.model.messages import Message, MessageCode, join_sentences, list_keywords

# The environment variable that asks for tracebacks.
DEBUG = "CARDWRIGHT_DEBUG"

# The keys and list indexes that lead to a value in a YAML file.
KeyPath = tuple[str | int, ...]


class Place(NamedTuple):
    """Where something is written."""

    file: str = ""
    line: int | None = None
    path: KeyPath = ()

    def at(self, keys: KeyPath, lines: Mapping[KeyPath, int]) -> "Place":
        """Step to a value within this one. It has its own line, or else that of the nearest that holds it."""
        path = known = (*self.path, *keys)
        while len(known) > len(self.path) and known not in lines:
            known = known[:-1]
        return Place(self.file, lines.get(known, self.line), path)

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}" if self.line else self.file


class Problem(NamedTuple):
    """One thing that is wrong with the input. Its cause and its remedy may each be a `Message`."""

    cause: str
    remedy: str
    place: Place = Place()

    def __str__(self) -> str:
        return self.message

    @property
    def message(self) -> str:
        """Its place, its cause and its remedy, as one message."""
        return with_place(join_sentences(self.cause, self.remedy), self.place)

    @property
    def fills_track(self) -> bool:
        """Whether it is about damage past the end of a track, which is not left out as other values are."""
        return isinstance(self.remedy, Message) and self.remedy.code is MessageCode.TRACK_FILLED

    def about(self, subject: str) -> "Problem":
        """Say whose problem this is, unless its cause names them already."""
        subject = " ".join(subject[:100].split())
        if not subject or subject in self.cause:
            return self
        return self._replace(cause=MessageCode.ABOUT(subject=subject, text=self.cause))


def with_place(text: str, place: Place, subject: str = "") -> str:
    """Put before a message the place that it is about, and the name of the unit there."""
    if subject:
        return MessageCode.ABOUT_AT_PLACE(place=place, subject=subject, text=text)
    return MessageCode.AT_PLACE(place=place, text=text) if place.file else text


class CardwrightError(Exception):
    """The root of every error meant for a user. It holds all the problems found together."""

    def __init__(self, cause: str, remedy: str, place: Place | None = None, *more: Problem) -> None:
        super().__init__(cause, remedy, place, *more)
        self.problems = (Problem(cause, remedy, place or Place()), *more)

    @classmethod
    def of(cls, problems: Iterable[Problem]) -> "CardwrightError":
        """Gather problems into one error. There must be at least one."""
        first, *more = problems
        return cls(*first, *more)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def raise_any(problems: Iterable[Problem]) -> None:
    """Raise these problems as one error, if there are any."""
    if found := list(problems):
        raise CardwrightError.of(found)


def in_line_order(problems: Iterable[Problem]) -> list[Problem]:
    """Give each problem once, from the top of the file down."""
    return sorted(dict.fromkeys(problems), key=lambda problem: problem.place.line or 0)


def suggest(word: str, known: Iterable[str]) -> str:
    """Word a remedy for an unknown word: the nearest known one, or else all of them."""
    choices = list(known)
    return _suggest_nearest(word, choices) or MessageCode.USE_ONE_OF(choices=list_keywords(choices))


def suggest_key(word: str, known: Iterable[str]) -> str:
    """Word a remedy for an unknown key or kind. Only one who edits the file needs the list of them all."""
    keys = list(known)
    return _suggest_nearest(word, keys) or MessageCode.USE_ONE_OF_KEYS(keys=", ".join(keys))


def _suggest_nearest(word: str, choices: list[str]) -> str:
    from difflib import get_close_matches

    # Row 19 looks like row 1, but is no misspelling of it.
    nearest = [] if word.isdigit() else get_close_matches(word.lower(), choices, n=1)
    return f'Did you mean "{nearest[0]}"?' if nearest else ""
