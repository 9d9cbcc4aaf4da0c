"""A roster's forces and entries as the page lists them, each with an address."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from generator.model.errors import KeyPath
from generator.model.nested import value_at
from generator.model.roster import Force, RosterEntry
from generator.model.roster_tree import Item
from generator.model.unit import Squadron
from generator.pipeline.rosters.editing import own_data


@dataclass(eq=False)
class Node:
    """A force or an entry, and where it stands."""

    item: Item
    # As in the saved file: ("forces", 0, "units", 1).
    path: KeyPath = ()
    parent: "Node | None" = None
    children: list["Node"] = field(default_factory=list)

    @property
    def address(self) -> str:
        """What a link or a request calls it."""
        return ".".join(map(str, self.path))

    @property
    def sort(self) -> str:
        """force, squadron or unit. A roster is its own outermost force."""
        if isinstance(self.item, Force):
            return "force"
        return "squadron" if self.item.is_squadron else "unit"

    @property
    def name_key(self) -> str:
        """The key that holds its name."""
        return "squadron" if self.sort == "squadron" else "name"

    @property
    def picture_key(self) -> str:
        """The key that holds its picture."""
        return "insignia" if self.sort == "force" else "picture"

    @property
    def squadron(self) -> "Node | None":
        """The squadron of which this is a member."""
        return self.parent if self.parent and self.parent.sort == "squadron" else None

    @property
    def siblings(self) -> list["Node"]:
        """The list that it is in, itself included."""
        return (
            [node for node in self.parent.children if node.path[-2] == self.path[-2]] if self.parent else []
        )

    @property
    def index(self) -> int:
        """Its place among its siblings."""
        return int(self.path[-1])

    @cached_property
    def data(self) -> Any:
        """Its own keys, as the saved file has them."""
        return own_data(self.item)

    def walk(self) -> Iterator["Node"]:
        """Give this node, and then all below it."""
        yield self
        for child in self.children:
            yield from child.walk()

    def find(self, address: str | None) -> "Node | None":
        """Find the node at an address."""
        return next((node for node in self.walk() if node.address == address), None)

    def address_of(self, item_id: int) -> str | None:
        """Find the address of a force or an entry."""
        return next((node.address for node in self.walk() if node.item.id == item_id), None)

    def text(self, *keys: str) -> str:
        """Give the value of one of its keys, if that is text or a number."""
        value = value_at(self.data, *keys)
        return str(value) if isinstance(value, str | int) else ""

    def items(self, *keys: str) -> list[str]:
        """Give a list of text, which a file may give as its one item."""
        value = value_at(self.data, *keys)
        return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str)]


def tree_of(item: Item, path: KeyPath = (), parent: Node | None = None) -> Node:
    """Give an address to an item, and to all that it holds."""
    node = Node(item, path, parent)
    counts: dict[str, int] = {}
    for child in item.children:
        key = _list_key(item, child)
        counts[key] = counts.get(key, -1) + 1
        node.children.append(tree_of(child, (*path, key, counts[key]), node))
    return node


def _list_key(holder: Item, child: Item) -> str:
    if isinstance(holder, RosterEntry) and isinstance(holder.design, Squadron):
        return holder.design.kind.members_key
    return "forces" if isinstance(child, Force) else "units"
