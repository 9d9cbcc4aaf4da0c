"""The designs that are built into a site, with their index ready.

Listing 10,000 files would take longer than starting Python, so their texts lie end to end in one file.
"""

import json
import marshal
import posixpath
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from generator.model.source import Source
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.library.index import FolderIndex
from generator.pipeline.library.saved_index import IndexedFile
from generator.pipeline.library.support import Listing

FOLDER = Path("/built-in")
# Within it: each design's text; the samples'; where each text lies, and the index; and whose they are.
TEXTS, SAMPLE_TEXTS, LISTING, CREDITS = "texts", "sample-texts", "listing", "credits.json"
# Other data, such as a game's factions, lies here as it would in a library folder.
DATA = FOLDER / "data"
# Nothing here can change, so every file has the same stamp.
STAMP = 1
# A file's name, and the start and the size of its text.
Span = tuple[str, int, int]


class Credit(NamedTuple):
    """Whose some of the built-in files are, and on what terms."""

    what: str
    authors: str
    address: str
    terms: str
    terms_address: str = ""


class BuiltIn(NamedTuple):
    """The samples, and each folder or zip that was built in."""

    samples: FolderIndex
    collections: list[FolderIndex]


@cache
def open_built_in() -> BuiltIn:
    """Open all that is built in, without reading any design."""
    samples, *collections = marshal.loads((FOLDER / LISTING).read_bytes())
    return BuiltIn(
        _open_collection(FOLDER / SAMPLE_TEXTS, *samples),
        [_open_collection(FOLDER / TEXTS, *each) for each in collections],
    )


@cache
def list_credits() -> list[Credit]:
    """List the credits of what is built in."""
    return [Credit(*each) for each in json.loads((FOLDER / CREDITS).read_bytes())]


def list_packed(texts: Path, layers: list[list[Span]]) -> Listing:
    """List the files whose texts lie in `texts`."""
    files = [
        [LazyFile(span[0], partial(_read, texts, layers, span), STAMP) for span in each] for each in layers
    ]
    return Listing(files, warnings=[])


def _open_collection(texts: Path, layers: list[list[Span]], index: dict[str, Any]) -> FolderIndex:
    known = {name: IndexedFile._make(indexed) for name, indexed in index.items()}
    return FolderIndex(list_packed(texts, layers), known, in_full=True)


def _read(texts: Path, layers: list[list[Span]], span: Span) -> Source:
    name, start, size = span
    with texts.open("rb") as file:
        file.seek(start)
        return Source(name, file.read(size), partial(_read_beside, texts, layers, posixpath.dirname(name)))


def _read_beside(
    texts: Path, layers: list[list[Span]], folder: str, endings: tuple[str, ...]
) -> list[Source]:
    fitting = (span for layer in layers for span in layer if span[0].lower().endswith(endings))
    return [_read(texts, layers, span) for span in fitting if posixpath.dirname(span[0]) == folder]
