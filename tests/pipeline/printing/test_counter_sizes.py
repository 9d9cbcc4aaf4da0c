"""True sizes, measured in the marks."""

from math import atan2, cos, degrees, pi, sin, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.render.blocks.counters import CounterGrid
from generator.render.marks import MM, Line, Text
from generator.render.text import fonts
from tests.support.counters import (
    NOVA,
    TUBES,
    bays,
    distance,
    extent,
    outline,
    pictures,
    sample,
    sheets_of,
    ship,
    side_of,
)

LONG_NAME = "The Extraordinarily Long Name of an Everlasting Vengeance upon All"


@pytest.fixture(scope="module")
def space():
    squadron = {
        "squadron": LONG_NAME,
        "fighters": [sample("petrel", count=2), sample("lammergeier", count=4)],
    }
    blue = side_of(sample("tribune-cruiser", count=9), sample("cairn-dropship", name=LONG_NAME), squadron)
    return sheets_of(blue, side_of(sample("wherry-assault-boat"), name="Red"))


@pytest.fixture(scope="module")
def gothic():
    blue = side_of(ship(TUBES, bays(4), refits=["torpedo_bombers"]))
    return sheets_of(blue, side_of(ship(NOVA, bays(2), faction="space_marines"), name="Red"))


def list_hex_corners(x, y, across_flats):
    radius = across_flats / sqrt(3)
    return [(x + radius * cos(n * pi / 3), y + radius * sin(n * pi / 3)) for n in range(6)]


def rectangle_corners(x, y, width, height):
    return [(x + a * width / 2, y + b * height / 2) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def assert_cut_out(centre, corners, cuts):
    """One line runs along the whole of each side, and none enters the counter."""
    clearances = []
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        assert any(max(distance(start, cut), distance(end, cut)) < 0.02 for cut in cuts)
        clearances.append(distance(centre, [value * MM for value in (*start, *end)]))
    assert min(distance(centre, cut) for cut in cuts) == pytest.approx(min(clearances), abs=0.02)


def counters_on(sheets, name, width, height):
    """Each counter's centre in millimetres, with its sheet's lines."""
    found = []
    for sheet in sheets:
        cuts = [mark for mark in sheet.marks if isinstance(mark, Line)]
        for art in pictures([sheet], name):
            assert art.scale == pytest.approx(MM)
            found.append(((art.x / MM + width / 2, art.y / MM + height / 2), cuts, sheet))
    return found


@pytest.mark.parametrize(
    ("name", "count"), [("craft", 11), ("squadron", 1), ("vector", 12), ("salvo", 36), ("map", 1)]
)
def test_every_space_counter_is_a_hex_of_27_mm_and_large_fleets_run_on(space, name, count):
    found = counters_on(space, name, 31.18, 27)
    assert (len(space), len(found)) == (2, count)
    for centre, cuts, _ in found:
        assert_cut_out(centre, list_hex_corners(*centre, 27), cuts)


@pytest.mark.parametrize(
    ("name", "width", "height", "count"),
    [("torpedoes", 25, 12, 4), ("ordnance", 20, 20, 14), ("order", 20, 20, 24)],
)
def test_gothic_markers_have_the_sizes_of_the_rules(gothic, name, width, height, count):
    found = counters_on(gothic, name, width, height)
    assert len(found) == count
    for centre, cuts, _ in found:
        assert_cut_out(centre, rectangle_corners(*centre, width, height), cuts)


def test_two_fleets_share_thirty_blast_markers_of_25_mm(gothic):
    found = counters_on(gothic, "blast", 25, 25)
    assert len(found) == 30
    for centre, cuts, _ in found:
        assert_cut_out(centre, list_hex_corners(*centre, 25), cuts)
    art = pictures(gothic, "blast")[0]
    assert extent(art, art.shapes[0])[0] == pytest.approx(25)


def test_the_nova_template_is_50_mm_with_a_12_mm_hole_between_its_outlines(gothic):
    (art,) = pictures(gothic, "nova")
    rim, hole = art.shapes[:2]
    assert extent(art, rim)[0] - rim.weight * art.scale / MM == pytest.approx(50)
    assert extent(art, hole)[0] + hole.weight * art.scale / MM == pytest.approx(12)


def bearings(points):
    (x1, y1), *others = points
    return [round(degrees(atan2(y - y1, x - x1)), 1) for x, y in others]


def test_the_compass_is_80_mm_with_a_5_mm_hole_and_quadrants_at_45_degrees(gothic):
    (art,) = pictures(gothic, "bearing")
    _, rim, quadrants, _, hole = art.shapes[:5]
    assert (extent(art, rim)[0], extent(art, hole)[0]) == pytest.approx((80, 5))
    ends = outline(art, quadrants)
    assert bearings(ends[:2]) + bearings(ends[2:]) == [45, 135]


def test_the_turn_gauge_is_150_mm_with_long_marks_at_5_and_10_cm_and_turns_of_45_degrees(gothic):
    (art,) = pictures(gothic, "gauge")
    _, edge, turns, _, ticks = art.shapes[:5]
    assert extent(art, edge)[0] == pytest.approx(150)
    left, origin, right = outline(art, turns)
    assert bearings([origin, left, right]) == [-45, 45]
    ends = outline(art, ticks)
    long = [
        x - origin[0] for (x, top), (_, foot) in zip(ends[::2], ends[1::2], strict=True) if foot - top > 4
    ]
    assert long == pytest.approx([50, 100])


def test_every_sheet_has_a_check_line_of_50_mm(space, gothic):
    for sheet in (*space, *gothic):
        (art,) = pictures([sheet], "check")
        assert extent(art, art.shapes[0])[0] == pytest.approx(50)


def test_no_cut_passes_through_a_word_and_no_type_is_under_6_pt(space, gothic):
    for sheet in (*space, *gothic):
        cuts = [mark for mark in sheet.marks if isinstance(mark, Line)]
        for text in (mark for mark in sheet.marks if isinstance(mark, Text)):
            assert text.size >= 6
            right = text.x + fonts.width(text.text, text.bold) * text.size
            corners = [(x, text.baseline - up) for x in (text.x, right) for up in (0, text.size * 0.7)]
            for x1, y1, x2, y2, *_ in cuts:
                if min(y1, y2) <= text.baseline and max(y1, y2) >= text.baseline - text.size:
                    sides = {(x2 - x1) * (y - y1) > (y2 - y1) * (x - x1) for x, y in corners}
                    assert len(sides) == 1, text.text


@given(count=st.integers(1, 30), size=st.integers(12, 45), width=st.integers(60, 200))
def test_straight_cuts_free_any_number_of_hexes_within_their_room(count, size, width):
    grid = CounterGrid.of_hexes(size * MM)
    centres = grid.arrange(count, width * MM, 200 * MM)
    cuts = list(grid.cuts(centres, 2 * MM, 2 * MM))
    assert all(-0.01 <= x / MM <= width + 0.01 for cut in cuts for x in (cut.x1, cut.x2))
    for x, y in centres:
        centre = x / MM + 2, y / MM + 2
        assert_cut_out(centre, list_hex_corners(*centre, size), cuts)
