"""Mappings by location, in which a key may stand for several: `wings` is each wing."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pydantic import AfterValidator

from generator.model.document import to_keyword
from generator.model.errors import Problem, suggest
from generator.model.messages import MessageCode, list_keywords
from generator.model.schema import Origin


class ProblemLog:
    """A design's problems and warnings, gathered so that they are all reported together."""

    def __init__(self, origin: Origin) -> None:
        self.place = origin.place
        self.problems: list[Problem] = []
        self.warnings: list[str] = []

    def refuse(self, path: Iterable[str | int], cause: str, remedy: str) -> None:
        """Record a problem with the value at `path`."""
        self.problems.append(Problem(cause, remedy, self.place(*path)))


class Locations(NamedTuple):
    """A unit's locations, and the other words that a file may use for them."""

    names: Sequence[str]
    # Other words, and the locations that each stands for.
    aliases: Mapping[str, Sequence[str]] = {}

    def resolve(self, key: str) -> Sequence[str]:
        """Give the locations that `key` stands for; none if this unit lacks one of them."""
        word = to_keyword(key).replace("centre", "center")
        if word in self.names:
            return (word,)
        meant = self.aliases.get(word, ())
        return meant if all(name in self.names for name in meant) else ()

    def resolve_all(self, keys: Iterable[str]) -> set[str]:
        """Give every location that one of `keys` stands for."""
        return set().union(*map(self.resolve, keys))

    def limit_to(self, names: Iterable[str]) -> "Locations":
        """Give these locations in place of its own, with the same aliases."""
        return self._replace(names=tuple(names))

    def suggest_key(self, key: str) -> str:
        """Suggest a location or a pair in place of an unknown key."""
        pairs = [word for word in self.aliases if len(self.resolve(word)) > 1]
        return suggest(key, [*self.names, *pairs])

    def require_key(self) -> AfterValidator:
        """Mark the keys of a mapping, which must stand for these locations."""

        def check(key: str) -> str:
            if not self.resolve(key):
                raise ValueError(f'Unknown location "{key[:40].replace(". ", " ")}". {self.suggest_key(key)}')
            return key

        return AfterValidator(check)

    def expand_keys(self, keys: Iterable[str], section: str, log: ProblemLog) -> Iterator[tuple[str, str]]:
        """Pair each key of a section with each location that it stands for."""
        for key in keys:
            if not self.resolve(key):
                remedy = f"Its locations are {', '.join(self.names)}."
                log.refuse((section, key), f'This unit has no location "{key}".', remedy)
            yield from ((key, location) for location in self.resolve(key))


def read_armor(given: Mapping[str, int], locations: Locations, log: ProblemLog) -> dict[str, int]:
    """Give the armor of each location, which must have exactly one value."""
    armor: dict[str, int] = {}
    for key, location in locations.expand_keys(given, "armor", log):
        if location in armor:
            log.refuse(("armor", key), f"The armor of {location} is given twice.", "Keep one of the two.")
        armor[location] = given[key]
    if missing := [name for name in locations.names if name not in armor]:
        log.refuse(
            ("armor",), MessageCode.NO_ARMOR(locations=list_keywords(missing)), MessageCode.ADD_ARMOR()
        )
    return {name: armor.get(name, 0) for name in locations.names}
