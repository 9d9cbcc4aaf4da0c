import pytest

from generator.formats.yaml.export import describe_roster
from generator.formats.yaml.writer import to_yaml
from tests.support.cards import cards_of, text_of
from tests.support.megamek_files import FIGHTER, blk, mtf
from tests.support.mul_files import embedded, entity, location, mul
from tests.support.rosters import imported
from tests.support.units import profile_of, unit_of

MECH = mtf(slots={"Right Torso": [*["Autocannon/5"] * 4, "IS Ammo AC/5", "IS Ammo AC/5"]})


def loaded(munitions, design=None):
    return unit_of(to_yaml({"kind": "unit", "design": design or {"mtf": MECH}, "munitions": munitions}))


def bin_of(index, name, shots):
    return f'<slot index="{index}" type="IS Ammo {name}" shots="{shots}"/>'


def listed(*locations):
    return mul(entity(embedded(MECH, "a.mtf") + "".join(locations)))


def cannon(unit):
    return next(row for row in profile_of(unit).weapons if "AC/5" in row.name)


@pytest.mark.parametrize("weapon", ["LRM-10", "lrm 10", "LRM10"])
def test_a_munition_is_named_on_the_card(weapon):
    text = text_of(cards_of(profile_of(loaded({weapon: "Semi-guided"}))))
    assert "LRM Semi-guided" in text


def test_a_list_loads_each_bin():
    line = profile_of(loaded({"LRM-10": ["standard", "thunder"]})).equipment
    assert "Ammo:LRM (T), Ammo:LRM Thunder (T)" in line


@pytest.mark.parametrize(("munition", "shift", "damage"), [("precision", -1, "2"), ("flechette", 0, "1")])
def test_an_autocannon_fires_the_only_munition_that_it_has(munition, shift, damage):
    plain, row = cannon(loaded({})), cannon(loaded({"AC/5": munition}))
    assert (row.ranges[2] - plain.ranges[2], row.damage, row.tags[-1]) == (shift, damage, munition.title())


def test_beside_other_rounds_the_effect_is_a_note():
    unit = loaded({"AC/5": "armor piercing, standard"})
    assert cannon(unit) == cannon(loaded({}))
    assert profile_of(unit).caveats == ("Autocannon/5 may fire Armor Piercing rounds: +1 to hit.",)


def test_a_space_card_names_it_too():
    unit = loaded({"AC/10": "precision"}, {"blk": blk(FIGHTER)})
    assert "Precision" in text_of(cards_of(profile_of(unit, "override-space")))


@pytest.mark.parametrize(
    ("faulty", "words"),
    [
        ({"LRM-10": "thundr"}, 'Did you mean "thunder"'),
        ({"LRM-20": "thunder"}, 'no "LRM-20" to load'),
        ({"LRM-10": ["thunder"] * 3}, "has 2 bins"),
    ],
)
def test_a_faulty_choice_costs_only_itself(faulty, words):
    unit = loaded({**faulty, "AC/5": "flak"})
    (rejection,) = unit.rejections
    assert (unit.munitions, words in str(rejection)) == ({"AC/5": ("flak",)}, True)


def test_a_unit_lists_munitions_and_rounds_survive_saving():
    text = listed(location(3, bin_of(3, "LRM-10", 12), bin_of(4, "LRM-10 Thunder", 5)))
    unit, saved = unit_of(text, "list.mul"), unit_of(to_yaml(describe_roster(imported(text, "list.mul"))))
    assert list(unit.munitions.values()) == [("standard", "thunder")]
    assert unit.damage.marks == {"ammunition": {"lrm_10_thunder": "5"}}
    assert (saved.munitions, saved.damage, saved.rejections) == (unit.munitions, unit.damage, ())
    assert profile_of(saved).equipment == profile_of(unit).equipment


def test_ammunition_that_the_design_has_no_bin_for_is_a_note():
    unit = unit_of(listed(location(3, bin_of(3, "SRM-6", 4))), "list.mul")
    assert unit.damage.notes == ("In the roster, but not in this design: SRM 6 ammunition, 4 left",)


def test_the_json_has_the_chosen_munitions():
    assert profile_of(loaded({"AC/5": "precision"})).figures()["munitions"] == {"AC/5": ["precision"]}


def test_a_ships_bay_names_its_munition():
    text = text_of(cards_of(profile_of(loaded({"LRM-20": "thunder"}, "Cairn (3015)"))))
    assert "Loaded with LRM 20 Thunder" in text
