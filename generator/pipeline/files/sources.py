"""The files that a path stands for: itself, or those in a folder or a zip."""

import os
import posixpath
import re
import sys
import zipfile
from collections.abc import Callable
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import IO, Any, NamedTuple

from generator.formats.archives import open_zip, unpack_member
from generator.formats.readers import SUFFIXES, check_size, most_bytes
from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.source import Source

# Excel keeps a "~$" file beside a workbook that is open.
HIDDEN_PREFIXES = (".", "__MACOSX", "~$")
_HIDDEN_PART = re.compile(rf"/(?!\./)(?:{'|'.join(map(re.escape, HIDDEN_PREFIXES))})")
FIRST_READ_BYTES = 65_536


class LazyFile(NamedTuple):
    """A file that is read only when its turn comes."""

    name: str
    # How to read it, unless its name is its path on the disk.
    reader: Callable[[], Source] | None = None
    # Changes whenever the file does. It is 0 where that cannot be told.
    stamp: int = 0

    def read(self) -> Source:
        """Read the file."""
        return self.reader() if self.reader else read_file(self.name)


def read_file(path: Path | str) -> Source:
    """Read a file from the disk, within the limit on size."""
    path = Path(path)
    try:
        with path.open("rb") as file:
            return Source(str(path), _read_within_limit(str(path), file), partial(_read_siblings, path))
    except OSError as error:
        raise _unreadable_error(str(path), error) from None


def files_at(path: Path, endings: tuple[str, ...] = SUFFIXES) -> list[LazyFile]:
    """List the file at `path`, or the input files at any depth of a folder or zip, in sorted order."""
    if not path.is_dir() and path.suffix.lower() != ".zip":
        return [LazyFile(str(path))]
    if found := walk(path, endings):
        return found
    remedy = f"Their names end in {', '.join(SUFFIXES)}."
    raise CardwrightError("There are no design files here.", remedy, Place(str(path)))


def walk(path: Path, endings: tuple[str, ...]) -> list[LazyFile]:
    """List the files with these endings in a folder or a zip, or the one file that `path` is."""
    if path.is_dir():
        return _list_folder(str(path), os.path.realpath(path), endings, set())
    if path.suffix.lower() == ".zip":
        return files_in_zip(str(path), endings)
    return [_stamp_file(str(path), path)] if path.name.lower().endswith(endings) else []


def files_in_zip(name: str, endings: tuple[str, ...], file: IO[bytes] | None = None) -> list[LazyFile]:
    """List a zip's files that have these endings. `file` holds a zip that is not on the disk."""
    archive = _Archive(name, file)
    size = sum(member.file_size for member in archive.list_members(endings))
    limits.check(size, limits.UNPACKED_BYTES, "bytes of designs in one zip, once unpacked", Place(name))
    return [
        LazyFile(
            f"{name}/{member.filename}", partial(archive.read, member), hash((member.CRC, member.file_size))
        )
        for member in archive.list_members((*endings, ".zip"))
    ]


class _Archive:
    """A zip whose files are read in their turn, in this process or in a worker."""

    def __init__(self, name: str, file: IO[bytes] | None = None) -> None:
        self._name, self._file = name, file
        self._opened: dict[int, zipfile.ZipFile] = {}
        self._listed: dict[tuple[str, ...], list[zipfile.ZipInfo]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return _Archive, (self._name, self._file)

    def list_members(self, endings: tuple[str, ...]) -> list[zipfile.ZipInfo]:
        """List the visible files that have these endings, in the order of their paths."""
        if endings not in self._listed:
            members = (each for each in self._open().infolist() if each.filename.lower().endswith(endings))
            visible = (member for member in members if not _is_hidden(member.filename))
            self._listed[endings] = sorted(visible, key=lambda member: member.filename.split("/"))
        return self._listed[endings]

    def read(self, member: zipfile.ZipInfo) -> Source:
        """Unpack one file."""
        inner = f"{self._name}/{member.filename}"
        if inner.lower().endswith(".zip"):
            raise CardwrightError("A zip inside a zip is not read.", "Unpack the outer one.", Place(inner))
        siblings = partial(self._read_folder, posixpath.dirname(member.filename))
        return Source(inner, unpack_member(self._open(), member, inner), siblings)

    def _read_folder(self, folder: str, endings: tuple[str, ...]) -> list[Source]:
        members = self.list_members(endings)
        return [self.read(member) for member in members if posixpath.dirname(member.filename) == folder]

    def _open(self) -> zipfile.ZipFile:
        """Give this process's own handle, since two processes cannot read through one."""
        if os.getpid() not in self._opened:
            self._opened[os.getpid()] = open_zip(self._file or self._name, self._name)
        return self._opened[os.getpid()]


def _is_hidden(path_in_zip: str) -> bool:
    return bool(_HIDDEN_PART.search(f"/{path_in_zip}/"))


def _list_folder(folder: str, real_path: str, endings: tuple[str, ...], visited: set[str]) -> list[LazyFile]:
    """List a folder's files, even those that cannot be opened: each fails in its turn, and alone.

    It goes by the listing's own figures. On Windows, asking about each file takes 80 times as long.
    """
    if real_path in visited:
        return []
    visited.add(real_path)
    try:
        entries = sorted(os.scandir(folder), key=attrgetter("name"))
    except OSError as error:
        return [_defer_error(folder, _unreadable_error(folder, error))]
    files = []
    for entry in entries:
        name = entry.name
        if name.startswith(HIDDEN_PREFIXES):
            continue
        if entry.is_dir():
            files += _list_folder(entry.path, _find_real_path(entry, real_path), endings, visited)
        elif name.lower().endswith(endings) and (entry.is_file() or entry.is_symlink()):
            files.append(_stamp_file(entry.path, entry))
        elif name.lower().endswith(".zip") and entry.is_file():
            try:
                files += files_in_zip(entry.path, endings)
            except CardwrightError as error:
                files.append(_defer_error(entry.path, error))
    return files


def _find_real_path(folder: os.DirEntry[str], real_parent: str) -> str:
    """Give what a folder has in common with any link to it, or any junction on Windows."""
    is_link = folder.is_symlink()
    if sys.platform == "win32":
        is_link = bool(folder.stat(follow_symlinks=False).st_reparse_tag)
    return os.path.realpath(folder) if is_link else real_parent + os.sep + folder.name


def _stamp_file(name: str, file: os.DirEntry[str] | Path) -> LazyFile:
    """Note when a file was changed."""
    try:
        status = file.stat()
    except OSError as error:
        return _defer_error(name, _unreadable_error(name, error))
    stamp = hash((status.st_mtime_ns, status.st_ctime_ns, status.st_size))
    # As `LazyFile(...)`, but without a call in Python for each of 10,000 files.
    return tuple.__new__(LazyFile, (name, None, stamp))


def _defer_error(name: str, error: CardwrightError) -> LazyFile:
    """Make a file that raises `error` when it is read."""
    return LazyFile(name, partial(_raise, error))


def _raise(error: CardwrightError) -> Source:
    raise error


def _unreadable_error(name: str, error: OSError) -> CardwrightError:
    cause = f"This cannot be read: {error.strerror}."
    return CardwrightError(cause, "Check its name, and that you have permission to read it.", Place(name))


def _read_siblings(path: Path, suffixes: tuple[str, ...]) -> list[Source]:
    try:
        files = [file for file in sorted(path.parent.iterdir()) if not file.name.startswith(HIDDEN_PREFIXES)]
    except OSError as error:
        raise _unreadable_error(str(path.parent), error) from None
    return [read_file(file) for file in files if file.suffix.lower() in suffixes and file.is_file()]


def _read_within_limit(name: str, file: IO[bytes]) -> bytes:
    # Asking for the whole limit at once would allocate it for every small file.
    data = file.read(FIRST_READ_BYTES)
    if len(data) == FIRST_READ_BYTES:
        data += file.read(most_bytes(name))
    check_size(len(data), name)
    return data
