"""A draft as a tree of forces, squadrons and units. An edit touches one key and leaves the rest alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from generator.formats.yaml.reader import value_of
from generator.model.document import KeyPath, to_keyword
from generator.model.unit import SQUADRON_KINDS
from generator.web.workspace import Data

FORCE_LISTS = ("units", "forces")
LISTS = (*FORCE_LISTS, *SQUADRON_KINDS)


@dataclass(eq=False)
class Node:
    data: Any
    path: KeyPath = ()
    parent: "Node | None" = None
    children: list["Node"] = field(default_factory=list)

    @property
    def address(self) -> str:
        return ".".join(map(str, self.path))

    @property
    def sort(self) -> str:
        """force, squadron or unit. A roster is its own outermost force."""
        if not self.path:
            return "squadron" if to_keyword(self.text("kind")) == "squadron" else "force"
        if self.path[-2] == "forces":
            return "force"
        grouped = any(self.get(key) is not None for key in ("squadron", *SQUADRON_KINDS))
        return "squadron" if grouped and self.path[-2] == "units" else "unit"

    @property
    def name_key(self) -> str:
        return "squadron" if self.path and self.sort == "squadron" else "name"

    @property
    def squadron(self) -> "Node | None":
        """The squadron of which this is a member."""
        return self.parent if self.parent and self.parent.sort == "squadron" else None

    @property
    def siblings(self) -> list[Any]:
        listed: list[Any] = self.parent.get(str(self.path[-2])) if self.parent else []
        return listed

    @property
    def index(self) -> int:
        return int(self.path[-1])

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def find(self, address: str | None) -> "Node | None":
        return next((node for node in self.walk() if node.address == address), None)

    def get(self, *keys: str) -> Any:
        value = _spelled_out("entry", self.data)
        for key in keys:
            value = _spelled_out(key, value_of(value, to_keyword(key)))
        return value

    def text(self, *keys: str) -> str:
        value = self.get(*keys)
        return value if isinstance(value, str) else ""

    def items(self, *keys: str) -> list[str]:
        """A list of text, which a file may give as its one item."""
        value = self.get(*keys)
        return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str)]

    def set(self, keys: Sequence[str], value: Any) -> None:
        """An empty value takes the key out."""
        _put(self.mapping(), keys, value)

    def mapping(self) -> Data:
        if not isinstance(self.data, dict):
            self.data = self.siblings[self.index] = self.get() if isinstance(self.data, str) else {}
        data: Data = self.data
        return data

    def append(self, key: str, entry: Any) -> str:
        """Gives the new entry's address."""
        listed = self.get(key)
        if not isinstance(listed, list):
            # A list that was mistyped as one value keeps that value.
            listed = self.mapping()[_spelling(self.mapping(), key)] = [listed] if listed else []
        listed.append(entry)
        return ".".join(map(str, (*self.path, key, len(listed) - 1)))

    def remove(self) -> None:
        del self.siblings[self.index]


def tree_of(data: Any, path: KeyPath = (), parent: Node | None = None) -> Node:
    node = Node(data, path, parent)
    lists = {"force": FORCE_LISTS, "squadron": tuple(SQUADRON_KINDS), "unit": ()}[node.sort]
    for key in dict.fromkeys(map(to_keyword, data)) if isinstance(data, dict) else ():
        if key in lists and isinstance(listed := node.get(key), list):
            node.children += [tree_of(item, (*path, key, n), node) for n, item in enumerate(listed)]
    return node


def _spelled_out(key: str, value: Any) -> Any:
    """An entry may be just its design, and a pilot just a name."""
    short_for = {"entry": "design", "pilot": "name"}.get(key)
    return {short_for: value} if short_for and isinstance(value, str) else value


def _spelling(data: Data, key: str) -> str:
    return next((name for name in data if to_keyword(name) == to_keyword(key)), key)


def _put(data: Data, keys: Sequence[str], value: Any) -> None:
    key = _spelling(data, keys[0])
    if keys[1:]:
        inner = _spelled_out(keys[0], data.get(key))
        inner = inner if isinstance(inner, dict) else {}
        _put(inner, keys[1:], value)
        value = inner
    if value:
        data[key] = value
    else:
        data.pop(key, None)
