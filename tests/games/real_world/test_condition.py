"""How a modern vehicle's figures and verdict follow its damage. At 55 tons, each location has 6 structure."""

import pytest

from tests.support.units import entry_profile, verdict

TANK = {
    "kind": "real_world_vehicle",
    "name": "Badger",
    "tons": 55,
    "cruise": 5,
    "smoke_tubes": 4,
    "armor": {"front": 40, "left": 25, "right": 20, "rear": 10, "turret": 100},
    "weapons": [
        {"name": "Main gun", "damage": "2/40", "mount": "turret", "rounds": 10},
        {"name": "Coax", "damage": 1, "mount": "turret", "rounds": 20},
    ],
}


def hurt(**damage):
    return entry_profile(TANK, damage=damage)


def test_any_location_without_structure_destroys_it():
    assert verdict(hurt(turret=5)) == ("damaged", "")
    assert (
        verdict(hurt(turret=6)) == verdict(hurt(structure_left={"turret": 0})) == ("destroyed", "turret lost")
    )


def test_an_immobile_vehicle_has_no_move():
    tank = hurt(criticals={"immobile": 1})
    assert (tank.cruise, tank.flank, tank.condition.summary) == (0, 0, "Damaged; immobile")


def test_a_lost_weapon_is_struck_out():
    tank = hurt(weapons=["coax"])
    assert ([row.destroyed for row in tank.weapons], tank.condition.details) == ([False, True], "Coax lost")


@pytest.mark.parametrize(("rounds", "spent"), [({"coax": 3}, [0, 3]), (12, [10, 2])])
def test_rounds_and_smoke_are_no_harm(rounds, spent):
    tank = hurt(rounds=rounds, smoke_tubes=2)
    assert ([row.rounds_spent for row in tank.weapons], tank.condition.state) == (spent, "fit")


@pytest.mark.parametrize(
    ("damage", "says"),
    [
        ({"structure_left": {"front": 7}}, "at most 6"),
        ({"armor_left": {"front": 41}}, "at most 40"),
        ({"structure_left": {"turet": 0}}, 'Did you mean "turret"'),
        ({"criticals": {"imobile": 1}}, 'Did you mean "immobile"'),
    ],
)
def test_a_slip_is_left_out(damage, says):
    tank = hurt(**damage)
    (error,) = tank.errors
    assert says in error
    assert tank.condition.state == "fit"
