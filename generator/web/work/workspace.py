"""What the user has made on the page. `store.py` keeps it."""

import json
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import blake2s
from pathlib import Path
from typing import Any, TypeVar

from generator.pipeline.files.user_folders import data_folder
from generator.pipeline.printing.options import OPTIONS, PrintOptions

# The print options that are settings of the page.
PAGE_OPTIONS = [name for name, info in OPTIONS.items() if info.label]
# How many entries, units and profiles the server keeps: enough for the largest roster, and for its rival.
REMEMBERED = 2_500
JOBS = ("cards", "squadron", "roster")
# The contents of one of our YAML files, as plain lists, mappings and text.
Data = dict[str, Any]
T = TypeVar("T")
# The settings that make up the print option `back_offset`, in millimetres.
BACK_SHIFTS = ("back_right", "back_down")
_SWITCHED = "sides switched"


def blank(job: str) -> Data:
    """Give a job's draft with nothing in it."""
    return {"kind": "squadron" if job == "squadron" else "roster"}


def format_time(timestamp: float) -> str:
    """Write a time as the Saved menu shows it."""
    return datetime.fromtimestamp(timestamp).astimezone().strftime("%d %b %Y, %H:%M").lstrip("0")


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

    def opened_copy(self, job: str) -> str:
        """Give the key of the kept copy from which a job's draft was opened, if it was."""
        return self.settings.get(f"{job} copy", "")

    def set_opened_copy(self, job: str, key: str) -> None:
        """Note that key among the settings, where the stored format has room for it."""
        self.settings.pop(f"{job} copy", None)
        if key:
            self.settings[f"{job} copy"] = key

    @property
    def is_switched(self) -> bool:
        """Whether the open side is the second in its pack."""
        return _SWITCHED in self.settings

    def in_side_order(self, sides: list[T]) -> list[T]:
        """Put the open side and the other in their pack's order, which decides bands and numbers."""
        return sides[::-1] if self.is_switched else sides

    def set_other_side(self, key: str, *, is_switch: bool = False) -> None:
        """Have the open roster face a shelved one, or none. A switch leaves the two in their order."""
        was_switched = self.settings.pop(_SWITCHED, None)
        if is_switch and not was_switched:
            self.settings[_SWITCHED] = "yes"
        self.other_side = key

    def stamp_of(self, job: str) -> str:
        """Give a digest that changes whenever a job's draft does."""
        return blake2s(json.dumps([self.drafts[job], self.rules_of(job)]).encode(), digest_size=8).hexdigest()

    @property
    def options(self) -> PrintOptions:
        """How the cards are shown and printed. An option that does not apply waits, as a bleed does."""
        stored = {name: value for name, value in self.settings.items() if name in PAGE_OPTIONS and value}
        given = {name: value if OPTIONS[name].choices else True for name, value in stored.items()}
        if any(map(self.settings.get, BACK_SHIFTS)):
            given["back_offset"] = ",".join(self.settings.get(name) or "0" for name in BACK_SHIFTS)
        chosen = PrintOptions.of(given)
        return chosen.without(name for name in given if not OPTIONS[name].applies(chosen))


def work_folder() -> Path:
    """Give the folder in which the page keeps its work."""
    return data_folder() / "work"
