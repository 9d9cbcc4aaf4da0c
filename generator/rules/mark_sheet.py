"""Reading the marks under a roster's `damage` onto the things that a card lets a player mark."""

from collections.abc import Iterable, Mapping
from typing import Any

from generator.model import limits
from generator.model.design import Design
from generator.model.document import to_keyword
from generator.model.errors import KeyPath, suggest
from generator.model.messages import MessageCode
from generator.model.text import humanize, pluralize, within_sentence
from generator.model.unit import Unit
from generator.rules.condition import CREW, Markable, Notation
from generator.rules.rejected_values import RejectedValues

LONGEST_ABBREVIATION = 3


class MarkSheet:
    """A card's markables. Add them all, then `cross_off` what the roster gives."""

    def __init__(self, unit: Unit[Design], rejections: RejectedValues) -> None:
        self.unit, self.rejections = unit, rejections
        self.marks: dict[str, Markable] = {}
        self.read: list[KeyPath] = []
        self.stray_items: dict[KeyPath, tuple[Any, ...]] = {}
        # Each name that a roster may use, and the keys that its count fills, one after another.
        self._routes: dict[str, tuple[str, ...]] = {}
        self._aliases: dict[str, str] = {}

    def add(self, mark: Markable, *, aliases: Iterable[str] = (), then: Iterable[str] = ()) -> None:
        """Add a markable, with its native damage. A count past its last box goes on to the keys of `then`."""
        if mark.native:
            native = min(mark.native, mark.size)
            mark = mark._replace(crossed=native, native=native)
        self.marks[mark.key] = mark
        if self.unit.damage.marks and mark.notation is not Notation.WEAPON:
            self._routes[mark.key] = (mark.key, *then)
            self._aliases |= dict.fromkeys(map(to_keyword, aliases), mark.key)

    def add_total(self, name: str, keys: Iterable[str]) -> None:
        """Let one count under `name` fill these markables in turn."""
        self._routes[name] = tuple(keys)

    def cross_off(self, written: Mapping[str, Any]) -> None:
        """Cross off the roster's marks, on top of native damage."""
        for key, value in written.items():
            self._read((to_keyword(key),), value)

    def _read(self, path: tuple[str, ...], value: Any) -> None:
        name = ".".join(path)
        route = self._routes.get(name) or self._routes.get(self._aliases.get(name, ""))
        group = [key.removeprefix(f"{name}.") for key in self._routes if key.startswith(f"{name}.")]
        if route and not isinstance(value, dict | list):
            self._read_count(path, route, str(value))
        elif group and isinstance(value, dict):
            for key, inner in value.items():
                self._read((*path, to_keyword(key)), inner)
        elif group and self.marks[f"{name}.{group[0]}"].notation is Notation.LISTED:
            self._read_list(path, group, value if isinstance(value, list) else [value])
        elif route:
            self._fill(route, 0, path)
            self._slip(f'"{path[-1]}" is not a number of boxes.', "Give a whole number.", path)
        elif group:
            self._claim_group(path, group)
            remedy = f"Write it as {{{group[0].partition('.')[0]}: 1}}."
            self._slip(f'"{path[-1]}" does not say which of them is meant.', remedy, path)
        else:
            self._unknown(path, path[-1], self._names_beside(path))

    def _read_count(self, path: tuple[str, ...], route: tuple[str, ...], text: str) -> None:
        """Cross off a count. More boxes than there are is an error, but crosses them all off."""
        first = self.marks[route[0]]
        if not text.strip().isdecimal():
            self._fill(route, 0, path)
            self._slip(f'"{path[-1]}" cannot be "{text[:40]}".', "Give a whole number, 0 or more.", path)
            return
        # Any longer figure is as far past the end of a track.
        given = int(text.strip().lstrip("0")[: limits.DIGITS] or 0)
        # Wounds here and under `pilot` are the same wounds.
        known = first.crossed if first.key == CREW else 0
        room = sum(self.marks[key].left for key in route)
        count = room - given if first.notation is Notation.LEFT else given - known
        self._fill(route, max(count, 0), path)
        if given > room + known:
            self._too_many(path, first, given, most=room + known)
        else:
            self.read.append(path)

    def _too_many(self, path: tuple[str, ...], mark: Markable, given: int, most: int) -> None:
        design = self.unit.design.name
        if mark.notation is Notation.LEFT:
            self._slip(f"{design} cannot have {given:,} left: {mark.label}.", f"Give at most {most:,}.", path)
            return
        # An abbreviation such as `ll` reads badly in a sentence.
        is_short = len(path) == 1 and len(path[0]) <= LONGEST_ABBREVIATION
        name = (
            within_sentence(mark.label.removesuffix(" armor")) if is_short else humanize(" ".join(path[::-1]))
        )
        remedy = (
            MessageCode.TRACK_FILLED(remedy=f"Give at most {most}, counting the boxes on its card.")
            if most
            else "That part is already lost, so remove this damage."
        )
        self._slip(f"{design} cannot lose {pluralize(given, 'box', 'boxes')} in the {name}.", remedy, path)

    def _read_list(self, path: tuple[str, ...], known: list[str], items: list[Any]) -> None:
        self._claim_group(path, known)
        strays = []
        for item in items:
            name = to_keyword(str(item)[: limits.NAME_LENGTH])
            if name in known:
                self._fill([".".join((*path, name))], 1, path)
            else:
                strays.append(item)
                self._unknown(path, name, known)
        if strays:
            self.stray_items["damage", *path] = tuple(strays)
        self.read.append(path)

    def _claim_group(self, path: tuple[str, ...], names: Iterable[str]) -> None:
        """Note that the one value at `path` is about every markable of a group."""
        for name in names:
            if (key := ".".join((*path, name))) in self.marks:
                self._fill([key], 0, path)

    def _fill(self, route: Iterable[str], count: int, path: tuple[str, ...]) -> None:
        """Cross off boxes along a route, and note on each markable what the value at `path` did to it."""
        source = ("damage", *path)
        for key in route:
            mark = self.marks[key]
            taken = min(count, mark.left)
            typed = {**mark.typed, source: mark.typed.get(source, 0) + taken}
            self.marks[key] = mark._replace(crossed=mark.crossed + taken, typed=typed)
            count -= taken
            if not count:
                break

    def _names_beside(self, path: tuple[str, ...]) -> list[str]:
        above = "".join(f"{step}." for step in path[:-1])
        inside = (key.removeprefix(above) for key in self._routes if key.startswith(above))
        return list(dict.fromkeys(key.partition(".")[0] for key in inside))

    def _unknown(self, path: tuple[str, ...], name: str, known: list[str]) -> None:
        what = "location" if len(path) == 1 and name == path[0] else f"{humanize(path[0])} called"
        cause = f'{self.unit.design.name} has no {what} "{name[:40]}" to damage.'
        self._slip(cause, suggest(name, known) if known else "Take it out.", path)

    def _slip(self, cause: str, remedy: str, path: KeyPath) -> None:
        self.rejections.add(cause, remedy, "damage", *path)
