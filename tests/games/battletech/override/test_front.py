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
    def heads(profile):
        return text_of(front(profile, size)).replace("≤", "")

    assert "1″ PB 3″ S 12″ M 21″ L more X" in heads(card("mech", weapons=GUNS))
    housed = card("mech", {"readings": {"range_limits": [2, 6, 24, 42]}}, weapons=GUNS)
    assert "2″ PB 6″ S 24″ M 42″ L more X" in heads(housed)


def block_of(profile, size):
    own = view_of(profile).front
    return " ".join(f"{rule.lead} {rule.text}" for rule in (own.rules if size == "full" else own.brief_rules))


@pytest.mark.parametrize("kind", ["mech", "vehicle", "fighter"])
def test_every_card_of_a_kind_has_the_same_block_of_rules(kind, size):
    place = {"mech": "left_torso", "vehicle": "front", "fighter": "nose"}[kind]
    arsenal = ["LRM 20", "LB 10-X AC", "AC/20", "3x PPC", "4x Large Laser", "Machine Gun"]
    pilot = {"pilot": {"abilities": ["sniper", "dodge"], "hits": 1}}
    bare, crowded = card(kind), hurt(kind, {}, pilot, weapons={place: arsenal})
    block = block_of(bare, size)
    assert block.startswith("To hit: Roll 2d6.")
    assert all(block in text_of(front(profile, size)) for profile in (bare, crowded))


def test_a_front_says_how_its_own_rows_roll_their_damage():
    text = text_of(front(card("mech", weapons={"left_torso": ["LRM 20"]})))
    assert "2+M2 (7): Start with 2 damage and roll 2 dice." in text
    assert "‡" not in text
    assert "dice" not in text_of(front(card("mech", weapons={"head": ["PPC"]})))


def test_equipment_is_spelled_out():
    gear = {"equipment": {"left_torso": ["2x ISAntiMissileSystem"]}}
    assert "Equipment: 2× AMS." in text_of(front(card("mech", **gear)))
    assert "Infantry space (" in text_of(front(profile_of(unit_at(DESIGNS / "ground/drover-carrier.yaml"))))


def test_plain_bombs_are_on_the_fighters_own_card(size):
    fighter = hurt("fighter", {"fired": {"bomb": 1}}, {"stores": {"bomb": 2}}, tons=60, thrust=5)
    (own,) = front(fighter, size)
    assert [crossed for key, _, crossed in keyed_boxes(own) if key == "fired.bomb"] == [True, False]
    # A bomb does 10 in Total Warfare.
    for words in ("Deal 4 damage", "use Thrust 5 and TMM 3", "medium fighter may carry up to 2 bombs"):
        assert words in text_of([own])
    assert fighter.warnings == ()


@pytest.mark.parametrize(("tons", "limit"), [(45, 1), (50, 2), (70, 2), (75, 3), (100, 3)])
def test_more_bombs_than_override_allows_draw_a_warning(tons, limit):
    assert hurt("fighter", {}, {"stores": {"bomb": limit}}, tons=tons).warnings == ()
    (warning,) = hurt("fighter", {}, {"stores": {"bomb": limit + 1}}, tons=tons).warnings
    assert warning.endswith(f"not {limit + 1}. Take 1 off.")


def test_the_summary_has_each_units_tmm_as_it_now_stands(cardwright, tmp_path):
    design = {"kind": "mech", "name": "Proof", **BASES["mech"], "walk": 6, "jump": 6}
    units = [{"design": design}, {"design": design, "damage": {"legs": 1}}]
    (tmp_path / "ours.yaml").write_text(json.dumps({"kind": "roster", "units": units}))
    cardwright("roster", "ours.yaml", "--no-reference", "-o", "pack.pdf")
    summary = pdf_pages(tmp_path / "pack.pdf")[0]
    assert all(words in summary for words in ("TMM", "2/3/3", "1/2/3 (acts at 2)"))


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
