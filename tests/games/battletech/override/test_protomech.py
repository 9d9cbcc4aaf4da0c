"""The house conversion of ProtoMechs. The 9-ton one has armor of 5, 17, 4 on each arm and 10."""

import json

import pytest

from tests.support.cards import cards_of, text_of
from tests.support.override_designs import BASES, card, hurt, struck

GUNS = {"right_arm": ["ER Micro Laser"], "torso": ["ER Small Laser"]}


def test_its_pips_and_hit_numbers():
    proto = card("protomech", armor=BASES["protomech"]["armor"] | {"main_gun": 3})
    assert {zone.key: (zone.armor, zone.structure, zone.note) for zone in proto.zones} == {
        "head": (2, 1, "12"),
        "torso": (6, 3, "6, 7, 8"),
        "left_arm": (1, 1, "10"),
        "right_arm": (1, 1, "4"),
        "legs": (3, 2, "5, 9"),
        "main_gun": (1, 1, "2"),
    }
    assert (proto.move, proto.tmm, proto.sinks) == ("5 / 8", "2 / 3", None)


@pytest.mark.parametrize(("tons", "frenzy"), [(5, "1"), (6, "2"), (9, "2"), (10, "3")])
def test_its_frenzy(tons, frenzy):
    assert card("protomech", tons=tons).melee == frenzy


def test_its_card_says_what_it_is_and_has_no_heat_or_piloting():
    text = text_of(cards_of(card("protomech")))
    assert "House conversion" in text
    assert "3 or 11 misses" in text
    assert "PILOTING" not in text
    assert "HEAT" not in text


def test_a_lost_arm_takes_its_weapon_and_some_value():
    proto = hurt("protomech", {"RA": 2}, weapons=GUNS)
    assert struck(proto) == {"Clan ER Micro Laser"}
    assert proto.worth.left < proto.worth.amount


@pytest.mark.parametrize(
    ("damage", "state", "move"),
    [
        ({"head": 3}, "damaged", "5 / 8 / 3j"),
        ({"legs": 5}, "damaged", "1 / 2"),
        ({"torso": 9}, "destroyed", "5 / 8 / 3j"),
    ],
)
def test_only_its_torso_is_vital(damage, state, move):
    proto = hurt("protomech", damage, jump=3)
    assert (proto.condition.state, proto.move) == (state, move)


def test_damage_from_a_mul(cardwright, tmp_path):
    """MegaMek numbers its locations from the body: the torso is 2, the left arm 4 and the legs 5."""
    (tmp_path / "game.mul").write_text(
        '<unit><entity chassis="Bogle" model="" type="Biped">'
        '<location index="2"><armor points="8"/></location>'
        '<location index="4" isDestroyed="true"/>'
        '<location index="5"><armor points="Destroyed"/><armor points="2" type="Internal"/></location>'
        "</entity></unit>"
    )
    result = cardwright("stats", "game.mul", "--json")
    # 8 of 14 keeps 3 of 5 pips. The legs lose their 3 of armor, and keep their 1 of structure.
    assert json.loads(result.out)["condition"]["marked"] == {"torso": 2, "left_arm": 2, "legs": 3}
