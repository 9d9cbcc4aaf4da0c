"""A faction, and the list of them all: their names, their parents and their equipment ratings."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from generator.model.errors import CardwrightError
from generator.model.text import alphanumeric_key, name_key
from generator.pipeline.library.factions import SEE_FACTIONS

LETTER_RATINGS = ("F", "D", "C", "B", "A")
FRONT_LINE = "Front Line"
CLAN_RATINGS = ("Provisional Garrison", "Solahma", "Second Line", FRONT_LINE, "Keshik")
# Players call the Successor States by their ruling houses, which MegaMek's data does not name.
HOUSES = {"DC": "Kurita", "FS": "Davion", "LA": "Steiner", "CC": "Liao", "FWL": "Marik"}
TITLES = ("the ", "house ", "clan ")
MOST_SUGGESTED, LEAST_LIKENESS = 3, 70

# The first year and the last, both included. None leaves that end open.
Span = tuple[int | None, int | None]


class Faction(NamedTuple):
    """A state, a Clan, a region or a command."""

    code: str
    first_name: str
    # Each with the year from which it counts, in order.
    later_names: tuple[tuple[int, str], ...] = ()
    later_codes: tuple[tuple[int, str], ...] = ()
    lifetime: tuple[Span, ...] = ((None, None),)
    parents: tuple[str, ...] = ()
    # The worst first.
    ratings: tuple[str, ...] = ()
    is_marked_clan: bool = False
    is_minor: bool = True
    # How many units its smallest formation has, if the data says.
    formation_size: int | None = None

    @property
    def is_command(self) -> bool:
        """Whether it is a part of another: a regiment, a militia or a region."""
        return "." in self.code

    @property
    def names(self) -> list[str]:
        """Every name that it has had, once."""
        return list(dict.fromkeys([self.first_name, *(name for _, name in self.later_names)]))

    @property
    def codes(self) -> list[str]:
        """Its code, and the retired ones that now mean it."""
        return [self.code, *(code for _, code in self.later_codes)]

    def name_in(self, year: int | None) -> str:
        """Give its name in a year, or without one its last."""
        had = [name for since, name in self.later_names if year is None or since <= year]
        return had[-1] if had else self.first_name

    def list_codes_in(self, year: int) -> list[str]:
        """List the codes under which an era file of this year may have it, the likeliest first."""
        return [*(code for since, code in reversed(self.later_codes) if since <= year), self.code]

    def exists_in(self, year: int) -> bool:
        """Tell whether a year is within its lifetime."""
        return any((first or -inf) <= year <= (last or inf) for first, last in self.lifetime)


class Rating(NamedTuple):
    """A place on a faction's scale of equipment ratings."""

    scale: tuple[str, ...]
    level: int

    @property
    def name(self) -> str:
        """What the scale calls it."""
        return self.scale[self.level]


class FactionList:
    """All the factions of one version of MegaMek."""

    def __init__(self, factions: Iterable[Faction]) -> None:
        own = {faction.code: faction for faction in factions}
        self.all = list(own.values())
        self._by_code = {code: faction for faction in self.all for code in faction.codes} | own

    def get(self, code: str) -> Faction:
        """Give the faction of a code. A parent may be undefined, and is then a root."""
        return self._by_code.get(code) or Faction(code, code)

    def list_lineage(self, faction: Faction) -> list[Faction]:
        """List a faction and all that it inherits from, the nearest first."""
        lineage = [faction]
        for member in lineage:
            lineage += [parent for parent in map(self.get, member.parents) if parent not in lineage]
        return lineage

    def find(self, name: str, year: int | None) -> Faction:
        """Find the one faction that a code or a name means. The year tells namesakes apart."""
        name = name.strip()
        if name in self._by_code:
            return self._by_code[name]
        found = [each for each in self.all if name.casefold() in map(str.casefold, each.codes)]
        found = found or self._list_called(name)
        if not found:
            raise CardwrightError(f'There is no faction called "{name}".', self._suggest(name, year))
        found = [each for each in found if year is None or each.exists_in(year)] or found
        found = [each for each in found if not each.is_command] or found
        if len(found) > 1:
            choices = ", ".join(f"{each.code} ({self._name_owner(each, year)})" for each in found)
            raise CardwrightError(f'Several factions are called "{name}".', f"Give one's code: {choices}.")
        return found[0]

    def is_only_one_called(self, name: str) -> bool:
        """Tell whether a name is no other faction's, and so will do in place of a code."""
        return len(self._list_called(name)) == 1

    def search(self, text: str) -> list[Faction]:
        """List the factions that have every word of a text in a name or a code, with commands last."""
        words = [_make_key(word) for word in text.split()]
        found = [each for each in self.all if _has_words([*each.codes, *list_names(each)], words)]
        return sorted(found, key=lambda each: (each.is_command, each.is_minor))

    def is_clan(self, faction: Faction) -> bool:
        """Tell whether it fights as a Clan. Some data marks the Terran Hegemony so, but not its ratings."""
        return faction.is_marked_clan and LETTER_RATINGS[-1] not in self._find_scale(faction)

    def choose_rating(self, faction: Faction, name: str = "") -> Rating:
        """Give the rating of this name, or else the faction's usual one."""
        scale = self._find_scale(faction)
        levels = {alphanumeric_key(rating): level for level, rating in enumerate(scale)}
        if name:
            if alphanumeric_key(name) not in levels:
                remedy = f"Its ratings, from the worst to the best, are: {', '.join(scale)}."
                raise CardwrightError(f'{faction.name_in(None)} has no rating "{name}".', remedy)
            return Rating(scale, levels[alphanumeric_key(name)])
        own = next((each.ratings for each in self.list_lineage(faction) if each.ratings), ())
        if len(own) == 1:
            # The only ones that are on no scale are short for Provisional Garrison, the worst.
            return Rating(scale, levels.get(alphanumeric_key(own[0]), 0))
        return Rating(scale, scale.index(FRONT_LINE) if FRONT_LINE in scale else len(scale) // 2)

    def _list_called(self, name: str) -> list[Faction]:
        key = _make_key(name)
        return [each for each in self.all if key in map(_make_key, list_names(each))]

    def _find_scale(self, faction: Faction) -> tuple[str, ...]:
        usual = CLAN_RATINGS if faction.is_marked_clan else LETTER_RATINGS
        return next((each.ratings for each in self.list_lineage(faction) if len(each.ratings) > 1), usual)

    def _name_owner(self, faction: Faction, year: int | None) -> str:
        return self.get(faction.code.partition(".")[0]).name_in(year)

    def _suggest(self, name: str, year: int | None) -> str:
        """Word the remedy for an unknown name: those that have its words, then those spelt much alike."""
        from rapidfuzz import fuzz, process

        known = {_make_key(text): each for each in self.all[::-1] for text in (each.code, *list_names(each))}
        alike = process.extract(_make_key(name), list(known), scorer=fuzz.ratio, score_cutoff=LEAST_LIKENESS)
        nearest = list(dict.fromkeys([*self.search(name), *(known[match[0]] for match in alike)]))
        offered = " or ".join(f'"{each.name_in(year)}" ({each.code})' for each in nearest[:MOST_SUGGESTED])
        return f"Did you mean {offered}?" if offered else SEE_FACTIONS


def list_usual_ratings() -> list[str]:
    """List the ratings of the Inner Sphere and then of the Clans, each from the best to the worst."""
    return [*reversed(LETTER_RATINGS), *reversed(CLAN_RATINGS)]


def list_names(faction: Faction) -> Iterator[str]:
    """Yield every name by which a player may ask for a faction."""
    yield from faction.names
    if faction.code in HOUSES:
        yield HOUSES[faction.code]


def describe_spans(spans: Sequence[Span]) -> str:
    """Word some spans of years, as in "3030 to 3040, from 3079"."""
    return ", ".join(_describe_span(*span) for span in spans)


def _describe_span(first: int | None, last: int | None) -> str:
    if first and last:
        return str(first) if first == last else f"{first} to {last}"
    return f"from {first}" if first else f"until {last}" if last else "always"


def _has_words(names: list[str], words: list[str]) -> bool:
    text = " ".join(alphanumeric_key(name_key(name)) for name in names)
    return all(word in text for word in words)


def _make_key(name: str) -> str:
    """Reduce a name to what counts, so that `wolf` matches `Clan Wolf`."""
    name = name.casefold()
    for title in TITLES:
        name = name.removeprefix(title)
    return alphanumeric_key(name_key(name))
