"""Links that hold a roster, through the site's own routes but without a browser."""

import zlib
from base64 import urlsafe_b64encode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.browser import built_in, links
from generator.browser.app import create_site_app
from generator.model.errors import CardwrightError
from tests.support.web_rosters import roster_of
from tests.support.web_visitor import TANK, Visitor, words

ADDRESS = "https://cards.example/wright/"
LANCES = [{"name": "First", "units": ["Reeve RVE-4M"]}, {"name": "Second", "units": ["Tumbril T1"]}]
COMPANY = roster_of(forces=[{"name": "Alpha", "forces": LANCES}], name="Guards", notes=["Ambush on turn 3"])


@pytest.fixture
def device(tmp_path, monkeypatch):
    """Makes a visitor with a device of their own."""
    (tmp_path / built_in.CREDITS).write_text("[]")
    monkeypatch.setattr(built_in, "FOLDER", tmp_path)
    # Only the site has the library that draws it.
    monkeypatch.setattr(links, "draw_qr_code", lambda link: None)

    def make(name):
        monkeypatch.setenv("CARDWRIGHT_HOME", str(tmp_path / name))
        visitor = Visitor()
        app = create_site_app(visitor.state)
        app.config.update(SITE_ADDRESS=ADDRESS, SITE_LOOK="look")
        visitor.client = app.test_client()
        return visitor

    return make


@pytest.fixture
def master(device):
    visitor = device("master")
    visitor.drop("roster", {"r.yaml": COMPANY, "tank.blk": TANK})
    return visitor


def link_of(visitor, **query):
    return visitor.get("/share", **query).find(id="link")["value"]


def saved_names(visitor):
    return [kept.name for kept in visitor.state.store.load().shelf.values()]


@given(st.binary(max_size=300))
def test_a_link_gives_back_its_bytes_even_when_a_mail_program_has_wrapped_it(roster):
    link = links.make_link(ADDRESS, roster)
    assert links.read_link(f"{link[:-3]}\r\n {link[-3:]}\n").data == roster


@pytest.mark.parametrize(
    ("packed", "said"),
    [
        (links.make_link("", COMPANY.encode()).removeprefix(links.MARKER)[:-9], "cut off or damaged"),
        ("ünïcode", "cut off or damaged"),
        ("", "cut off or damaged"),
        ("A" * 60_001, "Too many characters"),
        (urlsafe_b64encode(zlib.compress(bytes(21_000_000))).decode(), "Too many bytes"),
    ],
    ids=["cut", "foreign", "empty", "long", "large"],
)
def test_a_faulty_link_is_refused(packed, said):
    with pytest.raises(CardwrightError, match=said):
        links.read_link(links.MARKER + packed)


def test_a_force_goes_with_its_own_design_and_without_the_game_masters_notes(master, device):
    link = link_of(master, force="forces.0.forces.1")
    assert link.startswith(f"{ADDRESS}#roster=")
    player = device("player")
    player.post("/link", link=link)
    pack = player.printed()
    assert "Tumbril T1" in pack and "Reeve" not in pack and "Ambush" not in pack


def test_a_link_keeps_the_open_roster_under_saved(master, device):
    player = device("player")
    player.drop("roster", {"r.yaml": roster_of("Sleet Prime", name="Mine")})
    player.post("/link", link=link_of(master))
    assert (player.saved()["name"], saved_names(player)) == ("Guards", ["Mine"])


def test_a_force_that_comes_back_changes_nothing_until_it_is_asked_to(master, device):
    player = device("player")
    player.post("/link", link=link_of(master, force="forces.0.forces.0"))
    player.set("roster", "forces.0.forces.0.units.0", "pilot.name", "Ana")
    before, marked = master.saved(), link_of(player)
    assert words(master.post("/link", link=marked), "h1") == ["First is back"]
    assert master.saved() == before
    master.post("/link", link=marked, how="update")
    first, second = master.saved()["forces"][0]["forces"]
    assert (first["units"][0]["pilot"], second) == ({"name": "Ana"}, before["forces"][0]["forces"][1])
    assert saved_names(master) == ["Guards (copy)"]


@pytest.mark.parametrize("held", [b"kind: house_rules", b"[", b"kind: unit\ndesign: Reeve RVE-4M"])
def test_a_link_that_holds_no_roster_changes_nothing(master, held):
    before = master.state.store.load()
    assert words(master.post("/link", link=links.make_link(ADDRESS, held)), "#said-files .error")
    assert master.state.store.load() == before
