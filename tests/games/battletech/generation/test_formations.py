import pytest

from generator.games.battletech.generation.formations import choose_formations


@pytest.mark.parametrize(
    ("smallest", "kind", "units", "most", "chosen"),
    [
        ("lance", "mech", None, 200, ["lance"]),
        ("lance", "mech", 11.2, 200, ["company"]),
        ("lance", "mech", 7.1, 200, ["lance", "lance"]),
        ("lance", "mech", 7.1, 7, ["lance", "3"]),
        ("lance", "mech", 0.2, 200, ["1"]),
        ("star", "mech", 2.6, 200, ["3"]),
        ("star", "mech", 7.2, 200, ["star", "2"]),
        ("lance", "fighter", 6.4, 200, ["squadron"]),
        ("lance", "warship", 4.1, 200, ["4"]),
        ("star", "dropship", None, 200, ["1"]),
    ],
)
def test_chosen_formations_are_whole_unless_that_strains_the_value(smallest, kind, units, most, chosen):
    assert [each.name for each in choose_formations(smallest, kind, units, most)] == chosen
