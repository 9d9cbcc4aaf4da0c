"""The fields that show a unit's condition, and change it. All that its card can mark has one."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from generator.model.bounded_cache import BoundedCache
from generator.model.errors import CardwrightError
from generator.model.unit import WOUNDS_PATH
from generator.pipeline.rosters.playing import arrange_board
from generator.rules.board import Scale, Tally
from generator.rules.condition import CREW, Markable, Notation
from generator.rules.form import Field, Keys, Section
from generator.rules.plain_board import list_parts
from generator.rules.profile import Profile

# The most that a field names as its limit. Past it is a figure in pencil, such as a vector.
MOST_SHOWN = 999
# Every field of the open entry asks for the same profile's.
_RECENT: BoundedCache[int, "ConditionFields"] = BoundedCache(8)


class ConditionFields:
    """One unit's fields. They count as its card and the play screen do: in volleys, and with one facing."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._marks = profile, profile.condition.marks

    @classmethod
    def of(cls, profile: Profile) -> "ConditionFields":
        """Give a profile's fields."""
        if id(profile) not in _RECENT:
            _RECENT[id(profile)] = cls(profile)
        return _RECENT[id(profile)]

    def list_sections(self) -> Iterator[Section]:
        """Give the sections of fields. The crew's wounds are left to the pilot's fields."""
        marks = [mark for mark in self._marks.values() if mark.size and mark.key != CREW]
        counted = [
            mark for mark in marks if mark.harmful and mark.notation in (Notation.COUNT, Notation.LEFT)
        ]
        weapons = [mark for mark in marks if mark.harmful and mark not in counted]
        harmless = [mark for mark in marks if not mark.harmful]
        notes = Field(("damage", "notes"), "Notes on the damage", "lines")
        yield Section("Damage", [*self._list_fields(counted), notes], "boxes crossed off")
        for title, listed in (("Weapons lost", weapons), ("Spent, and the game in progress", harmless)):
            yield Section(title, self._list_fields(listed), folded=not any(mark.crossed for mark in listed))

    def shown_value(self, keys: Keys, item: str = "") -> str | None:
        """Give what a field shows: the boxes crossed off, or how much is left. None if it is no mark's."""
        if not item and (scale := self._choices.get(keys)):
            return ", ".join(_last_step(step.key) for step in scale.steps if self._marks[step.key].crossed)
        if (mark := self._find_mark(keys, item)) is None:
            return None
        if not mark.crossed:
            return ""
        return str(mark.left // self._per(mark) if mark.notation is Notation.LEFT else mark.crossed)

    def typed_counts(self, keys: Keys, item: str, text: str) -> dict[str, int] | None:
        """Give the boxes that a field's text crosses off. None if it is no mark's, or no number of boxes."""
        text = text.strip()
        if not item and (scale := self._choices.get(keys)):
            counts = {step.key: int(_last_step(step.key) == text) for step in scale.steps}
            return counts if any(counts.values()) or not text else None
        if (mark := self._find_mark(keys, item)) is None:
            return None
        if not text or mark.notation in (Notation.LISTED, Notation.WEAPON):
            return {mark.key: int(bool(text))}
        per = self._per(mark)
        most = mark.size // per
        if text.isdecimal() and len(text) <= len(str(most)) + 1 and int(text) <= most:
            return {mark.key: (most - int(text)) * per if mark.notation is Notation.LEFT else int(text)}
        if per > 1:
            # The roster would take the same text for a count of another thing.
            raise CardwrightError(
                f'{self._tallies[mark.key].label} cannot be "{text[:40]}".', f"Give 0 to {most:,}."
            )
        return None

    @cached_property
    def _parts(self) -> list[object]:
        """The parts of its board. A squadron's member has none of its own."""
        return list(list_parts(arrange_board(self._profile))) if self._profile.rules else []

    @cached_property
    def _tallies(self) -> Mapping[str, Tally]:
        return {part.key: part for part in self._parts if isinstance(part, Tally)}

    @cached_property
    def _choices(self) -> Mapping[Keys, Scale]:
        """The scales whose steps are each a box of one list, by that list's keys."""
        scales = (part for part in self._parts if isinstance(part, Scale))
        firsts = ((self._marks.get(scale.steps[0].key), scale) for scale in scales)
        return {
            _field(mark).keys: scale for mark, scale in firsts if mark and mark.notation is Notation.LISTED
        }

    def _per(self, mark: Markable) -> int:
        """Count how many of a markable's boxes make one of its field's, as rounds make a volley."""
        is_tallied = mark.notation is Notation.LEFT and mark.key in self._tallies
        return self._tallies[mark.key].per if is_tallied else 1

    def _find_mark(self, keys: Keys, item: str) -> Markable | None:
        if keys == WOUNDS_PATH:
            return self._marks.get(CREW)
        if keys[0] != "damage":
            return None
        steps = [*keys[1:], item] if item else keys[1:]
        return self._marks.get(".".join(steps))

    def _list_fields(self, marks: list[Markable]) -> list[Field]:
        fields: list[Field] = []
        for mark in marks:
            field = _field(mark)
            if scale := self._choices.get(field.keys):
                choices = {"": "None", **{_last_step(step.key): step.label for step in scale.steps}}
                field = Field(field.keys, scale.label, "choice", choices=choices)
            elif mark.notation is Notation.LEFT and mark.key in self._tallies:
                most = mark.size // self._per(mark)
                field = field._replace(label=self._tallies[mark.key].label, most=most, hint=f"of {most:,}")
            if field not in fields[-1:]:
                fields.append(field)
        return fields


def _last_step(key: str) -> str:
    return key.rpartition(".")[2]


def _field(mark: Markable) -> Field:
    keys = ("damage", *mark.key.split("."))
    if mark.notation is Notation.COUNT:
        return Field(keys, mark.label, "count", mark.size if mark.size <= MOST_SHOWN else None)
    if mark.notation is Notation.LEFT:
        return Field(keys, f"{mark.label} left", "number", mark.size, hint=f"of {mark.size:,}")
    return Field(keys[:-1], mark.label, "tick", item=keys[-1])
