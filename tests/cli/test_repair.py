"""`roster --repair`."""

import json
from pathlib import Path

import pytest

from generator import api
from tests.support.cards import pdf_pages
from tests.support.design_files import roster, write
from tests.support.units import asked, read

REEVE, PETREL = "Reeve RVE-4M", "Petrel PTL-3"


@pytest.fixture
def repaired(cardwright, tmp_path):
    """Save a roster repaired, and give the figures of what was saved."""

    def run(text, *options, name="r.yaml"):
        write(tmp_path, {name: text})
        result = cardwright("roster", name, "--repair", *options, "-o", "saved/r.yaml")
        assert result.code == 0, result.err
        figures = cardwright("stats", "saved/r.yaml", "--json")
        assert figures.code == 0, figures.err
        Path("saved/r.yaml").replace("saved.yaml")
        return [json.loads(line) for line in figures.out.splitlines()]

    return run


def marked(lines):
    return [line["condition"]["marked"] for line in lines]


# Each unit, its damage, and what is still marked once its armor is restored.
DAMAGED = {
    "mech": (REEVE, "{torso: 3, structure: {left_leg: 1}}", {"structure": {"left_leg": 1}}),
    "native": (REEVE, "{armor_left: {head: 8, left_leg: 0}, criticals: {gyro: 1}}", {"gyro": 1}),
    "both terms": (REEVE, "{armor_left: {left_leg: 9}, left_leg: 1}", {}),
    "tank": ("Redoubt Battle Tank", "{front: 4, motive: 1}", {"motive": 1}),
    "fighter": (PETREL, "{nose: 2, avionics: 1}", {"avionics": 1}),
    "warship": ("Tribune Light Cruiser", "{nose: 3, carry: {nose: 4}, bays: [2]}", {"bays": [2]}),
    "battle armor": ("Picket Battle Armor", "{armor_left: {trooper_1: 1}}", {}),
    "gothic": ("Lantern Class Cruiser", "{hull: 3}", {"hull": 3}),
    "real world": ("Talbot MBT", "{structure_left: {front: 1}, smoke_tubes: 1}", None),
}


@pytest.mark.parametrize("name", DAMAGED)
def test_armor_restores_only_armor_and_all_restores_everything(repaired, cardwright, name):
    design, damage, left = DAMAGED[name]
    text = roster(f"{{design: {design}, damage: {damage}}}")
    after_armor = repaired(text, "armor")
    before = json.loads(cardwright("stats", "r.yaml", "--json").out)
    assert marked(after_armor) == ([left] if left is not None else marked([before]))
    assert "armor_left" not in Path("saved.yaml").read_text("utf-8")
    assert repaired(text, "all")[0]["condition"] == {"state": "fit", "marked": {}}


def test_structure_that_was_counted_with_the_armor_stays_lost(repaired):
    (fresh,) = repaired(roster(REEVE), "armor")
    zones = {zone["key"]: zone for zone in fresh["zones"]}
    leg, arm = zones["left_leg"]["armor"] + 1, zones["left_arm"]["armor"] + zones["left_arm"]["structure"]
    text = roster(f"{{design: {REEVE}, damage: {{left_leg: {leg}, left_arm: {arm}}}}}")
    # An arm that is gone has nothing to hang armor on.
    assert marked(repaired(text, "armor")) == [{"structure": {"left_leg": 1}, "left_arm": arm}]


@pytest.mark.parametrize("level", ["armor", "all"])
@pytest.mark.parametrize(
    "entry",
    [
        f"{{design: {REEVE}, status: destroyed, damage: {{torso: 2}}}}",
        f"{{design: {REEVE}, pilot: {{hits: 6}}, damage: {{torso: 2}}}}",
        f"{{design: {REEVE}, damage: {{structure_left: {{head: 0}}}}}}",
        f"{{design: {REEVE}, damage: {{engine: 2}}}}",
        "{design: Lantern Class Cruiser, damage: {hull: 8}}",
    ],
)
def test_no_repair_revives(repaired, entry, level):
    assert repaired(roster(entry), level)[0]["condition"]["state"] == "destroyed"


@pytest.mark.parametrize("level", ["armor", "all"])
def test_a_squadrons_lost_fighter_stays_lost_while_the_rest_and_its_reserves_are_mended(repaired, level):
    keys = [
        "damage: {armor: 1}",
        "damage: {armor_left: {nose: 0, left_wing: 0, right_wing: 0, aft: 0}}",
        "status: reserve, damage: {armor: 1}",
    ]
    fighters = ", ".join(f"{{design: {PETREL}, {each}}}" for each in keys)
    repaired(roster(f"{{squadron: Gold, fighters: [{fighters}]}}"), level)
    (squadron,) = read(Path("saved.yaml").read_text("utf-8")).units
    assert [bool(each.damage.marks or each.damage.armor_left) for each in squadron.members] == [
        False,
        True,
        False,
    ]


def test_all_heals_the_living_and_keeps_remarks(repaired):
    entry = f"{{design: {REEVE}, pilot: {{name: Ana, hits: 2}}, notes: Salvage, damage: {{notes: On loan}}}}"
    text = roster(entry) + "\nspare_pilots: [{name: Bo, hits: 3}, {name: Cy, hits: 6}]\n"
    (line,) = repaired(text, "all")
    assert (line["pilot"]["hits"], line["notes"]) == (0, ["Salvage", "On loan"])
    assert "[{name: Bo}, {name: Cy, hits: 6}]" in Path("saved.yaml").read_text("utf-8")


def test_only_repairs_a_part_and_saves_the_whole(repaired):
    text = roster(*(f"{{design: {REEVE}, pilot: {name}, damage: {{torso: 2}}}}" for name in ("Ana", "Bo")))
    assert marked(repaired(text, "all", "--only", "Bo")) == [{"torso": 2}, {}]


def test_one_of_a_count_cannot_be_repaired_alone(cardwright, tmp_path):
    write(tmp_path, {"r.yaml": roster(f"{{design: {REEVE}, count: 2, damage: {{torso: 2}}}}")})
    refused = cardwright("roster", "r.yaml", "--repair", "all", "--only", f"{REEVE} #1", "-o", "s.yaml")
    assert (refused.code, "an entry of its own" in refused.err) == (1, True)


def test_damage_in_a_file_that_the_roster_names_is_repaired_too(repaired, tmp_path):
    unit = f"kind: unit\ndesign: {REEVE}\nname: Old Reliable\ndamage: {{torso: 2}}"
    squadron = f"kind: squadron\nname: Gold\nfighters: [{{design: {PETREL}, count: 2, damage: {{armor: 1}}}}]"
    write(tmp_path, {"own/unit.yaml": unit, "own/gold.yaml": squadron})
    lines = repaired(roster("own/unit.yaml", "own/gold.yaml"), "all")
    assert (marked(lines), lines[0]["unit_name"]) == ([{}, {}], "Old Reliable")


def test_a_mul_is_printed_repaired_and_since_gives_just_those_cards(cardwright, tmp_path):
    hit = '<entity chassis="Reeve" model="RVE-4M"><location index="1"><armor points="2"/></location></entity>'
    write(tmp_path, {"r.mul": f'<unit>{hit}<entity chassis="Petrel" model="PTL-3"/></unit>'})
    result = cardwright("roster", "r.mul", "--repair", "armor", "--since", "r.mul", "--no-reference")
    assert "and 1 card " in result.out
    summary, page = pdf_pages("output/r.pdf")
    assert "Reeve" in page
    assert "Damaged" not in summary + page


def save(cardwright, tmp_path, text, *options):
    write(tmp_path, {"r.yaml": text})
    result = cardwright("roster", "r.yaml", "--repair", *options, "-o", "saved.yaml")
    return result.err, Path("saved.yaml").read_text("utf-8")


@pytest.mark.parametrize("level", ["armor", "all", "rebuild"])
@pytest.mark.parametrize("keys", ["damage: {head: 6}", "pilot: {name: C, hits: 7}"])
def test_an_overkilled_wreck_stays_as_typed_and_the_way_to_rebuild_it_is_named(
    cardwright, tmp_path, keys, level
):
    text = roster(f"{{design: {REEVE}, {keys}}}")
    said, saved = save(cardwright, tmp_path, text, level)
    assert keys in saved
    assert ("is a wreck" in said, f'--repair rebuild --only "{REEVE}"' in said) == (True, True)
    assert "There is no" not in said


def test_repairing_armor_keeps_the_rejected_values_of_other_tracks(cardwright, tmp_path):
    kept = "haed: 2, left_leg: lots, rows: [42], armor_left: {left_arm: 999}"
    _, saved = save(
        cardwright, tmp_path, roster(f"{{design: {REEVE}, damage: {{torso: 2, {kept}}}}}"), "armor"
    )
    assert f"damage: {{{kept}}}" in saved


def test_repairing_all_names_the_unreadable_damage_that_it_takes_out(cardwright, tmp_path):
    said, saved = save(cardwright, tmp_path, roster(f"{{design: {REEVE}, damage: {{haed: 2}}}}"), "all")
    assert ("haed" in said, "haed" in saved) == (True, False)


def test_rebuild_restores_the_named_wrecks_and_a_dead_pilot_leaves(repaired):
    text = roster(
        f"{{design: {REEVE}, name: A, pilot: {{name: Al, gunnery: 2, hits: 2}}, damage: {{engine: 2}}}}",
        f"{{design: {REEVE}, name: B, pilot: {{name: Bo, gunnery: 3}}, damage: {{crew: 6}}}}",
        f"{{design: {REEVE}, name: C, status: destroyed}}",
        f"{{design: {REEVE}, name: D, damage: {{engine: 2}}}}",
    )
    lines = repaired(text, "rebuild", "--only", "A", "--only", "B", "--only", "C")
    assert [line["condition"]["state"] for line in lines] == ["fit", "fit", "fit", "destroyed"]
    saved = asked(Path("saved.yaml").read_text("utf-8"))
    assert [(each.pilot.name, each.pilot.gunnery) for each in saved.entries[:2]] == [("Al", 2), ("", None)]
    assert [(pilot.name, pilot.gunnery, pilot.hits) for pilot in saved.spare_pilots] == [("Bo", 3, 6)]


def test_rebuild_restores_one_member_of_a_squadron(repaired):
    fighters = f"[{PETREL}, {{design: {PETREL}, name: Two, status: destroyed}}]"
    (line,) = repaired(roster(f"{{squadron: Red, fighters: {fighters}}}"), "rebuild", "--only", "Two")
    assert line["condition"] == {"state": "fit", "marked": {}}


def test_the_api_rebuilds_too(tmp_path):
    write(tmp_path, {"r.yaml": roster(f"{{design: {REEVE}, damage: {{engine: 2}}}}")})
    (profile,) = api.convert(api.load(tmp_path / "r.yaml", repair="rebuild", only=REEVE))
    assert profile.condition.state == "fit"


@pytest.mark.parametrize("rules", ["override", "override-space"])
def test_the_advice_for_a_wrecked_fighter_rebuilds_just_that_fighter(cardwright, tmp_path, rules):
    fighters = ", ".join(f"{{design: Petrel PTL-3, damage: {{engine: {hits}}}}}" for hits in (1, 3, 3))
    text = f"kind: roster\nname: r\nunits: [{{squadron: Tern, rules: {rules}, fighters: [{fighters}]}}]"
    (tmp_path / "r.yaml").write_text(text)
    assert '--only "Tern #2"' in cardwright("roster", "r.yaml", "--repair", "all", "-o", "a.yaml").err
    assert (
        cardwright("roster", "r.yaml", "--repair", "rebuild", "--only", "Tern #2", "-o", "b.yaml").code == 0
    )
    assert (tmp_path / "b.yaml").read_text().strip() == text.replace(", damage: {engine: 3}", "", 1)
