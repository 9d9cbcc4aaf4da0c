"""The files that a path stands for: itself, or those in a folder or a zip."""

import zipfile
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePath
from typing import NamedTuple

from generator.formats import SUFFIXES
from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.source import Source


class Found(NamedTuple):
    """A file that is read only when its turn comes."""

    name: str
    read: Callable[[], Source]


def read_file(path: Path) -> Source:
    try:
        with path.open("rb") as file:
            return _within_limit(str(path), file.read(limits.FILE_BYTES + 1))._replace(
                beside=partial(_beside, path)
            )
    except OSError as error:
        cause = f"The file cannot be read: {error.strerror}."
        raise CardwrightError(cause, "Check its name and who may read it.", Place(str(path))) from None


def _beside(path: Path, suffixes: tuple[str, ...]) -> list[Source]:
    return [read_file(file) for file in sorted(path.parent.iterdir()) if file.suffix.lower() in suffixes]


def files_at(path: Path) -> list[Found]:
    """Folders and zips are searched in depth, in sorted order."""
    if path.is_dir():
        inside = sorted(p for p in path.rglob("*") if _wanted(p.relative_to(path)) and p.is_file())
        found = [Found(str(file), partial(read_file, file)) for file in inside]
    elif path.suffix.lower() == ".zip":
        found = _zipped(path)
    else:
        return [Found(str(path), partial(read_file, path))]
    if not found:
        remedy = f"Their names end in {', '.join(SUFFIXES)}."
        raise CardwrightError("There are no design files here.", remedy, Place(str(path)))
    return found


def _wanted(path: PurePath) -> bool:
    hidden = any(part.startswith((".", "__MACOSX")) for part in path.parts)
    return path.suffix.lower() in SUFFIXES and not hidden


def _zipped(path: Path) -> list[Found]:
    try:
        archive = zipfile.ZipFile(path)
    except (OSError, zipfile.BadZipFile):
        raise CardwrightError("This zip cannot be opened.", "Download it again.", Place(str(path))) from None
    limits.check(len(archive.namelist()), limits.ZIP_ENTRIES, "files in one zip", Place(str(path)))
    names = sorted((name for name in archive.namelist() if _wanted(PurePath(name))), key=PurePath)
    return [Found(f"{path}/{name}", partial(_read_member, archive, name, f"{path}/{name}")) for name in names]


def _read_member(archive: zipfile.ZipFile, member: str, name: str) -> Source:
    try:
        with archive.open(member) as file:
            return _within_limit(name, file.read(limits.FILE_BYTES + 1))
    except (OSError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        cause = "This file in the zip is damaged or locked with a password."
        raise CardwrightError(cause, "Unpack the zip yourself, or download it again.", Place(name)) from None


def _within_limit(name: str, data: bytes) -> Source:
    limits.check(len(data), limits.FILE_BYTES, "bytes in one file", Place(name))
    return Source(name, data)
