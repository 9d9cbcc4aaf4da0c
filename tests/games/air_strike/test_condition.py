"""How the verdict on an aircraft or a launcher follows what is crossed off."""

from tests.support.units import entry_profile, verdict


def hurt(platform, **damage):
    return entry_profile({"kind": "air_strike", "name": "Test", "platform": platform}, damage=damage)


def test_one_hit_sends_an_aircraft_home_and_two_shoot_it_down():
    damaged = hurt("harrier", hits=1).condition
    assert (damaged.summary, damaged.effects) == ("Damaged; 1 Hit lost", ("goes home",))
    assert verdict(hurt("harrier", hits=2)) == ("destroyed", "shot down")


def test_weapons_used_are_no_harm():
    card = hurt("harrier", iron_bombs=2)
    assert (card.condition.state, [track.crossed for track in card.tracks]) == ("fit", [0, 2])


def test_a_hit_too_many_destroys_it():
    card = hurt("harrier", hits=3, iron_bombs=1)
    (error,) = card.errors
    assert "at most 2" in error
    assert (card.condition.state, [track.crossed for track in card.tracks]) == ("destroyed", [2, 1])
