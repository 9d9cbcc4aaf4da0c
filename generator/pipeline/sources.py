"""The files that a path stands for: itself, or those in a folder or a zip."""

import os
import posixpath
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from generator.formats import SUFFIXES
from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.source import Source

HIDDEN = (".", "__MACOSX")


class Found(NamedTuple):
    """A file that is read only when its turn comes."""

    name: str
    read: Callable[[], Source]
    # Changes whenever the file does.
    stamp: str = ""


def read_file(path: Path | str) -> Source:
    path = Path(path)
    try:
        with path.open("rb") as file:
            return Source(str(path), _within_limit(str(path), file), partial(_beside, path))
    except OSError as error:
        raise _unreadable(str(path), error) from None


def files_at(path: Path) -> list[Found]:
    """Folders and zips are searched in depth, in sorted order."""
    if not path.is_dir() and path.suffix.lower() != ".zip":
        return [Found(str(path), partial(read_file, path))]
    if found := list(walk(path, SUFFIXES)):
        return found
    remedy = f"Their names end in {', '.join(SUFFIXES)}."
    raise CardwrightError("There are no design files here.", remedy, Place(str(path)))


def walk(path: Path, endings: tuple[str, ...]) -> Iterator[Found]:
    """The files with these endings in a folder or a zip, or the one file that `path` is."""
    if path.is_dir():
        yield from _in_folder(str(path), endings, set())
    elif path.suffix.lower() == ".zip":
        yield from zipped(str(path), endings)
    elif path.name.lower().endswith(endings):
        yield _on_disk(str(path))


def zipped(name: str, endings: tuple[str, ...], file: IO[bytes] | None = None) -> list[Found]:
    """`file` holds a zip that is not on the disk."""
    try:
        archive = zipfile.ZipFile(file or name)
    except (OSError, zipfile.BadZipFile, NotImplementedError, ValueError):
        raise CardwrightError("This zip cannot be opened.", "Download it again.", Place(name)) from None
    limits.check(len(archive.infolist()), limits.ZIP_ENTRIES, "files in one zip", Place(name))
    members = {tuple(member.filename.split("/")): member for member in archive.infolist()}
    return [
        Found(f"{name}/{m.filename}", partial(_read_member, archive, name, m), f"{m.CRC} {m.file_size}")
        for parts, m in sorted(members.items(), key=lambda pair: pair[0])
        if parts[-1].lower().endswith(endings) and not any(p != "." and p.startswith(HIDDEN) for p in parts)
    ]


def _in_folder(folder: str, endings: tuple[str, ...], visited: set[str]) -> Iterator[Found]:
    """What cannot be opened is listed too, so that it fails in its turn and costs nothing else."""
    if (real := os.path.realpath(folder)) in visited:
        return
    visited.add(real)
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        yield _failing(folder, _unreadable(folder, error))
        return
    for entry in (entry for entry in entries if not entry.name.startswith(HIDDEN)):
        if entry.is_dir():
            yield from _in_folder(entry.path, endings, visited)
        elif entry.name.lower().endswith(endings) and (entry.is_file() or entry.is_symlink()):
            yield _on_disk(entry.path)
        elif entry.name.lower().endswith(".zip") and entry.is_file():
            try:
                yield from zipped(entry.path, endings)
            except CardwrightError as error:
                yield _failing(entry.path, error)


def _on_disk(name: str) -> Found:
    try:
        status = os.stat(name)  # noqa: PTH116 - a Path for each of 10,000 files doubles the time of a scan
    except OSError as error:
        return _failing(name, _unreadable(name, error))
    return Found(
        name, partial(read_file, name), f"{status.st_mtime_ns} {status.st_ctime_ns} {status.st_size}"
    )


def _failing(name: str, error: CardwrightError) -> Found:
    def read() -> Source:
        raise error

    return Found(name, read)


def _unreadable(name: str, error: OSError) -> CardwrightError:
    cause = f"This cannot be read: {error.strerror}."
    return CardwrightError(cause, "Check its name and who may read it.", Place(name))


def _beside(path: Path, suffixes: tuple[str, ...]) -> list[Source]:
    files = (file for file in sorted(path.parent.iterdir()) if not file.name.startswith(HIDDEN))
    return [read_file(file) for file in files if file.suffix.lower() in suffixes and file.is_file()]


def _read_member(archive: zipfile.ZipFile, zip_name: str, member: zipfile.ZipInfo) -> Source:
    def beside(suffixes: tuple[str, ...]) -> list[Source]:
        return [
            _read_member(archive, zip_name, other)
            for other in sorted(archive.infolist(), key=lambda other: other.filename)
            if other.filename.lower().endswith(suffixes)
            and posixpath.dirname(other.filename) == posixpath.dirname(member.filename)
        ]

    name = f"{zip_name}/{member.filename}"
    try:
        with archive.open(member) as file:
            return Source(name, _within_limit(name, file), beside)
    except (OSError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        cause = "This file in the zip is damaged or locked with a password."
        raise CardwrightError(cause, "Unpack the zip yourself, or download it again.", Place(name)) from None


def _within_limit(name: str, file: IO[bytes]) -> bytes:
    # Asking for the whole limit at once would allocate it for every small file.
    data = file.read(1 << 16)
    if len(data) == 1 << 16:
        data += file.read(limits.FILE_BYTES)
    limits.check(len(data), limits.FILE_BYTES, "bytes in one file", Place(name))
    return data
