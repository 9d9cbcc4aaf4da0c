"""What a game may add to the library: the layout of another program's install, and its names for designs."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from generator.games.registry import GAMES, game_of
from generator.model.design import Design
from generator.model.kinds import Kind
from generator.model.source import Source
from generator.pipeline.files.sources import LazyFile


class Listing(NamedTuple):
    """A folder's files in layers. For one name, a later layer wins; the first is the official designs."""

    layers: list[list[LazyFile]]
    warnings: list[str]


class Identifier(NamedTuple):
    """Another program's key or number, given in place of a design's name."""

    # As an error names it: `the Master Unit List number 140`.
    described: str
    # What to look for among the entries' `identifiers`, the surest first.
    keys: tuple[str, ...]
    # What to do if no design has it.
    remedy: str
    # The kinds that it can mean, unless it can mean any.
    kinds: Sequence[str] | None = None
    # Whether a refit may have kept its parent's, so that the official design comes first.
    is_inherited: bool = False


class LibrarySupport:
    """A game overrides what it needs. This one adds nothing."""

    # The endings of the files that list designs' old and new names.
    name_change_files: tuple[str, ...] = ()

    def list_files(self, folder: Path, endings: tuple[str, ...]) -> Listing | None:
        """List the files that count in a folder or zip, if the game knows how it is laid out."""
        return None

    def is_install(self, folder: Path) -> bool:
        """Tell whether a folder is that of the game's own program."""
        return False

    def find_installs(self, folders: Iterable[Path]) -> list[Path]:
        """Find the installs within these folders, to offer them to the user."""
        return []

    def read_name_changes(self, source: Source) -> Iterable[tuple[str, str]]:
        """Read each old name and its new one from one of the `name_change_files`."""
        return ()

    def list_other_names(self, design: Design) -> list[str]:
        """List further names for a design, which count only where no proper name fits."""
        return []

    def list_identifiers(self, design: Design) -> list[str]:
        """List the keys, without spaces, by which an `Identifier` finds a design."""
        return []

    def read_identifier(self, name: str) -> Identifier | None:
        """Read a reference that gives an identifier in place of a name."""
        return None

    def value_design(self, design: Design) -> tuple[int | None, bool]:
        """Give a design's Battle Value, and whether unknown equipment leaves it short."""
        return None, False

    def list_search_facts(self, design: Design) -> dict[str, object]:
        """Give the facts that the index keeps, each as a word. A search knows `tech`, `role` and `level`."""
        return {}

    def count_points(self, design: Design) -> int | None:
        """Give what a design costs with its standard options, in a game that has points."""
        return None

    def name_broken_design(self, design: Design, fields: Mapping[str, str]) -> Design:
        """Give the design of a file that cannot be read any further names that the file's `fields` show."""
        return design


def support_for(kind: Kind) -> LibrarySupport:
    """Give what the game of a kind adds to the library."""
    return _make_support(game_of(kind).library_support or LibrarySupport)


def list_supports() -> list[LibrarySupport]:
    """List what each game adds to the library."""
    return [_make_support(game.library_support) for game in GAMES if game.library_support]


def read_identifier(name: str) -> Identifier | None:
    """Read a reference as any game's identifier. None for an ordinary name."""
    return next(filter(None, (support.read_identifier(name) for support in list_supports())), None)


@cache
def _make_support(make: Callable[[], LibrarySupport]) -> LibrarySupport:
    return make()
