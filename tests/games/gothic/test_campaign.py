"""Campaign refits, skills, renown and repair points. Figures are from Remastered 1.10's tables."""

import json

import pytest

from generator.games.gothic.game import RULESET
from generator.games.gothic.rules import campaign
from tests.support.cards import pdf_pages
from tests.support.gothic_ships import BATTERY, CRUISER, FRIGATE, TUBES, printed, roster, ship, squadron

LUNAR = {"points": 180, "turrets": 2, "armament": [BATTERY, TUBES]}
LANCE = BATTERY | {"name": "Prow pulsar lance"}
ELDAR = {
    "faction": "eldar",
    "speed": "10/20/25",
    "shields": "Holofields",
    "armament": [BATTERY, LANCE, TUBES],
}
ADMIRAL = {"kind": "bfg_commander", "name": "Admiral", "points": 50, "leadership": 10, "rerolls": 1}


def test_a_lunar_with_a_reinforced_hull_and_extra_turrets():
    lunar = ship(LUNAR, refits=["reinforced_hull", "Extra Turrets"])
    assert (lunar.points, lunar.hits, lunar.band.speed, lunar.turrets) == (216, 10, "15 cm", 3)
    assert lunar.hull[0].crippled == 5


def test_each_refit_is_rounded_up_by_itself():
    assert ship({"points": 185}, refits=["turbo_weapons", "evasive_jets"]).points == 185 + 19 + 19


def test_a_reinforced_hull_adds_a_quarter_before_marks():
    mark = {"name": "Mark", "fitted": True, "effects": [{"figure": "hits", "how": "add", "value": 1}]}
    assert ship({"options": [mark]}, refits="reinforced_hull").hits == 8 + 2 + 1


def test_the_other_refits_that_change_a_figure():
    refits = ["additional_shield_generator", "manoeuvring_thrusters", "auxiliary_power_relays"]
    refitted = ship(refits=[*refits, "superior_damage_control"])
    assert (refitted.shields, refitted.turn_distance, refitted.band.speed) == (3, 5, "25 cm")
    assert "per hull box left, plus 1" in refitted.repair


@pytest.mark.parametrize(
    ("design", "refit", "speed"),
    [
        (ELDAR, "phoenix_sails", "15/25/30 cm"),
        (ELDAR, "stream_flow_enhancers", "20/25/25 cm"),
        ({"faction": "dark_eldar"}, "phoenix_sails", "20 cm"),
        ({"faction": "dark_eldar"}, "stream_flow_enhancers", "25 cm"),
    ],
)
def test_eldar_engines(design, refit, speed):
    assert ship(design, refits=refit).band.speed == speed


def test_eldar_hulls_and_weapons():
    eldar = ship(ELDAR, refits=["bonesinger", "structural_purity", "enhanced_crystal_focusing"])
    assert (eldar.hits, eldar.critical_title) == (9, "Critical hits on 5+ · 2D6")
    assert [line.range for line in eldar.armament] == ["45 cm", "45 cm", "30 cm"]


@pytest.mark.parametrize("faction", ["chaos", "eldar"])
@pytest.mark.parametrize("sort", [campaign.EARNED_REFITS, campaign.CREW_SKILLS])
def test_every_award_has_its_line_on_the_card(faction, sort):
    table = campaign.look_up_awards(sort, faction)
    veteran = ship({"faction": faction}, **{sort: list(table)})
    assert (veteran.errors, veteran.points) == ((), 220 + (18 * 22 if sort == campaign.EARNED_REFITS else 0))
    text = printed(veteran)
    assert all(f"{row['name']}:" in text for row in table.values())


@pytest.mark.parametrize(
    ("design", "entry", "reason"),
    [
        ({}, {"refits": ["talons"]}, "not on its fleet's tables"),
        ({}, {"refits": ["reinforced_hul"]}, 'Did you mean "reinforced_hull"'),
        (FRIGATE, {"refits": ["extra_turrets"]}, "only capital ships"),
        ({"faction": "necrons"}, {"crew_skills": ["expert_gunnery"]}, "Necrons gain no"),
        ({"faction": "tyranids"}, {"refits": ["extra_turrets"]}, "biomorphs"),
        ({"faction": "dark_eldar"}, {"refits": ["bonesinger"]}, "rolls again"),
        ({"armament": [BATTERY]}, {"refits": ["auto_loaders"]}, "no ordnance"),
        (LUNAR, {"crew_skills": ["excellent_pilots"]}, "no attack craft"),
    ],
)
def test_an_award_that_a_ship_cannot_have_is_refused(design, entry, reason):
    refused = ship(design, **entry)
    assert reason in refused.errors[0]
    assert (refused.fitted, refused.crew_skills) == ((), ())


def test_no_ship_has_a_refit_twice():
    twice = ship(refits=["extra_turrets", "extra_turrets"])
    assert (twice.turrets, twice.points, len(twice.errors)) == (4, 242, 1)


def test_a_squadron_has_one_box_for_a_skill_that_is_used_once():
    (card,) = squadron(
        {"design": FRIGATE, "count": 3}, crew_skills="elite_command_crew", damage={"elite_command_crew": 1}
    )
    assert [(track.key, track.crossed) for track in card.tracks] == [("elite_command_crew", 1)]


@pytest.mark.parametrize(
    ("faction", "renown", "expected"),
    [
        ("imperial_navy", 5, ("Commander", 8, 1, 1)),
        ("imperial_navy", 30, ("Admiral", 9, 3, 2)),
        ("tau", 31, ("Fleet Admiral", 10, 3, 3)),
        ("mechanicus", 1, ("", 7, 1, 1)),
        ("chaos", 51, ("Warmaster", 10, 1, 4)),
        ("eldar", 11, ("Shadow Lord", 7 + 1, 2, 2)),
        ("space_marines", 11, ("", 10, 1, 2)),
    ],
)
def test_renown_gives_the_flagship_its_leadership(cardwright, tmp_path, faction, renown, expected):
    commander = {"design": ADMIRAL | {"faction": faction}, "renown": renown, "aboard": "Heron"}
    (tmp_path / "fleet.yaml").write_text(roster(commander, {"design": CRUISER, "leadership": 7}))
    admiral, flagship = map(json.loads, cardwright("stats", "--json", "fleet.yaml").out.splitlines())
    rank = admiral["renown"]
    assert (rank["title"], flagship["leadership"], flagship["rerolls"], rank["appeals"]) == expected


def test_a_warlord_has_his_renown_on_his_ship():
    reroll = {"figure": "rerolls", "how": "add", "value": 1}
    warlord = {"name": "Warlord", "fitted": True, "commander": True, "effects": [reroll]}
    assert ship({"faction": "orks", "options": [warlord]}, renown=21).rerolls == 3


@pytest.mark.parametrize(
    ("faction", "points", "needed"), [("chaos", 11, 3), ("mechanicus", 14, 3), ("necrons", 11, 6)]
)
def test_repair_points(faction, points, needed):
    systems = {"forge": 1, "civilised": 1, "mining": 1}
    flagship = ship({"faction": faction}, renown=28, systems=systems, damage={"hull": 3})
    assert RULESET.force_totals([flagship]) == {
        "Attack craft limit": 4,
        "Renown": 28,
        "Repair points": points,
        "Repairs needed": needed,
    }


def test_the_summary_has_repair_points_and_the_rolls_for_penal_colonies(cardwright, tmp_path):
    flagship = {"design": CRUISER, "renown": 11, "systems": {"hive": 2, "penal": 1}}
    escorts = {
        "squadron": "Gulls",
        "ships": [{"design": FRIGATE}, {"design": FRIGATE, "status": "destroyed"}],
    }
    (tmp_path / "fleet.yaml").write_text(roster(flagship, escorts))
    assert cardwright("roster", "fleet.yaml", "-o", "fleet.pdf", "--no-reference").code == 0
    summary = " ".join(pdf_pages(tmp_path / "fleet.pdf")[0].replace(":", "").lower().split())
    assert all(words in summary for words in ("repair points 8", "d6−3", "repairs needed 1"))


def test_a_fleet_has_one_renown():
    (warning,) = RULESET.force_warnings([ship(renown=3), ship(renown=9)])
    assert "one renown" in warning
