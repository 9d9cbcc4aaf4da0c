"""Finding MegaMek's era files and factions among the library's folders, and keeping what was read of them."""

import marshal
import os
import re
import sys
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from generator.games.battletech.megamek.install import find_user_directory, is_install
from generator.games.battletech.megamek.pictures import LEVELS_BELOW_INSTALL
from generator.model.errors import CardwrightError
from generator.pipeline.files.cache import fingerprint_folders, read_cached, write_cached
from generator.pipeline.files.sources import LazyFile, walk
from generator.pipeline.files.user_folders import cache_folder

ERA_FOLDER = "forcegenerator"
YAML_FOLDERS = ("universe/factions", "universe/commands")
_ERA_FILE = re.compile(rf"(.*/){ERA_FOLDER}/([0-9]{{1,9}})\.xml", re.IGNORECASE)


class FactionFiles(NamedTuple):
    """The files of one version of MegaMek."""

    # By the first year of each, in order.
    eras: dict[int, LazyFile]
    # `factions.xml`, or else the YAML files, of which a later one wins.
    factions: list[LazyFile]

    def lay_out(self) -> dict[str, LazyFile]:
        """Give each file a path in a folder, at which it would be found again, and in the same order."""
        laid_out = {f"{ERA_FOLDER}/{year}.xml": file for year, file in self.eras.items()}
        for number, file in enumerate(self.factions):
            as_yaml = f"{YAML_FOLDERS[0]}/{number:04} {Path(file.name).name}"
            laid_out[as_yaml if _is_yaml(file) else f"{ERA_FOLDER}/factions.xml"] = file
        return laid_out


def find_faction_files(folders: Sequence[Path]) -> FactionFiles | None:
    """Find the data of the first folder that has any. Versions differ too much to be mixed."""
    for list_files in (_list_usual_places, _list_any_depth):
        for folder in folders:
            with suppress(CardwrightError):
                if found := _sort_files(list_files(folder)):
                    return found._replace(factions=_add_own_factions(found.factions, folder))
    return None


def _list_usual_places(folder: Path) -> list[LazyFile]:
    """List the files where MegaMek keeps them, which is much quicker than searching a whole folder."""
    for data in list_data_folders(folder):
        if os.path.isdir(data / ERA_FOLDER):  # noqa: PTH112 - a closed one would raise
            return [*walk(data / ERA_FOLDER, (".xml",)), *_list_yaml(data)]
    return []


def list_data_folders(folder: Path) -> Iterator[Path]:
    """Yield each place that may be MegaMek's `data`. The library may have only the designs within it."""
    yield from (folder, folder / "data")
    if folder.name == ERA_FOLDER:
        yield folder.parent
    yield from (above for above in folder.parents[:LEVELS_BELOW_INSTALL] if above.name == "data")


def _list_any_depth(folder: Path) -> list[LazyFile]:
    return [] if is_install(folder) else walk(folder, (".xml", ".yml"))


def _list_yaml(data: Path) -> list[LazyFile]:
    places = [data / f"{name}{ending}" for name in YAML_FOLDERS for ending in (".zip", "")]
    return [file for place in places if os.path.exists(place) for file in walk(place, (".yml",))]  # noqa: PTH110


def _sort_files(files: list[LazyFile]) -> FactionFiles | None:
    """Pick out the first folder of era files, and the factions that go with it."""
    by_path = {file.name.replace(os.sep, "/"): file for file in files}
    eras = list(filter(None, map(_ERA_FILE.fullmatch, by_path)))
    if not eras:
        return None
    data = eras[0][1]
    by_year = {int(era[2]): by_path[era[0]] for era in eras if era[1] == data}
    yaml_folders = tuple(data + name for name in YAML_FOLDERS)
    as_yaml = [file for path, file in by_path.items() if path.startswith(yaml_folders) and _is_yaml(file)]
    as_xml = [file for path, file in by_path.items() if path == f"{data}{ERA_FOLDER}/factions.xml"]
    return FactionFiles(dict(sorted(by_year.items())), as_yaml or as_xml)


def _add_own_factions(factions: list[LazyFile], folder: Path) -> list[LazyFile]:
    """Put those of an install's user directory last. A version that has `factions.xml` does not read them."""
    if not (is_install(folder) and all(map(_is_yaml, factions))):
        return factions
    homes = [folder / "userdata", *find_user_directory(folder, warnings=[])]
    return [*factions, *(file for home in homes for file in _list_yaml(home / "data"))]


def _is_yaml(file: LazyFile) -> bool:
    return file.name.lower().endswith(".yml")


def read_once(files: Sequence[LazyFile], read: Callable[[], Any]) -> Any:
    """Give the plain values that `read` makes of these files, from the cache unless a file has changed."""
    path = cache_folder("factions") / f"{zlib.crc32(os.fsencode(files[0].name)):08x}.data"
    stamps = [(file.name, file.stamp) for file in files]
    heading = ascii((stamps, _fingerprint_code(), sys.hexversion)).encode()
    saved = read_cached(path) or b""
    if saved.startswith(heading):
        return marshal.loads(saved[len(heading) :])
    values = read()
    write_cached(path, heading + marshal.dumps(values))
    return values


@cache
def _fingerprint_code() -> int:
    return fingerprint_folders([Path(__file__).parent])
