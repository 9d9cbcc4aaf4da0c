import pytest

from generator.games.battletech.factions.codes import CodeReader
from generator.games.battletech.factions.faction import LETTER_RATINGS, Faction, FactionList, Rating

FACTIONS = FactionList(
    [
        Faction("IS", "Root"),
        Faction("A", "First", parents=("IS",)),
        Faction("B", "Second", parents=("IS",)),
        Faction("AB", "Both", parents=("A", "B")),
        Faction("P", "Apart", parents=("Undefined",)),
        Faction("N", "Renamed", later_codes=((3000, "OLD"),)),
        Faction("X", "Hither", parents=("Y",)),
        Faction("Y", "Thither", parents=("X",)),
    ]
)


def value_of(codes, faction, rating=None):
    rated = rating and Rating(LETTER_RATINGS, LETTER_RATINGS.index(rating))
    return CodeReader(FACTIONS, FACTIONS.get(faction), 3025, rated).find_value(codes)


@pytest.mark.parametrize(
    ("codes", "faction", "value"),
    [
        ("IS:5,A:7", "A", 7),
        ("IS:5, A:7", "B", 5),
        ("IS:5,A:0", "A", 0),
        ("IS:5,A:7:3026", "A", 0),
        ("IS:5,A:7:3025", "A", 7),
        # The weights 22.6 and 5.7 have the mean 14.1, whose value is 7.6.
        ("A:9,B:5", "AB", 7),
        ("A:3,B:3", "AB", 3),
        ("A:9", "AB", 9),
        ("General:6", "AB", 6),
        ("IS:5", "P", 0),
        ("IS:5,General:2", "P", 2),
        (":0,A:x,a:9,IS:4", "A", 4),
        ("A!B:3!F:1", "A", 3),
        ("A:8+", "A", 8),
        ("OLD:4", "N", 4),
        ("IS:4", "X", 0),
    ],
)
def test_a_faction_takes_its_own_code_or_inherits_one(codes, faction, value):
    assert value_of(codes, faction) == value


@pytest.mark.parametrize(
    ("codes", "values"),
    [
        ("IS:8", [8, 8, 8, 8, 8]),
        ("IS:8+", [4, 5, 6, 7, 8]),
        ("IS:2-", [2, 1, 0, 0, 0]),
        ("IS!B:3!F:1", [1, 0, 0, 3, 0]),
        ("A:6+,B:6", [2, 3, 4, 5, 6]),
        ("A:6+,B:6-", [6, 6, 6, 6, 6]),
    ],
)
def test_a_rating_moves_a_value(codes, values):
    assert [value_of(codes, "AB", rating) for rating in LETTER_RATINGS] == values
