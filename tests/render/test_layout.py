"""Blocks, running on, and users' templates."""

from collections import namedtuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.model.errors import CardwrightError
from generator.render.block_parts.runs import measure_pips
from generator.render.layout.cards import Layout, find_missing_characters
from generator.render.marks import MM, Line, Pips, Text
from generator.render.text import fonts
from generator.rules.zones import Zone
from tests.support.cards import pips_on, text_of

Thing = namedtuple("Thing", "name rows zones", defaults=("", (), ()))
HEADING = 'header: [{heading: {name: "{{ unit.name }}", subtitle: "{{ page }}/{{ pages }}"}}]\n'
TABLE = HEADING + "blocks: [{title: Rows, table: {rows: unit.rows, columns: {Name: row}}}]"
DIAGRAM = """
blocks:
  - columns:
      - {width: 98mm, blocks: [{text: {says: Figures}}]}
      - blocks: [{diagram: {art: art/fighter.svg, zones: unit.zones}}]
"""


@pytest.fixture
def lay_out(tmp_path):
    def cards(template, **fields):
        (tmp_path / "own.yaml").write_text(template)
        return Layout(tmp_path).cards("own.yaml", {"unit": Thing(**fields)})

    return cards


@pytest.fixture(scope="module")
def diagram(tmp_path_factory):
    folder = tmp_path_factory.mktemp("templates")
    (folder / "own.yaml").write_text(DIAGRAM)
    layout = Layout(folder)
    return lambda *zones: layout.cards("own.yaml", {"unit": Thing(zones=zones)})


def texts(cards):
    return [mark for card in cards for mark in card.marks if isinstance(mark, Text)]


def test_rows_run_on_to_cards_that_repeat_the_name(lay_out):
    rows = [f"row-{number}" for number in range(70)]
    cards = lay_out(TABLE, name="Heron", rows=rows)
    assert len(cards) > 2
    assert [mark.text for mark in texts(cards) if mark.text.startswith("row-")] == rows
    for page, card in enumerate(cards, 1):
        assert f"Heron {page}/{len(cards)}" in text_of([card])
    assert "ROWS (CONTINUED)" in text_of(cards[1:])


def test_a_sparse_card_has_larger_type_than_a_full_one(lay_out):
    def size(count):
        return texts(lay_out(TABLE, name="Heron", rows=["laser"] * count))[-1].size

    assert size(3) > size(22) >= 8


def test_a_long_name_shrinks_then_wraps_inside_the_card(lay_out):
    name = "Exceedingly " * 7 + "Long Names"
    (card,) = lay_out(HEADING, name=name)
    lines = [mark for mark in texts([card]) if mark.bold]
    assert " ".join(line.text for line in lines) == name
    assert all(line.x + fonts.width(line.text, True) * line.size < card.width - 3 * MM for line in lines)


def test_a_block_with_nothing_to_print_loses_its_title(lay_out):
    assert "ROWS" not in text_of(lay_out(TABLE, name="Heron"))


def test_users_text_is_never_a_template(lay_out):
    name = '<b>Tom & "Jerry"</b> {{ 7*7 }}'
    assert name in text_of(lay_out(HEADING, name=name))


def test_a_character_in_neither_font_is_reported(lay_out):
    assert find_missing_characters(lay_out(HEADING, name="Łódź Зверь 武士 🦀")) == {"🦀"}


def test_pips_drawn_equal_the_figure_from_0_to_326(diagram):
    for armor in range(327):
        cards = diagram(Zone("nose", "Nose", armor), Zone("si", "SI", 0, 3))
        assert (pips_on(cards), pips_on(cards, square=True)) == (armor, 3)


@given(st.integers(0, 120), st.integers(0, 30), st.integers(0, 40))
def test_pips_are_large_enough_and_never_overlap(diagram, nose, structure, wing):
    for card in diagram(Zone("nose", "Nose", nose, structure), Zone("left_wing", "Wing", wing)):
        boxes = []
        for run in (mark for mark in card.marks if isinstance(mark, Pips)):
            assert run.size >= 2.5 * MM
            along = measure_pips(run.number, run.size)
            width, height = (run.size, along) if run.down else (along, run.size)
            assert all(
                run.x >= r or run.x + width <= x or run.y >= b or run.y + height <= y for x, y, r, b in boxes
            )
            boxes.append((run.x, run.y, run.x + width, run.y + height))


def test_lost_pips_are_crossed_not_left_out(diagram):
    cards = diagram(Zone("nose", "Nose", 12, armor_lost=4))
    assert pips_on(cards) == 12
    assert sum(isinstance(mark, Line) for mark in cards[0].marks) == 2 * 4


def test_a_zone_that_the_picture_lacks_still_gets_its_pips(diagram):
    assert pips_on(diagram(Zone("keel", "Keel", 9))) == 9


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("blocks:\n  - tabel: {}", r'line 2: .*Did you mean "table"'),
        ("blocks:\n  - text:\n      sayz: x", r'line 3: Unknown key "sayz"\. Did you mean "says"'),
        ('blocks:\n  - text: {says: "{{ unit.nmae }}"}', r"line 2: .*nmae"),
        ('blocks:\n  - text: {says: "{{ unit.name + }}"}', "line 2: The template cannot work out"),
        ('blocks:\n  - text: {says: "{{ unit.__class__.__mro__ }}"}', "unsafe"),
        ("blocks:\n  - include: ../elsewhere.yaml", "There is no template file"),
        ("blocks:\n  - include: own.yaml", "includes itself"),
        ("blocks:\n  - pips: {count: unit}", "wrong sort"),
        ("blocks:\n  - icon: {art: art/fighter.svg, height: 200mm}", "too large for the card"),
        ("size: poster", "There is no size"),
    ],
)
def test_a_faulty_template_is_refused_with_its_line(lay_out, template, message):
    with pytest.raises(CardwrightError, match=message):
        lay_out(template)


def test_a_users_file_replaces_ours_by_name(tmp_path, lay_out):
    (tmp_path / "common").mkdir()
    (tmp_path / "common" / "foot.yaml").write_text("blocks: [{text: {says: Club copy}}]")
    assert text_of(lay_out("footer: [{include: common/foot.yaml}]")) == "Club copy"


def test_a_block_kept_together_moves_whole_to_the_next_card(lay_out):
    table = "{together: true, table: {rows: unit.rows, columns: {Name: row}}}"
    cards = lay_out(f"blocks: [{table}, {table}]", rows=["laser"] * 20)
    assert [text_of([card]).count("laser") for card in cards] == [20, 20]


def test_a_label_too_wide_for_its_zone_shrinks_to_initials(diagram):
    (card,) = diagram(Zone("si", "Structural integrity pool", 0, 3))
    assert (text_of([card]).split()[-2:], pips_on([card], square=True)) == (["SIP", "3"], 3)
