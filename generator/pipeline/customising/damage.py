"""What a change of design does to the damage that is recorded."""

from generator.model.text import within_sentence
from generator.rules.condition import Condition


def describe_shift(before: Condition, after: Condition) -> str:
    """Say how the same record crosses off other things than it did. Empty if it does not."""
    old, new = _list_crossed(before), _list_crossed(after)
    gone, come = [mark for mark in old if mark not in new], [mark for mark in new if mark not in old]
    if not gone and not come:
        return ""
    said = ["The recorded damage is kept, but it falls differently on this card."]
    if gone:
        said.append(f"No longer crossed off: {'; '.join(gone)}.")
    if come:
        said.append(f"Now crossed off: {'; '.join(come)}.")
    return " ".join([*said, "Check the card, or press Undo."])


def _list_crossed(condition: Condition) -> list[str]:
    crossed = []
    for mark in condition.marks.values():
        if mark.crossed:
            label = within_sentence(mark.label)
            crossed.append(label if mark.size == 1 else f"{mark.crossed} of {label}")
    return crossed
