"""Writing new data into a YAML file that a person wrote, with few changes and its comments kept.

The work is done on ruamel.yaml's nodes, where every scalar is still the text that was typed. That library
hangs a comment, with all the comment lines and empty lines below, on the last scalar or the last collection
in brackets before it. Those that open a collection hang on the collection.
"""

import io
import re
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
# A private character in place of the star makes an alias plain text, which can have comments of its own.
HIDDEN_ALIAS = "\ue000"
_ANCHOR_AND_COMMENT = re.compile(r"^(([^#&\n]*&\S+) +(#.*))$", re.MULTILINE)


def rewrite(text: str, before: Any, after: Any) -> str | None:
    """Change just those values of a file that differ between its data `before` and `after`.

    None if ruamel.yaml cannot follow the file.
    """
    stream = io.StringIO()
    try:
        root = YAML().compose(_hide_aliases(add_missing_spaces(text)))
        _keep_anchors(root)
        writer = _make_matching_writer(root)
        writer.explicit_start = text.startswith("---")
        originals = _find_anchored(root)
        patched = _patch(root, before, after)
        kept = _find_anchored(patched)
        _spell_out_aliases(patched, {name: node for name, node in originals.items() if name not in kept})
        writer.serialize(patched, stream)
    except (YAMLError, yaml.YAMLError, NotImplementedError, RecursionError):
        return None
    return _rejoin_anchor_comments(text, stream.getvalue().replace(HIDDEN_ALIAS, "*"))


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


def _rejoin_anchor_comments(original: str, text: str) -> str:
    """Put back each comment that stood beside an anchor. The writer gives it the line above or below."""
    for line, code, comment in _ANCHOR_AND_COMMENT.findall(original):
        anchor, alone = re.escape(code), rf" *{re.escape(comment)}"
        if parted := re.search(rf"^(?:{alone}\n{anchor}|{anchor}\n{alone})$", text, re.MULTILINE):
            text = text[: parted.start()] + line + text[parted.end() :]
    return text


def _hide_aliases(text: str) -> str:
    characters = list(text)
    for token in yaml.scan(text, yaml.CSafeLoader):
        if isinstance(token, yaml.AliasToken) and token.start_mark:
            characters[token.start_mark.index] = HIDDEN_ALIAS
    return "".join(characters)


def _find_anchored(root: Node) -> dict[str, Node]:
    """Give the nodes that have anchors, by the text of their hidden aliases."""
    return {HIDDEN_ALIAS + node.anchor.value: node for node in _walk(root) if node.anchor}


def _spell_out_aliases(node: Node, changed: dict[str, Node]) -> None:
    """Put the earlier value in place of each alias whose anchor was on something that has changed."""
    children = _list_children(node)
    for index, child in enumerate(children):
        if isinstance(child, ScalarNode) and child.value in changed:
            children[index] = _copy_in_brackets(changed[child.value])
            children[index].comment = child.comment
        _spell_out_aliases(children[index], changed)
    _set_children(node, children)


def _copy_in_brackets(node: Node) -> Node:
    """Copy a node and all within it onto one line, without anchors or comments."""
    own = copy(node)
    own.anchor = own.comment = None
    if isinstance(own, CollectionNode):
        own.flow_style = True
    _set_children(own, list(map(_copy_in_brackets, _list_children(node))))
    return own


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
        node = copy(node)
        node.anchor = None
    if isinstance(node, MappingNode) and isinstance(before, dict) and isinstance(after, dict) and after:
        return _copy_with_items(node, _patch_pairs(node, before, after))
    are_lists = isinstance(before, list) and isinstance(after, list)
    if isinstance(node, SequenceNode) and are_lists and len(node.value) == len(before) == len(after):
        return _copy_with_items(node, list(map(_patch, node.value, before, after)))
    _, new = _make_pair("value", after)
    _move_comments(node, new)
    return new


def _patch_pairs(node: MappingNode, before: dict[str, Any], after: dict[str, Any]) -> list[Pair]:
    """Give a mapping's pairs with keys changed, added and removed. A removed key's comments are kept."""
    old = {to_keyword(str(key)): value for key, value in before.items()}
    new = {to_keyword(str(key)): value for key, value in after.items()}
    if not new.keys() >= old.keys() and any(key.value == MERGE for key, _ in node.value):
        # A key that a merge brings in cannot be taken out, so the merge gives way to the keys that stay.
        old = {name: old.get(name) for name in (to_keyword(key.value) for key, _ in node.value)}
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


def _set_children(node: Node, children: list[Node]) -> None:
    if isinstance(node, MappingNode):
        node.value = list(zip(children[::2], children[1::2], strict=True))
    elif isinstance(node, SequenceNode):
        node.value = children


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
