"""A side's units as the play screen has them: each with its board, and every mark under a lasting id.

A mark's id is as in `3.1/armor`: the unit's place in its side, a member's place in its squadron, and the
markable's key. No mark changes those places, though it may split a `count` or a squadron's sheets.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from generator.games.registry import RULESETS
from generator.model.text import join_with_dots
from generator.pipeline.conversion.converter import Converted, view_of
from generator.pipeline.rosters.marking import Owner
from generator.pipeline.rosters.sides import Side
from generator.rules.board import Board
from generator.rules.plain_board import STATUS, build_plain_board, complete_board, member_prefix
from generator.rules.profile import Profile
from generator.rules.wording import Rule

Data = dict[str, Any]


class PlayedUnit:
    """One unit on the play screen: a profile, and the owners of its marks."""

    def __init__(self, unit_id: str, profile: Profile, owners: dict[str, Owner], is_split: bool) -> None:
        self.id, self.profile = unit_id, profile
        # By what their keys start with on its card. That is nothing for the unit itself.
        self.owners = owners
        # Whether it is one of several sheets of a squadron.
        self._is_split = is_split

    @cached_property
    def board(self) -> Board:
        """Its board, with a place for all that can be marked."""
        return arrange_board(self.profile)

    def id_of(self, key: str) -> str:
        """Give the id of the mark that a key of its card or board means. Empty if it means none."""
        prefix = next(each for each in reversed(self.owners) if key.startswith(each))
        owner, own_key = self.owners[prefix], key.removeprefix(prefix)
        return owner.id_of(own_key) if own_key in owner.marks else ""

    def describe(self) -> Data:
        """Give what the screen's script reads of it."""
        profile, board, view = self.profile, self.board, view_of(self.profile)
        pilot, members = profile.pilot, [owner for prefix, owner in self.owners.items() if prefix]
        # One sheet of several is destroyed without the others.
        wrecked = members if self._is_split and members else [self.owners[""]]
        return {
            **self._as_data(board),
            "id": self.id,
            "title": view.title,
            "variant": profile.variant,
            "label": profile.label,
            "subtitle": join_with_dots([pilot.name, view.posting]) or profile.subtitle,
            "type": profile.subtitle,
            "remarks": self._as_data([*board.remarks, *(Rule("", note) for note in view.notes)]),
            "warnings": view.warnings,
            "rules": profile.rules,
            "group": board.group or profile.type_name,
            "rank": [list(RULESETS).index(profile.rules), board.rank],
            "state": profile.condition.state.value,
            "verdict": view.verdict,
            "details": view.verdict_details,
            "statuses": [owner.id_of(STATUS) for owner in wrecked],
            "members": [
                {"status": owner.id_of(STATUS), "is_destroyed": owner.profile.condition.is_destroyed}
                for owner in members
            ],
            "marks": {
                owner.id_of(key): [mark.size, mark.crossed, int(mark.harmful)]
                for owner in self.owners.values()
                for key, mark in owner.marks.items()
            },
        }

    def _as_data(self, part: Any) -> Any:
        """Turn a part of a board into JSON's types, with ids for keys and without what is empty."""
        if isinstance(part, tuple) and hasattr(part, "_asdict"):
            given = {name: value for name, value in part._asdict().items() if value or type(value) is int}
            return {
                name: self.id_of(str(value)) if name == "key" else self._as_data(value)
                for name, value in given.items()
            }
        return [self._as_data(inner) for inner in part] if isinstance(part, tuple | list) else part


class PlayedEntry(NamedTuple):
    """One unit of a roster, which a squadron's several sheets make more than one on the screen."""

    id: str
    converted: Converted
    # Which of the units of its entry's `count` it is, from 0.
    position: int

    def list_units(self) -> list[PlayedUnit]:
        """Give a unit for each of its profiles."""
        unit, profiles = self.converted
        places = _MemberPlaces(self.converted)
        units = []
        for number, profile in enumerate(profiles):
            # A member of a squadron may have a card of its own.
            is_member = bool(unit.members) and not profile.unit.members
            whole = Owner(self.id, profile, self.position)
            owners = {"": places.take(self.id, profile) if is_member else whole}
            for index, member in enumerate(profile.members):
                owners[member_prefix(profile.condition, index)] = places.take(self.id, member)
            units.append(PlayedUnit(f"{self.id}-{number}", profile, owners, is_split=len(profiles) > 1))
        return units

    def find_owner(self, owner_id: str) -> Owner | None:
        """Find the unit itself, or one of its members."""
        owners = (owner for unit in self.list_units() for owner in unit.owners.values())
        return next((owner for owner in owners if owner.id == owner_id), None)


class _MemberPlaces:
    """Gives each member that a squadron's sheets show its place in the squadron as the roster lists it."""

    def __init__(self, converted: Converted) -> None:
        self._entry_ids = [member.entry_id for member in converted.unit.members]
        self._taken: Counter[int] = Counter()

    def take(self, squadron_id: str, member: Profile) -> Owner:
        entry_id = member.unit.entry_id
        position = self._taken[entry_id]
        self._taken[entry_id] += 1
        places = [place for place, each in enumerate(self._entry_ids) if each == entry_id]
        return Owner(f"{squadron_id}.{places[position]}", member, position)


def list_played_entries(side: Side, prefix: str = "") -> Iterator[PlayedEntry]:
    """Yield a side's units, but for its reserves. `prefix` tells their ids from another side's."""
    seen: Counter[int] = Counter()
    for place, converted in enumerate(side.converted):
        position = seen[converted.unit.entry_id]
        seen[converted.unit.entry_id] += 1
        if not converted.unit.is_reserve:
            yield PlayedEntry(f"{prefix}{place}", converted, position)


def list_played_units(side: Side, prefix: str = "") -> Sequence[PlayedUnit]:
    """List all that the play screen shows of a side."""
    return [unit for entry in list_played_entries(side, prefix) for unit in entry.list_units()]


def arrange_board(profile: Profile) -> Board:
    """Give a profile's board: its ruleset's, or else a plain one, with a place for every markable."""
    ruleset = RULESETS.get(profile.rules)
    arrange = ruleset.board if ruleset and ruleset.board else build_plain_board
    return complete_board(arrange(profile), profile.condition)
