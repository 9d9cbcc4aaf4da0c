"""What a player chooses on top of a design: weapon groups and external stores.

Design files, `kind: unit` files and roster entries all take the keys of `LoadoutSchema`.
"""

import re
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from generator.model import limits
from generator.model.errors import Place
from generator.model.schema import Count, Name, Schema, Word, normalize_keys
from generator.model.unit import GroupMember, WeaponGroup

_COUNT_FIRST = re.compile(r"(?:(\d+) ?[x×*] |(\d+)[x×](?=[a-z])|[x×](\d+) )(.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(.+) \(?[x×] ?(\d+)\)?", re.IGNORECASE)
_REAR = re.compile(r"\((?:r|rear)\)", re.IGNORECASE)
_COMMA_OUTSIDE_BRACKETS = re.compile(r",(?![^()]{0,60}\))")


def _split_into_list(value: Any) -> Any:
    if isinstance(value, str):
        names = _COMMA_OUTSIDE_BRACKETS.split(value, limits.NAMES_ON_A_LINE)
        if len(names) > limits.NAMES_ON_A_LINE:
            raise ValueError(
                f"Too many names on one line: the limit is {limits.NAMES_ON_A_LINE}. Make it a list."
            )
        return [name for name in names if name.strip()]
    if isinstance(value, list) and len(value) > limits.ITEMS:
        raise ValueError(f"Too many items: the limit is {limits.ITEMS:,}. Check for a typing mistake.")
    return [value] if isinstance(value, dict) else value


def allow_one_or_commas(item: Any) -> BeforeValidator:
    """Mark a list that may also be one item, or names with commas between. `item` is every form of one."""
    return BeforeValidator(_split_into_list, json_schema_input_type=list[item] | item)


def _check_each_key_once(value: Any) -> Any:
    if isinstance(value, dict):
        normalize_keys(value)
    return value


# Marks a mapping whose keys are words. They stay as written, for messages to quote.
EachKeyOnce = BeforeValidator(_check_each_key_once)


def expand_item_name(entry: Any) -> Any:
    """Expand `2x Medium Laser (R)` into the keys `name`, `count` and `rear`."""
    pairs = {"name": entry} if isinstance(entry, str) else entry
    name = pairs.get("name") if isinstance(pairs, dict) else None
    if not isinstance(name, str) or len(name) > limits.NAME_LENGTH:
        return pairs
    found: dict[str, Any] = {"rear": True} if _REAR.search(name) else {}
    name = " ".join(_REAR.sub(" ", name).split())
    if first := _COUNT_FIRST.fullmatch(name):
        name, found["count"] = first[4], first[1] or first[2] or first[3]
    elif last := _COUNT_LAST.fullmatch(name):
        name, found["count"] = last[1], last[2]
    if twice := sorted(found.keys() & pairs.keys()):
        raise ValueError(f'"{twice[0]}" is given in the name and as a key. Keep one of the two.')
    return pairs | found | {"name": name}


class GroupMemberSchema(Schema):
    """One or more like weapons in a group."""

    name: Annotated[Name, Field(min_length=1)] = Field(
        description="The weapon's name. `2x Medium Laser` is two."
    )
    count: Annotated[int, Field(ge=1, le=limits.GROUP_MEMBERS)] = Field(
        1, description="How many of the weapon."
    )
    location: Word = Field("", description="Take it from this location only.")
    rear: bool | None = Field(None, description="Yes for one that faces the rear, no for one that does not.")


class GroupSchema(Schema):
    """An item of `groups`: weapons that fire together."""

    weapons: Annotated[
        list[Annotated[GroupMemberSchema, BeforeValidator(expand_item_name)]],
        Field(min_length=1, max_length=limits.GROUP_MEMBERS),
        allow_one_or_commas(GroupMemberSchema | str),
    ] = Field(description="The weapons that fire together.")
    ammunition: Word = Field(
        "", description="Special ammunition that the group fires. The ruleset checks its name."
    )

    @model_validator(mode="after")
    def _check_size(self) -> "GroupSchema":
        if sum(member.count for member in self.weapons) > limits.GROUP_MEMBERS:
            raise ValueError(f"Too many weapons in a group: the limit is {limits.GROUP_MEMBERS}. Split it.")
        return self

    def build(self, place: Place) -> WeaponGroup:
        """Build the group, with a member for each single weapon."""
        members = []
        for weapon in self.weapons:
            members += [GroupMember(weapon.name, weapon.location, weapon.rear)] * weapon.count
        return WeaponGroup(tuple(members), place, self.ammunition)


def _expand_group(value: Any) -> Any:
    return {"weapons": value} if isinstance(value, str | list) else value


_ShortGroup = BeforeValidator(
    _expand_group, json_schema_input_type=GroupSchema | list[GroupMemberSchema | str] | str
)
Groups = Annotated[list[Annotated[GroupSchema, _ShortGroup]], Field(max_length=limits.GROUPS)]
Stores = Annotated[dict[Word, Count], EachKeyOnce]


class LoadoutSchema(Schema):
    """The keys that a design and a roster's entry both take."""

    groups: Groups = Field(
        [],
        description="Weapons that fire together on an Override card. The rest are grouped as usual.",
    )
    stores: Stores = Field(
        {},
        description="Missiles, bombs and pods on a craft's hardpoints, each with a count.",
    )


def build_groups(groups: Iterable[GroupSchema], place: Callable[..., Place]) -> tuple[WeaponGroup, ...]:
    """Build each group. `place` takes a path from the mapping that holds the `groups` key."""
    return tuple(group.build(place("groups", index)) for index, group in enumerate(groups))


def describe_groups(groups: Iterable[WeaponGroup]) -> list[Any]:
    """Give the value of a `groups` key that reads back as these groups."""
    return [_describe_group(group) for group in groups]


def _describe_group(group: WeaponGroup) -> Any:
    weapons = [_describe_member(member, len(list(same))) for member, same in groupby(group.members)]
    return {"weapons": weapons, "ammunition": group.ammunition} if group.ammunition else weapons


def _describe_member(member: GroupMember, count: int) -> Any:
    name = f"{count}x {member.weapon}" if count > 1 else member.weapon
    keys = {"location": member.location or None, "rear": member.rear}
    given = {key: value for key, value in keys.items() if value is not None}
    return {"name": name, **given} if given else name
