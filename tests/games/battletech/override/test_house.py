import pytest

from generator.model.errors import CardwrightError
from tests.support.cards import cards_of, text_of
from tests.support.override_designs import card, house_rules


def test_a_divisor_changes_the_figure_and_its_working():
    profile = card("fighter", {"divisors": {"fighter_armor": 2.5}})
    assert profile.armor["nose"] == 16
    assert "nose armor 40 / 2.5 = 16" in map(str, profile.working)


def test_the_card_says_that_it_follows_house_rules():
    assert "House rules: Tuesday" in text_of(cards_of(card("mech", {"movement_scale": 2})))
    assert "House rules" not in text_of(cards_of(card("mech")))


def test_movement_scale_leaves_tmm_alone():
    profile = card("mech", {"movement_scale": 2}, jump=4)
    assert (profile.move, profile.tmm) == ("8 / 12 / 8j", "1 / 2 / 2")


@pytest.mark.parametrize("name", ["Medium Laser", "mlas", "ISMediumLaser"])
def test_a_changed_profile_keeps_its_other_figures(name):
    house = {"weapons": {name: {"damage": 9, "ranges": [0, 0, 0, "-"]}}}
    (row,) = card("mech", house, weapons={"head": ["Medium Laser"]}).weapons
    assert (row.name, row.damage, row.heat, row.ranges) == ("MLas†", "3", 1, (0, 0, 0, None, None))


def test_a_new_weapon_gets_a_row_and_no_warning():
    house = {"weapons": {"Sun Lance": {"damage": 18, "heat": 10, "ranges": [0, 0, 2]}}}
    profile = card("mech", house, weapons={"right_arm": ["2x Sun Lance"]})
    assert [(row.name, row.damage, row.location) for row in profile.weapons] == [
        ("Sun Lance†", "6", "RA")
    ] * 2
    assert profile.warnings == ()


@pytest.mark.parametrize(
    ("section", "message"),
    [
        ({"divisors": {"damge": 2}}, 'Did you mean "damage"'),
        ({"divisors": {"damage": 0}}, "cannot be"),
        ({"weapons": {"Medum Lazer": {"damage": 3}}}, "No weapon is called"),
    ],
)
def test_a_slip_is_refused(section, message):
    with pytest.raises(CardwrightError, match=message):
        house_rules(section)


def test_one_trait_needs_no_list():
    house = {"weapons": {"Medium Laser": {"traits": "Rapid Fire"}}}
    assert card("mech", house, weapons={"head": ["Medium Laser"]}).weapons[0].name == "MLas† (RF)"


def test_cluster_dice_are_never_fewer_than_none():
    house = {"weapons": {"Medium Laser": {"damage": 1, "heat": 0, "traits": ["cluster"]}}}
    profile = card("mech", house, weapons={"head": ["2x Medium Laser"]}, groups=[["2x Medium Laser"]])
    assert profile.weapons[0].damage == "1+C0"


def test_a_changed_weapon_keeps_its_mark_under_an_add_on():
    house = {"weapons": {"Medium Laser": {"damage": 9}}}
    (row,) = card("mech", house, weapons={"head": ["Medium Laser", "Laser Insulator"]}).weapons
    assert row.name == "MLas†"


def test_the_damage_divisor_scales_missile_dice_and_the_group_limits():
    profile = card("vehicle", {"divisors": {"damage": 1}}, weapons={"turret": ["2x LRM-20"]})
    assert [row.damage for row in profile.weapons] == ["12+M12 (40)"]


def test_a_profile_gives_a_row_to_a_weapon_that_has_none():
    (row,) = card("vehicle", {"weapons": {"TAG": {"ranges": [0, 0, 2]}}}, weapons={"turret": ["TAG"]}).weapons
    assert (row.name, row.ranges) == ("TAG†", (0, 0, 2, None, None))
