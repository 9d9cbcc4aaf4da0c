"""Indexing files that are new or changed: one at a time, or thousands on all the machine's cores."""

from collections.abc import Sequence
from itertools import chain

from generator.model.errors import CardwrightError, Place
from generator.pipeline.library.broken import make_broken_entries
from generator.pipeline.library.reading import entries_in
from generator.pipeline.library.saved_index import Index, IndexedFile
from generator.pipeline.report import Report
from generator.pipeline.sources import LazyFile
from generator.pipeline.workers import map_in_workers

# So many repay the start of a process.
FILES_PER_WORKER = 800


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


def index_files(files: Sequence[LazyFile]) -> Index:
    """Read these files in full, on every core if they are many. One that ends its worker is left out."""
    results = map_in_workers(
        _index_under_name, files, Report(), FILES_PER_WORKER, lambda file: Place(file.name)
    )
    return dict(chain.from_iterable(results))


def _index_under_name(file: LazyFile) -> list[tuple[str, IndexedFile]]:
    return [(file.name, index_file(file, in_full=True))]
