"""The fields of an entry: imported damage, Gothic options and refits, and a campaign's keys."""

import pytest

from tests.support.browser import expect, settle
from tests.support.gothic_ships import CRUISER
from tests.support.mul_files import armor, entity, location, mul
from tests.support.web_rosters import crosses, open_roster, roster_of, stored_units
from tests.support.web_visitor import words

LEFT_ARM = 5
FLAK = {"name": "Flak", "points": 5}
VARIANT = {"name": "Raider", "points": 20, "group": "Hull", "options": [{"name": "Hooks", "points": 3}]}
OPTIONS = [
    {"name": "Escort duty", "group": "Hull"},
    VARIANT,
    *({"name": side, "is_group": True, "options": [FLAK]} for side in ("Port", "Starboard")),
    {"name": "Extra turret", "points": 10, "most": 3, "special_rules": {"Point defence": "Swats torpedoes."}},
]
HERON = {"design": CRUISER | {"options": OPTIONS}}
ADMIRAL = {
    "kind": "bfg_commander",
    "name": "Admiral",
    "faction": "Imperial Navy",
    "points": 50,
    "options": [{"name": "Extra re-roll", "points": 25, "most": 2}],
}


def shown(visitor, at="units.0"):
    return visitor.get("/roster", at=at)


def test_a_damaged_mul_has_in_its_fields_what_its_card_has(page):
    # At 3 points a pip, the arm's 16 points are 5 pips, and the 9 that are left are 3.
    damaged = entity(location(LEFT_ARM, armor(9)), chassis="Reeve", model="RVE-4M")
    open_roster(page, mul(damaged), "after.mul")
    field = page.get_by_label("Left arm armor")
    expect(field).to_have_value("2")
    for typed in (2, 3, 1):
        field.fill(str(typed))
        settle(page)
        expect(crosses(page, "left_arm")).to_have_count(typed)


def test_a_fighters_pips_and_carry_are_not_added_up(page):
    fighter = {"design": "Petrel PTL-3", "damage": {"armor": 1, "carry": 9}}
    open_roster(page, roster_of({"squadron": "Red", "fighters": [fighter]}), at="units.0.fighters.0")
    expect(page.locator("[id$=':damage.armor']")).to_have_value("1")
    expect(page.locator("[id$=':damage.carry']")).to_have_value("9")
    expect(page.locator("#list")).not_to_contain_text("10 boxes")
    page.locator("[id$=':damage.carry']").fill("3")
    expect(crosses(page, "fighters.0.carry")).to_have_count(3)


def test_options_by_group_by_keyboard(page, server):
    def press(control, key):
        control.press(key)
        settle(page)

    open_roster(page, roster_of(HERON))
    expect(page.locator("#editor h3").first).to_have_text("Hull: one of")
    expect(page.get_by_label("Escort duty")).to_be_checked()
    expect(page.get_by_label("Extra turret", exact=True)).to_have_accessible_description(
        "+10 points each Point defence: Swats torpedoes."
    )
    port, starboard = page.get_by_label("Flak").all()
    press(starboard, "Space")
    expect(starboard).to_be_checked()
    expect(port).not_to_be_checked()
    press(port, "Space")
    press(page.get_by_label("Extra turret", exact=True), "2")
    press(page.get_by_label("Raider"), "Space")
    expect(page.get_by_label("Escort duty")).not_to_be_checked()
    press(page.get_by_label("Hooks"), "Space")
    expect(page.locator("#pictures")).to_contain_text(f"{220 + 5 + 5 + 2 * 10 + 20 + 3} pts")
    press(page.get_by_label("Escort duty"), "Space")
    asked = ["Starboard: Flak", "Port: Flak", "Extra turret", "Extra turret", "Escort duty"]
    assert sorted(stored_units(server)[0]["options"]) == sorted(asked)


def test_a_barred_refit_says_why_and_cannot_be_ticked(page):
    open_roster(page, roster_of(HERON | {"refits": ["orbital_mines", "special_torpedoes"]}))
    bombers = page.get_by_label("Torpedo bombers")
    expect(bombers).to_be_disabled()
    expect(page.locator(".offer", has=bombers)).to_contain_text("orbital mines replace all")
    expect(page.locator(".offer", has=page.get_by_label("Special torpedoes"))).to_contain_text("+20 points")
    page.get_by_label("Orbital mines").uncheck()
    expect(bombers).to_be_enabled()


@pytest.mark.parametrize(
    ("field", "item", "value", "why"),
    [
        ("refits", "torpedo_bombers", "yes", "orbital mines replace all"),
        ("options", "Extra turret", "4", "Give 0 to 3"),
        ("options", "Extra turret", "-1", "Give 0 to 3"),
    ],
)
def test_the_server_refuses_what_a_ship_cannot_have(visitor, field, item, value, why):
    visitor.drop("roster", {"r.yaml": roster_of(HERON | {"refits": ["orbital_mines"]})})
    before = visitor.saved()
    assert why in words(visitor.set("roster", "units.0", field, value, item=item), "main .error")[0]
    assert visitor.saved() == before


def test_an_option_that_the_ship_lacks_is_kept_until_it_is_unticked(visitor):
    visitor.drop("roster", {"r.yaml": roster_of(HERON | {"options": ["Sails"]})})
    visitor.set("roster", "units.0", "options", "yes", item="Raider")
    assert visitor.saved()["units"][0]["options"] == ["Raider", "Sails"]
    visitor.set("roster", "units.0", "options", "", item="Sails")
    assert visitor.saved()["units"][0]["options"] == ["Raider"]


def test_a_ship_can_give_up_its_squadrons_option(visitor):
    squadron = {"squadron": "Line", "options": ["Raider"], "ships": [HERON, HERON]}
    visitor.drop("roster", {"r.yaml": roster_of(squadron)})
    visitor.set("roster", "units.0.ships.1", "options", "", item="Raider")
    ticks = [
        shown(visitor, f"units.0.ships.{n}").find(id=f"units.0.ships.{n}:options:Raider") for n in (0, 1)
    ]
    assert [tick.has_attr("checked") for tick in ticks] == [True, False]


def test_a_commander_has_options_and_a_flagship(visitor):
    visitor.drop(
        "roster", {"r.yaml": roster_of({"design": ADMIRAL}, HERON | {"name": "Patience"}, "Sleet Prime")}
    )
    visitor.set("roster", "units.0", "options", "2", item="Extra re-roll")
    page = shown(visitor)
    assert "100 points" in words(page, "#list .row")[0]
    assert words(page, "[id='units.0:aboard'] option") == ["No ship", "Patience"]


def test_aboard_is_offered_once_the_side_has_a_ship(visitor):
    visitor.drop("roster", {"r.yaml": roster_of("Petrel PTL-3")})
    assert not shown(visitor).find(id="units.0:aboard")
    visitor.edit("roster", "add", design="Tribune Light Cruiser")
    assert words(shown(visitor), "[id='units.0:aboard'] option") == ["No ship", "Tribune Light Cruiser"]


def test_a_pilots_record_is_folded_until_it_is_used(visitor):
    def is_open():
        return shown(visitor).find(id="units.0:pilot.xp").find_parent("details").has_attr("open")

    visitor.drop("roster", {"r.yaml": roster_of("Reeve RVE-4M")})
    assert not is_open()
    typed = {"pilot.xp": "14", "pilot.kills": "3", "pilot.edge": "1", "pilot.abilities": "sniper, hot dog"}
    for field, value in (typed | {"notes": "Salvaged"}).items():
        visitor.set("roster", "units.0", field, value)
    (saved,) = visitor.saved()["units"]
    assert saved["pilot"] == {"xp": "14", "kills": "3", "edge": "1", "abilities": ["sniper", "hot_dog"]}
    page = shown(visitor)
    assert is_open()
    assert page.find(id="units.0:pilot.abilities")["value"] == "sniper, hot_dog"
    assert "Salvaged" in words(page, "#pictures")[0]
    assert not page.find(id="kept")


def test_a_fighter_in_reserve_keeps_its_fields(visitor):
    benched = {"design": "Petrel PTL-3", "status": "reserve", "damage": {"armor": 1}}
    visitor.drop("roster", {"r.yaml": roster_of({"squadron": "Red", "fighters": ["Petrel PTL-3", benched]})})
    assert shown(visitor, "units.0.fighters.1").find(id="units.0.fighters.1:damage.armor")["value"] == "1"


def test_only_a_force_with_gothic_ships_has_a_fleet_list(visitor):
    forces = [{"name": "Lance", "units": ["Reeve RVE-4M"]}, {"name": "Fleet", "units": [HERON]}]
    visitor.drop("roster", {"r.yaml": roster_of(forces=forces)})
    offered = [bool(shown(visitor, at).find(id=f"{at}:fleet_list")) for at in ("", "forces.0", "forces.1")]
    assert offered == [True, False, True]
