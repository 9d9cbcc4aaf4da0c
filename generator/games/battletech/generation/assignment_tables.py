"""Following a random assignment table into the others that it names, to give each design its share."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain
from pathlib import Path, PurePath

from generator.formats.assignment_table import Row, Table, parse_table
from generator.formats.readers import LIST
from generator.games.battletech.factions.files import list_data_folders
from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.source import Source
from generator.model.text import name_key
from generator.pipeline.files.sources import LazyFile, walk
from generator.pipeline.report import Report

TABLE_FOLDER = "rat"
OTHER_TABLE = "@"


def read_table(source: Source) -> Table | None:
    """Read a file as a table, or give None if it is not one."""
    return parse_table(source.lines(), source.name) if source.name.lower().endswith(LIST) else None


class TableReader:
    """Follows a table into those that it names. They lie beside it, or in a MegaMek of the library."""

    def __init__(self, table: Table, library_folders: Sequence[Path], report: Report) -> None:
        self._first, self._library_folders, self._report = table, library_folders, report
        self._shares: dict[str, dict[tuple[str, Place], float]] = {}

    def list_designs(self) -> list[Row]:
        """List each design's line in any of the tables, with its share of the draws as its weight."""
        return [Row(name, share, place) for (name, place), share in self._share_out(self._first, ()).items()]

    def _share_out(self, table: Table, leading_here: tuple[str, ...]) -> dict[tuple[str, Place], float]:
        """Give each design's share of a table. Another table's designs share the weight of its line."""
        if table.file in self._shares:
            return self._shares[table.file]
        limits.check(len(leading_here), limits.NESTING, "tables that name one another", Place(table.file))
        for place in table.strays:
            self._report.warn('This line is left out. A table\'s line is like "Reeve RVE-4M,10".', place)
        weights: dict[tuple[str, Place], float] = defaultdict(float)
        for row in (row for row in table.rows if row.weight):
            if row.name.startswith(OTHER_TABLE):
                for design, share in self._follow(row, (*leading_here, name_key(table.title))).items():
                    weights[design] += row.weight * share
            else:
                weights[row.name, row.place] += row.weight
        total = sum(weights.values())
        self._shares[table.file] = {design: weight / total for design, weight in weights.items()}
        return self._shares[table.file]

    def _follow(self, row: Row, leading_here: tuple[str, ...]) -> dict[tuple[str, Place], float]:
        title = row.name.removeprefix(OTHER_TABLE).strip()
        if name_key(title) in leading_here:
            self._report.warn(
                f'The table "{title}" leads back to itself, so this line is left out.', row.place
            )
        elif table := self._find_table(name_key(title)):
            return self._share_out(table, leading_here)
        else:
            cause = f'There is no table called "{title}", so this line is left out.'
            self._report.warn(f"{cause} Put its file beside this one.", row.place)
        return {}

    def _find_table(self, key: str) -> Table | None:
        """Find a table by its title. Most files are named after theirs, which spares reading the rest."""
        named = [file for file in self._files if name_key(PurePath(file.name).stem) == key]
        titled = (table for table in _read_tables(named) if name_key(table.title) == key)
        return next(titled, None) or self._by_title.get(key) or next(_read_tables(named), None)

    @cached_property
    def _by_title(self) -> dict[str, Table]:
        return {name_key(table.title): table for table in _read_tables(self._files[::-1])}

    @cached_property
    def _files(self) -> list[LazyFile]:
        """The files that may be tables, the nearest first."""
        above = Path(self._first.file).resolve().parents
        own = next((each for each in above if os.path.exists(each)), above[0])  # noqa: PTH110
        trees = [each for each in above if each.name.lower() == TABLE_FOLDER]
        trees += [
            data / TABLE_FOLDER for folder in self._library_folders for data in list_data_folders(folder)
        ]
        beside = sorted(own.glob("*.[tT][xX][tT]")) if own.is_dir() else [own]
        places = [*beside, *filter(os.path.isdir, dict.fromkeys(trees))]
        return list(chain.from_iterable(walk(place, (LIST,)) for place in places))


def _read_tables(files: Sequence[LazyFile]) -> Iterator[Table]:
    for file in files:
        with suppress(CardwrightError):
            if table := read_table(file.read()):
                yield table
