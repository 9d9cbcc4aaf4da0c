"""Rules and profiles that a catalogue hides print only where a modifier reveals them."""

from dataclasses import replace

import pytest

from generator.games.gothic.schema.export import build_design_data
from tests.support.battlescribe_files import GAME_ID, entry, hull, read_catalogue, weapon, when, xml
from tests.support.gothic_ships import ship
from tests.support.units import profile_of

IN_LIST = [{"type": "instanceOf", "value": "0", "scope": "force", "childId": "far"}]
RULES = [
    {"name": "Plain"},
    {"name": "Never", "hidden": "true"},
    {"name": "Masted", "hidden": "true", "modifiers": when("Mast", "set", "hidden", "false")},
    {"name": "Bare", "modifiers": when("Mast", "set", "hidden", "true")},
    {
        "name": "Far",
        "hidden": "true",
        "modifiers": [{"type": "set", "field": "hidden", "value": "false", "conditions": IN_LIST}],
    },
]
CRANE = entry(
    "Crane",
    100,
    hull(),
    weapon("Prow lance", "30cm", "2", "Front", modifiers=when("Mast", "set", "hidden", "true")),
    weapon("Keel lance", "30cm", "2", "Front", hidden="true"),
    rules=RULES,
    selectionEntries=[entry("Mast", 5)],
)
CATALOGUE = {
    "name": "Imperial Navy",
    "gameSystemId": GAME_ID,
    "forceEntries": [{"id": "near", "name": "Near Reach"}, {"id": "far", "name": "Far Reach"}],
    "selectionEntries": [CRANE],
}


@pytest.mark.parametrize(
    ("choices", "rules", "weapons"),
    [
        ({}, ["Plain", "Bare"], ["Prow lance"]),
        ({"options": ["Mast"]}, ["Plain", "Masted"], []),
        ({"fleet_list": "Near Reach"}, ["Plain", "Bare"], ["Prow lance"]),
        ({"fleet_list": "Far Reach"}, ["Plain", "Bare", "Far"], ["Prow lance"]),
    ],
)
def test_only_what_is_revealed_prints_from_a_catalogue_or_a_saved_copy(choices, rules, weapons):
    (unit,) = read_catalogue(xml("catalogue", CATALOGUE)).units
    saved = {"armament": []} | build_design_data(unit.design)
    for profile in (profile_of(replace(unit, choices=choices)), ship(saved, **choices)):
        assert [rule.name for rule in profile.special_rules] == rules
        assert [line.name for line in profile.armament] == weapons
