"""Narrowing the search box's results by faction and year, tech base, role and rules level."""

from collections.abc import Mapping
from functools import lru_cache

from generator.model import limits
from generator.model.errors import CardwrightError
from generator.model.text import humanize
from generator.pipeline.library import search
from generator.pipeline.library.entries import LibraryEntry
from generator.pipeline.library.factions import open_factions
from generator.pipeline.library.names import Library
from generator.pipeline.report import Report
from generator.web.views.generating import read_year

NAMES = ("faction", "in_year", "tech", "role", "level")
TECH_CHOICES = {"": "Any", **search.TECH_BASES}
LEVEL_CHOICES = {
    "": "Any",
    "1": "Introductory",
    "2": "Up to standard",
    "3": "Up to advanced",
    "4": "Up to experimental",
}


def has_filters(asked: Mapping[str, str]) -> bool:
    """Tell whether a request narrows the search by any of these."""
    return any(map(asked.get, NAMES))


@lru_cache(maxsize=1)
def list_role_choices(library: Library) -> dict[str, str]:
    """Give the roles that the library's designs have, each with its label."""
    return {"": "Any", **{role: humanize(role).capitalize() for role in search.list_roles(library.entries)}}


def apply_filters(
    entries: list[LibraryEntry], library: Library, asked: Mapping[str, str]
) -> list[LibraryEntry]:
    """Keep the entries that pass. With a faction, the commonest come first."""
    level = asked.get("level", "")
    levels = search.NumberRange(most=int(level)) if level and level in LEVEL_CHOICES else search.ANY
    found = search.filter_by_facts(entries, asked.get("tech", ""), asked.get("role", ""), levels)
    faction = asked.get("faction", "").strip()[: limits.NAME_LENGTH]
    year = read_year(asked.get("in_year", ""))
    if not faction:
        return search.search(found, year=search.NumberRange(most=year)) if year else found
    if not year:
        raise CardwrightError("A faction needs a year.", "Give the year of your game, such as 3025.")
    weights = _weigh_designs(library, faction, year)
    return search.list_commonest_first(weights, (entry for entry in found if entry in weights))


@lru_cache(maxsize=1)
def _weigh_designs(library: Library, faction: str, year: int) -> dict[LibraryEntry, float]:
    """Weigh a faction's designs. The result is kept, since each letter of a name searches again."""
    return open_factions(library, Report()).weigh_designs(faction, year)
