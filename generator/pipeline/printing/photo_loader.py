"""Reading the pictures of the cards that are printed. A bad one is left off its card, with a warning."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.model.design import Design
from generator.model.errors import CardwrightError, Place
from generator.model.messages import join_sentences
from generator.model.pictures import PictureFile
from generator.model.unit import Unit
from generator.render.marks import Photo


class UnitPhotos(NamedTuple):
    """What a unit's card can show, and a warning for each picture that it cannot."""

    picture: Photo | None
    insignia: Photo | None
    warnings: tuple[str, ...]


class PhotoLoader:
    """Reads each picture once, however many units have it."""

    def __init__(self) -> None:
        # By a file's key: its picture, or else what is wrong with it.
        self._read: dict[str, Photo | str] = {}

    def photos_of(self, unit: Unit[Design]) -> UnitPhotos:
        """Give a unit's best picture that can be read, and its force's insignia."""
        warnings: list[str] = []
        picture = self._first_sound(unit.pictures(), warnings)
        insignia = self._first_sound([unit.insignia] if unit.insignia else [], warnings)
        return UnitPhotos(picture, insignia, tuple(warnings))

    def _first_sound(self, files: Iterable[PictureFile], warnings: list[str]) -> Photo | None:
        for file in files:
            if file.key not in self._read:
                self._read[file.key] = _read(file)
            if isinstance(found := self._read[file.key], Photo):
                return found
            warnings.append(found)
        return None


def _read(file: PictureFile) -> Photo | str:
    from generator.render.pictures.photos import read_photo

    try:
        return read_photo(file.read(), Place(file.key), file.is_icon)
    except CardwrightError as error:
        cause, remedy, _ = error.problems[0]
        return join_sentences(f"The picture {file.label} is left out.", cause, remedy)
