"""Every pip and tick box says which it is, and whether it is crossed off."""

from collections import namedtuple
from dataclasses import replace

import pypdfium2
import pytest

from generator.model.errors import CardwrightError
from generator.pipeline.printing import transcript
from generator.render.layout.cards import Layout
from generator.render.marks import Box, Line, Pips, keyed_boxes
from generator.render.output.imposition import impose
from generator.render.output.pdf import draw_pdf
from tests.support.paths import DESIGNS
from tests.support.units import profile_of, unit_at

PlainZone = namedtuple("PlainZone", "key label note armor structure armor_lost structure_lost")
KeyedZone = namedtuple("KeyedZone", [*PlainZone._fields, "armor_key", "structure_key"])
DIAGRAM = "blocks: [{diagram: {art: art/fighter.svg, zones: zones, round: Armor, square: Structure}}]"
HEAT = """blocks: [{scale: {rows: "[5, 6, 7]", label: "{{ row }}", key: "'heat'", marked: row == heat}}]"""
RUNS = {
    "boxes": "blocks: [{boxes: {count: count, %s}}]",
    "pips": "blocks: [{pips: {count: count, %s}}]",
    "box column": "blocks: [{table: {columns: {Hits: {boxes: count, %s}}}}]",
    "pip column": "blocks: [{table: {columns: {Hits: {pips: count, %s}}}}]",
}


def boxes_on(cards):
    return [box for card in cards for box in keyed_boxes(card)]


def marks_on(cards, kind):
    return [mark for card in cards for mark in card.marks if isinstance(mark, kind)]


def track(key, count, crossed=0):
    return [(key, index, index < crossed) for index in range(count)]


@pytest.mark.parametrize("run", RUNS)
@pytest.mark.parametrize(("count", "crossed"), [(1, 0), (7, 6), (3, 9), (123, 64)])
def test_a_run_counts_from_0_however_it_wraps(print_template, run, count, crossed):
    cards = print_template(RUNS[run] % "key: key, crossed: lost", count=count, key="hull", lost=crossed)
    assert boxes_on(cards) == track("hull", count, crossed)


@pytest.mark.parametrize("run", RUNS)
def test_first_moves_the_indexes_and_crossed_counts_within_the_run(print_template, run):
    cards = print_template(RUNS[run] % "key: key, first: 10, crossed: 1", count=2, key="troopers")
    assert boxes_on(cards) == [("troopers", 10, True), ("troopers", 11, False)]


@pytest.mark.parametrize("run", RUNS)
def test_a_list_gives_each_box_its_own_key_and_index_0(print_template, run):
    cards = print_template(RUNS[run] % "key: keys, first: 4, crossed: 1", count=7, keys=list("abcdefg"))
    assert boxes_on(cards) == [(key, 0, key == "a") for key in "abcdefg"]


@pytest.mark.parametrize("run", RUNS)
def test_a_run_without_a_key_is_still_listed(print_template, run):
    assert boxes_on(print_template(RUNS[run] % "crossed: 0", count=2)) == track("", 2)


@pytest.mark.parametrize("run", ["boxes", "box column"])
def test_a_list_crosses_off_any_boxes(print_template, run):
    cards = print_template(RUNS[run] % "crossed: lost", count=3, lost=(False, True, False))
    assert [crossed for *_, crossed in boxes_on(cards)] == [False, True, False]
    middle = marks_on(cards, Box)[1]
    strokes = [line for line in marks_on(cards, Line) if line.y1 != line.y2]
    assert [middle.x < line.x1 < line.x2 < middle.x + middle.width for line in strokes] == [True, True]


def test_each_mark_of_pips_counts_its_own_crosses(print_template):
    marks = marks_on(print_template(RUNS["pips"] % "crossed: 7", count=12), Pips)
    assert [(mark.first, mark.number, mark.crossed) for mark in marks] == [(0, 5, 5), (5, 5, 2), (10, 2, 0)]


@pytest.mark.parametrize("run", ["boxes", "pips"])
def test_a_run_keeps_counting_on_the_next_card(print_template, run):
    cards = print_template(RUNS[run] % "key: key, crossed: 1400", count=1500, key="hull")
    assert len(cards) > 1
    assert boxes_on(cards) == track("hull", 1500, 1400)


@pytest.mark.parametrize(("shape", "armor"), [("nose", 12), ("nose", 1500), ("not_in_the_picture", 12)])
def test_a_zones_pips_take_its_keys_inside_the_diagram_or_after_it(print_template, shape, armor):
    cards = print_template(DIAGRAM, zones=[KeyedZone(shape, "Nose", "", armor, 3, 7, 1, "plate", "frame")])
    assert boxes_on(cards) == track("plate", armor, 7) + track("frame", 3, 1)


def test_a_zone_may_lack_keys(print_template):
    cards = print_template(DIAGRAM, zones=[PlainZone("nose", "Nose", "", 2, 1, 0, 0)])
    assert boxes_on(cards) == track("", 2) + track("", 1)


def test_decoration_is_not_listed(print_template):
    cards = print_template("""
header: [{heading: {name: Heron, boxes: {Gunnery: 4}}}]
blocks:
  - stats: {figures: {Move: 5}}
  - scale: {rows: "[1, 2]", label: "{{ row }}"}
  - table: {group: Nose, columns: {Hits: {ladder: "[[1, 2]]"}}}
  - diagram: {art: art/fighter.svg, zones: "[]", round: Armor, square: Structure}
""")
    assert marks_on(cards, Box)
    assert boxes_on(cards) == []


def test_a_scales_steps_carry_its_key_and_their_rows_index(print_template):
    assert boxes_on(print_template(HEAT, heat=6)) == [
        ("heat", 0, False),
        ("heat", 1, True),
        ("heat", 2, False),
    ]


def test_a_marked_step_has_a_black_outline_in_black_ink(print_template):
    cards = print_template(HEAT, heat=6)
    with pypdfium2.PdfDocument(draw_pdf(impose(cards, None), "", mono=True)) as document:
        image = document[0].render(scale=4, grayscale=True).to_pil()
    just_inside = [(int(4 * (box.x + box.width / 2)), int(4 * (box.y + 0.6))) for box in marks_on(cards, Box)]
    assert [image.getpixel(point) for point in just_inside] == [255, 0, 255]


@pytest.mark.parametrize(
    ("run", "options", "message"),
    [
        ("boxes", "key: pair", '"key" is a list of 2, for a run of 3'),
        ("pip column", "key: pair", '"key" is a list of 2, for a run of 3'),
        ("box column", "crossed: pair", '"crossed" is a list of 2, for a run of 3'),
        ("pips", "crossed: pair", 'For pips, "crossed" is a number'),
        ("boxes", "first: -1", '"first" should be a whole number'),
        ("pips", "first: pair", '"first" should be a whole number'),
    ],
)
def test_options_that_do_not_suit_the_run_are_refused_with_their_line(print_template, run, options, message):
    with pytest.raises(CardwrightError, match=f"line 1: {message}"):
        print_template(RUNS[run] % options, count=3, pair=["a", "b"])


def test_the_transcript_names_scattered_crosses_and_the_marked_step(tmp_path, monkeypatch):
    (tmp_path / "own.yaml").write_text("""
blocks:
  - boxes: {count: "['L', 'R']", crossed: "[false, true]"}
  - scale: {rows: "[1, 2]", label: "{{ row }}", marked: row == 2}
""")
    monkeypatch.setattr(transcript, "_layout", lambda: Layout(tmp_path))
    parts = transcript.transcript(
        replace(profile_of(unit_at(DESIGNS / "ground" / "sleet.yaml")), template="own.yaml")
    )
    assert [part.text for part in parts] == ["L R (R crossed off)", "1 · 2 (marked)"]
