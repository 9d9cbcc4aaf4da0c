"""What each control of the editor does to its entry. The changes are those of `pipeline.customising`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.model.equipment import find
from generator.model.errors import CardwrightError, Problem, raise_any
from generator.model.messages import without_subject
from generator.model.roster import Roster, RosterEntry
from generator.model.unit import WeaponGroup
from generator.pipeline.customising import ammunition, changes, fittings, groups
from generator.pipeline.customising.damage import carry_damage, describe_shift
from generator.pipeline.customising.editable import DesignData
from generator.pipeline.customising.workshop import revert
from generator.pipeline.rosters import editing
from generator.rules.profile import Profile
from generator.web.changes.edits import EditRequest, EditResult
from generator.web.designer.editor import DesignEditor
from generator.web.designer.lines import ItemRow
from generator.web.designer.typed import with_typed
from generator.web.designer.wording import word_problem
from generator.web.work.drafts import DRAFT, Draft

Action = Callable[[EditRequest, DesignEditor], RosterEntry]
OUTDATED = "The design had changed since this page showed it.", "Here it is as it stands."
# Where notices go that are about no one field.
TOP = "design"


def apply_action(action: Action, edit: EditRequest) -> EditResult:
    """Change the entry. A refusal is put beside the control that asked, and changes nothing."""
    editor, before = DesignEditor.open(edit.state, edit.work, edit.node), edit.profile()
    if editor is None:
        raise CardwrightError("This entry has no design to customise.", "Choose another.")
    try:
        entry = action(edit, editor)
        after = _try_out(edit, entry, before)
    except CardwrightError as error:
        beside = f"{TOP}:{edit.form.get('field') or edit.form.get('beside', '')}"
        edit.state.say("error", f"Not changed. {word_problem(error.problems[0])}", beside)
        return EditResult(edit.roster, editor.entry)
    if before and after and before.condition.marked:
        entry = carry_damage(entry, before, after, partial(_convert, edit))
        after = _convert(edit, entry)
    if before and after and (shift := describe_shift(before, after)):
        edit.state.say("warning", shift, TOP)
    return EditResult(_roster_with(edit, entry), entry)


def _roster_with(edit: EditRequest, entry: RosterEntry) -> Roster:
    return editing.update(edit.roster, entry.id, lambda _: entry)


def _convert(edit: EditRequest, entry: RosterEntry) -> Profile | None:
    """Give the profile that a changed entry would have in its place."""
    draft = Draft(edit.draft.job, _roster_with(edit, entry))
    node = draft.root.find(edit.node.address)
    return edit._replace(draft=draft, node=node).profile() if node else None


def _try_out(edit: EditRequest, entry: RosterEntry, before: Profile | None) -> Profile | None:
    """Give the changed entry's profile. Refuse a change that costs its card, or a group against the rules."""
    after = _convert(edit, entry)
    if before and not after:
        job = edit.state.job(edit.work)
        job.convert_side(job.resolver.resolve_roster(Roster(entries=(entry,)), DRAFT))
        raise_any(job.report.problems)
    if after and edit.form["do"] in ("group", "load_group"):
        index = int(edit.form["group"]) if edit.form["do"] == "load_group" else -1
        raise_any(_refusals_of_group(after, index))
    return after


def _refusals_of_group(profile: Profile, index: int) -> list[Problem]:
    place = profile.unit.groups[index].place
    return [
        Problem(without_subject(rejection.cause), "")
        for rejection in profile.rejections
        if rejection.place == place
    ]


def _customised(editor: DesignEditor, data: DesignData) -> RosterEntry:
    return editor.entry if data == editor.editable.data else editor.workshop.customise(editor.entry, data)


def _set(edit: EditRequest, editor: DesignEditor) -> RosterEntry:
    control = editor.find_control(edit.form.get("field", ""))
    if control is None:
        raise CardwrightError(*OUTDATED)
    typed = edit.form.get("value", "")
    if typed.strip() == control.value:
        return editor.entry
    return _customised(editor, with_typed(editor.editable, control, typed))


def _fit(edit: EditRequest, editor: DesignEditor) -> RosterEntry:
    item, place = find(edit.form.get("item", "")), editor.sites.get(edit.form.get("to", ""))
    if item is None or place is None:
        raise CardwrightError(*OUTDATED)
    return _customised(editor, fittings.add_item(editor.editable, item, place[1]))


def _strip(edit: EditRequest, editor: DesignEditor) -> RosterEntry:
    return _customised(editor, fittings.remove_item(editor.editable, _find_line(edit, editor).fitting))


def _load(edit: EditRequest, editor: DesignEditor) -> RosterEntry:
    line = _find_line(edit, editor)
    if line.load is None:
        return editor.entry
    return _customised(editor, ammunition.add_ammunition(editor.editable, line.fitting, line.load))


def _find_line(edit: EditRequest, editor: DesignEditor) -> ItemRow:
    """After a removal, a line's key is that of the next, so a request gives its name too."""
    for line in editor.lines:
        if (line.key, line.name) == (edit.form.get("line"), edit.form.get("name")):
            return line
    raise CardwrightError(*OUTDATED)


def _add_record(edit: EditRequest, editor: DesignEditor) -> RosterEntry:
    for records in editor.records:
        if records.key == edit.form.get("beside"):
            return _customised(editor, changes.add_record(editor.editable, records.key, dict(records.new)))
    raise CardwrightError(*OUTDATED)


def _remove_record(edit: EditRequest, editor: DesignEditor) -> RosterEntry:
    for records in editor.records:
        if records.key == edit.form.get("beside"):
            path = records.rows[_read_index(edit, "row", records.rows)].path
            return _customised(editor, changes.set_figure(editor.editable, path, None))
    raise CardwrightError(*OUTDATED)


def _group(edit: EditRequest, editor: DesignEditor) -> RosterEntry:
    _, free = editor.group_weapons(edit.profile())
    ticked = [gun for gun in free if str(gun.mount) in edit.form.get("to", "").split()]
    if not ticked or not isinstance(editor.design, BattleTech):
        raise CardwrightError("No weapon is ticked.", "Tick those that are to fire together.")
    return groups.add_group(editor.entry, _list_groups(edit), ticked, editor.design)


def _ungroup(edit: EditRequest, editor: DesignEditor) -> RosterEntry:
    chosen = _list_groups(edit)
    return groups.remove_group(editor.entry, chosen, _read_index(edit, "group", chosen))


def _load_group(edit: EditRequest, editor: DesignEditor) -> RosterEntry:
    chosen = _list_groups(edit)
    return groups.load_group(
        editor.entry, chosen, _read_index(edit, "group", chosen), edit.form.get("value", "")
    )


def _list_groups(edit: EditRequest) -> Sequence[WeaponGroup]:
    profile = edit.profile()
    return profile.unit.groups if profile else ()


def _read_index(edit: EditRequest, name: str, items: Sequence[object]) -> int:
    if edit.form.get(name, "") not in map(str, range(len(items))):
        raise CardwrightError(*OUTDATED)
    return int(edit.form[name])


def _revert(edit: EditRequest, editor: DesignEditor) -> RosterEntry:
    if editor.original is None:
        raise CardwrightError("The original design cannot be found.", "Add it to the library first.")
    return revert(editor.entry)


ACTIONS: dict[str, Action] = {
    "set": _set,
    "fit": _fit,
    "strip": _strip,
    "load": _load,
    "add_record": _add_record,
    "remove_record": _remove_record,
    "group": _group,
    "ungroup": _ungroup,
    "load_group": _load_group,
    "revert": _revert,
    "calculate": lambda edit, editor: replace(editor.entry, points=None),
}
