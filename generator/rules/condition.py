"""A unit's condition: what is crossed off on its card, and the verdict.

Its ruleset works it out, once. The figures, the card, the summary, the totals, the JSON and the web page all
read it, and none of them judges for itself.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

from generator.model.damage import LostWeapon
from generator.model.errors import KeyPath
from generator.model.nested import value_at, with_value
from generator.model.records import record

# The key of a pilot's or a crew's wounds.
CREW = "crew"
# The group of keys of the stores that a craft has aboard.
FIRED = "fired"
MOST_HIGHLIGHTS = 4


class State(StrEnum):
    """The verdict on a unit."""

    FIT = "fit"
    DAMAGED = "damaged"
    CRIPPLED = "crippled"
    DESTROYED = "destroyed"


class Notation(Enum):
    """How a roster writes what is marked under a key."""

    # `carry.nose` is `carry: {nose: 4}`, the number crossed off.
    COUNT = auto()
    # `bays.7` is one box, and is `bays: [7]`.
    LISTED = auto()
    # `ammunition.1` is `ammunition: {1: 12}`, the number that is left.
    LEFT = auto()
    # `weapons.3` is one box, and is its `weapon` in the list `weapons`.
    WEAPON = auto()


class Markable(NamedTuple):
    """Something on a card that a player marks: a run of pips, a row of boxes, or a figure in pencil."""

    # Its keys under a roster's `damage`, joined with dots. A card's pips and boxes carry it too.
    key: str
    label: str
    size: int
    crossed: int = 0
    notation: Notation = Notation.COUNT
    # False for what a unit that is fit may have marked, such as rounds fired or an order given.
    harmful: bool = True
    # How many of the crossed ones follow from native damage, and that damage's keys in the roster's entry.
    native: int = 0
    sources: tuple[KeyPath, ...] = ()
    # The card marks in the roster's entry that are about it, with the boxes that each crosses off here.
    # A rejected value is among them, so that it stays as typed until this very markable is changed.
    typed: Mapping[KeyPath, int] = {}
    # For structure: the key of the armor over it. Once that is gone, one count covers both.
    behind: str = ""
    # The keys that say the same in another way while they are all gone, and so are cleared with it.
    echoed_by: tuple[str, ...] = ()
    weapon: LostWeapon | None = None
    # For a listed box whose number may change: what a roster lists in place of that number.
    listed_as: str = ""
    # For pips: the points that they stand for by design location, and their key under a roster's `damage`.
    points: Mapping[str, int] = {}
    section: str = ""
    # What it stands for, where its key is only a number.
    name: str = ""

    @property
    def left(self) -> int:
        """How many are not crossed off."""
        return self.size - self.crossed

    @property
    def gone(self) -> bool:
        """Whether it had any, and all are crossed off."""
        return 0 < self.size == self.crossed

    def written_as(self) -> tuple[KeyPath, Any]:
        """Give its keys under a roster's `damage`; and its item, if those lead to a list, or else None."""
        *group, name = self.key.split(".")
        if self.notation in (Notation.COUNT, Notation.LEFT):
            return (*group, name), None
        if self.weapon:
            return tuple(group), self.weapon.as_written()
        return tuple(group), self.listed_as or (int(name) if name.isdecimal() else name)


@record
class Condition:
    """Everything that can be marked on a unit's card, what has no box, and the verdict."""

    state: State = State.FIT
    # Why it is crippled or destroyed.
    reason: str = ""
    # What else matters, the worst first: "right arm lost".
    highlights: tuple[str, ...] = ()
    # How much armor and structure is left, which matters least: "armor 84%".
    shares: tuple[str, ...] = ()
    # What the damage does in play that no printed figure shows: "+1 heat every turn".
    effects: tuple[str, ...] = ()
    marks: Mapping[str, Markable] = field(default_factory=dict)
    # In words, what the roster records and the card has no box for.
    unboxed: tuple[str, ...] = ()
    # The keys under `damage` whose values are among the `marks`.
    read: tuple[KeyPath, ...] = ()
    # The items of its lists that are none of the card's boxes, by the list's keys in the roster's entry.
    stray_items: Mapping[KeyPath, tuple[Any, ...]] = field(default_factory=dict)
    # A squadron's members, and what a roster calls them.
    members: tuple["Condition", ...] = ()
    members_key: str = ""

    @property
    def is_destroyed(self) -> bool:
        """Whether the unit is out of play, and out of the totals."""
        return self.state is State.DESTROYED

    @property
    def marked(self) -> dict[str, Any]:
        """What is crossed off, as the value of a roster's `damage` that crosses off just the same."""
        marked = in_roster_terms(self.marks, {key: mark.crossed for key, mark in self.marks.items()}, {})
        members = [member.marked for member in self.members]
        return marked | {self.members_key: members} if any(members) else marked

    @property
    def details(self) -> str:
        """The reason and the highlights in a few words."""
        if self.is_destroyed:
            return self.reason
        said = [text for text in (self.reason, *self.highlights) if text]
        if len(said) > MOST_HIGHLIGHTS:
            return "; ".join(said[:MOST_HIGHLIGHTS]) + " and more"
        return "; ".join([*said, *self.shares][:MOST_HIGHLIGHTS])

    @property
    def summary(self) -> str:
        """The verdict in a few words, as in "Damaged; right arm lost". Empty for a unit that is fit."""
        if self.state is State.FIT:
            return ""
        return "; ".join(filter(None, (self.state.capitalize(), self.details)))

    def crossed(self, key: str) -> int:
        """Count what is crossed off under a key, which this card need not have."""
        mark = self.find(key)
        return mark.crossed if mark else 0

    def gone(self, key: str) -> bool:
        """Tell whether all is crossed off under a key, which this card need not have."""
        mark = self.find(key)
        return bool(mark and mark.gone)

    def find(self, key: str) -> Markable | None:
        """Look a key up. That of a squadron's member starts as in `fighters.0.armor`."""
        if self.members and key.startswith(f"{self.members_key}."):
            _, index, inner = key.split(".", 2)
            return self.members[int(index)].find(inner)
        return self.marks.get(key)

    def keys_under(self, group: str) -> list[str]:
        """List the keys in a group such as `bays`."""
        return [key for key in self.marks if key.startswith(f"{group}.")]

    def crossed_boxes(self, key: str | Sequence[str]) -> int | list[bool]:
        """Give what a template's `crossed` takes: a count for one key, or a flag for each of several."""
        return self.crossed(key) if isinstance(key, str) else [self.gone(each) for each in key]

    def figures(self) -> dict[str, Any]:
        """Give it as JSON holds it."""
        said = {"reason": self.reason, "unboxed": self.unboxed, "effects": self.effects}
        given = {name: value for name, value in said.items() if value}
        return {"state": self.state.value, **given, "marked": self.marked}


def weapon_key(index: int) -> str:
    """Give the key of the item at this index of a design's mounts or weapons."""
    return f"weapons.{index}"


def in_roster_terms(
    marks: Mapping[str, Markable], counts: Mapping[str, int], damage: dict[str, Any]
) -> dict[str, Any]:
    """Add so many boxes under each key to the value of a roster's `damage`."""
    for key, count in counts.items():
        if count > 0:
            mark = marks[key]
            shares_count = (
                mark.behind and not marks[mark.behind].left and _can_add(marks[mark.behind], damage)
            )
            damage = _with_marks(damage, marks[mark.behind] if shares_count else mark, count)
    return damage


def _can_add(mark: Markable, damage: Mapping[str, Any]) -> bool:
    """Tell whether a markable's count can be added to: it is not given yet, or is a plain number."""
    return str(value_at(damage, *mark.written_as()[0]) or 0).isdecimal()


def _with_marks(damage: Mapping[str, Any], mark: Markable, count: int) -> dict[str, Any]:
    path, item = mark.written_as()
    value: Any
    if mark.notation is Notation.COUNT:
        value = count + (int(value_at(damage, *path) or 0) if _can_add(mark, damage) else 0)
    elif mark.notation is Notation.LEFT:
        value = mark.size - count
    else:
        value = [*(value_at(damage, *path) or ()), item]
    result: dict[str, Any] = with_value(damage, path, value)
    return result


def squadron_losses(members: Iterable[Condition]) -> list[str]:
    """Word how many of a squadron's members are in each state but fit, the worst first."""
    states = [member.state for member in members]
    worst_first = (State.DESTROYED, State.CRIPPLED, State.DAMAGED)
    return [f"{states.count(state)} of {len(states)} {state}" for state in worst_first if state in states]
