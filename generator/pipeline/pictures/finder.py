"""The places in which a unit's picture is looked for, in their order."""

from base64 import b64decode
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.games.battletech.model.designs import BattleTech
from generator.model.design import Design
from generator.model.errors import CardwrightError, Place
from generator.model.messages import MessageCode
from generator.model.pictures import PictureFile
from generator.pipeline.paths import Paths

if TYPE_CHECKING:
    from generator.games.battletech.megamek.pictures import MegaMekArt


class PictureFinder:
    """Finds a roster's pictures within `paths`, and MegaMek's in the installs among the library's folders."""

    def __init__(self, paths: Paths, library_folders: Callable[[], Sequence[Path]]) -> None:
        self._paths, self._library_folders = paths, library_folders

    def __reduce__(self) -> tuple[Any, ...]:
        """Let a spawned worker list the installs' pictures for itself."""
        return PictureFinder, (self._paths, self._library_folders)

    def named(self, path: str, named_in: str) -> PictureFile | None:
        """Give the picture that a roster names by a path from its own file, if it names one."""
        if not path:
            return None
        file = Path(named_in).parent / path
        return PictureFile(str(file), file.name, partial(self._read, path, named_in))

    def search(self, own: PictureFile | None, design: Design) -> Iterator[PictureFile]:
        """Yield a unit's pictures, the best first: any picture is better than a sprite."""
        if own:
            yield own
        if not isinstance(design, BattleTech):
            return
        if design.fluff_image:
            yield _in_design_file(design, design.fluff_image)
        if self._art and (picture := self._art.find_picture(design)):
            yield picture
        if design.icon:
            yield _in_design_file(design, design.icon)._replace(is_icon=True)
        if self._art and (sprite := self._art.find_sprite(design)):
            yield sprite

    @cached_property
    def _art(self) -> "MegaMekArt | None":
        if not (folders := self._library_folders()):
            return None
        from generator.games.battletech.megamek.pictures import MegaMekArt

        return MegaMekArt(folders)

    def _read(self, path: str, named_in: str) -> bytes:
        found = self._paths.file(path, named_in)
        if found is None:
            remedy = MessageCode.CHECK_PATH(folder="the roster's folder")
            raise CardwrightError("There is no such file.", remedy, Place(path))
        return found.read().data


def _in_design_file(design: Design, encoded: str) -> PictureFile:
    def read() -> bytes:
        try:
            return b64decode(encoded)
        except ValueError:
            raise CardwrightError("It is damaged.", "Import it again in MegaMekLab.", design.place) from None

    return PictureFile(encoded, f"in {Path(design.place.file).name}", read)
