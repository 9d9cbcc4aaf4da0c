"""Finding designs' art and sprites in their own files, and in the MegaMek installs of a user's library."""

import os
import re
from base64 import b64decode
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path

from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.megamek.install import find_user_directory
from generator.games.battletech.model.designs import BattleTech
from generator.model import limits
from generator.model.design import Design
from generator.model.errors import CardwrightError
from generator.model.pictures import PICTURE_SUFFIXES, PictureFile
from generator.pipeline.files.sources import read_file

IMAGES = "data/images"
# A library may have an install's `data/mekfiles/unit_files.zip` in place of the install.
LEVELS_BELOW_INSTALL = 3
# Older versions spell the second way.
ART_FOLDERS = {
    BattleTechKind.MECH: ("mek", "mech"),
    BattleTechKind.PROTOMECH: ("protomek", "protomech"),
    BattleTechKind.VEHICLE: ("vehicle",),
    BattleTechKind.VTOL: ("vehicle",),
    BattleTechKind.FIGHTER: ("fighter",),
    BattleTechKind.CONVENTIONAL_FIGHTER: ("convfighter",),
    BattleTechKind.SMALL_CRAFT: ("small craft",),
    BattleTechKind.DROPSHIP: ("dropship",),
    BattleTechKind.JUMPSHIP: ("jumpship",),
    BattleTechKind.WARSHIP: ("warship",),
    BattleTechKind.STATION: ("space station",),
    BattleTechKind.BATTLE_ARMOR: ("battlearmor",),
    BattleTechKind.INFANTRY: ("infantry",),
}
NO_MODEL = "---empty---"

SPRITE_TABLE = "mekset.txt"
_SPRITE_LINE = re.compile(
    r'^[ \t]*(?:(exact|chassis)[ \t]+"([^"\n]*)"|include)[ \t]+"?([^"\r\n]*)', re.I | re.M
)


def make_picture_search(library_folders: Sequence[Path]) -> Callable[[Design], Iterator[PictureFile]]:
    """Make the search for designs' pictures, in their own files and in the installs among these folders."""
    return MegaMekArt(library_folders).search


class MegaMekArt:
    """Looks a design up as MegaMek does, but never gives a picture that stands for a whole kind of unit."""

    def __init__(self, library_folders: Sequence[Path]) -> None:
        self._image_folders = list(dict.fromkeys(_find_image_folders(library_folders)))
        self._list = cache(_list_by_lower_name)

    def search(self, design: Design) -> Iterator[PictureFile]:
        """Yield a design's pictures, the best first: any picture is better than a sprite."""
        if not isinstance(design, BattleTech):
            return
        if design.fluff_image:
            yield _wrap_base64(design, design.fluff_image)
        if picture := self.find_picture(design):
            yield picture
        if design.icon:
            yield _wrap_base64(design, design.icon)._replace(is_icon=True)
        if sprite := self.find_sprite(design):
            yield sprite

    def find_picture(self, design: BattleTech) -> PictureFile | None:
        """Find the art of a design, or of its chassis."""
        for images in self._image_folders:
            for shelf in ("rs", "fluff"):
                by_kind = self._list(images / shelf)
                for kind in filter(by_kind.__contains__, ART_FOLDERS.get(design.kind, ())):
                    if path := self._find_in(by_kind[kind], design):
                        return _wrap_file(path)
        return None

    def find_sprite(self, design: BattleTech) -> PictureFile | None:
        """Find the sprite of a design, or of its chassis."""
        keys = [("exact", f"{title} {design.model}".strip().lower()) for title in _list_titles(design)]
        keys += [("chassis", title.lower()) for title in _list_titles(design)]
        for units, table in self._sprite_tables:
            for key in keys:
                if key in table and os.path.isfile(units / table[key]):  # noqa: PTH113 - a long name would raise
                    return _wrap_file(units / table[key])._replace(is_icon=True)
        return None

    @cached_property
    def _sprite_tables(self) -> list[tuple[Path, dict[tuple[str, str], str]]]:
        return [(images / "units", _read_sprite_table(images / "units")) for images in self._image_folders]

    def _find_in(self, folder: Path, design: BattleTech) -> Path | None:
        listed = self._list(folder)
        for name in _list_art_names(design):
            for suffix in PICTURE_SUFFIXES:
                if name + suffix in listed:
                    return listed[name + suffix]
        for title in map(_as_file_name, _list_titles(design)):
            if title in listed:
                within = self._list(listed[title])
                of_model = within.get(_as_file_name(f"{title} {design.model or NO_MODEL}"))
                return _find_first_picture(self._list(of_model) if of_model else {}) or _find_first_picture(
                    within
                )
        return None


def _find_image_folders(library_folders: Sequence[Path]) -> Iterator[Path]:
    """Yield each install's folders of images, the user's own before MegaMek's."""
    for folder in map(Path.resolve, library_folders):
        for install in (folder, *folder.parents[:LEVELS_BELOW_INSTALL]):
            if os.path.isdir(install / IMAGES):  # noqa: PTH112 - a closed folder would raise
                homes = (*find_user_directory(install, warnings=[]), install / "userdata", install)
                yield from (home / IMAGES for home in homes)
                break


def _list_titles(design: BattleTech) -> tuple[str, ...]:
    if not design.clan_name:
        return (design.chassis,)
    return f"{design.chassis} ({design.clan_name})", design.chassis


def _list_art_names(design: BattleTech) -> list[str]:
    """List the names that a design's picture may have, the most exact first."""
    chassis, clan, model = design.chassis, design.clan_name, design.model
    names = [f"{chassis} {model}", chassis]
    if clan:
        both = f"{chassis} ({clan})"
        names[1:] = [f"{both} {model}", f"{clan} {model}", both, clan, chassis, f"{clan} ({chassis})"]
    return list(map(_as_file_name, names))


def _as_file_name(name: str) -> str:
    return name.replace('"', "").replace("/", "").strip().lower()


def _list_by_lower_name(folder: Path) -> dict[str, Path]:
    try:
        return {path.name.lower(): path for path in sorted(folder.iterdir())}
    except OSError:
        return {}


def _find_first_picture(listed: dict[str, Path]) -> Path | None:
    return next((listed[name] for name in sorted(listed) if name.endswith(PICTURE_SUFFIXES)), None)


def _wrap_file(path: Path) -> PictureFile:
    return PictureFile(str(path), path.name, lambda: read_file(path).data)


def _wrap_base64(design: Design, encoded: str) -> PictureFile:
    def read() -> bytes:
        try:
            return b64decode(encoded)
        except ValueError:
            raise CardwrightError("It is damaged.", "Import it again in MegaMekLab.", design.place) from None

    return PictureFile(encoded, f"in {Path(design.place.file).name}", read)


def _read_sprite_table(folder: Path) -> dict[tuple[str, str], str]:
    """Give each sprite's path by `exact` or `chassis` and a name in lower case, leaving out the defaults."""
    # A later line replaces an earlier one.
    table = {
        (scope.lower(), name.lower()): path
        for scope, name, path in _read_sprite_lines(folder, SPRITE_TABLE, set())
    }
    defaults = {path for (_, name), path in table.items() if name.startswith("default_")}
    return {key: path for key, path in table.items() if path not in defaults and _is_own_sprite(path)}


def _read_sprite_lines(folder: Path, name: str, seen: set[str]) -> Iterator[tuple[str, str, str]]:
    """Yield the scope, name and path of each line of a table, and of the tables that it includes."""
    if name in seen or len(seen) > limits.NESTING or not _stays_inside(name):
        return
    seen.add(name)
    try:
        text = read_file(folder / name).text()
    except CardwrightError:
        # An install names tables that only some users have.
        return
    for scope, design, path in _SPRITE_LINE.findall(text):
        if scope:
            yield scope, design, path
        else:
            yield from _read_sprite_lines(folder, path.strip(), seen)


def _is_own_sprite(path: str) -> bool:
    return not path.lower().startswith("defaults/") and _stays_inside(path)


def _stays_inside(path: str) -> bool:
    return ".." not in path and ":" not in path and not path.startswith(("/", "\\"))
