import pytest

from generator.games.gothic.rules import notation
from generator.games.gothic.rules.gunnery import count_gunnery_dice

GUNNERY = [
    "1 2 3 4 5 5 6 7 8 9 10 11 12 13 14 14 15 16 17 18",
    "1 1 2 3 4 4 5 6 6 7 8 8 9 10 11 11 12 13 13 14",
    "1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10",
    "0 1 1 1 2 2 2 3 3 4 4 4 5 5 5 6 6 6 7 7",
    "0 0 1 1 1 1 1 2 2 2 2 2 3 3 3 3 3 4 4 4",
]


def test_the_gunnery_table():
    columns = zip(*map(count_gunnery_dice, range(1, 21)), strict=True)
    assert [" ".join(map(str, column)) for column in columns] == GUNNERY
    assert count_gunnery_dice(32)[1] == 22


@pytest.mark.parametrize(
    ("read", "text", "expected"),
    [
        (notation.parse_greatest, "2 Squadrons", 2),
        (notation.parse_greatest, "2/Special", 2),
        (notation.parse_greatest, "D3+1", 4),
        (notation.parse_greatest, "2D6+6", 18),
        (notation.parse_greatest, "2.5", None),
        (notation.parse_greatest, "Capacity: 4 Dhows", None),
        (notation.parse_number, "4+ Save", None),
        (notation.parse_number, "12 per quadrant", 12),
        (notation.parse_ship_type, "Kroozer", "Cruiser"),
        (notation.parse_ship_type, "Grand cruiser", "Grand Cruiser"),
        (notation.parse_ship_type, "Defense", "Defence"),
        (notation.parse_speeds, "10/20/25cm", (10, 20, 25)),
        (notation.parse_speeds, "25cm +5cm", (30,)),
        (notation.parse_speeds, "None", ()),
        (notation.format_distance, "Missles: 20-40cm", "20–40 cm"),
        (notation.format_distance, "45m", "45m"),
        (notation.format_turns, "45º", "45°"),
        (notation.format_turns, "14", "14"),
        (notation.format_armour, "5+/ 6+ Front", ("6+/5+", "front/rest")),
        (notation.format_armour, "5+ (6+ Defelector)", ("6+/5+", "front/rest")),
        (notation.format_armour, "5+/4+Rear", ("5+/4+", "rest/rear")),
        (notation.format_armour, "6+Prow/ 5+Sides/ 4+ Rear", ("6+/5+/4+", "front/side/rear")),
        (notation.format_armour, "6+/5+", ("6+/5+", "")),
        (notation.parse_arcs, "Left\\front\\right", ("front", "left", "right")),
        (notation.parse_arcs, "Left/Front/Front", ("front", "left", "right")),
        (notation.parse_arcs, "All Arround", ("front", "left", "right", "rear")),
        (notation.parse_arcs, "N/A", ()),
        (notation.parse_arcs, "Quadrant", None),
    ],
)
def test_figures_as_people_write_them(read, text, expected):
    assert read(text) == expected
