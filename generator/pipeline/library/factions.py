"""What a game may tell of its factions: who fields which of the library's designs, and when."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from generator.games.registry import GAMES
from generator.model.design import Design
from generator.model.errors import CardwrightError
from generator.model.messages import MessageCode
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.library.entries import LibraryEntry
from generator.pipeline.library.names import Library
from generator.pipeline.report import Report

HAS_FACTIONS = any(game.factions for game in GAMES)
SEE_FACTIONS = MessageCode.SEE_FACTIONS()
# Those of the files that any game's faction data may have.
DATA_ENDINGS = (".xml", ".yml")


class FactionLine(NamedTuple):
    """A faction, as a list of them shows it."""

    code: str
    name: str
    other_names: list[str]
    # Its lifetime, in words.
    years: str


class FactionSupport(Protocol):
    """A game's factions. Its data is in the library's folders, and none is read until a question needs it.

    A question that needs data which the library lacks is an error, which says where the data comes from.
    """

    def list_era_years(self) -> list[int]:
        """List the years for which the library has data, in order. This is never an error."""

    def list_files(self) -> dict[str, LazyFile]:
        """List the data's files, by the path that each should have in a folder that is to hold a copy."""

    def list_factions(self, text: str = "", year: int | None = None) -> list[FactionLine]:
        """List the factions that have these words in a name or a code, and that exist in the year."""

    def weigh_designs(self, faction: str, year: int) -> dict[LibraryEntry, float]:
        """Give the weight of each design that a faction fields. A commoner design weighs more."""

    def list_users(self, design: Design) -> list[tuple[str, str]]:
        """Give each span of years, in words, with the names of the factions that field a design then."""

    def check_designs(self, faction: str, year: int, designs: Iterable[Design]) -> list[str]:
        """Give a sentence for each of these designs that a faction does not field."""


def open_factions(library: Library, report: Report) -> FactionSupport:
    """Give the factions of the game that has any."""
    for game in GAMES:
        if game.factions:
            support: FactionSupport = game.factions(library, report)
            return support
    raise CardwrightError("None of the games here has factions.", "Leave the faction out.")


def list_era_years(library: Library) -> list[int]:
    """List the years for which the library has faction data, if it has any."""
    return open_factions(library, Report()).list_era_years() if HAS_FACTIONS else []


def list_faction_files(folders: Sequence[Path]) -> dict[str, LazyFile]:
    """List the files of the faction data in these folders, by the paths that they should have in a copy."""
    return open_factions(Library([], folders), Report()).list_files() if HAS_FACTIONS else {}
