"""The figures that a ship's own rules change, and the limits that no catalogue encodes."""

import pytest

from generator.games.gothic.counters import build_order_pieces
from generator.pipeline.conversion.converter import view_of
from tests.support.gothic_fleets import fitted, muster, squadron, unit
from tests.support.gothic_ships import CRUISER, ship

BASTION = "Demiurg 'Bastion' Commerce Vessel"


@pytest.mark.parametrize(
    ("faction", "rule", "dice"),
    [
        ("Imperial Navy", "It may move 5D6 when on All Ahead Full orders.", 5),
        ("Imperial Navy", "Moves +1D6 on All Ahead Full special orders.", 5),
        ("Imperial Navy", "All Ahead Full (+2d6 instead of +4d6)", 2),
        ("Imperial Navy", "Test on 3D6, or more when All Ahead Full through asteroids.", 4),
        ("Orks", "It rolls 4D6cm when on All Ahead Full special orders.", 4),
    ],
)
def test_a_back_and_a_token_have_the_ships_own_dice(faction, rule, dice):
    profile = ship({"faction": faction, "special_rules": {"Drive": rule}})
    assert view_of(profile).back.orders[0].move == f"exactly speed + {dice}D6 cm"
    token = build_order_pieces([profile])[0].detail
    assert (f"{dice}D6" in token, token.count("D6")) == (True, 1)


@pytest.mark.catalogue
@pytest.mark.parametrize(
    ("design", "damage", "leadership"),
    [
        (BASTION, {}, 9),
        (BASTION, {"hull": 2, "criticals": {"bridge": 1}}, 7),
        (BASTION, {"hull": 7}, 5),
        ("Demiurg 'Stronghold' Commerse Vessel", {"hull": 3}, 7),
    ],
)
def test_demiurg_leadership_falls_with_its_hits(design, damage, leadership):
    assert fitted("Tau", design, damage=damage).leadership == leadership


@pytest.mark.catalogue
@pytest.mark.parametrize(("escorts", "is_short"), [(2, True), (3, False)])
def test_a_dark_eldar_cruiser_needs_three_escorts(escorts, is_short):
    _, warnings = muster(
        "Dark Eldar",
        "Pirate Fleet",
        unit("Dark Eldar Torture Class Cruiser"),
        squadron(*["Dark Eldar Corsair Class Escort"] * escorts),
    )
    assert any("Each cruiser needs three escorts" in warning for warning in warnings) == is_short


@pytest.mark.catalogue
def test_a_design_that_stands_in_the_roster_has_the_limits_of_its_namesake():
    saved = CRUISER | {"name": "Emperor Class Battleship", "type": "Battleship"}
    _, warnings = muster("", "Gothic Sector", unit(saved))
    assert "A battleship needs three cruisers; this fleet has none." in warnings


@pytest.mark.catalogue
def test_a_list_that_no_catalogue_has_is_said_to_be_unchecked():
    _, warnings = muster("", "Club list", unit(CRUISER))
    assert "its limits are not checked" in warnings[0]
