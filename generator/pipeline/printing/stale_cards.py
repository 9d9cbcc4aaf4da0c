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


def remove_stale_cards(
    series: SplitOutput, inputs: Sequence[str], writer: Writer, report: Report, skipped: Iterable[str] = ()
) -> None:
    """Remove what earlier runs on the same inputs left in a series, and note this run's files.

    `skipped` has the labels of the units that still have cards, which this run was not asked to print.
    """
    job = _identify_job(series, inputs)
    notes = cache_folder("results") / _hash([os.path.realpath(series.folder)])
    origins = _read_origins(notes, series.folder, writer)
    earlier = {path for path, origin in origins.items() if origin.job == job}
    others = {path: origin for path, origin in origins.items() if origin.job != job}
    destroyed = _find_destroyed_cards(series, report.destroyed, others, writer)
    kept = {path for label in skipped for path in series.find_files(label)}
    for path in sorted((earlier | destroyed) - kept):
        # A unit that could not be read has no name by which to know its card.
        if report.problems and path not in destroyed:
            report.warn(f"{path}: This is from an earlier run. It is kept, since part of this one failed.")
            continue
        with report.catching(Place(str(path))):
            writer.remove(path)
            origins.pop(path, None)
    for path in writer.written:
        origins[path] = WrittenBy(job, writer.checksums[path])
    write_cached(notes, json.dumps({path.name: origin for path, origin in origins.items()}).encode())


def _identify_job(series: SplitOutput, inputs: Iterable[str]) -> str:
    """Name a job by its inputs, from whichever folder they are reached, and by the names of its files."""
    places = {os.path.realpath(text) if identify_file(text) else text for text in inputs}
    return _hash([series.prefix, series.suffix, *sorted(places)])


def _hash(texts: list[str]) -> str:
    return sha256(json.dumps(texts).encode()).hexdigest()[:32]


def _read_origins(notes: Path, folder: Path, writer: Writer) -> dict[Path, WrittenBy]:
    """Give the noted files that are still as they were written, but for those of this run."""
    origins = {}
    for name, noted in json.loads(read_cached(notes) or "{}").items():
        path, origin = folder / name, WrittenBy(*noted)
        if (
            not writer.has_written(path)
            and is_ours(path)
            and zlib.crc32(path.read_bytes()) == origin.checksum
        ):
            origins[path] = origin
    return origins


def _find_destroyed_cards(
    series: SplitOutput, labels: Iterable[str], others: dict[Path, WrittenBy], writer: Writer
) -> set[Path]:
    """Find destroyed units' cards by name, as a roster is often saved under a new name after a game."""
    named = {path for label in labels for path in series.find_files(label)}
    cards = {path for path in named if not writer.has_written(path) and is_ours(path)}
    # A job that has further cards here is another force, which happens to share a name.
    unrelated = {origin.job for path, origin in others.items() if path not in cards}
    return cards - {path for path, origin in others.items() if origin.job in unrelated}
