"""Carrying recorded damage through a refit, which may change the numbers that some of it is recorded by."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from generator.model.house import HouseRules
from generator.model.roster import RosterEntry
from generator.model.text import within_sentence
from generator.pipeline.customising.form import LEFT_OVER, form_for
from generator.pipeline.rosters.marking import set_marks
from generator.rules.condition import Notation
from generator.rules.profile import Profile

Convert = Callable[[RosterEntry], Profile | None]


def carry_through_refit(
    entry: RosterEntry, before: Profile, after: Profile, house: HouseRules, convert: Convert
) -> RosterEntry:
    """Give a refitted entry that records the same as before, of the parts that it still has.

    `after` is the entry's profile as it stands, and `convert` gives that of any other version of it.
    """
    followed = form_for(after.unit.design.kind).follow_refit(entry, before, after, house)
    now = after if followed == entry else convert(followed)
    if now is None:
        return entry
    return _carry_crosses(followed, before, now, convert) if before.condition.marked else followed


def _carry_crosses(entry: RosterEntry, before: Profile, after: Profile, convert: Convert) -> RosterEntry:
    """Give the refitted entry with each cross under the new number of the thing that had it.

    A cross on something that the refit removed becomes a note.
    """
    old_names, new_names = _name_numbered(before), _name_numbered(after)
    marks = before.condition.marks
    vanished = (key for key in marks if key not in after.condition.marks and not marks[key].weapon)
    old_names = {key: within_sentence(marks[key].label) for key in vanished} | old_names
    crossed = [key for key in old_names if marks[key].crossed > marks[key].native]
    moved = [key for key in crossed if old_names[key] != new_names.get(key)]
    if not moved:
        return entry
    cleared = set_marks(
        entry,
        replace(before.unit, damage=after.unit.damage),
        before.condition,
        {key: marks[key].native for key in moved},
    )
    fresh = convert(cleared)
    if fresh is None:
        return entry
    new_keys = {name: key for key, name in new_names.items()}
    counts, notes = {}, []
    for key in moved:
        target = new_keys.get(old_names[key])
        if target is None:
            notes.append(LEFT_OVER.format(_describe_crosses(before, key, old_names)))
        elif marks[key].notation is Notation.LEFT:
            counts[target] = max(fresh.condition.marks[target].size - marks[key].left, 0)
        else:
            counts[target] = marks[key].crossed
    carried = set_marks(cleared, fresh.unit, fresh.condition, counts)
    return replace(carried, notes=(*carried.notes, *notes))


def describe_shift(before: Profile, after: Profile) -> str:
    """Say how the recorded damage crosses off other things after a refit. Empty if it does not."""
    old, new = _list_crossed(before), _list_crossed(after)
    gone = [mark for mark in old if mark not in new]
    come = [mark for mark in new if mark not in old]
    if not gone and not come:
        return ""
    said = ["The recorded damage falls differently on this card."]
    if gone:
        said.append(f"No longer crossed off: {'; '.join(gone)}.")
    if come:
        said.append(f"Now crossed off: {'; '.join(come)}.")
    return " ".join([*said, "Check the card, or press Undo."])


def _list_crossed(profile: Profile) -> list[str]:
    names = _name_numbered(profile)
    marks = profile.condition.marks
    return [_describe_crosses(profile, key, names) for key in marks if marks[key].crossed]


def _describe_crosses(profile: Profile, key: str, names: dict[str, str]) -> str:
    mark = profile.condition.marks[key]
    name = names.get(key) or within_sentence(mark.label)
    return name if mark.size == 1 else f"{mark.crossed} of {name}"


def _name_numbered(profile: Profile) -> dict[str, str]:
    """Name each markable that goes by a number for what it is. The second of two alike says so."""
    names = form_for(profile.unit.design.kind).name_numbered_marks(profile)
    uses = Counter[str]()
    for key, name in names.items():
        uses[name] += 1
        if uses[name] > 1:
            names[key] = f"{name} (no. {uses[name]})"
    return names
