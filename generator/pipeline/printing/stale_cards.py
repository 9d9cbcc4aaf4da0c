"""Removing the cards that an earlier run of a job wrote, and this run did not.

Which job wrote which file is noted in the user's cache. In the files it would make the same cards differ
from one folder to the next.
"""

import json
import os
import zlib
from collections.abc import Iterable, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from generator.model.errors import Place
from generator.pipeline.files.authorship import is_ours
from generator.pipeline.files.cache import read_cached, write_cached
from generator.pipeline.files.output import Writer, identify_file
from generator.pipeline.files.user_folders import cache_folder
from generator.pipeline.printing.split_output import SplitOutput
from generator.pipeline.report import Report


class WrittenBy(NamedTuple):
    """The job that wrote a file, and the checksum of what it wrote."""

    job: str
    checksum: int
    # What a later copy of the job's rosters may be called: as they are, or after their files.
    names: Sequence[str] = ()


def remove_stale_cards(
    series: SplitOutput, inputs: Sequence[str], writer: Writer, report: Report, skipped: Iterable[str] = ()
) -> None:
    """Remove what earlier runs on the same inputs left in a series, and note this run's files.

    `skipped` has the labels of the units that still have cards, which this run was not asked to print.
    """
    job = _identify_job(series, inputs)
    notes = cache_folder("results") / _hash([os.path.realpath(series.folder)])
    noted = _read_origins(notes, series.folder)
    origins = {path: origin for path, origin in noted.items() if _is_as_noted(path, origin, writer)}
    earlier = {path for path, origin in origins.items() if origin.job == job}
    kept = {path for label in skipped for path in series.find_files(label)}
    destroyed = _find_destroyed_cards(series, report.destroyed, writer)
    name, cards = _hash(sorted(report.roster_names)), {*writer.written, *destroyed, *kept}
    for path in sorted(destroyed & origins.keys() - earlier):
        if not _is_same_roster(origins[path], noted, name, cards):
            destroyed.remove(path)
            cause = "A unit of this name is destroyed, but this card was printed from another roster."
            report.warn(f"{path}: {cause} It is kept: delete it if it is the same unit's.")
    for path in sorted((earlier | destroyed) - kept):
        # A unit that could not be read has no name by which to know its card.
        if report.problems and path not in destroyed:
            report.warn(f"{path}: This is from an earlier run. It is kept, since part of this one failed.")
            continue
        with report.catching(Place(str(path))):
            writer.remove(path)
            origins.pop(path, None)
    names = (name, _hash(sorted({Path(text).stem for text in inputs})))
    for path in writer.written:
        origins[path] = WrittenBy(job, writer.checksums[path], names)
    write_cached(notes, json.dumps({path.name: origin for path, origin in origins.items()}).encode())


def _identify_job(series: SplitOutput, inputs: Iterable[str]) -> str:
    """Name a job by its inputs, from whichever folder they are reached, and by the names of its files."""
    places = {os.path.realpath(text) if identify_file(text) else text for text in inputs}
    return _hash([series.prefix, series.suffix, *sorted(places)])


def _hash(texts: list[str]) -> str:
    return sha256(json.dumps(texts).encode()).hexdigest()[:32]


def _read_origins(notes: Path, folder: Path) -> dict[Path, WrittenBy]:
    return {
        folder / name: WrittenBy(*noted) for name, noted in json.loads(read_cached(notes) or "{}").items()
    }


def _is_as_noted(path: Path, origin: WrittenBy, writer: Writer) -> bool:
    """Tell whether a file is still as an earlier run wrote it."""
    return not writer.has_written(path) and is_ours(path) and zlib.crc32(path.read_bytes()) == origin.checksum


def _find_destroyed_cards(series: SplitOutput, labels: Iterable[str], writer: Writer) -> set[Path]:
    """Find destroyed units' cards by name, as a roster is often saved under a new name after a game."""
    named = {path for label in labels for path in series.find_files(label)}
    return {path for path in named if not writer.has_written(path) and is_ours(path)}


def _is_same_roster(other: WrittenBy, noted: dict[Path, WrittenBy], name: str, cards: set[Path]) -> bool:
    """Tell whether another job printed an earlier copy of this roster: one with its name and its units."""
    return name in other.names and cards == {
        path for path, origin in noted.items() if origin.job == other.job
    }
