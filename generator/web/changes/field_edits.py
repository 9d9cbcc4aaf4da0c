"""What typing in a field, or ticking it, does to its entry."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from generator.model.document import to_keyword
from generator.model.errors import CardwrightError
from generator.model.nested import value_at, with_value
from generator.model.roster import Roster, RosterEntry
from generator.model.roster_tree import Item
from generator.pipeline.rosters import editing
from generator.pipeline.rosters.marking import check_cleared, set_marks
from generator.rules.form import Field, Keys
from generator.rules.profile import Profile
from generator.web.views import fields
from generator.web.views.condition_fields import ConditionFields
from generator.web.work.converted_draft import ConvertedDraft
from generator.web.work.drafts import Draft
from generator.web.work.tree import Node

MOST_KEYS = 4


def set_field(
    draft: Draft, node: Node, form: Mapping[str, str], review: Callable[[Draft], ConvertedDraft]
) -> Roster:
    """Give a draft's roster with the value that one of a node's fields sent."""
    keys = tuple(form.get("field", "").split("\t")[:MOST_KEYS])
    item, text = form.get("item", ""), form.get("value", "")
    shown = review(draft)
    profile = shown.profile(node)
    counts = ConditionFields.of(profile).typed_counts(keys, item, text) if profile else None
    if profile is None or counts is None:
        changed = editing.update(
            draft.roster, node.item.id, lambda _: _set_value(node, keys, item, text, shown)
        )
        if profile and (item or keys[0] == "stores"):
            return _without_lost_boxes(Draft(draft.job, changed), node, profile, review)
        return changed
    # The field shows what the card has, some of which may come from native damage.
    marking = partial(set_marks, unit=profile.unit, condition=profile.condition, counts=counts)
    marked = editing.update(draft.roster, node.item.id, marking)
    for key, count in counts.items():
        mark = profile.condition.marks[key]
        if count < mark.native and (after := review(Draft(draft.job, marked)).profile(node)):
            check_cleared(after.condition.marks.get(key, mark), count)
    return marked


def _without_lost_boxes(
    draft: Draft, node: Node, before: Profile, review: Callable[[Draft], ConvertedDraft]
) -> Roster:
    """Give a changed roster without the crosses of spent stores that the unit no longer carries."""
    spent = [mark for mark in before.condition.marks.values() if mark.crossed and not mark.harmful]
    changed = draft.root.find(node.address)
    if not (spent and changed and (after := (shown := review(draft)).profile(changed))):
        return draft.roster
    # A load that is refused takes its boxes away only until it is put right.
    if any(fault.keys[:1] == ("stores",) for fault in shown.faults[changed]):
        return draft.roster
    sizes = {key: mark.size for key, mark in after.condition.marks.items()}
    counts = {mark.key: sizes.get(mark.key, 0) for mark in spent if mark.crossed > sizes.get(mark.key, 0)}
    trim = partial(set_marks, unit=before.unit, condition=before.condition, counts=counts)
    return editing.update(draft.roster, node.item.id, trim) if counts else draft.roster


def _set_value(node: Node, keys: Keys, item: str, text: str, review: ConvertedDraft) -> Item:
    if item:
        return _set_listed(node, _find_field(node, keys, item, review), text.strip())
    if keys[0] == "stores" and isinstance(node.item, RosterEntry) and (profile := review.profile(node)):
        # They may be those of the design's own file, and the others must stay.
        loaded = editing.set_value(replace(node.item, stores=profile.unit.stores), keys, text.strip())
        return replace(loaded, stores=loaded.stores or {})
    return editing.set_value(node.item, keys, _typed_value(keys, text))


def _find_field(node: Node, keys: Keys, item: str, review: ConvertedDraft) -> Field:
    offered = (field for section in fields.sections(node, review) for field in section.fields)
    unknown = Field(keys, item, "tick", item=item)
    return next((field for field in offered if (field.keys, field.item) == (keys, item)), unknown)


def _set_listed(node: Node, field: Field, text: str) -> Item:
    times = _typed_times(field, text)
    if times and field.barred:
        raise CardwrightError(f"It cannot have {field.label}: {field.barred}.", "Choose another.")
    if field.relist:
        listed = field.relist(times)
    else:
        others = [each for each in node.items(*field.keys) if to_keyword(each) != to_keyword(field.item)]
        listed = [*others, *[field.item] * times]
    if not listed and node.squadron and value_at(node.squadron.data, *field.keys):
        # Without the key, it would have its squadron's again.
        return editing.with_own_data(node.item, with_value(node.data, field.keys, []))
    return editing.set_value(node.item, field.keys, listed)


def _typed_times(field: Field, text: str) -> int:
    if field.sort == "tick" or not text:
        return int(bool(text))
    allowed = {str(times): times for times in range((field.most or 1) + 1)}
    if (times := allowed.get(text.lstrip("0") or "0")) is None:
        raise CardwrightError(f"It cannot take {field.label} that many times.", f"Give 0 to {field.most}.")
    return times


def _typed_value(keys: Keys, text: str) -> Any:
    if keys[-1] == "notes":
        return [line for line in text.splitlines() if line.strip()]
    return text if text.strip() else None
