"""Where the paths in a roster lead: to the disk, or only to files that were handed over with it."""

import os
from collections.abc import Iterable
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Protocol

from generator.formats import SUFFIXES
from generator.model.source import Source
from generator.pipeline.sources import LazyFile, files_at, files_in_zip


class Paths(Protocol):
    def file(self, path: str, named_in: str) -> LazyFile | None:
        """The file that `path` means when it is written in the file `named_in`."""


class Disk:
    """A path is relative to the file that names it, and may lead into a zip."""

    def __init__(self) -> None:
        self._zips: dict[Path, dict[Path, LazyFile]] = {}

    def file(self, path: str, named_in: str) -> LazyFile | None:
        # A roster written on Windows is read anywhere.
        joined = Path(named_in).parent / os.path.expanduser(path.replace("\\", "/"))  # noqa: PTH111
        target = Path(os.path.normpath(joined))
        if os.path.isfile(target):  # noqa: PTH113 - Path.is_file raises for a name that is too long
            return files_at(target)[0]
        archive = next((p for p in target.parents if p.suffix.lower() == ".zip"), None)
        if archive is None or not os.path.isfile(archive):  # noqa: PTH113
            return None
        if archive not in self._zips:
            self._zips[archive] = {Path(found.name): found for found in files_in_zip(str(archive), SUFFIXES)}
        return self._zips[archive].get(target)


class Uploads:
    """Files in memory, with the contents of any zips among them. No path ever reaches the disk."""

    def __init__(self, sources: Iterable[Source]) -> None:
        self._sources = list(sources)
        self.files: list[LazyFile] = []
        for source in self._sources:
            if source.name.lower().endswith(".zip"):
                self.files += files_in_zip(source.name, SUFFIXES, BytesIO(source.data))
            else:
                self.files.append(LazyFile(source.name, partial(source._replace, beside=self._list_sources)))

    def file(self, path: str, named_in: str) -> LazyFile | None:
        """A browser drops folders from the names of files, so a name alone will do if it is unique."""
        wanted = PurePosixPath(named_in).parent / path.replace("\\", "/")
        exact = [f for f in self.files if os.path.normpath(f.name) == os.path.normpath(wanted)]
        alike = exact or [f for f in self.files if PurePosixPath(f.name).name.lower() == wanted.name.lower()]
        return alike[0] if len(alike) == 1 else None

    def _list_sources(self, suffixes: tuple[str, ...]) -> list[Source]:
        return [source for source in self._sources if source.name.lower().endswith(suffixes)]
