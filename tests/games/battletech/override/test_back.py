"""The backs of Override cards. Expected values are those of the rules of play."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from generator.games.battletech.override.back import build_back
from generator.games.battletech.override.play.traits import load_trait_data
from generator.pipeline.conversion.converter import view_of
from tests.support.cards import LAYOUT, cards_of, text_of
from tests.support.override_designs import BASES, house_rules
from tests.support.paths import MEGAMEK
from tests.support.units import profile_of, unit_at, unit_of

LAUNCHER = {
    "weapons": {"left_torso": ["LRM 20"], "right_arm": ["PPC"]},
    "equipment": {"left_torso": ["LRM 20 Ammo"]},
}
GAPS = "Use DFA’s rules, or your own, for:"
FOLDERS = "meks vehicles fighters convfighter battlearmor infantry protomeks dropships smallcraft"


def fielded(kind, design=None, readings=None, **entry):
    text = json.dumps(
        {"kind": "unit", "design": {"kind": kind, "name": "Proof", **BASES[kind], **(design or {})}, **entry}
    )
    options = {"house": house_rules({"readings": readings})} if readings else {}
    return profile_of(unit_of(text), "override", **options)


def back(*args, **entry):
    return build_back(fielded(*args, **entry))


def said(rules):
    return {rule.lead: rule.text for rule in rules}


def sides(profile, size="card"):
    name = LAYOUT.variant(profile.template, "back" if size == "card" else "compact-back")
    return LAYOUT.cards(
        name, {"unit": view_of(profile)}, LAYOUT.template(profile.template).size if size == "card" else size
    )


def table(own):
    return {row.label: " ".join(row.results) for row in own.criticals.table}


def test_wounds_raise_both_skills():
    own = back("mech", pilot={"gunnery": 2, "piloting": 3, "hits": 2})
    assert own.to_hit[0].figure == "4"
    assert said(own.end_phase)["Piloting check"].count("at least 5 (Piloting 3, with 2 pilot hits)") == 1


@pytest.mark.parametrize(
    ("kind", "design", "figures"),
    [
        ("mech", {}, "−2 −1 +1 +1 +1"),
        ("mech", {"jump": 4}, "−2 −1 +2 +1 +1 +1"),
        ("vehicle", {}, "−2 −1 +2 +1 +1"),
        ("conventional_fighter", {}, "−2 +1 +1"),
        ("infantry", {}, "−2 −1 +1"),
    ],
)
def test_the_sum_has_only_the_modifiers_that_a_unit_can_meet(kind, design, figures):
    assert [term.figure for term in back(kind, design).to_hit[3:]] == figures.split()


def test_a_mechs_table_has_ammunition_only_where_it_is_kept():
    own = back("mech", LAUNCHER)
    assert table(own) == {
        "Torso": "ammo weapon gyro gyro engine engine",
        "Arm": "weapon weapon weapon weapon weapon weapon",
        "Leg": "weapon actuator actuator actuator actuator actuator",
    }
    rows = {row.name: row.key[-1] for row in fielded("mech", LAUNCHER).weapons}
    assert own.criticals.table[1].cells[0].note == f"RA row {rows['PPC']}"


def test_arms_part_where_only_one_holds_ammunition():
    results = table(back("mech", LAUNCHER | {"equipment": {"left_arm": ["LRM 20 Ammo"]}}))
    assert [results[label].split()[0] for label in ("Torso", "LA", "RA")] == ["weapon", "ammo", "weapon"]


def test_spent_ammunition_is_safe():
    own = back("mech", LAUNCHER, damage={"spent": ["LRM (T)"]})
    assert table(own)["Torso"].startswith("weapon weapon")
    assert "Ammo" not in said(own.criticals.effects)
    assert "ammo" not in said(own.losses)["Destroyed"]


def test_a_vehicles_table():
    assert table(
        back("vehicle", {"weapons": {"turret": ["LRM 20"]}, "equipment": {"body": ["LRM 20 Ammo"]}})
    ) == {
        "Front, turret": "crew_hit stunned weapon weapon weapon weapon",
        "Side": "motive motive motive motive motive motive",
        "Rear": "ammo ammo motive motive motive motive",
    }


def test_a_fighter_rolls_two_dice():
    rolls = back("fighter", {"weapons": {"nose": ["PPC"]}}).criticals.rolls
    assert [roll.roll for roll in rolls] == ["2", "3", "4", "5–6", "7", "8–9", "10", "11", "12"]
    assert [rolls[index].effect for index in (0, 2, 6)] == [
        "Nose: row 1.",
        "Roll 2d6. On 10+, you are destroyed.",
        "No effect: you have no ammunition.",
    ]


@pytest.mark.parametrize(
    ("hits", "steps"),
    [
        (
            0,
            "With 1 crossed: Move 4 / 6, TMM 1 / 2. With 2 crossed: Move 2 / 3, TMM 0 / 1. "
            "With 3 crossed, you are immobile.",
        ),
        (2, "With 3 crossed, you are immobile."),
        (3, "You have no ground move to lose."),
    ],
)
def test_each_further_actuator_hit_is_worked_out(hits, steps):
    own = back("mech", {"walk": 6}, damage={"legs": hits})
    assert said(own.criticals.effects)["Actuator"] == f"Cross a Legs box. {steps}"
    assert own.round[1].text.endswith("Yours is 2.")


def test_the_end_phase_counts_an_engine_hit_and_a_jump():
    heat = said(back("mech", {"jump": 4}, damage={"engine": 1}).end_phase)["Heat"]
    assert heat.startswith(
        "Add the Heat of each row fired, plus 1 if you jumped‡, plus 1 for an engine hit. Subtract 2"
    )
    assert list(said(back("vehicle").end_phase)) == ["Crew"]


def test_notation_is_explained_by_the_units_own_rows():
    assert said(back("mech", LAUNCHER).notation)["2+M2 (7)"].startswith("Start with 2 damage and roll 2")
    assert back("mech", {"weapons": {"head": ["PPC"]}}).notation == ()


def test_quirks_and_abilities_are_named_with_or_without_a_rule():
    quirks = ["battle_fists_la", "battle_fists_ra", "barrel_fists_la", "easy_maintain", "made_up"]
    abilities = ["sniper", "weapon_specialist Medium Laser", "atow_fit", "flaw_glass_jaw"]
    own = back("mech", quirks=quirks, pilot={"abilities": abilities, "edge": 2})
    assert said(own.quirks) == {"Battle fists:": "You need 1 less to hit with a punch."}
    assert said(own.abilities) == {"Sniper:": "You need 1 less to hit at M, L and X range."}
    assert said(own.equipment) == {
        GAPS: "Weapon specialist (Medium Laser), Edge 2, Barrel fists (left), Made up."
    }


def test_equipment_says_what_is_known_of_it():
    own = back("mech", {"equipment": {"left_torso": ["Beagle Active Probe", "CASE"]}})
    assert said(own.equipment) == {"Beagle Probe:": "Its range is 21″.‡", GAPS: "CASE."}


def test_a_ruling_takes_the_place_of_a_gap_on_the_backs_that_it_bears_on():
    rulings = {"case": "Only that location is lost.", "Cover": "Add 1.", "ECM": "No.", "Swarming": "No."}
    mech = fielded("mech", {"equipment": {"left_torso": ["CASE", "TAG"]}})
    assert said(build_back(replace(mech, rulings=rulings)).equipment) == {
        "case (house ruling):": "Only that location is lost.",
        "Cover (house ruling):": "Add 1.",
        GAPS: "TAG.",
    }


def test_a_condition_that_never_varies_is_left_out():
    assert "4 or less structure" in said(back("mech").losses)["Crippled"]
    assert "structure" not in said(back("vehicle").losses)["Crippled"]


@pytest.mark.parametrize(
    ("readings", "words"),
    [
        ({"missile_group": 5}, "as hits of 5"),
        ({"missile_hits": "dice"}, "one for each die"),
        ({"distance_unit": "hexes"}, "Spend 2 hexes"),
        ({"ground_move": 1}, "You used ground move"),
        ({"rear_shot": "target"}, "target’s rear"),
        ({"physical_skill": "gunnery"}, "using Gunnery"),
        ({"damage_transfers": True}, "goes on to the torso"),
        ({"weapon_critical": "weapon"}, "one weapon in that location"),
        ({"limb_ammunition": "limb"}, "only that limb"),
        ({"sinks_first": False}, "Apply the heat scale, then"),
        ({"restart_below": 2}, "That is below 2"),
        ({"piloting_damage_in": "round"}, "damage in one turn"),
    ],
)
def test_a_reading_changes_the_card_and_the_reference(cardwright, readings, words):
    usual, own = fielded("mech", LAUNCHER), fielded("mech", LAUNCHER, readings)
    assert words not in text_of([*cards_of(usual), *sides(usual)])
    assert words in text_of([*cards_of(own), *sides(own)])
    Path("h.yaml").write_text(
        json.dumps({"kind": "house_rules", "name": "H", "override": {"readings": readings}})
    )
    cardwright("reference", "override", "--house-rules", "h.yaml", "-o", "sheet.html")
    assert words in Path("sheet.html").read_text("utf-8").replace("</b>", "")


def test_quirks_that_are_out_of_play_are_only_named():
    assert said(back("mech", None, {"quirks": False}, quirks=["cowl"]).quirks) == {
        "Cowl:": "Not used at this table."
    }


@pytest.mark.parametrize("kind", BASES)
def test_every_kind_has_a_back_of_one_side_which_says_that_the_rulebook_wins(kind):
    (side,) = sides(fielded(kind))
    assert "rulebook wins" in text_of([side])


@pytest.mark.parametrize("size", ["card", "compact"])
def test_a_crowded_back_drops_nothing(size):
    traits = {
        "quirks": list(load_trait_data()["quirks"]),
        "pilot": {"abilities": list(load_trait_data()["abilities"])},
    }
    profile = fielded("mech", LAUNCHER, **traits)
    own, text = build_back(profile), text_of(sides(profile, size))
    by_size = {
        "card": (*own.firing, *own.losses, *own.end_phase),
        "compact": (*own.modifiers, *own.brief_damage, *own.brief_end_phase),
    }
    rules = (*by_size[size], *own.criticals.effects, *own.equipment)
    # A rule may run on from one card to the next.
    ends = [end for rule in (*rules, *own.traits) for end in (rule.text[:8], rule.text[-8:])]
    assert [end for end in ends if end not in text] == []
    assert all(rule.lead in text.replace("Unofficial – ", "") for rule in own.abilities)
    assert "unofficial" in text.lower()


@pytest.mark.catalogue
def test_nearly_all_of_a_sample_of_the_catalogue_has_backs_of_one_side():
    paths = [
        path for folder in FOLDERS.split() for path in sorted((MEGAMEK / folder).rglob("*.[mb][tl][fk]"))
    ]
    profiles = [profile_of(unit_at(path), "override") for path in paths[::90]]
    assert all(len(sides(profile)) == 1 for profile in profiles)
    compact = [sides(each, "compact") for each in profiles if LAYOUT.variant(each.template, "compact")]
    assert sum(len(each) == 1 for each in compact) >= 0.98 * len(compact)


def test_the_readings_of_lost_locations_change_the_card_as_well_as_its_back():
    tank = fielded(
        "vehicle", {"weapons": {"turret": ["PPC"]}}, {"vehicle_destroyed_by": "all"}, damage={"turret": 13}
    )
    assert (tank.condition.state, tank.weapons[0].destroyed) == ("damaged", True)
    assert said(build_back(tank).losses)["Destroyed"].count("no location has structure left") == 1
    assert fielded("vehicle", damage={"turret": 13}).condition.state == "destroyed"
    mech = fielded("mech", None, {"lost_leg_move": 2}, damage={"left_leg": 14})
    assert mech.move == "2 / 3"
    assert "Move 2" in said(build_back(mech).losses)["Limb lost"]
