"""What a command cannot use, it says."""

import json
import shutil
from pathlib import Path

import pytest
import yaml
from PIL import Image

from tests.support.cards import pdf_pages
from tests.support.paths import DESIGNS

REEVE, PETREL = "Reeve RVE-4M", "Petrel PTL-3"


def roster(*units):
    Path("r.yaml").write_text(yaml.dump({"kind": "roster", "name": "Blue", "units": list(units)}))
    return "r.yaml"


def test_another_programs_design_in_a_folder_unless_it_was_exported(cardwright):
    Path("mine").mkdir()
    shutil.copy(DESIGNS / "ground" / "reeve.yaml", "mine")
    for name in ("reeve.ssw", "dray.SSW"):
        Path("mine", name).write_text("<mech/>")
    result = cardwright("stats", "mine")
    assert (result.code, result.err.count("left out")) == (0, 1)
    assert "dray.SSW is left out: a .ssw file cannot be read. Export it for MegaMek" in result.err


def test_legs_on_a_unit_that_does_not_walk(cardwright):
    units = [{"design": name, "legs": "reverse"} for name in (REEVE, "Redoubt Battle Tank")]
    assert cardwright("stats", roster(*units)).err.count('can have "legs"') == 1


@pytest.mark.parametrize(
    ("carrier", "passenger", "fault"),
    [
        ("Cairn (3015)", {"design": REEVE, "count": 8}, ""),
        ("Cairn (3015)", {"design": REEVE, "count": 9}, "1 more than it holds"),
        (REEVE, {"design": "Picket Battle Armor"}, ""),
        (REEVE, {"design": PETREL}, "no bay or collar"),
    ],
)
def test_a_carrier_on_a_ground_card_that_has_no_room(cardwright, carrier, passenger, fault):
    file = roster({"design": carrier, "name": "Mule", "rules": "override"}, passenger | {"aboard": "Mule"})
    said = cardwright("stats", file).err
    assert fault in said if fault else not said


def test_a_squadron_that_is_aboard_is_not_called_active(cardwright):
    squadron = {"squadron": "Kites", "aboard": "Mule", "fighters": [{"design": PETREL, "count": 2}]}
    cardwright("cards", roster({"design": "Cairn (3015)", "name": "Mule"}, squadron), "-o", "c.pdf")
    assert "2 of 2 ready to launch" in pdf_pages(Path("c.pdf"))[1]


def test_armor_repairs_on_a_gothic_ship(cardwright):
    file = roster({"design": "Lantern Class Cruiser", "name": "Lamp", "damage": {"hull": 2}})
    said = cardwright("roster", file, "--repair", "armor", "--only", "Lamp", "-o", "s.yaml").err
    assert "a Gothic ship's hits" in said


@pytest.mark.parametrize("size", ["full", "compact"])
@pytest.mark.parametrize(
    "sample",
    ["space/cairn-dropship", "space/kestrel-squadron", "real-world/talbot-mbt", "air-strike/tornado"],
)
def test_every_ruleset_shows_a_rosters_picture(cardwright, sample, size):
    Image.new("RGB", (30, 20), "red").save("own.png")
    file = roster({"design": str(DESIGNS / f"{sample}.yaml"), "picture": "own.png"})
    assert cardwright("cards", file, "--size", size, "-o", "c.pdf").code == 0
    assert b"/Subtype /Image" in Path("c.pdf").read_bytes()


def test_centimetres_need_their_own_distances(cardwright):
    Path("h.yaml").write_text("kind: house_rules\noverride: {readings: {distance_unit: cm, probe_range: 30}}")
    result = cardwright("stats", REEVE, "--house-rules", "h.yaml")
    assert result.code != 0
    assert "give range_limits, standing_up, fighter_run, lost_leg_move too" in result.err


@pytest.mark.parametrize(
    ("first", "count", "fault"),
    [("C3 Slave", 1, "no C3 master"), ("C3 Master", 11, ""), ("C3 Master", 12, "links 12 at most")],
)
def test_a_network_without_a_master_or_too_large(cardwright, first, count, fault):
    def linked(item, **more):
        design = yaml.safe_load((DESIGNS / "ground" / "whippet.yaml").read_text("utf-8"))
        return {"design": design | {"weapons": {"right_torso": [item]}}, "network": "Net", **more}

    result = cardwright("stats", roster(linked(first), linked("C3 Slave", count=count)), "--json")
    assert fault in result.err if fault else not result.err
    slave = json.loads(result.out.splitlines()[-1])
    assert (slave["bv_adjusted"] == slave["bv"]) == (fault == "no C3 master")
