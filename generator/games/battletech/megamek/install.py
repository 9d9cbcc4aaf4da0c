"""The files of a library folder. In a MegaMek install, they are those that MegaMek loads, in its order."""

import os
from pathlib import Path

from generator.model.errors import CardwrightError
from generator.pipeline.files.sources import LazyFile, read_file, walk
from generator.pipeline.library.support import Listing

NAME_CHANGES = "name_changes.txt"
OFFICIAL_ZIP = "unit_files.zip"
# Older versions spell it the second way.
DATA_FOLDERS = ("data/mekfiles", "data/mechfiles")
USER_DATA_FOLDERS = ("userdata/data/mekfiles", "userdata/data/mechfiles")
INSTALL_FOLDERS = (*DATA_FOLDERS, *USER_DATA_FOLDERS)
STORY_ARC_FOLDERS = ("data/storyarcs", "userdata/storyarcs")
CLIENT_SETTINGS = "mmconf/clientsettings.xml"
SKIPPED_FOLDER = "unsupported"


def list_files(folder: Path, endings: tuple[str, ...]) -> Listing:
    """List the files with these endings that count in an install, another folder, or a zip."""
    if is_install(folder):
        return _list_install(folder, endings)
    files = walk(folder, endings)
    if folder.is_file() and folder.with_name(NAME_CHANGES).is_file():
        files += walk(folder.with_name(NAME_CHANGES), endings)
    return Listing(_split_files(files, f"{os.sep}{OFFICIAL_ZIP}/"), [])


def is_install(folder: Path) -> bool:
    """Tell whether a folder holds MegaMek, MegaMekLab or MekHQ."""
    return any(os.path.isdir(folder / name) for name in INSTALL_FOLDERS)  # noqa: PTH112 - a closed one would raise


def _list_install(install: Path, endings: tuple[str, ...]) -> Listing:
    warnings: list[str] = []
    places = [
        [install / name for name in DATA_FOLDERS],
        [install / name for name in USER_DATA_FOLDERS],
        find_user_directory(install, warnings),
        _find_story_arcs(install),
    ]
    data, *later = (_walk_as_megamek(folders, endings) for folders in places)
    official, added = _split_files(data, f"{os.sep}{OFFICIAL_ZIP}/")
    customs, loose = _split_files(added, f"files{os.sep}customs{os.sep}")
    return Listing([official, loose, customs, *later], warnings)


def _split_files(files: list[LazyFile], part_of_path: str) -> list[list[LazyFile]]:
    """Split files into those whose path has this part, and the rest."""
    having = [file for file in files if part_of_path in file.name]
    return [having, [file for file in files if part_of_path not in file.name] if having else files]


def _walk_as_megamek(folders: list[Path], endings: tuple[str, ...]) -> list[LazyFile]:
    """List the files in these folders, without those under `unsupported`, which MegaMek skips."""
    files = []
    for folder in filter(os.path.isdir, folders):
        start = len(str(folder))
        for file in walk(folder, endings):
            if f"/{SKIPPED_FOLDER}/" not in file.name[start:].replace(os.sep, "/").lower():
                files.append(file)
    return files


def _find_story_arcs(install: Path) -> list[Path]:
    folders: list[Path] = []
    for arcs in STORY_ARC_FOLDERS:
        for name in DATA_FOLDERS:
            folders += sorted(install.glob(f"{arcs}/*/{name}"))
    return folders


def find_user_directory(install: Path, warnings: list[str]) -> list[Path]:
    """Give the user directory that the install's settings name, if they name one. It is warned of if lost."""
    settings = install / CLIENT_SETTINGS
    if not os.path.exists(settings):  # noqa: PTH110 - Path.exists raises in a folder that is closed to us
        return []
    from generator.formats import xml

    try:
        preferences = xml.parse(read_file(settings)).descendants()
    except CardwrightError as error:
        warnings.append(f"MegaMek's user directory is left out of the library. {error.problems[0]}")
        return []
    named = next((each.get("value") for each in preferences if each.get("name") == "UserDir"), "")
    if not named:
        return []
    if not os.path.isdir(install / named):  # noqa: PTH112 - likewise
        warnings.append(f"MegaMek's user directory {named} is left out of the library: it is not there.")
        return []
    return [(install / named).resolve()]
