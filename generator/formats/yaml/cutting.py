"""Cutting units and forces out of a roster's text, each with the comments that stand on it and above it."""

import re
from collections.abc import Collection, Iterator

import yaml
from yaml.nodes import MappingNode, Node, SequenceNode

from generator.model.document import to_keyword
from generator.model.missing_spaces import add_missing_spaces

LISTS = ("units", "forces")
_ITEM = re.compile(r" *- ")


def cut_other_units(text: str, kept_lines: Collection[int]) -> str:
    """Cut each unit and each force that has none of these lines, which count from 1.

    A list in brackets is left whole.
    """
    lines = text.split("\n")
    root = yaml.compose(add_missing_spaces(text), yaml.CSafeLoader)
    cut = set(_list_lines_to_cut(root, lines, {number - 1 for number in kept_lines}))
    return "\n".join(line for index, line in enumerate(lines) if index not in cut)


def _list_lines_to_cut(force: Node | None, lines: list[str], kept: set[int]) -> Iterator[int]:
    for key, items in force.value if isinstance(force, MappingNode) else ():
        name = to_keyword(str(key.value))
        if name not in LISTS or not isinstance(items, SequenceNode) or items.flow_style:
            continue
        for item in items.value:
            start = item.start_mark.line
            if not _ITEM.match(lines[start]):
                continue
            extent = _find_item_lines(start, lines)
            if kept.isdisjoint(extent):
                yield from extent
            elif name == "forces":
                yield from _list_lines_to_cut(item, lines, kept)


def _find_item_lines(start: int, lines: list[str]) -> range:
    """Give the lines of the item that starts here, with the comment lines straight above it."""
    first, last, column = start, start, _indent(lines[start])
    while first and _is_comment(lines[first - 1]) and _indent(lines[first - 1]) <= column:
        first -= 1
    for index in range(start + 1, len(lines)):
        line = lines[index]
        if line.strip() and _indent(line) > column:
            last = index
        elif line.strip() and not _is_comment(line):
            break
    return range(first, last + 1)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")
