import errno
from dataclasses import replace
from pathlib import Path

import pytest

from tests.support import battlescribe_files as made_up
from tests.support.megamek_files import PLATOON, TANK, blk, mtf
from tests.support.paths import DESIGNS
from tests.support.units import profile_of, unit_at


def test_a_starter_is_written_once(cardwright):
    assert cardwright("new", "Battle Armor", "-o", "mine.yaml").code == 0
    assert unit_at(Path("mine.yaml")).design.kind == "battle_armor"
    again = cardwright("new", "mech", "-o", "mine.yaml")
    assert (again.code, unit_at(Path("mine.yaml")).design.kind) == (1, "battle_armor")
    assert "exists already" in again.err


def test_a_folder_with_a_dot_in_its_name_is_still_a_folder(cardwright):
    Path("st.ives").mkdir()
    assert cardwright("new", "mech", "-o", "st.ives").code == 0
    assert unit_at(Path("st.ives/mech.yaml")).design.kind == "mech"


def test_an_unknown_kind_is_wrong_usage(cardwright):
    result = cardwright("new", "figther")
    assert result.code == 2
    assert "fighter" in result.err


def test_templates_are_copied_without_the_starters(cardwright):
    assert cardwright("new", "templates", "-o", "look").code == 0
    assert Path("look/theme.yaml").is_file()
    assert not Path("look/starters").exists()


def test_a_full_disk_leaves_no_templates_behind(cardwright, monkeypatch):
    Path("look").mkdir()
    Path("look/mine.txt").write_text("Mine")
    replace, moved = Path.replace, []

    def fill_up(path, target):
        moved.append(target)
        if len(moved) == 20:
            raise OSError(errno.ENOSPC, "No space left on device")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", fill_up)
    result = cardwright("new", "templates", "-o", "look")
    assert (result.code, result.out) == (1, "")
    assert "No space left on device. Make room" in result.err
    assert list(Path("look").rglob("*")) == [Path("look/mine.txt")]
    assert cardwright("new", "templates", "-o", "look").code == 0


def test_a_design_is_copied_under_its_name_and_only_once(cardwright):
    Path("b.mtf").write_text(mtf())
    assert cardwright("new", "design", "--from", "b.mtf").code == 0
    copy = Path("output/Bailiff T-1.yaml")
    assert unit_at(copy).design.name == "Bailiff T-1"
    copy.write_text("My refit")
    again = cardwright("new", "design", "--from", "b.mtf")
    assert (again.code, copy.read_text("utf-8")) == (1, "My refit")
    assert "exists already" in again.err


def test_a_design_is_found_by_name_in_a_library(cardwright):
    Path("shelf").mkdir()
    Path("shelf/tank.blk").write_text(blk(TANK))
    assert cardwright("new", "design", "--from", "dray t-1", "--library", "shelf", "-o", "d.yml").code == 0
    assert unit_at(Path("d.yml")).design.armor["turret"] == 35


@pytest.mark.parametrize("folder", ["ground", "gothic"])
def test_a_yaml_design_is_copied_as_it_is(cardwright, folder):
    path = DESIGNS / folder / {"ground": "reeve.yaml", "gothic": "lantern-cruiser.yaml"}[folder]
    for number, asked in enumerate((path, unit_at(path).design.name)):
        assert cardwright("new", "design", "--from", asked, "-o", f"{number}.yaml").code == 0
        assert Path(f"{number}.yaml").read_bytes() == path.read_bytes()


def test_a_catalogues_ship_is_copied_with_its_options(cardwright):
    Path("shelf").mkdir()
    Path("shelf/navy.cat").write_text(made_up.catalogue(made_up.HERON), "utf-8")
    Path("shelf/game.gst").write_text(made_up.xml("gameSystem", made_up.GAME), "utf-8")
    result = cardwright(
        "new", "design", "--from", "Heron Class Cruiser", "--library", "shelf", "-o", "h.yaml"
    )
    assert result.code == 0
    options = ["Extra Turret", "Nova Cannon", "Torpedo Bombers"]
    heron = profile_of(replace(unit_at(Path("h.yaml")), choices={"options": options}))
    assert (heron.points, heron.turrets, heron.torpedoes) == (180 + 10 + 20 + 40, 3, 0)


def test_a_stated_value_is_left_as_a_comment_with_a_warning(cardwright):
    Path("tank.blk").write_text(blk(TANK, bv=1234))
    result = cardwright("new", "design", "--from", "tank.blk", "-o", "tank.yaml")
    assert (result.code, unit_at(Path("tank.yaml")).design.stated_value) == (0, None)
    assert "states a Battle Value of 1,234" in result.err
    Path("tank.yaml").write_text(
        Path("tank.yaml").read_text("utf-8").replace("# battle_value", "battle_value")
    )
    assert unit_at(Path("tank.yaml")).design.stated_value == 1234


def test_a_copy_that_needs_mending_says_where(cardwright):
    Path("odd.blk").write_text(blk(PLATOON, secondn=9))
    result = cardwright("new", "design", "--from", "odd.blk", "-o", "odd.yaml")
    line = Path("odd.yaml").read_text("utf-8").splitlines().index("secondaries_per_squad: 9") + 1
    assert result.code == 1
    assert f"odd.yaml, line {line}: A squad cannot carry 9" in result.err


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        (["design"], 2, "give the design"),
        (["mech", "--from", "Reeve RVE-4M"], 2, "new design"),
        (["design", "--from", "Reeve RVE-4M", "-o", "reeve.pdf"], 2, ".yaml"),
        (["design", "--from", "missing.mtf"], 1, "no such file"),
        (["design", "--from", "Reeve RVE-4X"], 1, "Reeve RVE-4M"),
        (["design", "--from", DESIGNS / "campaign.yaml"], 1, "not one design"),
        (["design", "--from", DESIGNS / "ground"], 1, "one design's file"),
        (["design", "--from", "turret.blk"], 1, "no YAML form"),
    ],
)
def test_what_cannot_be_copied_is_refused_and_nothing_is_written(cardwright, arguments, code, said):
    Path("turret.blk").write_text(blk({"UnitType": "GunEmplacement", "Name": "Sconce"}))
    result = cardwright("new", *arguments)
    assert result.code == code
    assert said in result.err
    assert not Path("output").exists()
