from itertools import pairwise

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from generator.model.errors import CardwrightError
from generator.render.blocks.table.columns import Column, ColumnStyle, fit_columns
from generator.render.layout.cards import Layout
from generator.render.marks import Box, Line, Text
from generator.render.text import fonts
from tests.support.cards import pips_on, text_of


@pytest.fixture
def printed(tmp_path):
    def cards(rows, columns, **options):
        table = {"rows": "rows", "columns": columns, **options}
        (tmp_path / "table.yaml").write_text(yaml.safe_dump({"blocks": [{"table": table}]}, sort_keys=False))
        return Layout(tmp_path).cards("table.yaml", {"rows": rows})

    return cards


def marks(card, kind):
    return [mark for mark in card.marks if isinstance(mark, kind)]


def right_of(text):
    return text.x + fonts.width(text.text, text.bold) * text.size


def test_cells_follow_their_heads_and_no_value_is_a_dash(printed):
    cards = printed(
        [["Laser", -2], ["Flamer", None]], {"Gun": "row[0]", "Aim": {"value": "row[1]", "format": "signed"}}
    )
    assert text_of(cards) == "GUN AIM Laser −2 Flamer –"


def test_a_long_table_runs_on_with_its_heads_and_band_and_loses_no_row(printed):
    cards = printed(list(range(1000, 1090)), {"Number": "row"}, group="Nose")
    assert len(cards) > 1
    assert all(text_of([card]).startswith("NUMBER Nose 1,0") for card in cards)
    assert [word for word in text_of(cards).split() if "," in word] == [f"{n:,}" for n in range(1000, 1090)]


def test_a_band_is_never_the_last_thing_on_a_card(printed):
    cards = printed(list(range(60)), {"Number": "row"}, group="Arc {{ row }} band")
    assert not any(text_of([card]).endswith("band") for card in cards)


def test_a_list_spreads_over_its_heads_and_a_column_may_be_left_out(printed):
    columns = {
        "Ranges": {"heads": "['S', 'M', 'L']", "value": "row"},
        "Heat": {"value": "9", "when": "false"},
    }
    assert text_of(printed([[1, 2, 3], [4]], columns)) == "S M L 1 2 3 4"


def test_no_rows_give_the_empty_wording(printed):
    assert text_of(printed([], {"Gun": "row"}, empty="Unarmed")) == "Unarmed"


def test_a_long_name_wraps_clear_of_the_next_column(printed):
    name = " ".join(["Autocannon"] * 30)
    (card,) = printed([name], {"Gun": "row", "Damage": "7"}, note="Jammed")
    *lines, damage, note = marks(card, Text)[2:]
    assert " ".join(line.text for line in lines) == name
    assert max(map(right_of, lines)) < damage.x
    assert note.baseline > lines[-1].baseline


def test_runs_have_as_many_marks_as_their_figure_and_losses_are_crossed(printed):
    cards = printed([13], {"Armor": {"pips": "row", "crossed": "2"}, "Hits": {"boxes": "4", "crossed": "1"}})
    assert (pips_on(cards), len(marks(cards[0], Box))) == (13, 4)
    assert sum(line.y1 != line.y2 for line in marks(cards[0], Line)) == 2 * 3


def test_a_struck_row_keeps_its_text(printed):
    (card,) = printed(["kept", "lost"], {"Gun": "row"}, struck="row == 'lost'")
    (stroke,) = (line for line in marks(card, Line) if line.color == "ink")
    lost = marks(card, Text)[-1]
    assert lost.baseline - lost.size < stroke.y1 < lost.baseline


def test_a_ladder_wraps_within_the_card_and_keeps_every_rung(printed):
    rungs = [(hits, f"{hits}+M{hits}", 5 * hits, 3 * hits) for hits in range(1, 41)]
    (card,) = printed([rungs], {"Gun": "'Rack'", "Hits": {"ladder": "row"}})
    texts = marks(card, Text)[3:]
    assert [text.text for text in texts] == [str(part) for rung in rungs for part in rung]
    assert max(map(right_of, texts)) < card.width - 10
    for (*_, last), (first, *_) in pairwise(texts[at : at + 4] for at in range(0, len(texts), 4)):
        assert right_of(last) < first.x or first.baseline > last.baseline + 6


def test_an_unknown_column_option_suggests_the_nearest(printed):
    with pytest.raises(CardwrightError, match='Did you mean "align"'):
        printed([1], {"Gun": {"value": "row", "aline": "left"}})


@given(st.lists(st.tuples(st.integers(0, 80), st.booleans()), min_size=1, max_size=14), st.integers(80, 600))
def test_columns_always_fill_the_room_exactly_in_legible_type(shapes, room):
    columns = [
        Column("Head", ["m" * length], ColumnStyle(0, False, "ink", 0, wrap, 6)) for length, wrap in shapes
    ]
    widths, size = fit_columns(columns, room, 10)
    assert sum(widths) == pytest.approx(room)
    assert 6 <= size <= 10
