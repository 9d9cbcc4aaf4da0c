"""What went wrong, where, and what to do about it."""

from collections.abc import Iterable
from typing import NamedTuple


class Place(NamedTuple):
    file: str = ""
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}" if self.line else self.file


class Problem(NamedTuple):
    cause: str
    remedy: str
    place: Place = Place()

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place.file else ""
        return f"{where}{self.cause} {self.remedy}".rstrip()

    def about(self, name: str) -> "Problem":
        """Says whose problem this is, where a line number alone would not."""
        name = " ".join(name[:100].split())
        return self if not name or name in self.cause else self._replace(cause=f"{name}: {self.cause}")


class CardwrightError(Exception):
    """The root of every error meant for a user. It holds all the problems found together."""

    def __init__(self, cause: str, remedy: str, place: Place | None = None, *more: Problem) -> None:
        super().__init__(cause, remedy, place, *more)
        self.problems = (Problem(cause, remedy, place or Place()), *more)

    @classmethod
    def of(cls, problems: Iterable[Problem]) -> "CardwrightError":
        """There must be at least one."""
        first, *more = problems
        return cls(*first, *more)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def raise_any(problems: Iterable[Problem]) -> None:
    if found := list(problems):
        raise CardwrightError.of(found)


def in_line_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each problem once, from the top of the file down."""
    return sorted(dict.fromkeys(problems), key=lambda problem: problem.place.line or 0)


def suggest(word: str, known: Iterable[str]) -> str:
    """A remedy for an unknown word: the nearest known one, or else all of them."""
    from difflib import get_close_matches

    choices = list(known)
    nearest = get_close_matches(word.lower(), choices, n=1)
    return f'Did you mean "{nearest[0]}"?' if nearest else f"Use one of: {', '.join(choices)}."
