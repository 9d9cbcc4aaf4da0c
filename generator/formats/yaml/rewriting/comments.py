"""Moving comments among ruamel.yaml's nodes.

It hangs a comment, with all the comment lines and empty lines below, on the last scalar or the last
collection in brackets before it. Those that open a collection hang on the collection.
"""

from collections.abc import Iterator

from ruamel.yaml.error import CommentMark
from ruamel.yaml.nodes import CollectionNode, MappingNode, Node, ScalarNode
from ruamel.yaml.tokens import CommentToken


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
