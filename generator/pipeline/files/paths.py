"""Where the paths in a roster lead: to the disk, or only to files that were handed over with it."""

import os
from collections.abc import Iterable
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Protocol

from generator.formats.readers import NAMED_SUFFIXES, SUFFIXES
from generator.model.pictures import PICTURE_SUFFIXES
from generator.model.source import Source
from generator.pipeline.files.sources import LazyFile, files_at, files_in_zip


class Paths(Protocol):
    """Finds the files that a roster names by path."""

    def file(self, path: str, named_in: str) -> LazyFile | None:
        """Return the file that `path` means when it is written in the file `named_in`, if there is one."""


def join_path(path: str, named_in: str) -> Path:
    """Give the place on the disk that `path` means when it is written in the file `named_in`."""
    # A roster written on Windows is read anywhere.
    joined = Path(named_in).parent / os.path.expanduser(path.replace("\\", "/"))  # noqa: PTH111
    return Path(os.path.normpath(joined))


class Disk:
    """Finds files on the disk, and within zips there."""

    def __init__(self) -> None:
        self._zips: dict[Path, dict[Path, LazyFile]] = {}

    def file(self, path: str, named_in: str) -> LazyFile | None:
        """Return the file at `path`, which starts from the folder of `named_in` and may lead into a zip."""
        target = join_path(path, named_in)
        if os.path.isfile(target):  # noqa: PTH113 - Path.is_file raises for a name that is too long
            return files_at(target)[0]
        archive = next((parent for parent in target.parents if parent.suffix.lower() == ".zip"), None)
        if archive is None or not os.path.isfile(archive):  # noqa: PTH113
            return None
        if archive not in self._zips:
            files = files_in_zip(str(archive), (*NAMED_SUFFIXES, *PICTURE_SUFFIXES))
            self._zips[archive] = {Path(found.name): found for found in files}
        return self._zips[archive].get(target)


class Uploads:
    """Finds files among some in memory, and within any zips among them. No path ever reaches the disk."""

    def __init__(self, sources: Iterable[Source]) -> None:
        self._sources = list(sources)
        self.files: list[LazyFile] = []
        for source in self._sources:
            if source.name.lower().endswith(".zip"):
                self.files += files_in_zip(source.name, (*SUFFIXES, *PICTURE_SUFFIXES), BytesIO(source.data))
            else:
                self.files.append(LazyFile(source.name, partial(source._replace, beside=self._list_sources)))

    def file(self, path: str, named_in: str) -> LazyFile | None:
        """Return the upload at `path`. A browser drops folders, so a name alone will do if it is unique."""
        wanted = PurePosixPath(named_in).parent / path.replace("\\", "/")
        matches = [file for file in self.files if os.path.normpath(file.name) == os.path.normpath(wanted)]
        if not matches:
            matches = [
                file for file in self.files if PurePosixPath(file.name).name.lower() == wanted.name.lower()
            ]
        return matches[0] if len(matches) == 1 else None

    def _list_sources(self, suffixes: tuple[str, ...]) -> list[Source]:
        return [source for source in self._sources if source.name.lower().endswith(suffixes)]
