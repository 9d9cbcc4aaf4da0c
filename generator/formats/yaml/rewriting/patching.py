"""Bringing a tree of YAML nodes up to date, with as few changes as can be."""

from copy import copy
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import CollectionNode, MappingNode, Node, SequenceNode

from generator.formats.yaml.rewriting.comments import (
    _add_lines_below,
    _is_block,
    _list_children,
    _move_comments,
    _take_comments,
    _take_lines_below,
)
from generator.formats.yaml.writer import to_yaml
from generator.model.document import to_keyword

Pair = tuple[Node, Node]
MERGE = "<<"


def _patch(node: Node, before: Any, after: Any) -> Node:
    """Give a node that reads as `after`, from one that was read as `before`. Its aliases do not change."""
    if before == after:
        return node
    if node.anchor:
        node = _copy_without_anchor(node)
    if isinstance(node, MappingNode) and _can_patch_keys(node, before, after):
        return _copy_with_items(node, _patch_pairs(node, before, after))
    are_lists = isinstance(before, list) and isinstance(after, list)
    if isinstance(node, SequenceNode) and are_lists and len(node.value) == len(before) == len(after):
        return _copy_with_items(node, list(map(_patch, node.value, before, after)))
    _, new = _make_pair("value", after)
    _move_comments(node, new)
    return new


def _can_patch_keys(node: MappingNode, before: Any, after: Any) -> bool:
    """Tell whether a mapping can be changed key by key. A key that a merge brings in cannot be taken out."""
    if not (isinstance(before, dict) and isinstance(after, dict) and after):
        return False
    return after.keys() >= before.keys() or all(key.value != MERGE for key, _ in node.value)


def _copy_without_anchor(node: Node) -> Node:
    """Copy a node and all within it, but for whatever has an anchor of its own."""
    own = copy(node)
    own.anchor = None
    inner = [child if child.anchor else _copy_without_anchor(child) for child in _list_children(node)]
    if inner:
        own.value = (
            list(zip(inner[::2], inner[1::2], strict=True)) if isinstance(node, MappingNode) else inner
        )
    return own


def _patch_pairs(node: MappingNode, before: dict[str, Any], after: dict[str, Any]) -> list[Pair]:
    """Give a mapping's pairs with keys changed, added and removed. A removed key's comments are kept."""
    old = {to_keyword(str(key)): value for key, value in before.items()}
    new = {to_keyword(str(key)): value for key, value in after.items()}
    pairs: list[Pair] = []
    orphans: list[str] = []
    for key, value in node.value:
        name = to_keyword(key.value)
        if name in new or name not in old:
            pairs.append((key, _patch(value, old.get(name), new.get(name))))
        elif pairs:
            _add_lines_below(pairs[-1][1], _take_comments(key) + _take_comments(value))
        else:
            orphans += _take_comments(key) + _take_comments(value)
    for position, (key, value) in enumerate(after.items()):
        name = to_keyword(str(key))
        if old.get(name) != value and all(to_keyword(own.value) != name for own, _ in pairs):
            _insert(pairs, _make_pair(key, value), list(new)[:position])
    _add_lines_below(pairs[0][1], orphans)
    return pairs


def _insert(pairs: list[Pair], pair: Pair, earlier_keys: list[str]) -> None:
    """Put a new key after those that usually come before it, and above the comments on whatever follows."""
    earlier = [at for at, (key, _) in enumerate(pairs, 1) if to_keyword(key.value) in earlier_keys]
    position = max(earlier, default=len(pairs))
    if position:
        _add_lines_below(pair[1], _take_lines_below(pairs[position - 1][1]))
    pairs.insert(position, pair)


def _copy_with_items(node: CollectionNode, items: list[Any]) -> Node:
    """Copy a collection with other items. It loses its brackets if any of them needs lines of its own."""
    changed = copy(node)
    changed.value = items
    if not _is_block(changed) and any(map(_is_block, _list_children(changed))):
        brackets = copy(changed)
        brackets.value, changed.comment, changed.flow_style = [], None, False
        _add_lines_below(changed, _take_comments(brackets))
    return changed


def _make_pair(key: str, value: Any) -> Pair:
    """Make the nodes of a key and its value.

    A second key keeps the mapping out of brackets, where a text could not have lines of its own.
    """
    pair: Pair = YAML().compose(to_yaml({key: value, "": []})).value[0]
    return pair
