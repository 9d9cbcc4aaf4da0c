"""Indexing files that are new or changed: one at a time, or thousands on all the machine's cores."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from generator.model.errors import CardwrightError, Place
from generator.pipeline.inputs import Input
from generator.pipeline.library.broken import make_broken_entries
from generator.pipeline.library.reading import entries_in
from generator.pipeline.library.saved_index import Index, IndexedFile
from generator.pipeline.report import Report
from generator.pipeline.sources import LazyFile
from generator.pipeline.workers import Work, run_in_workers


def index_file(file: LazyFile, in_full: bool) -> IndexedFile:
    """Read a file's entries. After a failure that is not the text's, and so may pass, they have no stamp."""
    source, report = None, Report()
    with report.catching(Place(file.name)):
        source = file.read()
        try:
            entries = entries_in(source, in_full)
        except CardwrightError as error:
            entries = make_broken_entries(file.name, source, error.problems[0])
        return IndexedFile(file.stamp, in_full, entries)
    return IndexedFile((), in_full, make_broken_entries(file.name, source, report.problems[0]))


def index_in_workers(roots: list[Path], names: set[str], share: int) -> Index:
    """Read in full the files with these names, which lie under `roots`. One that is missed is left out."""
    start = partial(_start_work, names)
    return dict(run_in_workers(start, list(map(str, roots)), Report(), iter, share))


def _start_work(names: set[str], report: Report) -> Work[tuple[str, IndexedFile]]:
    def work(file: Input) -> Iterator[tuple[str, IndexedFile]]:
        if isinstance(file, LazyFile) and file.name in names:
            yield file.name, index_file(file, in_full=True)

    return work
