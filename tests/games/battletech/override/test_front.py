"""What the front of a card says, at both sizes."""

import json

import pytest

from generator.pipeline.conversion.converter import view_of
from generator.render.marks import keyed_boxes
from tests.support.cards import LAYOUT, cards_of, pdf_pages, text_of
from tests.support.override_designs import BASES, GUNS, card, hurt
from tests.support.paths import DESIGNS, MEGAMEK, SHARED
from tests.support.units import profile_of, unit_at


def front(profile, size="full", **scope):
    scope["unit"] = view_of(profile)
    if size == "full":
        return LAYOUT.cards(profile.template, scope)
    return LAYOUT.cards(LAYOUT.variant(profile.template, size), scope, size)


def boxes_on(cards):
    return sorted(box for each in cards for box in keyed_boxes(each))


@pytest.fixture(params=["full", "compact"])
def size(request):
    return request.param


@pytest.mark.parametrize("path", sorted((DESIGNS / "ground").glob("*.yaml")), ids=lambda path: path.stem)
def test_a_compact_card_has_every_box_of_the_full_one(path):
    profile = profile_of(unit_at(path))
    full, compact = front(profile), front(profile, "compact")
    assert (len(full), compact[0].width, compact[0].height) == (1, 360, 252)
    assert boxes_on(compact) == boxes_on(full)


def test_distances_stand_over_the_ranges_and_follow_house_rules(size):
    assert "1″ PB 3″ S 12″ M 21″ L more X" in text_of(front(card("mech", weapons=GUNS), size))
    housed = card("mech", {"readings": {"range_limits": [2, 6, 24, 42]}}, weapons=GUNS)
    assert "2″ PB 6″ S 24″ M 42″ L more X" in text_of(front(housed, size))


def test_gear_without_an_official_name_is_named_but_not_on_the_official_line(size):
    gear = {"left_torso": ["Radical Heat Sink System", "RemoteSensorDispenser"]}
    mech = card("mech", equipment=gear, armor_type="commercial", cockpit="command console")
    assert mech.equipment == ""
    assert mech.other_equipment == (
        "Command Console",
        "Commercial Armor",
        "Radical Heat Sink",
        "Remote Sensor Dispenser",
    )
    assert ", ".join(mech.other_equipment) in text_of(front(mech, size))


def test_what_changes_only_weight_is_not_named():
    assert card("mech", structure="endo steel", armor_type="ferro-fibrous", jump=4).other_equipment == ()


def test_a_chosen_munition_is_named(size):
    loaded = {"weapons": {"left_torso": ["SRM-6", "SRM-6 Ammo"]}}
    mech = hurt("mech", {}, {"munitions": {"SRM-6": "inferno"}}, **loaded)
    assert "SRM Inferno (T)" in text_of(front(mech, size))


def test_abilities_are_on_the_front_unless_there_is_a_back(size):
    mech = hurt("mech", {}, {"pilot": {"abilities": ["sniper"]}})
    assert "sniper" in text_of(front(mech, size)).lower()
    assert "sniper" not in text_of(front(mech, size, backs=True)).lower()


@pytest.mark.parametrize(
    ("asked", "shown"),
    [("Grey Hound P", "Grey Hound P Mad Dash · "), ("mad dash p", "Mad Dash P Grey Hound · ")],
)
def test_a_unit_shows_the_name_that_it_was_asked_for(cardwright, tmp_path, asked, shown):
    design = {"kind": "mech", "name": "Mad Dash", "clan_name": "Grey Hound", "model": "P", **BASES["mech"]}
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "dash.yaml").write_text(json.dumps(design))
    assert cardwright("cards", asked, "--library", "own", "-o", "dash.pdf").code == 0
    assert shown in pdf_pages(tmp_path / "dash.pdf")[0]


@pytest.mark.catalogue
def test_the_reported_gear_is_all_named():
    text = text_of(cards_of(profile_of(unit_at(SHARED / "data/reported/gear-left-off.mtf"))))
    for name in (
        "Radical Heat Sink",
        "Command Console",
        "Sensor Dispenser",
        "Mine Dispenser",
        "Commercial Armor",
    ):
        assert name in text


@pytest.mark.catalogue
def test_a_spread_of_the_catalogue_fits_with_each_row_once():
    folders = ("meks", "protomeks", "vehicles", "fighters", "convfighter", "battlearmor", "infantry")
    paths = [path for folder in folders for path in sorted((MEGAMEK / folder).rglob("*.*")) if path.is_file()]
    compact_counts = []
    for path in paths[::40]:
        profile = profile_of(unit_at(path))
        full, compact = front(profile), front(profile, "compact")
        rows = [key for key, _, _ in boxes_on(compact) if key.startswith("rows.")]
        assert rows == sorted(row.key for row in profile.weapons if row.key), path.name
        assert (len(full), boxes_on(full)) == (1, boxes_on(compact)), path.name
        compact_counts.append(len(compact))
    assert compact_counts.count(1) >= 0.9 * len(compact_counts)
