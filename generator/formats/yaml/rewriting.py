"""Writing new data into a YAML file that a person wrote, with few changes and its comments kept.

The work is done on ruamel.yaml's nodes, where every scalar is still the text that was typed. That library
hangs a comment, with all the comment lines and empty lines below, on the last scalar or the last collection
in brackets before it. Those that open a collection hang on the collection.
"""

import io
from collections import Counter
from collections.abc import Iterator
from copy import copy
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.anchor import Anchor
from ruamel.yaml.error import CommentMark, YAMLError
from ruamel.yaml.nodes import CollectionNode, MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.tokens import CommentToken

from generator.formats.yaml.writer import to_yaml
from generator.model.document import to_keyword
from generator.model.missing_spaces import add_missing_spaces

# A line is never folded, however long it was written.
UNFOLDED = 1_000_000
USUAL_INDENT = 2
STRAYS_HEADING = "# These comments could not be kept in their places:"

Pair = tuple[Node, Node]
MERGE = "<<"


def rewrite(text: str, before: Any, after: Any) -> str | None:
    """Change just those values of a file that differ between its data `before` and `after`.

    None if ruamel.yaml cannot follow the file.
    """
    stream = io.StringIO()
    try:
        root = YAML().compose(add_missing_spaces(text))
        _keep_anchors(root)
        writer = _make_matching_writer(root)
        writer.explicit_start = text.startswith("---")
        writer.serialize(_patch(root, before, after), stream)
    except (YAMLError, NotImplementedError, RecursionError):
        return None
    return stream.getvalue()


def append_lost_comments(original: str, text: str) -> str:
    """Add at the end of `text` any comment of the original that it lacks."""
    strays = Counter(_list_comments(add_missing_spaces(original))) - Counter(_list_comments(text))
    return "\n".join([text, STRAYS_HEADING, *strays.elements(), ""]) if strays else text


def _list_comments(text: str) -> Iterator[str]:
    """Yield each comment of a YAML text: whatever follows a hash between two tokens."""
    end = 0
    for token in yaml.scan(text, yaml.CSafeLoader):
        assert token.start_mark and token.end_mark
        for line in text[end : token.start_mark.index].splitlines():
            if "#" in line:
                yield line[line.index("#") :].rstrip()
        end = max(end, token.end_mark.index)


def _keep_anchors(root: Node) -> None:
    """Make the writer keep each anchor's name, which would otherwise become a number."""
    for node in _walk(root):
        if isinstance(node.anchor, str):
            anchor: Any = Anchor()
            anchor.value, anchor.always_dump = node.anchor, True
            node.anchor = anchor


def _make_matching_writer(root: Node) -> YAML:
    """Make a writer that indents as the file's first mapping and first list do."""
    mappings, lists = [], []
    for key, value in (pair for node in _walk(root) if isinstance(node, MappingNode) for pair in node.value):
        column = key.start_mark.column
        if not isinstance(value, MappingNode | SequenceNode) or value.flow_style or value.anchor:
            continue
        if isinstance(value, MappingNode):
            mappings.append(value.start_mark.column - column)
        else:
            lists.append((value.start_mark.column - column, value.value[0].start_mark.column - column))
    dash, item = lists[0] if lists else (USUAL_INDENT, 2 * USUAL_INDENT)
    writer = YAML()
    writer.width, writer.brace_single_entry_mapping_in_flow_sequence = UNFOLDED, True
    writer.indent(
        mapping=mappings[0] if mappings else USUAL_INDENT, sequence=max(item, dash + 2), offset=dash
    )
    return writer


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


def _list_children(node: Node) -> list[Node]:
    """List a collection's items, or its keys and values in turn."""
    if isinstance(node, MappingNode):
        return [each for pair in node.value for each in pair]
    return [] if isinstance(node, ScalarNode) else list(node.value)


def _walk(node: Node) -> Iterator[Node]:
    """Give a node and all within it."""
    yield node
    for child in _list_children(node):
        yield from _walk(child)


def _is_block(node: Node) -> bool:
    """Tell whether a node takes lines of its own."""
    if isinstance(node, CollectionNode):
        return not node.flow_style
    return isinstance(node, ScalarNode) and node.style in ("|", ">")


def _take_comments(node: Node) -> list[str]:
    """Take every comment off a node and all within it, as indented lines."""
    lines = []
    for each in _walk(node):
        after, opening, closing = [*(each.comment or ()), None, None, None][:3]
        for token in (*(opening or ()), after, *(closing or ())):
            lines += _split_comment_token(token) if token else []
        each.comment = None
    return lines


def _take_lines_below(node: Node) -> list[str]:
    """Take off the comment lines that follow a value, but leave any comment beside it."""
    leaf = _find_last_leaf(node)
    token = leaf.comment[0] if leaf.comment else None
    if token is None:
        return []
    if _is_block(leaf):
        leaf.comment = [None, leaf.comment[1]]
        return _split_comment_token(token)
    beside, _, below = str(token.value).partition("\n")
    leaf.comment = [
        CommentToken(f"{beside}\n", CommentMark(token.column)) if beside else None,
        leaf.comment[1],
    ]
    return below.splitlines()


def _add_lines_below(node: Node, lines: list[str]) -> None:
    """Put comment lines after a value, and after those that it has."""
    if not lines:
        return
    leaf = _find_last_leaf(node)
    token, before = leaf.comment[:2] if leaf.comment else (None, None)
    # A text of several lines has ended its last line already.
    line_end = "" if _is_block(leaf) else "\n"
    start, column = (token.value, token.column) if token else (line_end, 0)
    leaf.comment = [CommentToken(start + "\n".join(lines) + "\n", CommentMark(column)), before]


def _move_comments(old: Node, new: Node) -> None:
    """Give a value's comments to the one that takes its place."""
    if not _is_block(old) and not _is_block(new):
        new.comment, old.comment = old.comment, None
    _add_lines_below(new, _take_comments(old))


def _find_last_leaf(node: Node) -> Node:
    return _find_last_leaf(_list_children(node)[-1]) if _is_block(node) and _list_children(node) else node


def _split_comment_token(token: CommentToken) -> list[str]:
    """Give a token's comment lines. It starts with a comment, or else with the end of its value's line."""
    text: str = token.value
    return (" " * token.column + text if text.startswith("#") else text.removeprefix("\n")).splitlines()
