import pytest

from generator.model import limits
from generator.model.document import Document
from generator.model.errors import CardwrightError


def data(text):
    return Document(text, "a.yaml").data


def test_every_scalar_stays_text():
    assert data("a: No\nb: 010\nc: [1:30, 'null', null, !!int 4]\nd:") == {
        "a": "No",
        "b": "010",
        "c": ["1:30", "null", "4"],
    }


def test_places():
    document = Document("Left Wing:\n  -\n  - one\n  - {two: 2}\n", "a.yaml")
    paths = [("left_wing",), ("left-wing", 0), ("left_wing", 1, "two"), ("left_wing", 1, "absent")]
    assert [document.place(*path).line for path in paths] == [1, 3, 4, 4]


def test_aliases_and_merges():
    text = "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {z: 3, <<: [*a, *b]}\nd: {<<: *a}"
    assert (data(text)["c"], data(text)["d"]) == ({"x": "1", "y": "1", "z": "3"}, {"x": "1", "y": "1"})


def test_an_empty_document_after_the_first_is_nothing():
    assert data("---\na: 1\n---\n") == {"a": "1"}


def chain(links, width):
    lines = (f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * width)}]" for n in range(links))
    return "\n".join(["a0: &a0 x", *lines])


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("a: 1\nb: 2\na: 3", 3, "given twice"),
        ("a: 1\n---\nb: 2", 2, "second document"),
        ("a:\n\t- 1", 2, "There is a tab"),
        ("a: 1\nb:\xa02\nc: 3", 3, "no-break space"),
        ("a: [1", 2, "close every bracket"),
        ("a: *b", 1, "starts with a star"),
        ("a: &a [*a]", 1, "starts with a star"),
        ("{a: 1}: 2", 1, "plain text"),
        ("a: \x00", None, "not a text file"),
        ("[" * 50 + "]" * 50, 1, "levels of nesting"),
        (chain(limits.NESTING + 5, 1), limits.NESTING + 1, "levels of nesting"),
        (chain(9, 10), 7, "each use of an alias"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_refusals(text, line, words):
    with pytest.raises(CardwrightError, match=words) as refused:
        data(text)
    assert refused.value.problems[0].place.line == line
