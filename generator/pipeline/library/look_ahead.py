"""Finding a few names on another core, while this one loads the code that prints.

Checking a whole catalogue for changes takes half as long as all the rest of one card.
"""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from generator.formats import CATALOGUES
from generator.model.errors import Place
from generator.model.roster import Reference
from generator.model.source import Source
from generator.pipeline.inputs import find_inputs
from generator.pipeline.report import Report
from generator.pipeline.workers import forks_repay

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

FoundFiles = Mapping[Reference, Source]
# More inputs may be shared among workers, which each open the library.
MOST_NAMES = 7


@contextmanager
def looking_ahead(inputs: Sequence[str], folders: Sequence[Path]) -> Iterator[Callable[[], FoundFiles]]:
    """Start on a job's inputs, if all are names. The function waits, and gives the file that each means.

    It gives none if there is anything to report, and the names are then looked up as usual.
    """
    may_be_names = len(inputs) <= MOST_NAMES and not any(map(os.path.exists, inputs))
    found = find_inputs(inputs, Report()) if may_be_names and forks_repay(items=2, share=1) else []
    names = [each for each in found if isinstance(each, Reference)]
    if len(names) < len(inputs):
        yield dict
        return
    from generator.pipeline.pool import forked_helper

    with forked_helper(partial(_send_files, names, folders)) as connection:
        yield partial(_receive_files, connection)


def _send_files(names: list[Reference], folders: Sequence[Path], connection: "Connection") -> None:
    from generator.pipeline.library.names import open_library

    report, files = Report(), {}
    library = open_library(folders, report)
    for name in names:
        entry = library.find(name, Place())
        # A catalogue is read together with the files beside it.
        if not entry.file.lower().endswith(CATALOGUES) and not entry.position:
            files[name] = entry.file, library.file_of(entry).read().data
    if not (report.problems or report.warnings):
        connection.send(files)


def _receive_files(connection: "Connection") -> FoundFiles:
    try:
        return {name: Source(*file) for name, file in connection.recv().items()}
    except EOFError:
        return {}
