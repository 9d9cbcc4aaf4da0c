"""Carrying out one request of the editor: changing the entry, checking it, and carrying its damage over."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from generator.model.errors import CardwrightError, Problem, raise_any
from generator.model.messages import MessageCode, join_sentences
from generator.model.roster import Roster, RosterEntry
from generator.pipeline.customising.controls import RecordList, read_typed
from generator.pipeline.customising.damage import carry_through_refit, describe_shift
from generator.pipeline.customising.form import OUTDATED, ActionRequest, DesignForm
from generator.pipeline.customising.workshop import revert
from generator.pipeline.rosters import editing
from generator.rules.profile import Profile
from generator.web.changes.edits import EditRequest, EditResult
from generator.web.designer.editor import DesignEditor
from generator.web.wording import PAGE_WORDINGS, PageWording
from generator.web.work.drafts import DRAFT, Draft

# Where notices go that are about no one field.
TOP = "design"
EDITOR_WORDINGS = PAGE_WORDINGS | {
    MessageCode.EDIT_THE_FILE: "",
    MessageCode.ADD_KEY: "",
    MessageCode.ADD_ONE_OF: "",
    MessageCode.REMOVE_LINE: "Leave it empty.",
}


class EditorWording(PageWording):
    """Words messages for someone who sees a design's fields, and no file."""

    def __init__(self, form: DesignForm[Any]) -> None:
        super().__init__()
        self.wordings, self._labels = {**EDITOR_WORDINGS, **form.wordings}, form.labels

    def label_key(self, key: str) -> str:
        """Give the label that the editor has for a key."""
        return self._labels.label_key(key)

    def word_refusal(self, problem: Problem) -> str:
        """Word why the editor refuses a change."""
        return f"Not changed. {self.word(join_sentences(problem.cause, problem.remedy))}"


def apply_action(edit: EditRequest) -> EditResult:
    """Change the entry as a request asks. A refusal is put beside the control, and changes nothing."""
    editor, before = DesignEditor.open(edit.state, edit.work, edit.node), edit.profile()
    if editor is None:
        raise CardwrightError("This entry has no design to customise.", "Choose another.")
    customise = partial(editor.workshop.customise, editor.entry, editor.editable)
    request = ActionRequest(edit.form, editor.entry, editor.editable, before, editor.house, customise)
    try:
        entry = _change_entry(editor, request)
        after = _convert_entry(edit, entry)
        if after:
            raise_any(editor.form.check_change(request, after))
        elif before:
            raise_any(_list_conversion_problems(edit, entry))
    except CardwrightError as error:
        beside = f"{TOP}:{edit.form.get('field') or edit.form.get('beside', '')}"
        edit.state.say("error", EditorWording(editor.form).word_refusal(error.problems[0]), beside)
        return EditResult(edit.roster, editor.entry)
    if before and after:
        entry = carry_through_refit(entry, before, after, editor.house, partial(_convert_entry, edit))
        after = _convert_entry(edit, entry)
    if before and after and (shift := describe_shift(before, after)):
        edit.state.say("warning", shift, TOP)
    return EditResult(_replace_entry(edit, entry), entry)


def _change_entry(editor: DesignEditor, request: ActionRequest[Any]) -> RosterEntry:
    """Run the action that a request names: one that every editor has, or one of the design's game."""
    name = request.sent["do"]
    if name in COMMON_ACTIONS:
        return COMMON_ACTIONS[name](editor, request)
    if name in editor.form.actions:
        return editor.form.actions[name](request)
    raise CardwrightError(*OUTDATED)


def _replace_entry(edit: EditRequest, entry: RosterEntry) -> Roster:
    return editing.update(edit.roster, entry.id, lambda _: entry)


def _convert_entry(edit: EditRequest, entry: RosterEntry) -> Profile | None:
    """Give the profile that a changed entry would have in its place."""
    draft = Draft(edit.draft.job, _replace_entry(edit, entry))
    node = draft.root.find(edit.node.address)
    return edit._replace(draft=draft, node=node).profile() if node else None


def _list_conversion_problems(edit: EditRequest, entry: RosterEntry) -> list[Problem]:
    """List the reasons why a changed entry has no card."""
    job = edit.state.job(edit.work)
    job.convert_side(job.resolver.resolve_roster(Roster(entries=(entry,)), DRAFT))
    return job.report.problems


def _set_field(editor: DesignEditor, request: ActionRequest[Any]) -> RosterEntry:
    control = editor.find_control(request.sent.get("field", ""), request.profile)
    if control is None:
        raise CardwrightError(*OUTDATED)
    typed = request.sent.get("value", "")
    if typed.strip() == control.value:
        return editor.entry
    value = read_typed(control, typed)
    return request.customise(editor.form.set_value(editor.editable, control.path, value))


def _add_record(editor: DesignEditor, request: ActionRequest[Any]) -> RosterEntry:
    records, data = _find_record_list(editor, request), editor.editable.data
    return request.customise(data | {records.key: [*data.get(records.key, ()), dict(records.new)]})


def _remove_record(editor: DesignEditor, request: ActionRequest[Any]) -> RosterEntry:
    rows = _find_record_list(editor, request).rows
    path = rows[request.read_index("row", rows)].path
    return request.customise(editor.form.set_value(editor.editable, path, None))


def _find_record_list(editor: DesignEditor, request: ActionRequest[Any]) -> RecordList:
    for records in editor.record_lists:
        if records.key == request.sent.get("beside"):
            return records
    raise CardwrightError(*OUTDATED)


def _revert_design(editor: DesignEditor, request: ActionRequest[Any]) -> RosterEntry:
    if editor.original is None:
        raise CardwrightError("The original design cannot be found.", "Add it to the library first.")
    return revert(editor.entry)


def _clear_given_value(editor: DesignEditor, request: ActionRequest[Any]) -> RosterEntry:
    return replace(editor.entry, points=None)


COMMON_ACTIONS: dict[str, Callable[[DesignEditor, ActionRequest[Any]], RosterEntry]] = {
    "set": _set_field,
    "add_record": _add_record,
    "remove_record": _remove_record,
    "revert": _revert_design,
    "calculate": _clear_given_value,
}
