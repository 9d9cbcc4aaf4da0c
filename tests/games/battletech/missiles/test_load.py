import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.games.battletech.model import equipment
from generator.games.battletech.model.designs import Mount
from generator.model.damage import Damage
from generator.model.errors import CardwrightError
from tests.support.missile_carriers import PLACE, carrier, house, loadout
from tests.support.paths import DESIGNS
from tests.support.units import profile_of, unit_at, unit_of

SUPPORT = {"support": True, "mounts": (Mount(equipment.find("External Stores Hardpoint"), "fuselage"),) * 3}


def slip_of(unit):
    (error,) = profile_of(unit).errors
    return error


def with_stores(stores):
    return unit_of(f"kind: unit\ndesign: Skua SKA-4T\nstores: {stores}")


@pytest.mark.parametrize(
    ("tons", "kind", "slots"),
    [(45, "fighter", 4), (100, "fighter", 10), (200, "small_craft", 5), (19, "conventional_fighter", 1)],
)
def test_a_slot_needs_its_full_tonnage(tons, kind, slots):
    assert loadout(carrier(tons, kind=kind)).slots == slots


def test_a_full_fighter_before_and_after_its_torpedo_leaves():
    full = loadout(carrier(50, 6, torpedo=1, heat_seeking=1, chaff_pod=1))
    assert (full.slots_used, full.slots, full.load, full.thrust, full.cost) == (5, 5, 10, 4, 180_000)
    assert [step[:4] for step in full.thrust_by_load] == [(6, 10, 4, 6), (1, 5, 5, 8), (0, 0, 6, 9)]
    after = loadout(carrier(50, 6, heat_seeking=1, chaff_pod=1))
    assert (after.load, after.thrust) == (4, 5)


def test_three_missiles_leave_a_45_ton_fighter_room_for_three_bombs():
    assert loadout(carrier(45, harm=3, bomb=3)).load == 9
    assert re.search(r"load of 9 bombs.*come to 10.*Take off 1 bomb\.", slip_of(carrier(45, harm=3, bomb=4)))


@pytest.mark.parametrize(("tons", "kind"), [(30, "fighter"), (120, "small_craft")])
def test_the_smallest_torpedo_carriers(tons, kind):
    assert loadout(carrier(tons, kind=kind, torpedo=1)).slots_used == 3
    too_light = carrier(tons - 5, kind=kind, torpedo=1)
    assert re.search(r"has 2 missile slots.*need 3.*A torpedo takes 3", slip_of(too_light))


@pytest.mark.parametrize(
    ("unit", "message"),
    [
        (carrier(200, kind="small_craft", bomb=1), "cannot carry bombs"),
        (carrier(200, kind="small_craft", design={"spheroid": True}, harm=1), "spheroid.*no missile slots"),
        (carrier(2000, kind="dropship", harm=1), "DropShip.*no missile slots"),
        (carrier(kind="conventional_fighter", design=SUPPORT, harm=1), "support aircraft.*no missile slots"),
        (carrier(kind="conventional_fighter", design=SUPPORT, bomb=4), "load of 3 bombs"),
        (carrier(torpedoe=1), 'Did you mean "torpedo"'),
        (carrier(harm=10**8), "has 10 missile slots"),
        (carrier(10**4, bomb=41), "the limit is 40"),
    ],
)
def test_slips_give_the_place_and_the_limit(unit, message):
    assert re.search(message, slip_of(unit))
    assert str(profile_of(unit).rejections[0].place) == str(PLACE)


def test_a_blank_card_has_a_limit_too():
    with pytest.raises(CardwrightError, match="the limit is 40"):
        loadout(carrier(10**7))


def test_a_count_below_0_is_a_slip():
    assert "harm" in slip_of(with_stores("{harm: -1}"))


def test_a_ground_unit_carries_nothing():
    tank = unit_at(DESIGNS / "ground" / "redoubt-tank.yaml")
    assert re.search(r"Vehicle.*only aerospace fighters", slip_of(replace(tank, stores={"harm": 1})))


def test_store_names_may_be_typed_in_any_way():
    unit = with_stores("{Heat-Seeking: 1, dumb fire: 1, HARM: 0}")
    assert loadout(unit).counts == {"dumb_fire": 1, "heat_seeking": 1}


def test_a_house_rule_frees_missiles_carried_without_bombs():
    rules = house("thrust_loss: With Bombs")
    assert loadout(carrier(harm=5), rules).thrust == 6
    assert loadout(carrier(harm=5), rules).thrust_by_load == ()
    assert loadout(carrier(harm=5, bomb=1), rules).thrust == 3


def test_a_table_may_set_its_own_prices():
    assert loadout(carrier(torpedo=1, bomb=2), house("costs: {Torpedo: 800000, bomb: 5000}")).cost == 810_000
    assert loadout(carrier(torpedo=1, bomb=2)).cost == 80_000
    with pytest.raises(CardwrightError, match='Did you mean "torpedo"'):
        house("costs: {torpedos: 1}")


@given(thrust=st.integers(0, 12), bombs=st.integers(1, 20))
def test_the_thrust_strip_has_each_load_once(thrust, bombs):
    steps = loadout(carrier(100, thrust, bomb=bombs)).thrust_by_load
    printed = [(n, step.safe) for step in reversed(steps) for n in range(step.least_load, step.most_load + 1)]
    assert printed == [(n, max(thrust - (n + 4) // 5, 0)) for n in range(bombs + 1)]


def test_under_that_house_rule_the_thrust_strip_goes_with_the_last_bomb():
    unit = replace(carrier(harm=5, bomb=1), damage=Damage(marks={"fired": {"bomb": "1"}}))
    card = loadout(unit, house("thrust_loss: With Bombs"))
    assert (card.thrust, card.thrust_by_load) == (6, ())
