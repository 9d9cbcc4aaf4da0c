import json
from dataclasses import replace

import pytest

from generator.formats.yaml.export import describe_roster
from generator.formats.yaml.writer import to_yaml
from generator.model import limits
from generator.model.errors import CardwrightError
from tests.support import battlescribe_files as m
from tests.support.cards import cards_of, text_of
from tests.support.design_files import zipped
from tests.support.units import asked, profile_of, read

ROS = m.xml("roster", m.FLEET)


def profiles(roster):
    return [profile_of(unit) for unit in roster.units]


def fleet(*selections, **more):
    return profiles(read(m.xml("roster", m.roster(*selections, **more)), "fleet.ros"))


def printed(roster):
    return [text_of(cards_of(profile)) for profile in profiles(roster)]


def test_a_fleet_has_its_commander_its_ships_and_its_total():
    admiral, cruiser, squadron = profiles(read(ROS, "fleet.ros"))
    assert [p.unit.points for p in (admiral, cruiser, squadron)] == [75, 240, 170]
    assert (admiral.leadership, len(admiral.tracks[0].boxes), admiral.warnings) == ("8", 2, ())
    assert (cruiser.title, cruiser.leadership, cruiser.unit.force) == ("Łódź & <Sons>", 7, ("Outer Reach",))
    assert [(refit.name, refit.points) for refit in cruiser.fitted] == [
        ("Melta torpedoes", 20),
        ("Torpedo bombers", 40),
    ]
    assert (squadron.kind, squadron.leadership, len(squadron.ships)) == ("escort_squadron", 9, 4)
    assert [(c.name, c.number) for c in squadron.classes] == [("Wren Frigate", 3), ("Tern Destroyer", 1)]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("fleet.rosz", zipped({"x.ros": ROS})),
        ("fleet.rosz", ROS),
        ("fleet.json", json.dumps({"roster": m.FLEET})),
        ("fleet.ros", ROS.encode("utf-16")),
        ("fleet.yaml", to_yaml(describe_roster(asked(ROS, "fleet.ros")))),
    ],
    ids=["zipped", "not zipped", "New Recruit", "UTF-16", "saved as ours"],
)
def test_every_form_prints_the_same(name, data):
    assert printed(read(data, name)) == printed(read(ROS, "fleet.ros"))


def test_a_bought_refit_is_not_charged_twice():
    unit = replace(
        read(ROS, "fleet.ros").units[1], choices={"refits": ["torpedo_bombers", "special_torpedoes"]}
    )
    assert profile_of(unit).points == 240


def test_a_refit_bought_at_another_price_shows_both():
    (ship,) = fleet(m.entry("Heron", 180, m.hull(), *m.BAYS, selections=[m.entry("Torpedo Bombers", 10)]))
    assert ship.points == 190
    assert "ask 40" in ship.fitted[0].price


def test_a_refit_bought_against_the_rules_is_a_warning():
    (ship,) = fleet(m.entry("Gull", 100, m.hull(), selections=[m.entry("Torpedo Bommerz", 40)]))
    assert (ship.points, "no launch bays" in ship.warnings[0]) == (140, True)


def test_a_wrapper_supplies_the_name_and_points():
    lark = m.entry("Lark", 125, m.TUBES, selections=[m.entry("Heavy armour", 0, m.hull())])
    relic = m.entry(
        "Relic", 35, selections=[m.entry("Old Rook", 300, m.hull(), selections=[m.entry("Ram", 5)])]
    )
    found = [(ship.name, ship.points, ship.torpedoes) for ship in fleet(lark, relic)]
    assert found == [("Lark", 125, 6), ("Old Rook", 340, 0)]


def test_towed_ships_keep_their_own_weapons_and_points():
    towed = m.entry("Minnow", 50, m.ESCORT, m.TUBES, number=2)
    tug, escorts = fleet(m.entry("Tug", 100, m.hull(), selections=[towed]))
    assert (tug.points, tug.torpedoes, escorts.points, escorts.title) == (100, 0, 50, "Escorts of Tug")


def test_the_crusade_list_gives_space_marines_bombers():
    barge = m.entry("Barge", 400, m.hull(), *m.BAYS)
    for name, price in (("Crusade Fleet List", 40), ("Codex Astartes Fleet List", None)):
        assert fleet(barge, catalogue="Space Marines", fleet_list=name)[0].refits["torpedo_bombers"] == price


def test_a_total_that_does_not_add_up_is_a_warning():
    assert (
        "99 points, but its entries add up to 100"
        in fleet(m.entry("Gull", 100, m.hull()), total=99)[0].warnings[0]
    )


def test_the_ships_of_every_squadron_count_towards_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "UNITS", 10)
    squadron = m.entry("Escort Squadron", selections=[m.entry("Wren", 6, m.ESCORT, number=6)])
    roster = asked(m.xml("roster", m.roster(squadron, squadron)), "fleet.ros")
    (problem,) = roster.problems
    assert (len(list(roster.listed())), "Too many units" in problem.cause) == (1, True)


def test_one_bad_entry_leaves_the_rest():
    bad = [m.entry("Gull", 1, m.hull(), number=number) for number in ("many", 99_999_999)]
    roster = read(m.xml("roster", m.roster(*bad, m.entry("Tern", 1, m.hull()))), "fleet.ros")
    assert ([unit.design.name for unit in roster.units], len(roster.problems)) == (["Tern"], 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (json.dumps({"roster": m.FLEET | {"gameSystemName": "Moth Wars"}}), '"Made up" is for Moth Wars'),
        (json.dumps({"roster": m.roster()}), "no ships"),
        ('{"roster": ', "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ("[1]", "not a BattleScribe or New Recruit roster"),
    ],
    ids=range(5),
)
def test_a_bad_file_is_refused_by_its_cause(text, message):
    with pytest.raises(CardwrightError, match=message):
        read(text, "fleet.json")
