"""Customising a design, without a browser."""

import json
import random

import pytest

from generator.games import registry
from generator.games.air_strike.design import load_platforms
from generator.games.battletech.kinds import BattleTechKind
from generator.games.real_world import game as real_world
from generator.games.real_world.schema import VehicleFile
from generator.pipeline.customising.workshop import CUSTOM
from generator.web.designer.actions import COMMON_ACTIONS
from generator.web.designer.editor import DesignEditor, describe_value
from generator.web.routes.designer import FOLDERS, GAME_ACTIONS
from generator.web.work.converted_draft import ConvertedDraft
from generator.web.work.drafts import open_draft
from tests.support.megamek_variants import FILES
from tests.support.paths import DESIGNS, MEGAMEK
from tests.support.units import unit_of
from tests.support.web_visitor import PAGES, TANK, Visitor, words

AT = "units.0"
SAMPLES = (
    *("ground/reeve", "ground/bogle", "ground/redoubt-tank", "ground/darter-gunship", "ground/petrel"),
    *("ground/picket-battle-armor", "ground/levy-gun-battery", "missiles/skua-torpedo-fighter"),
    *("space/wherry-assault-boat", "space/cairn-dropship", "space/tribune-cruiser", "space/tollgate-station"),
    *(
        "gothic/lantern-cruiser",
        "real-world/talbot-mbt",
        "air-strike/type-45-destroyer",
        "air-strike/harrier",
    ),
)
MULE = """
kind: mech
name: Mule
model: M-1
tons: 50
walk: 4
heat_sinks: 10
armor: {head: 9, center_torso: 24, side_torsos: 18, arms: 15, legs: 18,
  center_torso_rear: 6, side_torsos_rear: 6}
weapons: {arms: [Medium Laser], right_torso: [{name: AC/10, ammo: 2}]}
"""


class Customiser(Visitor):
    """A visitor with one unit in the roster."""

    def __init__(self, text=MULE, name="mule.yaml"):
        super().__init__()
        self.drop("roster", {name: text})

    def do(self, do, **form):
        revision = self.state.store.load().revisions["roster"]
        return self.post(f"/roster/design?at={AT}&customise={AT}", do=do, at=AT, revision=revision, **form)

    def type(self, field, value):
        return self.do("set", field=field, value=value)

    def page(self, **query):
        return self.get("/roster", at=AT, customise=AT, **query)

    def press(self, button, **more):
        return self.do(
            **{key: value for key, value in json.loads(button["data-send"]).items() if key != "at"} | more
        )

    def add(self, text, site):
        return self.press(self.page(item=text).select_one("#found-1"), to=site)

    @property
    def editor(self):
        work = self.state.store.load()
        return DesignEditor.open(self.state, work, open_draft(work, "roster").root.find(AT))

    @property
    def profile(self):
        work = self.state.store.load()
        review = ConvertedDraft(open_draft(work, "roster"), self.state.job(work))
        return review.profile(review.entries[0])

    def carried(self):
        return sorted((mount.location, mount.item.name) for mount in self.profile.unit.design.mounts)


def sample(name):
    return Customiser((DESIGNS / f"{name}.yaml").read_text(encoding="utf-8"), "sample.yaml")


def figures(profile):
    """All but what follows from the name or the file."""

    def without_names(value):
        if isinstance(value, dict):
            return {key: without_names(each) for key, each in value.items() if key not in ("name", "source")}
        return value

    return without_names(profile.figures())


def check_renaming_changes_no_figure(user):
    before = user.profile
    assert not user.type("name", "Renamed").select(".refusal")
    assert user.profile.unit.design.chassis == "Renamed"
    assert figures(user.profile) == figures(before)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_keeps_its_figures_in_the_editor(name):
    check_renaming_changes_no_figure(sample(name))


@pytest.mark.parametrize("name", SAMPLES)
def test_a_damaged_sample_keeps_its_figures_and_its_crosses_in_the_editor(name):
    user, chance = sample(name), random.Random(name)
    tracks = [key for key, mark in user.profile.condition.marks.items() if mark.size > 1 and "." not in key]
    for key in chance.sample(tracks, min(len(tracks), 2)):
        user.set("roster", AT, f"damage.{key}", "1")
    marked = user.profile.condition.marked
    assert marked or not tracks
    check_renaming_changes_no_figure(user)
    user.do("revert")
    assert user.profile.condition.marked == marked


@pytest.mark.parametrize("name", ["mixed.mtf", "patchwork.mtf", "quad protomech.blk", "spare rounds.blk"])
def test_a_megamek_design_keeps_its_figures_in_the_editor(name):
    check_renaming_changes_no_figure(Customiser(FILES[name], name))


@pytest.mark.catalogue
@pytest.mark.parametrize("folder", ["meks", "battlearmor"])
def test_a_published_design_keeps_its_figures_in_the_editor(folder):
    files = sorted(path for path in (MEGAMEK / folder).rglob("*") if path.suffix in (".mtf", ".blk"))
    file = random.Random(1).choice(files)
    check_renaming_changes_no_figure(Customiser(file.read_bytes(), file.name))


@pytest.mark.parametrize("name", SAMPLES[::3])
def test_any_value_in_any_field_leaves_a_card(name):
    user, chance = sample(name), random.Random(name)
    for box in chance.sample(user.page().select("#designer :is(input, select)[data-send]"), 3):
        offered = [option["value"] for option in box.select("option")]
        value = chance.choice(offered or ["", "0", "3", "-1", "2.5", "1e9", "<b>", "9" * 30])
        said = " ".join(words(user.press(box, value=value), ".refusal"))
        assert not set(said) & set("`_{"), said
        assert user.profile


def test_opening_the_editor_or_typing_the_same_value_customises_nothing():
    user = Customiser()
    before = user.saved()
    assert user.page().select("#designer")
    user.type("walk", "04")
    assert user.saved() == before


def test_the_card_and_its_value_follow_a_refit():
    user = Customiser()
    user.type("armor.left_arm", "9")
    user.type("walk", "5")
    user.type("heat_sinks.type", "double")
    user.type("heat_sinks.number", "12")
    page = user.add("ppc", "left_torso")
    by_hand = MULE.replace("arms: 15", "left_arm: 9, right_arm: 15").replace("walk: 4", "walk: 5")
    by_hand = by_hand.replace("sinks: 10", "sinks: 12 double").replace(
        "{arms: [", "{left_torso: [PPC], arms: ["
    )
    value, was = (describe_value(unit_of(text).design) for text in (by_hand, MULE))
    assert words(page, "#design-value") == [f"BV {value} was {was}"]
    assert (user.profile.armor["left_arm"], user.profile.armor["right_arm"]) == (3, 5)
    assert value in user.printed()


def test_a_custom_design_never_takes_a_published_name():
    user = Customiser()
    user.type("walk", "5")
    assert f"M-1 {CUSTOM}" in user.printed()
    user.type("model", "M-1")
    assert user.editor.design.name == f"Mule M-1 {CUSTOM}"
    user.type("model", "M-2")
    assert user.editor.design.name == "Mule M-2"
    user.type("model", "PTL-3")
    user.type("name", "Petrel")
    assert user.editor.design.name == f"Petrel PTL-3 {CUSTOM}"


def test_a_refit_is_of_one_entry_and_can_be_undone():
    user = Customiser()
    user.edit("roster", "copy", AT)
    before = user.saved()
    user.type("walk", "5")
    assert user.saved()["units"][1] == before["units"][1]
    user.edit("roster", "undo")
    assert user.saved() == before


def test_a_saved_refit_reopens_and_reverts_without_the_originals_file(tmp_path, monkeypatch):
    user = Customiser(TANK, "tank.blk")
    original = user.profile
    user.type("cruise", "9")
    saved, custom = user.file("/roster.yaml"), figures(user.profile)
    monkeypatch.setenv("CARDWRIGHT_HOME", str(tmp_path / "elsewhere"))
    other = Customiser(saved, "saved.yaml")
    assert figures(other.profile) == custom != figures(original)
    other.do("revert")
    assert figures(other.profile) == figures(original)
    assert "original" not in other.saved()["units"][0]


def test_the_downloaded_design_has_the_same_card():
    user = Customiser()
    user.add("small laser", "center_torso_rear")
    user.do("group", to=user.page().select("#guns input")[0]["value"])
    unit = unit_of(user.file(f"/roster/design.yaml?at={AT}").decode())
    assert describe_value(unit.design) == describe_value(user.editor.design)
    assert unit.groups[0].members == user.profile.unit.groups[0].members
    assert [mount.rear for mount, weapon in unit.design.weapons() if weapon.name == "Small Laser"] == [True]


@pytest.mark.parametrize(
    ("field", "value", "said"),
    [
        ("walk", "fast", "Give a whole number from 0 to"),
        ("armor.head", "", "Give a whole number from 0 to"),
        ("name", " ", "This cannot be empty."),
        ("tons", "7", "tons"),
        ("weapons.left_arm.0.count", "0", "Give a whole number from 1 to"),
    ],
)
def test_a_bad_value_is_beside_its_field_and_changes_nothing(field, value, said):
    user = Customiser()
    before, page = user.saved(), user.type(field, value)
    box = page.find(id=f"design:{field}")
    assert said in page.find(id=box["aria-describedby"]).text
    assert user.saved() == before


def test_a_new_weapon_is_offered_ammunition_only_if_it_has_none():
    user = Customiser()
    assert not user.add("ac/10", "left_arm").select(".unfed")
    assert not user.add("rocket launcher 10", "left_arm").select(".unfed")
    (offer,) = user.add("srm 6", "head").select(".unfed button")
    assert offer.text == "Add 15 shots"
    assert not user.press(offer).select(".unfed")
    assert ("head", "SRM 6 Ammo") in user.carried()
    assert user.type("weapons.head.0.ammo.standard", "0").select(".unfed")


def test_one_side_of_a_pair_is_stripped_and_only_once():
    user = Customiser()
    strip = user.page().find(id="strip-weapons.left_arm.0")
    user.press(strip)
    user.press(strip)
    assert [place for place, name in user.carried() if name == "Medium Laser"] == ["right_arm"]


def test_a_new_technology_base_keeps_the_weapons():
    user = Customiser(MULE.replace("Medium Laser", "ER Medium Laser"))
    user.type("tech", "mixed_clan")
    design = user.profile.unit.design
    assert design.clan
    assert {weapon.tech for _, weapon in design.weapons() if "Laser" in weapon.name} == {"IS"}


def test_a_bay_takes_only_its_own_class_and_feeds_only_itself():
    user = sample("space/cairn-dropship")
    assert user.editor.design.kind is BattleTechKind.DROPSHIP
    user.press(user.add("ac/20", "aft").select_one(".unfed button"))
    bay = user.page().select("#site [value^='weapons.aft.']")[-1]["value"]
    assert not user.add("ac/20", bay).select(".unfed, .refusal")
    assert "cannot share a bay" in words(user.add("lrm 20", bay), ".refusal")[0]
    assert user.add("ac/20", "aft").select(".unfed")


def test_damage_that_no_longer_fits_is_told_and_kept():
    user = Customiser()
    user.set("roster", AT, "damage.left_arm", "5")
    recorded = user.saved()["units"][0]["damage"]
    said = words(user.type("armor.left_arm", "9"), "#said-design")[0]
    assert "Now crossed off: 3 of left arm armor; 2 of left arm structure" in said
    assert user.saved()["units"][0]["damage"] == recorded


def test_a_group_is_chosen_without_customising_the_design():
    user = Customiser()
    guns = {" ".join(label.text.split()): label.input["value"] for label in user.page().select("#guns label")}
    before = user.saved()
    refused = user.do("group", to=" ".join(guns.values()), beside="groups")
    assert "cannot join this group" in words(refused, "#design-groups .refusal")[0]
    assert user.saved() == before

    user.do("group", to=guns["Autocannon/10 T"])
    user.do("load_group", group=0, value="precision")
    (entry,) = user.saved()["units"]
    assert entry["groups"][0]["ammunition"] == "precision"
    assert "original" not in entry
    assert "Precision" in user.profile.weapons[0].name
    user.do("ungroup", group=0)
    assert not user.profile.unit.groups


def strip(user, name):
    row = next(row for row in user.page().select("[data-send*=strip]") if name in row["data-send"])
    return user.press(row)


def test_a_removed_weapon_leaves_its_group_its_munitions_and_the_list_of_losses():
    user = Customiser()
    guns = {" ".join(label.text.split()): label.input["value"] for label in user.page().select("#guns label")}
    user.do("group", to=guns["Autocannon/10 T"])
    user.set("roster", AT, "munitions.AC/10", "precision")
    user.set("roster", AT, "damage.weapons", "AC/10")
    strip(user, "AC/10")
    (entry,) = user.saved()["units"]
    assert (user.profile.errors, entry["groups"], "munitions" in entry) == ((), [], False)
    assert entry["notes"] == ["These were crossed off before its refit: AC/10 (right torso)."]


def test_reverting_takes_a_refits_weapons_out_of_their_groups():
    user = Customiser()
    user.add("Small Laser", "head")
    guns = [label.input["value"] for label in user.page().select("#guns label") if "Small" in label.text]
    user.do("group", to=guns[0])
    assert user.profile.unit.groups
    user.do("revert")
    assert (user.profile.errors, user.profile.unit.groups) == ((), ())


@pytest.mark.parametrize("name", [name for name in FILES if name.endswith(".mtf")][::3])
@pytest.mark.parametrize("location", ["left_torso", "right_leg"])
def test_a_mech_with_a_lost_location_keeps_its_figures_in_the_editor(name, location):
    user = Customiser(FILES[name], name)
    user.set("roster", AT, f"damage.structure_left.{location}", "0")
    check_renaming_changes_no_figure(user)


def test_a_gothic_ship_takes_new_armament():
    user = sample("gothic/lantern-cruiser")
    lines = len(user.editor.editable.data["armament"])
    user.do("add_record", beside="armament")
    user.type(f"armament.{lines}.name", "Dorsal lances")
    assert "dorsal lances" in user.printed().lower()
    user.do("remove_record", beside="armament", row=lines)
    assert "dorsal lances" not in user.printed().lower()


@pytest.mark.parametrize(("job", "at"), [("cards", AT), ("squadron", "fighters.0")])
def test_the_editor_opens_on_the_other_pages(visitor, job, at):
    visitor.edit(job, "add", design="Petrel PTL-3")
    assert visitor.get(PAGES[job], at=at).select("#customise")
    revision = visitor.state.store.load().revisions[job]
    visitor.post(f"/{job}/design", do="set", at=at, field="thrust", value="3", revision=revision)
    assert CUSTOM in visitor.printed(job)


@pytest.mark.parametrize("is_path", [True, False])
def test_an_original_on_the_disk_or_of_no_sense_is_not_reverted_to(tmp_path, is_path):
    (tmp_path / "tank.blk").write_text(TANK)
    original = str(tmp_path / "tank.blk") if is_path else [1, {"a": 2}]
    roster = {"kind": "roster", "units": [{"design": "Petrel PTL-3", "original": original}]}
    user = Customiser(json.dumps(roster), "roster.yaml")
    assert "cannot be found" in words(user.do("revert", beside="revert"), ".refusal")[0]
    assert user.editor.design.name == "Petrel PTL-3"


def test_a_lost_row_stays_lost_under_a_new_number_and_is_noted_once_removed():
    user = Customiser()
    user.set("roster", AT, "damage.rows", "yes", item="1")
    (lost,) = [row.name for row in user.profile.weapons if row.destroyed]
    assert lost == "AC/10"
    assert not user.add("lrm 20", "left_torso").select("#said-design li")
    assert (
        [row.name for row in user.profile.weapons if row.destroyed]
        == [lost]
        != [user.profile.weapons[0].name]
    )

    page = user.press(user.page().find(id="strip-weapons.right_torso.0"))
    assert "No longer crossed off: Autocannon/10" in words(page, "#said-design")[0]
    assert not [row for row in user.profile.weapons if row.destroyed]
    assert "These were crossed off before its refit: Autocannon/10" in user.printed()


def test_a_lost_bay_and_its_rounds_follow_it_when_a_bay_is_opened_ahead():
    user = sample("space/tribune-cruiser")
    stock = [key for key in user.profile.condition.keys_under("ammunition") if key.count(".") == 1][-1]
    number = int(stock.partition(".")[2])
    user.set("roster", AT, f"damage.{stock}", "3")
    user.set("roster", AT, "damage.bays", "yes", item=str(number))
    left = user.profile.condition.marks[stock].left
    assert not user.add("ppc", "nose").select("#said-design li")
    assert user.profile.condition.marked == {"bays": [number + 1], "ammunition": {str(number + 1): left}}


def test_a_game_with_no_form_of_its_own_has_a_field_for_each_plain_key(monkeypatch):
    formless = real_world.GAME._replace(design_form=None)
    monkeypatch.setitem(registry._GAME_OF_KIND, real_world.RealWorldKind.VEHICLE, formless)
    user = sample("real-world/talbot-mbt")
    shown = [field["data-key"] for field in user.page().select("#designer section .figure")]
    assert sorted(shown) == sorted(set(VehicleFile.model_fields) - {"kind", "armor", "weapons"})
    assert user.type("cruise", "100").select(".refusal")
    user.type("tons", "61.5")
    downloaded = unit_of(user.file(f"/roster/design.yaml?at={AT}").decode()).design
    assert downloaded.tons == user.profile.unit.design.tons == 61.5
    assert CUSTOM in user.printed()


def test_an_action_of_another_game_changes_nothing():
    user = sample("gothic/lantern-cruiser")
    before = user.saved()
    assert user.do("fit", item="ISPPC", to="nose").select(".refusal")
    assert user.saved() == before


def test_no_game_hides_a_file_or_an_action_of_another():
    files = [
        path.name
        for folder in FOLDERS
        for pattern in ("static/*", "templates/*")
        for path in folder.glob(pattern)
    ]
    assert len(files) == len(set(files)) > len(FOLDERS)
    assert set(GAME_ACTIONS).isdisjoint(COMMON_ACTIONS)


def test_a_new_platform_brings_its_own_weapons():
    user = sample("air-strike/type-45-destroyer")
    user.type("platform", "bofors")
    assert user.editor.design.platform.weapons == load_platforms()["bofors"].weapons
