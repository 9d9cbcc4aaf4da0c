"""A unit's board: what the play screen shows of it, and what each of its controls marks.

A ruleset arranges a board from its profile, and only when the screen asks. Every `key` is that of a markable
in the unit's condition. The screen's script knows these few parts, and no game.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from generator.rules.condition import Markable
from generator.rules.wording import Rule
from generator.rules.zones import Track


class Readout(NamedTuple):
    """A figure that is read, under its label."""

    label: str
    value: str
    # What damage adds to it, in red.
    alert: str = ""


class Box(NamedTuple):
    """One box. Crossing it crosses those before it in its track."""

    key: str
    label: str = ""
    # Its place in its track, from 1.
    number: int = 1


class BoxRow(NamedTuple):
    """Boxes under one label."""

    label: str
    boxes: Sequence[Box]
    hint: str = ""
    # Whether it is always in sight, at the foot of the screen.
    is_pinned: bool = False

    @classmethod
    def of(cls, track: Track, hint: str = "", *, is_pinned: bool = False) -> "BoxRow":
        """Give the boxes of a card's track."""
        boxes = [Box(track.key, str(label), number) for number, label in enumerate(track.boxes, 1)]
        return cls(track.label, boxes, hint, is_pinned)


class Step(NamedTuple):
    """One step of a scale. The unit is on it while `key` has just this count."""

    key: str
    label: str
    count: int = 1  # type: ignore[assignment]  # Hides tuple.count, which no step needs.
    # What being on it means in play.
    effect: str = ""


class Scale(NamedTuple):
    """Steps of which a unit is on one at most, such as heat, a facing or an order."""

    label: str
    steps: Sequence[Step]
    # What it says while no step has an effect.
    hint: str = ""
    # Whether each step is worse than the one before.
    is_rising: bool = False


class Tally(NamedTuple):
    """A number that is kept in pencil, such as fuel, volleys or a vector."""

    label: str
    key: str
    # Whether it shows what is left, and not what has been marked.
    counts_down: bool = False
    # How many of its markable's count make one of its own, as rounds make a volley.
    per: int = 1
    # What stands before its number, where it shares a figure with others.
    prefix: str = ""


Control = BoxRow | Scale | Tally


class Pencil(NamedTuple):
    """A figure among the readouts that a tap changes."""

    label: str
    controls: Sequence[Scale | Tally]


class Layer(NamedTuple):
    """A run of pips that damage goes through."""

    key: str
    # What a report of damage calls them: "armor".
    name: str
    # Armor is round, and whatever it protects is square.
    is_square: bool = False
    # The damage that one pip takes.
    takes: int = 1


class DamageScale(NamedTuple):
    """A scale that a hit may be counted in. `points` of damage cross off `pips`."""

    name: str
    hint: str
    pips: int = 1
    points: int = 1


class Location(NamedTuple):
    """Something that takes hits on the number pad."""

    label: str
    layers: Sequence[Layer]
    # Other locations' pips, which take what its own cannot. Damage past those is reported, and not marked.
    overflow: Sequence[Layer] = ()
    # The rolls that hit it, or a member's number.
    badge: str = ""
    # A member's tile has room only for the part before its first dot. Its pad has it all.
    note: str = ""
    # For a squadron's member: the harm that it has come to, in place of the note.
    alert: str = ""
    # What the pad's numbers count.
    counts: str = "damage"
    # The usual scale first. With none, a point of damage is a pip.
    scales: Sequence[DamageScale] = ()
    # The points that do not yet make a pip.
    carry: Scale | None = None
    # Whether it has a line of the screen to itself.
    is_wide: bool = False
    # The boxes that a hit here is likely to cross, which its pad offers.
    shortcuts: Sequence[Box] = ()
    # For a squadron's member: its index, and its own sheet of boxes.
    member: int | None = None
    controls: Sequence[Control] = ()


class Column(NamedTuple):
    """A column of a table of weapons."""

    head: str
    above: str = ""
    # A `main` figure is large, and a `modifier` is tinted by how good it is.
    style: Literal["plain", "main", "modifier"] = "plain"


class Volley(NamedTuple):
    """A row's cells and results when so many of its guns fire."""

    guns: int
    cells: Sequence[str]
    results: Sequence[tuple[str, str]]


class WeaponRow(NamedTuple):
    """One attack."""

    name: str
    cells: Sequence[str] = ()
    # In small type after the name.
    detail: str = ""
    note: str = ""
    # The heading that it shares with its neighbours.
    group: str = ""
    # With all of them crossed, the row is struck out.
    boxes: Sequence[Box] = ()
    # Whether it is lost to something else than its boxes.
    is_lost: bool = False
    # Each range's modifier, and its last hex.
    ranges: Sequence[tuple[str, str]] = ()
    # Each roll or case, and what it gives.
    results: Sequence[tuple[str, str]] = ()
    tallies: Sequence[Tally] = ()
    # For a group of guns: how many fire now; and each number that can, for a screen that works nothing out.
    guns: int | None = None
    volleys: Sequence[Volley] = ()


class WeaponTable(NamedTuple):
    """Rows with the same columns."""

    title: str
    columns: Sequence[Column]
    rows: Sequence[WeaponRow]
    hint: str = ""


class Board(NamedTuple):
    """All that the play screen shows of one unit. What it leaves unplaced joins its `controls`."""

    locations: Sequence[Location] = ()
    readouts: Sequence[Readout] = ()
    pencils: Sequence[Pencil] = ()
    # Figures that stand beside its name.
    skills: Sequence[Readout] = ()
    tables: Sequence[WeaponTable] = ()
    # Always in sight, so that one tap sets them.
    scales: Sequence[Scale] = ()
    # Its sheet of boxes, and what that is called.
    controls: Sequence[Control] = ()
    sheet_title: str = "Other boxes"
    # Its equipment, its own rules and the key to its notation, which stand below its tables.
    remarks: Sequence[Rule] = ()
    # Its heading in the list of units, and its place there within its ruleset, the least first.
    group: str = ""
    rank: int = 0


def list_readouts(figures: Mapping[str, object]) -> list[Readout]:
    """Give a readout for each of these figures that the unit has."""
    return [Readout(label, str(value)) for label, value in figures.items() if value not in (None, "")]


def make_count_scale(mark: Markable, label: str = "") -> Scale:
    """Make a scale with a step for each count of a markable, from 0."""
    return Scale(label or mark.label, [Step(mark.key, str(count), count) for count in range(mark.size + 1)])
