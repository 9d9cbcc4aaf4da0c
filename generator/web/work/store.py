"""The one module that reads and writes the page's work, so that no reload, tab or restart loses it.

In the work's folder, `work.json` has the open drafts, `saved/` a file for each saved one, and `files/` each
dropped file under its digest. `names.json` repeats what those are called, for when `work.json` is lost.
"""

import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, replace
from hashlib import sha256
from pathlib import Path
from secrets import token_hex

from generator.model.errors import CardwrightError, Place
from generator.model.source import Source
from generator.pipeline.files.output import Writer
from generator.pipeline.files.sources import read_file
from generator.web.work import strays
from generator.web.work.workspace import JOBS, Data, Shelved, Workspace

# Format 1 had no shelf and no other side, so it is read as work with neither.
FORMAT = 2
INDEX, SHELF, FILES = "work.json", "saved", "files"
LONGEST_WAIT_SECONDS = 120
_DIGEST = re.compile("[0-9a-f]{64}")
_SAVED_FILE = re.compile(r"[0-9a-f]{16}\.json")
_UNREADABLE = (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError)


class WorkspaceStore:
    """Every request reads the work afresh, so tabs and servers all see the same.

    Nothing stored is deleted unless it is named, and whatever is stored is listed.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._index, self._names = folder / INDEX, folder / "names.json"
        self._files, self._shelf = folder / FILES, folder / SHELF
        # Dropped files, by digest, that are written once the work lists them.
        self._pending: dict[str, bytes] = {}
        self._last_index = _read_or_empty(self._index)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other servers on this folder waiting, so that none overwrites a change that it never read."""
        with ExitStack() as held:
            # In a browser there is no other process.
            if sys.platform != "emscripten":
                self._acquire_lock(held)
            held.callback(self._pending.clear)
            yield

    def was_changed_elsewhere(self) -> bool:
        """Tell whether the work has changed since this store last wrote it or was asked."""
        last, self._last_index = self._last_index, _read_or_empty(self._index)
        return last != self._last_index

    def load(self) -> Workspace:
        """Read the work. A `work.json` that cannot be read is refused, and left as it is."""
        work = self._read_index()
        self._list_strays(work)
        return work

    def save(self, work: Workspace) -> None:
        """Replace the stored work in one step."""
        for digest in self._pending.keys() & work.files.values():
            Writer().write(self._files / digest, self._pending.pop(digest))
        self.record_names(work)
        index = _write_index(work)
        Writer().write(self._index, index)
        self._last_index = index

    def record_names(self, work: Workspace) -> None:
        """Bring `names.json` up to date."""
        names = json.dumps({"files": work.files, "shelf": work.shelf}, default=asdict).encode()
        if (work.files or work.shelf or self._names.exists()) and names != _read_or_empty(self._names):
            Writer().write(self._names, names)

    def shelve(self, draft: Data, key: str = "") -> str:
        """Store a draft in a file of its own, which no edit of another has to rewrite, and give its key."""
        key = key or token_hex(8)
        Writer().write(self._shelf / f"{key}.json", json.dumps(draft).encode())
        return key

    def shelved(self, key: str, name: str) -> Data:
        """Read the shelved draft that the user knows by `name`."""
        if (draft := self._read_shelved(key)) is not None:
            return draft
        remedy = f"Restore {self._shelf / key}.json from a backup, or delete it under Saved."
        raise CardwrightError(f"The saved file of {name} cannot be read.", remedy)

    def holds(self, key: str, draft: Data) -> bool:
        """Tell whether a shelved draft is the same as this one."""
        return _read_or_empty(self._shelf / f"{key}.json") == json.dumps(draft).encode()

    def copy_files(self, work: Workspace) -> dict[str, bytes]:
        """Give all that is stored of the work, by each file's path within the folder."""
        dropped = {name: each for name, each in work.files.items() if (self._files / each).is_file()}
        paths = [*(f"{SHELF}/{key}.json" for key in work.shelf), *(f"{FILES}/{n}" for n in dropped.values())]
        index = _write_index(replace(work, files=dropped))
        return {INDEX: index, **{path: _read_or_empty(self.folder / path) for path in paths}}

    def discard(self, key: str) -> None:
        """Delete the file of a draft that has left the shelf."""
        with suppress(OSError):
            (self._shelf / f"{key}.json").unlink()

    def keep(self, data: bytes) -> str:
        """Hold a file under its digest, so an upload never chooses a name on the disk."""
        digest = sha256(data).hexdigest()
        self._pending[digest] = data
        return digest

    def remove_files(self, work: Workspace, names: list[str]) -> None:
        """Store the work without these dropped files, and delete them."""
        removed = {work.files.pop(name) for name in names}
        self.save(work)
        for digest in removed - {*work.files.values()}:
            with suppress(OSError):
                (self._files / digest).unlink()

    def sources(self, work: Workspace) -> list[Source]:
        """Read the uploads. A file that is gone is left out, and any entry that names it says so."""
        read = ((name, self._read_dropped(digest)) for name, digest in work.files.items())
        return [Source(name, data) for name, data in read if data is not None]

    def _acquire_lock(self, held: ExitStack) -> None:
        from filelock import FileLock, Timeout

        try:
            held.enter_context(FileLock(f"{self.folder}.lock", timeout=LONGEST_WAIT_SECONDS))
        except Timeout:
            cause = "Another cardwright is busy with the same work."
            raise CardwrightError(cause, "Let it finish, or stop it, and try again.") from None
        except OSError:
            # If the folder cannot be written, saving will say so.
            pass

    def _read_index(self) -> Workspace:
        try:
            index = self._index.read_bytes()
        except FileNotFoundError:
            return Workspace()
        except OSError:
            index = b""
        remedy = (
            "Restore it from a backup, or move it away to start afresh. "
            "Your dropped files, and all that is under Saved, will still be there."
        )
        return parse_index(index, remedy, Place(str(self._index)))

    def _list_strays(self, work: Workspace) -> None:
        """Add to the work each stored file that it does not list, under the name that it last had."""
        digests = _list_folder(self._files, _DIGEST) - {*work.files.values()}
        keys = {Path(name).stem for name in _list_folder(self._shelf, _SAVED_FILE)} - work.shelf.keys()
        if not (digests or keys):
            return
        known = Workspace()
        with suppress(*_UNREADABLE):
            known = _read_workspace(json.loads(self._names.read_bytes()))
        named = {name: each for name, each in known.files.items() if each in digests}
        files = {name: each for name, each in named.items() if name not in work.files}
        for digest in sorted(digests - {*files.values()}):
            files[strays.name_file(digest, _read_or_empty(self._files / digest))] = digest
        shelf = {key: each for key, each in known.shelf.items() if key in keys}
        for key in sorted(keys - shelf.keys()):
            with suppress(OSError):
                written = (self._shelf / f"{key}.json").stat().st_mtime
                shelf[key] = strays.describe_draft(self._read_shelved(key), written)
        work.files, work.shelf = files | work.files, shelf | work.shelf

    def _read_shelved(self, key: str) -> Data | None:
        return parse_draft(_read_or_empty(self._shelf / f"{key}.json"))

    def _read_dropped(self, digest: str) -> bytes | None:
        if digest in self._pending:
            return self._pending[digest]
        path = self._files / digest
        return read_file(path).data if path.is_file() else None


def parse_index(index: bytes, remedy: str, place: Place) -> Workspace:
    """Read a `work.json`. `remedy` says what to do if it is damaged."""
    with suppress(*_UNREADABLE):
        saved = json.loads(index)
        if saved.pop("format") > FORMAT:
            raise CardwrightError("A newer cardwright saved this work.", "Upgrade cardwright.", place)
        work = _read_workspace(saved)
        if all(isinstance(work.drafts[job], dict) and work.revisions[job] >= 0 for job in JOBS):
            return work
    raise CardwrightError("The page's saved work cannot be read.", remedy, place)


def parse_draft(stored: bytes) -> Data | None:
    """Read a shelved draft's file, unless it is damaged."""
    with suppress(*_UNREADABLE):
        if isinstance(draft := json.loads(stored), dict):
            return draft
    return None


def _write_index(work: Workspace) -> bytes:
    return json.dumps({"format": FORMAT, **vars(work)}, default=asdict).encode()


def _read_workspace(saved: Data) -> Workspace:
    shelf = {key: Shelved(**each) for key, each in saved.pop("shelf", {}).items()}
    files = {name: str(digest) for name, digest in saved.pop("files", {}).items()}
    settings = {name: value for name, value in saved.pop("settings", {}).items() if isinstance(value, str)}
    return Workspace(**saved, settings=settings, files=files, shelf=shelf)


def _read_or_empty(path: Path) -> bytes:
    with suppress(OSError):
        return path.read_bytes()
    return b""


def _list_folder(folder: Path, pattern: re.Pattern[str]) -> set[str]:
    with suppress(OSError):
        return set(filter(pattern.fullmatch, os.listdir(folder)))  # noqa: PTH208 - asked at every request
    return set()
