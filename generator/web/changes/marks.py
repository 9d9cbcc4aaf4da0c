"""What a step on the play screen does to a draft."""

import json
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple, Self

from generator.model.errors import CardwrightError
from generator.model.roster import Roster
from generator.pipeline.rosters.embedding import embed_named_files
from generator.pipeline.rosters.marking import Owner, check_cleared, mark_owner, single_out
from generator.pipeline.rosters.playing import PlayedEntry, list_played_entries
from generator.web.work.drafts import DRAFT, Draft, open_draft
from generator.web.work.state import AppState, open_to_change, store_draft
from generator.web.work.workspace import Workspace

CHANGED = "That was not recorded, as the roster had changed, perhaps in another tab.", "Mark it again."


class MarkRequest(NamedTuple):
    """One step: new counts for some marks of one unit of the roster, or of its members."""

    # That of the draft which the screen had.
    stamp: str
    entry_id: str
    # By the id of each owner, and then by key.
    counts: Mapping[str, Mapping[str, int]]
    # The screen's name for this step, or for the one that it takes back.
    step: str
    undoes: str

    @classmethod
    def read(cls, form: Mapping[str, str]) -> Self:
        """Read a form, whose `counts` is JSON."""
        counts: dict[str, dict[str, int]] = defaultdict(dict)
        try:
            for mark_id, count in json.loads(form.get("counts", "")).items():
                owner_id, key = mark_id.split("/", 1)
                counts[owner_id][key] = int(str(count))
            (entry_id,) = {owner_id.partition(".")[0] for owner_id in counts}
        except (ValueError, AttributeError, RecursionError):
            raise CardwrightError(*CHANGED) from None
        return cls(form.get("stamp", ""), entry_id, counts, form.get("step", ""), form.get("undoes", ""))


def record_marks(state: AppState, work: Workspace, job: str, asked: MarkRequest) -> PlayedEntry:
    """Store a step, and give its unit as it then stands. Sending it twice does no harm."""
    marker = _Marker(state, work, asked)
    before = open_to_change(state, work, job)
    if not marker.list_changes(before):
        return marker.find_entry(before)
    if asked.stamp != work.stamp_of(job):
        raise CardwrightError(*CHANGED)
    history = state.history[job]
    # The draft as it was is exact, where counts would leave a `count` split, or native damage as boxes.
    goes_back = bool(asked.undoes and history and history[-1].field == _name_field(asked.undoes))
    after = Draft.of(job, json.loads(history.pop().draft)) if goes_back else marker.mark(before)
    is_split = sum(1 for _ in after.root.walk()) != sum(1 for _ in before.root.walk())
    store_draft(
        state, work, after, rearranged=is_split, field=_name_field(asked.step), undoable=not goes_back
    )
    return marker.find_entry(open_draft(work, job))


def _name_field(step: str) -> str:
    return step and f"play {step}"


class _Marker(NamedTuple):
    """Finds a request's marks in any version of a draft, and makes them."""

    state: AppState
    work: Workspace
    asked: MarkRequest

    def find_entry(self, draft: Draft) -> PlayedEntry:
        entries = list_played_entries(self.state.as_shown(draft, self.work).side)
        found = next((entry for entry in entries if entry.id == self.asked.entry_id), None)
        if found is None or not found.converted.profiles:
            raise CardwrightError(*CHANGED)
        return found

    def find_owner(self, draft: Draft, owner_id: str) -> Owner:
        if (owner := self.find_entry(draft).find_owner(owner_id)) is None:
            raise CardwrightError(*CHANGED)
        return owner

    def list_changes(self, draft: Draft) -> dict[str, dict[str, int]]:
        """Give the counts that the draft does not have yet, by their owners' ids."""
        changes = {}
        for owner_id, counts in self.asked.counts.items():
            marks = self.find_owner(draft, owner_id).marks
            if not all(key in marks and 0 <= count <= marks[key].size for key, count in counts.items()):
                raise CardwrightError(*CHANGED)
            if changed := {key: count for key, count in counts.items() if count != marks[key].crossed}:
                changes[owner_id] = changed
        return changes

    def mark(self, draft: Draft) -> Draft:
        """Give the draft with the marks made. A cross that other damage keeps in place is refused."""
        for owner_id, counts in self.list_changes(draft).items():
            draft = self._with_own_members(draft)
            owner = self.find_owner(draft, owner_id)
            draft = Draft(draft.job, mark_owner(draft.roster, owner, counts))
            if cleared := [key for key, count in counts.items() if count < owner.marks[key].native]:
                marks = self.find_owner(draft, owner_id).marks
                for key in marks.keys() & cleared:
                    check_cleared(marks[key], counts[key])
        return draft

    def _with_own_members(self, draft: Draft) -> Draft:
        """Write out a squadron that is one of a `count`, or is named by its file, to mark its members."""
        entry = self.find_entry(draft)
        unit = entry.converted.unit
        if not unit.members or _lists_members_once(draft.roster, unit.entry_id):
            return draft
        roster, entry_id = single_out(draft.roster, unit.entry_id, entry.position)
        return Draft(draft.job, embed_named_files(roster, DRAFT, self.state.uploads(self.work), [entry_id]))


def _lists_members_once(roster: Roster, entry_id: int) -> bool:
    return any(each.id == entry_id and each.members and each.count == 1 for each in roster.all_entries())
