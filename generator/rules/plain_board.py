"""Making a board from a unit's markables alone, and completing the board that a ruleset gives."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from generator.model.text import capitalize_first, humanize, within_sentence
from generator.model.unit import Status
from generator.rules.board import Board, Box, BoxRow, Control, Layer, Location, Scale, Step, Tally
from generator.rules.condition import CREW, Condition, Markable, Notation
from generator.rules.profile import Profile

# An entry's `status` is marked like a track, whose count is its place in this list.
STATUS = "status"
STATUSES: tuple[Status, ...] = ("active", "in_bay", "reserve", "destroyed")
# A longer track is quicker to mark on the number pad.
MOST_BOXES = 12


def build_plain_board(profile: Profile) -> Board:
    """Make the board of a unit whose ruleset arranges none."""
    locations = list_plain_locations(profile.condition.marks)
    for index, member in enumerate(profile.members):
        for location in list_plain_locations(_list_member_marks(profile.condition, index)):
            locations.append(location._replace(badge=str(index + 1), note=member.label, member=index))
    return Board(locations)


def list_plain_locations(marks: Mapping[str, Markable]) -> list[Location]:
    """Give a location for each track of damage, with any structure that lies behind it."""
    counted = [mark for mark in marks.values() if mark.size and mark.notation is Notation.COUNT]
    inner = {mark.behind: mark for mark in counted if mark.behind}
    locations = []
    for mark in counted:
        steps = mark.key.split(".")
        if not mark.harmful or mark.behind or CREW in steps or "criticals" in steps:
            continue
        if mark.key in inner:
            layers = [Layer(mark.key, "armor"), Layer(inner[mark.key].key, "structure", is_square=True)]
            locations.append(Location(mark.label.removesuffix(" armor"), layers))
        else:
            layer = Layer(mark.key, within_sentence(mark.label), is_square=True)
            locations.append(Location(mark.label, [layer]))
    return locations


def complete_board(board: Board, condition: Condition) -> Board:
    """Give a control to each markable that the board has not placed, and a status to each member."""
    placed = list_keys(board)
    controls = [*board.controls, *_list_controls(condition.marks.values(), placed)]
    locations = list(board.locations)
    for index in range(len(condition.members)):
        prefix = member_prefix(condition, index)
        # What a squadron marks for itself, such as an order, is not marked again for each member.
        shared = {prefix + key for key in condition.marks}
        own = _list_controls(_list_member_marks(condition, index).values(), placed | shared)
        if prefix + STATUS not in placed:
            own.append(make_status_scale(prefix, ("active", "destroyed")))
        at = next((n for n, each in enumerate(locations) if each.member == index), None)
        if at is None:
            controls += [control._replace(label=f"#{index + 1} {control.label}") for control in own]
        else:
            locations[at] = locations[at]._replace(controls=[*locations[at].controls, *own])
    return board._replace(controls=controls, locations=locations)


def member_prefix(condition: Condition, index: int) -> str:
    """Give what the keys of a squadron's member start with."""
    return f"{condition.members_key}.{index}."


def make_status_scale(prefix: str, offered: Iterable[Status]) -> Scale:
    """Make the scale of the statuses that a squadron's member can take during a game."""
    steps = [Step(prefix + STATUS, humanize(name).capitalize(), STATUSES.index(name)) for name in offered]
    return Scale("Status", steps)


def list_parts(part: object) -> Iterator[object]:
    """Yield a board, or a part of one, and then every part within it."""
    if isinstance(part, tuple | list):
        yield part
        for inner in part:
            if isinstance(inner, tuple | list) and inner:
                yield from list_parts(inner)


def list_keys(board: Board) -> set[str]:
    """Give the key of everything that a board can mark."""
    return {part.key for part in list_parts(board) if isinstance(part, Box | Step | Tally | Layer)}


def _list_member_marks(condition: Condition, index: int) -> dict[str, Markable]:
    """Give a member's markables under the keys that they have in its squadron."""
    prefix = member_prefix(condition, index)
    return {
        prefix + key: mark._replace(key=prefix + key, behind=mark.behind and prefix + mark.behind)
        for key, mark in condition.members[index].marks.items()
    }


def _list_controls(marks: Iterable[Markable], placed: set[str]) -> list[Control]:
    """Make a control for each of these that is not placed. Single boxes of one group share a row."""
    controls: list[Control] = []
    unplaced = [mark for mark in marks if mark.size and mark.key not in placed]
    for group, alike in groupby(unplaced, _name_group):
        if group:
            controls.append(BoxRow(group, [Box(mark.key, _name_in_group(mark, group)) for mark in alike]))
        else:
            controls += map(_make_track_control, alike)
    return controls


def _name_group(mark: Markable) -> str:
    """Name the row that a single box belongs to. A track has a row of its own, and so no name here."""
    if mark.notation is Notation.WEAPON:
        return "Weapons lost"
    return capitalize_first(humanize(mark.key.split(".")[-2])) if mark.notation is Notation.LISTED else ""


def _name_in_group(mark: Markable, group: str) -> str:
    return mark.label.removeprefix(group).lstrip(", ") or mark.label


def _make_track_control(mark: Markable) -> Control:
    if mark.notation is Notation.LEFT:
        return Tally(f"{mark.label} left", mark.key, counts_down=True)
    if mark.size > MOST_BOXES:
        return Tally(mark.label, mark.key)
    if mark.size == 1:
        return BoxRow(mark.label, [Box(mark.key)])
    return BoxRow(mark.label, [Box(mark.key, str(number), number) for number in range(1, mark.size + 1)])
