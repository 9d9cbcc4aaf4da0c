"""Changing a roster. Each function gives a new roster, and finds its target by `id`."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar, cast

from generator.formats.yaml.export import describe_entry, describe_force, describe_roster
from generator.formats.yaml.roster import read_entry_data, read_force_data, read_roster_data
from generator.games.registry import SQUADRON_KINDS, squadron_kind_for
from generator.model.errors import CardwrightError, KeyPath
from generator.model.kinds import Kind
from generator.model.nested import with_value, without_value
from generator.model.roster import Force, Roster, RosterEntry, new_id, repaired
from generator.model.roster_tree import Item, map_children, map_lists
from generator.model.unit import WOUNDS_PATH, Squadron

T = TypeVar("T", bound=Item)
F = TypeVar("F", bound=Force)
# An edit of one item never reaches into these.
LISTS = ("units", "forces", *SQUADRON_KINDS, "kind")


def update(roster: Roster, item_id: int, change: Callable[[Any], Item]) -> Roster:
    """Put `change(item)` in the place of an item, which may be the roster itself."""
    if roster.id == item_id:
        changed = change(roster)
        assert isinstance(changed, Roster)
        return changed
    return _rearrange(roster, item_id, lambda items, at: [*items[:at], change(items[at]), *items[at + 1 :]])


def add(roster: Roster, holder_id: int, item: Item, squadron_kind: Kind | None = None) -> Roster:
    """Add an item at the end of a force or a squadron. An empty squadron becomes of `squadron_kind`."""

    def with_item(holder: Item) -> Item:
        if isinstance(holder, RosterEntry):
            if not (isinstance(holder.design, Squadron) and isinstance(item, RosterEntry)):
                raise CardwrightError("Only a unit can be added here, and only to a squadron.", "Start anew.")
            kind = holder.design.kind if holder.members else squadron_kind or squadron_kind_for()
            design = replace(holder.design, kind=kind)
            return replace(holder, design=design, members=(*holder.members, item))
        # A force that could not be read at all is given up for one that can.
        holder = replace(holder, rejected={path: value for path, value in holder.rejected.items() if path})
        if isinstance(item, Force):
            return replace(holder, forces=(*holder.forces, item))
        return replace(holder, entries=(*holder.entries, item))

    return update(roster, holder_id, with_item)


def remove(roster: Roster, item_id: int) -> Roster:
    """Take an item out, with all that it holds."""
    return _rearrange(roster, item_id, lambda items, at: [*items[:at], *items[at + 1 :]])


def shift(roster: Roster, item_id: int, steps: int) -> Roster:
    """Move an item down its own list, or up it if `steps` is negative."""

    def shifted(items: list[Any], at: int) -> list[Any]:
        others, target = [*items[:at], *items[at + 1 :]], max(at + steps, 0)
        return [*others[:target], items[at], *others[target:]]

    return _rearrange(roster, item_id, shifted)


def insert_after(roster: Roster, item_id: int, item: Item) -> Roster:
    """Put an item after another of its sort."""
    return _rearrange(roster, item_id, lambda items, at: [*items[: at + 1], item, *items[at + 1 :]])


def move(roster: Roster, item: Item, holder_id: int, squadron_kind: Kind | None = None) -> Roster:
    """Move an item to the end of another force or squadron, which must not be within it."""
    return add(remove(roster, item.id), holder_id, item, squadron_kind)


def copy_of(item: T) -> T:
    """Give a copy that has an identity of its own, as has all that it holds."""
    return map_children(replace(item, id=new_id()), lambda child: copy_of(child))


def without_counts(item: T) -> T:
    """Give the item with an entry for each unit in it, in place of any `count`."""

    def counted_out(children: list[Any]) -> list[Any]:
        singles = []
        for child in map(without_counts, children):
            if isinstance(child, RosterEntry) and child.count > 1:
                singles += [copy_of(replace(child, count=1)) for _ in range(child.count)]
            else:
                singles.append(child)
        return singles

    return map_lists(item, counted_out)


def repair(item: T) -> T:
    """Give the item with every unit in it repaired."""
    whole: T = item
    if isinstance(item, RosterEntry):
        kept = {path: value for path, value in item.rejected.items() if not is_damage(path)}
        whole = cast(T, replace(repaired(item), rejected=kept))
    return map_children(whole, lambda child: repair(child))


def own_data(item: Item) -> Any:
    """Give an item's keys as our YAML has them, without the items that it holds."""
    if isinstance(item, RosterEntry):
        return describe_entry(replace(item, members=()))
    alone = replace(item, entries=(), forces=())
    return describe_roster(alone) if isinstance(alone, Roster) else describe_force(alone)


def set_value(item: T, keys: KeyPath, value: Any) -> T:
    """Give the item with one key as our YAML would have it. An empty value takes the key out.

    A value that is not right is kept among the item's `rejected`, as it would be from a file.
    """
    if keys[0] in LISTS and keys not in item.rejected:
        return item
    data = own_data(item)
    data = data if isinstance(data, dict) else {}
    return with_own_data(item, with_value(data, keys, value) if value else without_value(data, keys))


def with_own_data(item: T, data: dict[str, Any]) -> T:
    """Give the item with these keys in place of its own. It keeps its identity, and what it holds."""
    file, kept = item.place.file, {"id": item.id, "place": item.place}
    changed: Any
    if isinstance(item, Force):
        changed = read_roster_data(data, file) if isinstance(item, Roster) else read_force_data(data, file)
        kept |= {"entries": item.entries, "forces": item.forces, "forces_first": item.forces_first}
    elif isinstance(item, RosterEntry) and isinstance(item.design, Squadron):
        changed = read_entry_data({"squadron": Squadron.chassis, **data}, file)
        if changed.design is None:
            return item
        kept |= {"members": item.members, "design": replace(changed.design, kind=item.design.kind)}
    else:
        changed = read_entry_data(data, file, may_be_squadron=False)
    result: T = replace(changed, **kept)
    return result


def keep_entries(force: F, is_kept: Callable[[RosterEntry], RosterEntry | None]) -> F:
    """Give a force with what `is_kept` leaves of each entry, and without the forces that this empties."""
    forces = (keep_entries(inner, is_kept) for inner in force.forces)
    return replace(
        force,
        entries=tuple(filter(None, map(is_kept, force.entries))),
        forces=tuple(inner for inner in forces if inner.children),
    )


def is_damage(path: KeyPath) -> bool:
    """Tell whether these keys of an entry lead to damage or to wounds."""
    return path[:1] == ("damage",) or path == WOUNDS_PATH


def _rearrange(holder: T, item_id: int, change: Callable[[list[Any], int], list[Any]]) -> T:
    """Change the list that holds an item. `change` is given that list and the item's index."""

    def in_list(items: list[Any]) -> list[Any]:
        for index, item in enumerate(items):
            if item.id == item_id:
                return change(items, index)
        return [_rearrange(item, item_id, change) if item.children else item for item in items]

    return map_lists(holder, in_list)
