"""The places in which a unit's picture is looked for, in their order."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from generator.games.registry import game_of
from generator.model.design import Design
from generator.model.errors import CardwrightError, Place
from generator.model.messages import MessageCode
from generator.model.pictures import PictureFile
from generator.pipeline.files.paths import Paths, join_path


class PictureFinder:
    """Finds a roster's pictures within `paths`, and a game's own among the library's folders."""

    def __init__(self, paths: Paths, library_folders: Callable[[], Sequence[Path]]) -> None:
        self._paths, self._library_folders = paths, library_folders
        # Each game's search lists the library's pictures only once.
        self._searches: dict[object, Callable[[Design], Iterable[PictureFile]]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        """Let a spawned worker list the installs' pictures for itself."""
        return PictureFinder, (self._paths, self._library_folders)

    def named(self, path: str, named_in: str) -> PictureFile | None:
        """Give the picture that a roster names by a path from its own file, if it names one."""
        if not path:
            return None
        file = join_path(path, named_in)
        return PictureFile(str(file), file.name, partial(self._read, path, named_in))

    def search(self, own: PictureFile | None, design: Design) -> Iterator[PictureFile]:
        """Yield a unit's pictures, the best first: the roster's own, and then those that its game finds."""
        if own:
            yield own
        if make_search := game_of(design.kind).picture_search:
            if make_search not in self._searches:
                self._searches[make_search] = make_search(self._library_folders())
            yield from self._searches[make_search](design)

    def _read(self, path: str, named_in: str) -> bytes:
        found = self._paths.file(path, named_in)
        if found is None:
            remedy = MessageCode.CHECK_PATH(folder="the roster's folder")
            raise CardwrightError("There is no such file.", remedy, Place(path))
        return found.read().data
