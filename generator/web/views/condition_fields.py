"""The fields that show a unit's condition, and change it. All that its card can mark has one."""

from collections.abc import Iterator

from generator.rules.condition import CREW, Condition, Markable, Notation
from generator.rules.form import Field, Keys, Section

WOUNDS = ("pilot", "hits")
# The most that a field names as its limit. Past it is a figure in pencil, such as a vector.
MOST_SHOWN = 999


def condition_sections(condition: Condition) -> Iterator[Section]:
    """Give the sections of fields. The crew's wounds are left to the pilot's fields."""
    marks = [mark for mark in condition.marks.values() if mark.size and mark.key != CREW]
    counted = [mark for mark in marks if mark.harmful and mark.notation in (Notation.COUNT, Notation.LEFT)]
    weapons = [mark for mark in marks if mark.harmful and mark not in counted]
    harmless = [mark for mark in marks if not mark.harmful]
    notes = Field(("damage", "notes"), "Notes on the damage", "lines")
    yield Section("Damage", [*map(_field, counted), notes], "boxes crossed off")
    for title, listed in (("Weapons lost", weapons), ("Spent, and the game in progress", harmless)):
        yield Section(title, [*map(_field, listed)], folded=not any(mark.crossed for mark in listed))


def mark_at(condition: Condition, keys: Keys, item: str = "") -> Markable | None:
    """Find the markable that a field stands for, if it stands for one."""
    if keys == WOUNDS:
        return condition.marks.get(CREW)
    if keys[0] != "damage":
        return None
    return condition.marks.get(".".join([*keys[1:], item] if item else keys[1:]))


def shown_value(mark: Markable) -> str:
    """Give what a markable's field shows: the boxes crossed off, or how much is left."""
    if not mark.crossed:
        return ""
    return str(mark.left if mark.notation is Notation.LEFT else mark.crossed)


def typed_count(mark: Markable, text: str) -> int | None:
    """Give the boxes that a field's text crosses off. None if the card has no such number of them."""
    text = text.strip()
    if not text:
        return 0
    if mark.notation in (Notation.LISTED, Notation.WEAPON):
        return 1
    if not (text.isdecimal() and len(text) <= len(str(mark.size)) + 1 and int(text) <= mark.size):
        return None
    return mark.size - int(text) if mark.notation is Notation.LEFT else int(text)


def _field(mark: Markable) -> Field:
    keys = ("damage", *mark.key.split("."))
    if mark.notation is Notation.COUNT:
        return Field(keys, mark.label, "count", mark.size if mark.size <= MOST_SHOWN else None)
    if mark.notation is Notation.LEFT:
        return Field(keys, f"{mark.label} left", "number", mark.size, hint=f"of {mark.size:,}")
    return Field(keys[:-1], mark.label, "tick", item=keys[-1])
