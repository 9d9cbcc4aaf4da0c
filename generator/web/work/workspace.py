"""What the user has made on the page, kept on the disk so that no reload, tab or restart loses it."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from typing import Any

from generator.model.errors import CardwrightError, Place
from generator.model.source import Source
from generator.pipeline.files.output import Writer
from generator.pipeline.files.sources import read_file
from generator.pipeline.files.user_folders import data_folder
from generator.pipeline.printing.options import OPTIONS, PrintOptions

# Format 1 had no shelf and no other side, so it is read as work with neither.
FORMAT = 2
# The print options that are settings of the page.
PAGE_OPTIONS = [name for name, info in OPTIONS.items() if info.label]
# How many entries, units and profiles the server keeps: enough for the largest roster, and for its rival.
REMEMBERED = 2_500
JOBS = ("cards", "squadron", "roster")
# The contents of one of our YAML files, as plain lists, mappings and text.
Data = dict[str, Any]


def blank(job: str) -> Data:
    """Give a job's draft with nothing in it."""
    return {"kind": "squadron" if job == "squadron" else "roster"}


@dataclass(frozen=True)
class Shelved:
    """What the Saved menu says of a roster or a squadron that is not open."""

    job: str
    name: str
    units: int
    when: str


@dataclass
class Workspace:
    """The contents of `work.json`."""

    drafts: dict[str, Data] = field(default_factory=lambda: {job: blank(job) for job in JOBS})
    # Each goes up when a draft's entries change places, so that an older tab cannot edit the wrong one.
    revisions: dict[str, int] = field(default_factory=lambda: dict.fromkeys(JOBS, 0))
    settings: dict[str, str] = field(default_factory=dict)
    # The digest of each uploaded file, by its name, with the newest last.
    files: dict[str, str] = field(default_factory=dict)
    # By the key of the file that holds each.
    shelf: dict[str, Shelved] = field(default_factory=dict)
    # The key of the shelved roster that the open one faces.
    other_side: str = ""

    def rules_of(self, job: str) -> str:
        """Give the ruleset that is chosen for a whole draft. Only the print list has one."""
        return self.settings.get("rules", "") if job == "cards" else ""

    @property
    def options(self) -> PrintOptions:
        """How the cards are shown and printed. An option that does not apply waits, as a bleed does."""
        stored = {name: value for name, value in self.settings.items() if name in PAGE_OPTIONS and value}
        chosen = PrintOptions.of(
            {name: value if OPTIONS[name].choices else True for name, value in stored.items()}
        )
        return chosen.without(name for name in stored if not OPTIONS[name].applies(chosen))


def work_folder() -> Path:
    """Give the folder in which the page keeps its work."""
    return data_folder() / "work"


class WorkspaceStore:
    """Every request reads the file afresh, so tabs and servers all see the same work."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._index, self._files = folder / "work.json", folder / "files"
        self._shelf = folder / "saved"

    def load(self) -> Workspace:
        """Read the work. A file that cannot be read is refused, and left as it is."""
        place = Place(str(self._index))
        try:
            saved = json.loads(self._index.read_bytes())
            if saved.pop("format") > FORMAT:
                raise CardwrightError("A newer cardwright saved this work.", "Upgrade cardwright.", place)
            shelf = {key: Shelved(**each) for key, each in saved.pop("shelf", {}).items()}
            work = Workspace(**saved, shelf=shelf)
            if all(isinstance(work.drafts[job], dict) and work.revisions[job] >= 0 for job in JOBS):
                return work
        except FileNotFoundError:
            return Workspace()
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            pass
        remedy = "Restore it from a backup, or move it away to start afresh."
        raise CardwrightError("The page's saved work cannot be read.", remedy, place)

    def save(self, work: Workspace) -> None:
        """Replace the stored work in one step."""
        Writer().write(self._index, json.dumps({"format": FORMAT, **vars(work)}, default=asdict).encode())

    def shelve(self, draft: Data, key: str = "") -> str:
        """Store a draft in a file of its own, which no edit of another has to rewrite, and give its key."""
        key = key or token_hex(8)
        Writer().write(self._shelf / f"{key}.json", json.dumps(draft).encode())
        return key

    def shelved(self, key: str) -> Data:
        """Read a shelved draft."""
        path = self._shelf / f"{key}.json"
        with suppress(OSError, ValueError):
            if isinstance(draft := json.loads(path.read_bytes()), dict):
                return draft
        remedy = "Restore it from a backup, or delete it under Saved."
        raise CardwrightError("This saved roster cannot be read.", remedy, Place(str(path)))

    def discard(self, key: str) -> None:
        """Delete the file of a draft that has left the shelf."""
        with suppress(OSError):
            (self._shelf / f"{key}.json").unlink()

    def keep(self, data: bytes) -> str:
        """Store a file under its digest, so an upload never chooses a name on the disk."""
        digest = sha256(data).hexdigest()
        Writer().write(self._files / digest, data)
        return digest

    def sources(self, work: Workspace) -> list[Source]:
        """Read the uploads. A file that is gone is left out, and any entry that names it says so."""
        kept = {name: self._files / digest for name, digest in work.files.items()}
        return [Source(name, read_file(path).data) for name, path in kept.items() if path.is_file()]

    def tidy(self, work: Workspace) -> None:
        """Delete the stored files that the work no longer lists."""
        for digest in {path.name for path in self._files.glob("*")} - {*work.files.values()}:
            with suppress(OSError):
                (self._files / digest).unlink()
