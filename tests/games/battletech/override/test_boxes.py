"""The boxes of weapon rows, ammunition and stunning, and what marking them changes."""

from generator.pipeline.conversion.converter import view_of
from generator.render.marks import keyed_boxes
from tests.support.cards import cards_of, text_of
from tests.support.override_designs import ARM, BASES, GUNS, hurt, struck
from tests.support.units import entry_profile

LOADED = {
    "weapons": {
        "right_arm": ["PPC", "AC/5 Ammo"],
        "right_torso": ["LRM-10", "LRM-10 Ammo"],
        "left_torso": ["AC/5", "AC/5 Ammo"],
    }
}


def boxes(profile, group):
    (card,) = cards_of(profile)
    return {key: crossed for key, _, crossed in keyed_boxes(card) if key.startswith(f"{group}.")}


def number_of(profile, name):
    return next(number for number, row in enumerate(profile.weapons, 1) if row.full_name == name)


def test_a_row_that_is_crossed_off_is_lost_and_lowers_the_value():
    number = number_of(hurt("mech", {}, weapons=GUNS), "PPC")
    mech = hurt("mech", {"rows": [number]}, weapons=GUNS)
    assert struck(mech) == {"PPC"}
    assert mech.condition.summary == "Damaged; PPC lost"
    assert mech.condition.marked == {"rows": ["PPC (right arm)"]}
    assert boxes(mech, "rows") == {f"rows.{n}": n == number for n in (1, 2, 3)}
    assert mech.worth.left == hurt("mech", {"weapons": ["PPC"]}, weapons=GUNS).worth.left < mech.worth.amount


def test_a_saved_row_strikes_the_same_weapons_once_they_are_regrouped():
    lasers = {"left_arm": ["Medium Laser"], "right_arm": ["Medium Laser", "PPC"]}
    number = number_of(hurt("mech", {}, weapons=lasers), "2× Medium Laser")
    saved = hurt("mech", {"rows": [number]}, weapons=lasers).condition.marked
    assert saved == {"rows": ["Medium Laser (left arm) + Medium Laser (right arm)"]}
    apart = hurt("mech", saved, {"groups": [["PPC"], ["Medium Laser"], ["Medium Laser"]]}, weapons=lasers)
    assert [row.destroyed for row in apart.weapons] == [row.full_name != "PPC" for row in apart.weapons]
    assert len(apart.condition.marked["rows"]) == 2


def test_a_saved_row_that_is_now_part_of_another_costs_only_its_own_weapons():
    lasers = {"left_arm": ["Medium Laser"], "right_arm": ["Medium Laser"]}
    mech = hurt("mech", {"rows": ["Medium Laser (left arm)"]}, weapons=lasers)
    assert [(row.location, row.destroyed) for row in mech.weapons] == [("RA", False), ("LA", True)]
    assert mech.condition.marked == {"weapons": [{"name": "Medium Laser", "location": "left_arm"}]}
    assert not any(mark.native for mark in mech.condition.marks.values())


def test_a_row_that_the_card_lacks_is_a_slip():
    design = {"kind": "mech", "name": "Proof", **BASES["mech"], "weapons": GUNS}
    mech = entry_profile(design, "override", damage={"rows": [4]})
    assert 'no rows called "4"' in mech.errors[0]
    assert struck(mech) == set()


def test_what_went_with_a_limb_has_no_box():
    mech = hurt("mech", {"RA": ARM}, **LOADED)
    assert f"rows.{number_of(mech, 'PPC')}" not in boxes(mech, "rows")
    assert set(boxes(mech, "spent")) == {"spent.lrm_(t)", "spent.ac_(t)"}
    assert "AC (RA) (destroyed)" in text_of(cards_of(mech))


def test_a_row_in_both_arms_keeps_one_line_with_its_old_figures_struck():
    line, _ = view_of(hurt("mech", {"LA": ARM}, weapons={"arms": ["Medium Laser"]})).front.lines
    assert (line.was_name, line.name) == ("2×", "Medium Laser")
    assert (line.was_location, line.location, line.was_damage, line.damage) == ("LA", "RA", "4", "2")
    assert (line.boxes, line.is_lost) == (("1",), False)


def test_a_mixed_row_names_the_weapon_that_it_lost():
    weapons = {"left_arm": ["Medium Laser"], "right_arm": ["Small Laser"]}
    groups = [["Medium Laser", "Small Laser"]]
    line, _ = view_of(hurt("mech", {"LA": ARM}, weapons=weapons, groups=groups)).front.lines
    assert (line.was_name, line.name) == ("Medium Laser", "Small Laser")


def test_a_weapon_is_dry_only_when_all_its_ammunition_is_spent():
    def notes(*spent):
        mech = hurt("mech", {"spent": list(spent)}, **LOADED)
        assert mech.condition.state == "fit"
        return {row.full_name: row.note for row in mech.weapons if row.note}

    assert notes("AC (T)") == {}
    assert notes("AC (T)", "AC (RA)") == {"Autocannon/5": "No ammunition left"}


def test_spent_ammunition_is_worth_what_an_empty_bin_is():
    spent, emptied = (
        hurt("mech", d, **LOADED) for d in ({"spent": ["LRM (T)"]}, {"ammunition": {"lrm_10": 0}})
    )
    assert spent.valuation.base_left == emptied.valuation.base_left
    assert spent.condition.remains.rounds_left == {"ammunition.lrm_10": 0}
    assert boxes(spent, "spent")["spent.lrm_(t)"]
    assert "spent.lrm_(t)" not in boxes(emptied, "spent")


def test_wounds_and_stunning_raise_the_printed_skills():
    pilot = {"pilot": {"gunnery": 3, "piloting": 4, "hits": 1}}
    assert view_of(hurt("vehicle", {}, pilot)).skills_note == "with 1 hit: use 4 and 5"
    assert view_of(hurt("vehicle", {"stunned": 1}, pilot)).skills_note == "stunned, with 1 hit: use 6 and 7"
    stunned = hurt("vtol", {"stunned": 1})
    assert (view_of(stunned).skills_note, stunned.condition.state) == ("stunned: +2", "fit")
