"""Giving a roster, a force or a squadron again, with one change made throughout."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar, cast

from generator.model.roster import Force, RosterEntry

Item = Force | RosterEntry
T = TypeVar("T", bound=Item)


def map_entries(item: T, change: Callable[[RosterEntry], RosterEntry]) -> T:
    """Give the item with `change` made to each entry in it that is no squadron."""
    if isinstance(item, RosterEntry) and not item.is_squadron:
        return cast(T, change(item))
    return map_children(item, lambda child: map_entries(child, change))


def map_all_entries(item: T, change: Callable[[RosterEntry], RosterEntry]) -> T:
    """Give the item with `change` made to each entry in it: to a squadron's members, and then to itself."""
    inner = map_children(item, lambda child: map_all_entries(child, change))
    return cast(T, change(inner)) if isinstance(inner, RosterEntry) else inner


def map_children(item: T, change: Callable[[Item], Item]) -> T:
    """Give the item with `change` made to each force, entry or member that it holds directly."""
    return map_lists(item, lambda items: [change(child) for child in items])


def map_lists(item: T, change: Callable[[list[Any]], list[Any]]) -> T:
    """Give the item with `change` made to each of its lists of forces, entries or members."""
    names = ("members",) if isinstance(item, RosterEntry) else ("entries", "forces")
    changed: dict[str, Any] = {name: tuple(change(list(getattr(item, name)))) for name in names}
    return replace(item, **changed)
