"""The options that give a card its notes, captions, tints and spare room."""

import pytest

from generator.model.errors import CardwrightError
from generator.render.colors import to_gray_level
from generator.render.marks import Box, Line, Text, keyed_boxes
from tests.support.cards import LAYOUT, text_of


def texts(card):
    return {mark.text: mark for mark in card.marks if isinstance(mark, Text)}


def test_an_alert_takes_the_place_of_a_figures_note(print_template):
    figures = "{A: {value: '1', note: calm}, B: {value: '2', note: unseen, alert: hot}}"
    (card,) = print_template(f"blocks: [stats: {{figures: {figures}}}]")
    said = texts(card)
    assert (said["calm"].color, said["hot"].color, "unseen" in said) == ("muted", "warning", False)
    assert said["calm"].baseline > said["1"].baseline > said["A"].baseline


def test_figures_are_tinted_by_step_and_the_best_is_bold(print_template):
    column = "{value: row, format: signed, tints: {0: shade, 2: panel}}"
    (card,) = print_template(f"blocks: [table: {{rows: '[-1, 2, 4, none]', columns: {{R: {column}}}}}]")
    assert [mark.fill for mark in card.marks if isinstance(mark, Box)] == ["shade", "panel"]
    assert [text for text, mark in texts(card).items() if mark.bold] == ["R", "−1"]


def test_a_tints_step_must_be_a_number(print_template):
    with pytest.raises(CardwrightError, match='"low" is not a whole number'):
        print_template("blocks: [table: {rows: '[1]', columns: {R: {value: row, tints: {low: shade}}}}]")


def test_an_old_figure_is_struck_before_the_new_one(print_template):
    (card,) = print_template(
        "blocks: [table: {rows: '[2]', columns: {D: {value: row, was: '4', tail: '7'}}}]"
    )
    said = texts(card)
    (strike,) = (mark for mark in card.marks if isinstance(mark, Line) and mark.color == "warning")
    assert strike.x1 < said["4"].x < strike.x2 < said["2"].x < said["7"].x


@pytest.mark.parametrize(
    "block",
    [
        "boxes: {rows: 'range(3)', label: T, count: 200, key: row, labels: above}",
        "checklist: {rows: 'range(600)', lead: L, label: 'Item {{ row }}', key: row}",
    ],
)
def test_long_runs_of_boxes_wrap_and_run_on_without_loss(print_template, block):
    cards = print_template(f"size: compact\nblocks: [{block}]")
    boxes = [box for card in cards for box in keyed_boxes(card)]
    assert len(cards) > 1
    assert len(boxes) == len(set(boxes)) == 600
    assert all(m.x + m.width < card.width for card in cards for m in card.marks if isinstance(m, Box))


def test_spare_blocks_take_only_what_is_left(print_template):
    spare = "spare: [text: {says: \"{{ 'long ' * 3000 }}\"}, text: {says: Short}]"
    (card,) = print_template(f"blocks: [text: {{says: First, size: 11pt}}, {spare}]")
    assert text_of([card]) == "First Short"
    assert texts(card)["First"].size == 10.5


def test_a_heading_has_a_line_to_write_on_only_without_a_name(print_template):
    template = "blocks: [heading: {name: N, person: '{{ who }}', blank: Pilot, boxes: {Skill: none}}]"
    assert "Pilot" in text_of(print_template(template, who=""))
    assert "Pilot" not in text_of(print_template(template, who="Mei"))


def test_black_ink_leaves_out_tints_and_keeps_what_they_say(print_template):
    colors = LAYOUT.theme.colors
    assert [to_gray_level(colors[name]) for name in ("panel", "shade", "tint")] == [1, 1, 1]
    assert 0 < to_gray_level(colors["rule"]) < 1
    (card,) = print_template("blocks: [boxes: {count: 2, tinted: 1}]")
    plain, tinted = card.marks
    assert tinted.weight >= 2 * plain.weight


def test_spare_blocks_are_not_worth_a_further_card(print_template):
    lines = "text: {rows: 'range(%d)', says: Line}"
    blocks = f"[text: {{says: First}}, page_break: true, spare: [{lines % 25}], {lines % 25}]"
    cards = print_template(f"blocks: {blocks}")
    assert (len(cards), text_of(cards).count("Line")) == (2, 25)


def test_a_template_may_fix_the_type_of_cards_that_run_on(print_template):
    first, _ = print_template(
        "run_on_type: 6.8pt\nblocks: [text: {says: A}, page_break: true, text: {says: B}]"
    )
    assert texts(first)["A"].size == pytest.approx(6.3)


def test_a_tracks_note_is_never_under_six_points(print_template):
    (card,) = print_template(
        "largest_type: 6.5pt\nsmallest_type: 6.5pt\nblocks: [boxes: {count: 1, note: N}]"
    )
    assert texts(card)["N"].size == 6
