import pytest

from generator.model.errors import CardwrightError
from generator.model.house import find_ruling
from generator.model.source import Source
from generator.pipeline.conversion.house_rules import read_house_rules
from generator.pipeline.printing.references import References
from generator.render.layout.cards import Layout


def house(text):
    return read_house_rules(Source("club.yaml", f"kind: house_rules\n{text}".encode()))


def test_a_ruling_is_found_however_its_topic_is_typed():
    rulings = house("Rulings:\n  case: It destroys one location.").rulings
    assert find_ruling(rulings, "CASE") == "It destroys one location."
    assert find_ruling(rulings, "Cover") == ""


def test_a_reference_prints_every_ruling_as_text():
    html = References(Layout(), house("rulings: {Cover: Add <b>1</b>.}")).html(["bfg"])
    assert "<b>Cover.</b> Add &lt;b&gt;1&lt;/b&gt;." in html


@pytest.mark.parametrize(("text", "line"), [("rulings: Add 1.", 2), ("rulings:\n  Cover: [a, b]", 3)])
def test_a_ruling_that_is_no_sentence_on_a_topic_is_refused_at_its_line(text, line):
    with pytest.raises(CardwrightError) as raised:
        house(text)
    assert raised.value.problems[0].place.line == line
