"""Writing new data into a YAML file that a person wrote, and keeping its comments.

The work is done on ruamel.yaml's nodes, where every scalar is still the text that was typed.
"""

import io
from collections import Counter
from collections.abc import Iterator
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.anchor import Anchor
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode

from generator.formats.yaml.rewriting.comments import _walk
from generator.formats.yaml.rewriting.patching import _patch
from generator.model.missing_spaces import add_missing_spaces

# A line is never folded, however long it was written.
UNFOLDED = 1_000_000
USUAL_INDENT = 2
STRAYS_HEADING = "# These comments could not be kept in their places:"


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


def with_comments_of(original: str, text: str) -> str:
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
