"""A MegaMek folder or zip, or some catalogues, that a visitor adds.

The device keeps what the library reads of them, as a library folder with its designs in one zip.
"""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from io import BytesIO
from itertools import chain
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from generator.browser.needs import run_with_pauses
from generator.formats.archives import open_zip, unpack_member
from generator.formats.readers import COMPANIONS, DESIGN_TEXTS
from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.text import number_if_taken
from generator.pipeline.files.output import Writer, file_name
from generator.pipeline.files.sources import HIDDEN_PREFIXES, LazyFile
from generator.pipeline.files.user_folders import data_folder
from generator.pipeline.library.adding import add_folder
from generator.pipeline.library.factions import DATA_ENDINGS, list_faction_files
from generator.pipeline.library.index import LISTED_ENDINGS, list_files
from generator.pipeline.library.saved_folders import saved_folders
from generator.pipeline.library.saved_index import forget_index, load_index, save_index
from generator.pipeline.library.support import list_supports
from generator.pipeline.report import Report

# `worker/python.js` puts here the files that the visitor has just chosen.
CHOSEN = Path("/chosen")
# The endings of all that the library may read in a folder.
WANTED = (*LISTED_ENDINGS, *DATA_ENDINGS, ".zip")
DESIGNS_ZIP = "designs.zip"
# Of the time that adding a collection takes.
COPYING_SHARE = 0.3


def collections_folder() -> Path:
    """Give the folder that has a folder for each collection."""
    return data_folder() / "collections"


def add_collection(chosen: Path, report: Report) -> str:
    """Keep what the library reads of the files within `chosen`, and give the sentences that say so."""
    kept = _name_folder(chosen)
    try:
        run_with_pauses("adding", partial(_copy_and_index, chosen, kept, report))
        said = add_folder(kept, report)
    except CardwrightError as error:
        delete_removed()
        raise CardwrightError.of(each._replace(place=Place(kept.name)) for each in error.problems) from None
    return said.replace(f"{kept.parent}/", "")


def index_after_update() -> None:
    """Index each collection whose index another release made. Opening it would too, but without a pause."""
    for folder in saved_folders():
        if not load_index(folder):
            run_with_pauses(str(folder), partial(_index, folder))


def delete_removed() -> None:
    """Delete the files of each collection that is not in the library."""
    for folder in {*collections_folder().glob("*")} - {*saved_folders()}:
        shutil.rmtree(folder)
        forget_index(folder)


def _name_folder(chosen: Path) -> Path:
    """Name a collection after what was chosen, but never as another is named."""
    picked = list(chosen.glob("*"))
    # Catalogues go by the name of their game system.
    naming = [each for each in picked if each.name.lower().endswith(COMPANIONS)] or picked
    name = "Chosen files"
    if len(naming) == 1:
        name = file_name(naming[0].name if naming[0].is_dir() else naming[0].stem)
    taken = {folder.name for folder in saved_folders() if folder.parent == collections_folder()}
    return collections_folder() / number_if_taken(name, taken)


def _copy_and_index(chosen: Path, kept: Path, report: Report) -> Iterator[float]:
    picked = list(chosen.glob("*"))
    if len(picked) == 1 and picked[0].suffix.lower() == ".zip" and picked[0].is_file():
        # It may be a whole program, whose designs are in a zip of their own.
        chosen = chosen.with_name("unpacked")
        shutil.rmtree(chosen, ignore_errors=True)
        yield from _unpack(picked[0], chosen)
    for done in _copy(_find_top(chosen), kept, report):
        yield done * COPYING_SHARE
    shutil.rmtree(chosen.with_name("unpacked"), ignore_errors=True)
    for done in _index(kept):
        yield COPYING_SHARE + done * (1 - COPYING_SHARE)


def _unpack(file: Path, folder: Path) -> Iterator[float]:
    folder.mkdir()
    with open_zip(str(file), file.name) as archive:
        members = [each for each in archive.infolist() if _is_wanted(PurePosixPath(each.filename))]
        size = sum(member.file_size for member in members)
        limits.check(size, limits.UNPACKED_BYTES, "bytes of designs in one zip, once unpacked", Place())
        for member in members:
            path = folder / member.filename
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(unpack_member(archive, member, member.filename))
            yield 0


def _is_wanted(path: PurePosixPath) -> bool:
    """Tell whether to unpack a file. `..` begins as a hidden name does, so no path leads elsewhere."""
    is_hidden = any(part.startswith(HIDDEN_PREFIXES) for part in path.parts)
    return path.name.lower().endswith(WANTED) and not is_hidden and not path.is_absolute()


def _find_top(folder: Path) -> Path:
    """Go down through folders that only wrap another, as far as a program's own."""
    while len(within := list(folder.glob("*"))) == 1 and within[0].is_dir():
        if any(support.is_install(folder) for support in list_supports()):
            break
        folder = within[0]
    return folder


def _copy(top: Path, kept: Path, report: Report) -> Iterator[float]:
    """Copy the designs under their paths, by which the official ones are known; and any faction data."""
    files: list[LazyFile] = list(chain(*list_files(top).layers))
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for number, file in enumerate(files):
            with report.catching():
                archive.writestr(ZipInfo(file.name.removeprefix(f"{top}/")), file.read().data, ZIP_DEFLATED)
            yield number / len(files)
    Writer().write(kept / DESIGNS_ZIP, packed.getvalue())
    for path, file in list_faction_files([top]).items():
        Writer().write(kept / path, file.read().data)


def _index(folder: Path) -> Iterator[float]:
    from generator.pipeline.library.indexing import index_file

    index = {}
    with suppress(CardwrightError):
        designs = [
            file for file in chain(*list_files(folder).layers) if file.name.lower().endswith(DESIGN_TEXTS)
        ]
        for file in designs:
            index[file.name] = index_file(file, in_full=True)
            yield len(index) / len(designs)
    save_index(folder, index)
