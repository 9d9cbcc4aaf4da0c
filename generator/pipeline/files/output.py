"""Writing results: whole or not at all, never over an input or unasked over someone else's file."""

import os
import re
import stat
import sys
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import count
from pathlib import Path

from generator.model.errors import CardwrightError, Place
from generator.model.messages import MessageCode
from generator.pipeline.report import NO_ROOM

DEFAULT_FOLDER = Path("output")
LONGEST_NAME_BYTES = 120
# Windows devices that pathvalidate does not list.
CONSOLE_DEVICES = ("CONIN$", "CONOUT$")
FileIdentity = tuple[int, int | str]
_inputs: ContextVar[tuple[str | Path, ...]] = ContextVar("inputs", default=())


def file_name(text: str) -> str:
    """Turn any text into a file name that is safe on every system."""
    from pathvalidate import is_valid_filename, sanitize_filename
    from pathvalidate.handler import ReservedNameHandler

    # Unprintable characters hide or reverse parts of a name, and macOS refuses some.
    printable = "".join(filter(str.isprintable, " ".join(text.split())))
    sanitized = sanitize_filename(
        unicodedata.normalize("NFC", printable),
        replacement_text="-",
        max_len=LONGEST_NAME_BYTES,
        fs_encoding="utf-8",
        reserved_name_handler=ReservedNameHandler.as_is,
    )
    name = re.sub("-+", "-", sanitized).strip(" .-") or "unit"
    # Devices are looked for last, since trimming can uncover one. Windows takes "Aux .x" for AUX too.
    stem = name.partition(".")[0].rstrip()
    if is_valid_filename(stem, fs_encoding="utf-8", additional_reserved_names=CONSOLE_DEVICES):
        return name
    return f"_{name}"


def result_file(output: Path | None, name: str) -> Path:
    """Return where a result goes: `-o` is the file itself, or the folder in which it is called `name`."""
    if output and output.suffix and not output.is_dir():
        return output
    return (output or DEFAULT_FOLDER) / name


def refuse_to_replace(path: Path) -> None:
    """Raise an error if the file exists: one that is meant for editing may hold a user's own work."""
    if path.exists():
        raise CardwrightError(
            "This file exists already.", MessageCode.NAME_ANOTHER_OUTPUT(), Place(str(path))
        )


@contextmanager
def protect_inputs(inputs: Iterable[str | Path]) -> Iterator[None]:
    """Keep any `Writer` made within this from replacing these files, by whatever name they are reached."""
    token = _inputs.set(tuple(inputs))
    try:
        yield
    finally:
        _inputs.reset(token)


class Writer:
    """Writes the files of one job, and keeps a list of them."""

    def __init__(self) -> None:
        self.written: list[Path] = []
        self.replaced: list[Path] = []
        self.removed: list[Path] = []
        # Other people's files, whose names a result would have had.
        self.passed_over: list[Path] = []
        self.checksums: dict[Path, int] = {}
        self._identities: set[FileIdentity | None] = set()
        self._uses: Counter[str] = Counter()
        self._protected = set(map(identify_file, _inputs.get())) - {None}

    def protect(self, files: Iterable[str | Path]) -> None:
        """Refuse from now on to replace these files too, such as the pictures that a roster names."""
        self._protected |= set(map(identify_file, files)) - {None}

    def unused(self, folder: Path, name: str, suffix: str) -> Path:
        """Return a safe path that this job has not used, in any letter case, and that is no one else's."""
        safe = file_name(name)
        first_key = key = _fold_name(safe + suffix)
        stem = safe
        while self._uses[key] or self._pass_over(folder / f"{stem}{suffix}"):
            self._uses[first_key] = max(self._uses[first_key], 1) + 1
            stem = f"{safe} ({self._uses[first_key]})"
            key = _fold_name(stem + suffix)
        self._uses[key] = 1
        return folder / f"{stem}{suffix}"

    def write(self, path: Path, data: bytes) -> None:
        """Write a file whole or not at all, making its folder if need be."""
        if self._is_input(path):
            cause = "This is one of the inputs, so the result cannot replace it."
            raise CardwrightError(cause, MessageCode.NAME_ANOTHER_OUTPUT(), Place(str(path)))
        partial = path.parent / f".{os.urandom(6).hex()}.part"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            earlier = path.stat() if path.exists() else None
            _write_like(partial, data, earlier)
            partial.replace(path)
        except OSError as error:
            cause = f"This cannot be written: {error.strerror}."
            raise CardwrightError(cause, _suggest_remedy(error), Place(str(path))) from None
        finally:
            with suppress(OSError):
                partial.unlink()
        self.written.append(path)
        self.checksums[path] = zlib.crc32(data)
        self._identities.add(identify_file(path))
        if earlier:
            self.replaced.append(path)

    def has_written(self, path: Path) -> bool:
        """Tell whether this job wrote a file, by whatever spelling of its name."""
        return identify_file(path) in self._identities

    def remove(self, path: Path) -> None:
        """Remove a result of an earlier run."""
        path.unlink(missing_ok=True)
        self.removed.append(path)

    def _is_input(self, path: Path) -> bool:
        return bool(self._protected) and identify_file(path) in self._protected

    def _pass_over(self, path: Path) -> bool:
        """Note a path that holds someone else's file, and tell whether it does. `write` refuses an input."""
        if not os.path.lexists(path) or self._is_input(path):
            return False
        from generator.pipeline.files.authorship import is_ours

        if is_ours(path):
            return False
        self.passed_over.append(path)
        return True


class ResultWriter(Writer):
    """Writes a command's results. Only the file that the user named may replace one that is not ours."""

    def __init__(self, named: Path | None) -> None:
        super().__init__()
        self._named = named

    def write(self, path: Path, data: bytes) -> None:
        """Write a file, with a number after its name if someone else's is in the way."""
        stem, numbers = path.stem, count(2)
        while path != self._named and self._pass_over(path):
            path = path.with_stem(f"{stem} ({next(numbers)})")
        super().write(path, data)


def _write_like(path: Path, data: bytes, earlier: os.stat_result | None) -> None:
    """Write a new file with the owner and permissions of the one that it will replace."""
    if earlier is None:
        path.write_bytes(data)
        return
    path.touch(0o600)
    path.write_bytes(data)
    if sys.platform != "win32":
        # Only an administrator may give a file away, and some disks keep neither owners nor permissions.
        with suppress(OSError):
            os.chown(path, -1, earlier.st_gid)
            os.chown(path, earlier.st_uid, -1)
        with suppress(OSError):
            path.chmod(stat.S_IMODE(earlier.st_mode))


def identify_file(path: str | Path) -> FileIdentity | None:
    """Give what is the same for every name of a file, or None if there is no such file."""
    with suppress(OSError, ValueError):
        status = Path(path).stat()
        # Some network drives on Windows number no files.
        return status.st_dev, status.st_ino or os.path.normcase(os.path.realpath(path))
    return None


def _fold_name(name: str) -> str:
    """Fold a name as Windows does, to upper case, and as macOS does, with its accents apart."""
    return unicodedata.normalize("NFD", name.upper().casefold())


def _suggest_remedy(error: OSError) -> str:
    if error.errno in NO_ROOM:
        return "Make room on the disk, or choose another."
    if isinstance(error, PermissionError) and error.filename2:
        return "If it is open in a viewer, close it and try again."
    return "Choose a name and a folder that you may write to."


class MemoryWriter(Writer):
    """Holds the files that would have been written."""

    def __init__(self) -> None:
        super().__init__()
        self.files: dict[Path, bytes] = {}

    def write(self, path: Path, data: bytes) -> None:
        """Keep the file's path and its bytes."""
        self.files[path] = data
