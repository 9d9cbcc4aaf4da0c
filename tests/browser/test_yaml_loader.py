"""The site's YAML loader reads what LibYAML reads, and in the same way."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.browser.yaml_loader import TolerantLoader
from tests.support.paths import ROOT

WORDS = st.lists(st.sampled_from(["Who", "?", " ", "\t", "'s", "é", "#", "-", "!", "3"]), max_size=5).map(
    "".join
)
SHAPES = [
    "a: x{}\nb: 1\n",
    "a:\tx{}\t# note\n",
    "- {{a: x{}, b: 1}}\n",
    "[x{},\n\ty]",
    "a: |\t\n  x{}\n",
    '["{}"]',
]


def read(text, loader):
    """Each event's sort, value and line."""
    events = list(yaml.parse(text, loader))[1:-2]
    return [(type(event), getattr(event, "value", None), event.start_mark.line) for event in events[:-1]]


@settings(max_examples=400)
@given(st.sampled_from(SHAPES), WORDS)
def test_typed_text(shape, words):
    text = shape.format(words)
    try:
        expected = read(text, yaml.CSafeLoader)
    except yaml.YAMLError:
        return
    assert read(text, TolerantLoader) == expected


def test_a_tab_is_no_indentation():
    with pytest.raises(yaml.YAMLError):
        read("a:\n  b:\n    c: 1\n\t\td: 2", TolerantLoader)


def test_our_own_files():
    for path in (
        path for top in ("generator", "templates", "designs") for path in (ROOT / top).rglob("*.yaml")
    ):
        assert read(path.read_bytes(), TolerantLoader) == read(path.read_bytes(), yaml.CSafeLoader), path
