"""The layouts of the `text` block."""

import pytest

from generator.render.marks import Text
from generator.render.text import fonts

TEMPLATE = """
blocks:
  - text: {rows: rows, lead: "{{ row[0] }}", says: "{{ row[1] }}", layout: %s}
"""


def texts(cards):
    return [mark for card in cards for mark in card.marks if isinstance(mark, Text)]


def right_end(mark):
    return mark.x + fonts.width(mark.text, mark.bold) * mark.size


def test_rows_that_run_in_share_a_line_and_keep_their_bold_leads(print_template):
    rows = [("M dice:", "a d6 each."), ("(AI)", "+1d6 on *infantry*.")]
    marks = texts(print_template(TEMPLATE % "run_in", rows=rows))
    assert [(mark.text, mark.bold) for mark in marks] == [
        ("M dice:", True),
        ("a d6 each.", False),
        ("(AI)", True),
        ("+1d6 on *infantry*.", False),
    ]
    assert len({mark.baseline for mark in marks}) == 1
    assert all(right_end(marks[index]) < marks[index + 1].x for index in range(3))


def test_hanging_leads_have_a_column_of_their_own(print_template):
    rows = [("Heat", "word " * 60), ("Piloting", "short")]
    marks = texts(print_template(TEMPLATE % "hanging", rows=rows))
    leads, lines = [mark for mark in marks if mark.bold], [mark for mark in marks if not mark.bold]
    assert len(lines) > 2
    assert len({mark.x for mark in lines}) == 1
    assert max(map(right_end, leads)) < lines[0].x


@pytest.mark.parametrize("layout", ["paragraphs", "run_in", "hanging"])
def test_text_that_runs_on_loses_nothing_and_stays_on_its_card(print_template, layout):
    rows = [(f"Lead {number}" + " wide" * number * 2, f"text{number} " * 40) for number in range(30)]
    cards = print_template(TEMPLATE % layout, rows=rows)
    assert len(cards) > 1
    assert " ".join(mark.text for mark in texts(cards)).split() == " ".join(map(" ".join, rows)).split()
    assert max(map(right_end, texts(cards))) < cards[0].width - 11
