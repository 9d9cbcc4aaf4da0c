"""A job's draft: the roster that the page edits."""

import json
from functools import cached_property, lru_cache, partial

from generator.formats.yaml.export import describe_roster, describe_squadron
from generator.formats.yaml.reader import YamlNode
from generator.formats.yaml.roster import read_entry, read_roster_data
from generator.games.registry import KINDS
from generator.model import limits
from generator.model.bounded_cache import BoundedCache
from generator.model.errors import KeyPath, Place
from generator.model.roster import Roster, RosterEntry
from generator.pipeline.files.output import file_name
from generator.web.work.tree import Node, tree_of
from generator.web.work.workspace import REMEMBERED, Data, Workspace

# What messages call the draft, in place of a file.
DRAFT = "(this page)"
# And what they call a list that was pasted.
PASTED = "Pasted list.txt"
MOST_UNITS = 1_000
# What the squadron builder takes.
SQUADRON_MEMBERS = next(kind.members for kind in KINDS.values() if kind.members)
_ENTRIES: BoundedCache[tuple[str, KeyPath, str], RosterEntry] = BoundedCache(REMEMBERED)


class Draft:
    """The roster of one job. The squadron builder's has a single entry, its squadron."""

    def __init__(self, job: str, roster: Roster) -> None:
        self.job, self.roster = job, roster

    @classmethod
    def of(cls, job: str, data: Data, owner: str = "") -> "Draft":
        """Read a draft as it is stored. Equal drafts share their entries, unless their owners differ."""
        return cls(job, _read_draft(owner or job, json.dumps(data)))

    @property
    def title(self) -> str:
        """What the page calls it."""
        return "The print list" if self.job == "cards" else self.roster.name or f"Unnamed {self.job}"

    @property
    def side_name(self) -> str:
        """What a pack calls it. A roster is called the same there as on the page."""
        return self.title if self.job == "roster" else self.roster.name or self.job

    @property
    def file_stem(self) -> str:
        """What its downloads are called."""
        return file_name(self.side_name)

    @property
    def file_name(self) -> str:
        """The name under which it is saved, and which a pack takes if the roster has none."""
        return f"{self.file_stem}.yaml"

    @property
    def unit_count(self) -> int:
        """How many units it lists, with a squadron counted as its members."""
        return sum(entry.count for entry in self.roster.all_entries() if not entry.is_squadron)

    @cached_property
    def root(self) -> Node:
        """The top of the page's list."""
        return tree_of(self.roster.entries[0] if self.job == "squadron" else self.roster)

    @property
    def data(self) -> Data:
        """The draft as it is stored and saved."""
        return (
            describe_squadron(self.roster.entries[0])
            if self.job == "squadron"
            else describe_roster(self.roster)
        )


@lru_cache(maxsize=8)
def _read_draft(owner: str, stored: str) -> Roster:
    """Read a stored draft, once for each version of it."""
    return read_roster_data(json.loads(stored), DRAFT, partial(_read_entry_once, owner))


def _read_entry_once(owner: str, node: YamlNode) -> RosterEntry:
    """Read an entry, or give the same object as before if no edit changed it. The caches know it by that."""
    key = owner, node.path, json.dumps(node.data)
    if key not in _ENTRIES:
        _ENTRIES[key] = read_entry(node)
    return _ENTRIES[key]


def open_draft(work: Workspace, job: str) -> Draft:
    """Read the draft of one of the `JOBS`."""
    return Draft.of(job, work.drafts[job])


def check_fits(draft: Draft) -> None:
    """Refuse a draft that the page could not read back."""
    data = draft.data
    limits.check(len(json.dumps(data)), limits.FILE_BYTES, "bytes in one roster", Place())
    entries = sum(1 for _ in Draft.of(draft.job, data).root.walk()) - 1
    limits.check(entries, MOST_UNITS, "entries for the page", Place())
