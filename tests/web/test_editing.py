import json
from concurrent.futures import ThreadPoolExecutor

import pypdfium2
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from generator.model.nested import with_value
from generator.model.resources import TEMPLATES
from generator.pipeline.conversion.house_rules import house_rules_at
from generator.web.views import fields, preview
from generator.web.work.converted_draft import ConvertedDraft
from generator.web.work.drafts import Draft, open_draft
from tests.support.cards import pdf_pages
from tests.support.design_files import tank
from tests.support.web_visitor import PAGES, TANK, Visitor, words

TWO_FORCES = """
kind: roster
forces:
  - {name: One, units: [Reeve RVE-4M, Whippet WPT-2S]}
  - {name: Two, units: [{squadron: Red, fighters: [Petrel PTL-3]}]}
"""
AS_OPENED = ["One", "Reeve RVE-4M", "Whippet WPT-2S", "Two", "Red", "Petrel PTL-3"]


def order(page):
    return [AS_OPENED.index(name.partition(" #")[0]) for name in words(page, "#list .row b")]


@pytest.mark.parametrize(
    ("do", "at", "more", "expected", "selected"),
    [
        ("up", "forces.0.units.1", {}, [0, 2, 1, 3, 4, 5], "forces.0.units.0"),
        ("down", "forces.0", {}, [3, 4, 5, 0, 1, 2], "forces.1"),
        ("copy", "forces.0.units.0", {}, [0, 1, 1, 2, 3, 4, 5], "forces.0.units.1"),
        ("remove", "forces.1.units.0", {}, [0, 1, 2, 3], "forces.1"),
        ("move", "forces.0.units.0", {"to": "forces.1"}, [0, 2, 3, 4, 5, 1], "forces.1.units.1"),
        ("move", "forces.0", {"to": "forces.1"}, [3, 4, 5, 0, 1, 2], "forces.0.forces.0"),
        ("move", "forces.1", {"to": "forces.1"}, [0, 1, 2, 3, 4, 5], "forces.1"),
        (
            "add",
            "forces.1.units.0",
            {"design": "Petrel PTL-3"},
            [0, 1, 2, 3, 4, 5, 5],
            "forces.1.units.0.fighters.1",
        ),
    ],
)
def test_arranging_and_undoing(visitor, do, at, more, expected, selected):
    visitor.drop("roster", {"r.yaml": TWO_FORCES})
    before = visitor.saved()
    page = visitor.edit("roster", do, at, **more)
    assert order(page) == expected
    assert page.select_one(".selected")["id"] == f"entry-{selected}"
    if visitor.saved() != before:
        visitor.edit("roster", "undo")
    assert visitor.saved() == before


def test_undo_takes_back_a_whole_field_of_the_roster_that_is_open(visitor):
    visitor.drop("roster", {"r.yaml": TWO_FORCES})
    for typed in ("A", "An", "Ana"):
        visitor.set("roster", "", "name", typed)
    visitor.drop("roster", {"other.yaml": "kind: roster\nunits: [Sleet Prime]"})
    visitor.edit("roster", "undo")
    assert visitor.saved()["units"] == [{"design": "Sleet Prime"}]
    visitor.shelf("open", "Ana")
    visitor.edit("roster", "undo")
    assert "name" not in visitor.saved()


def test_a_tab_that_is_behind_cannot_edit_the_wrong_unit(visitor):
    seen = visitor.drop("roster", {"r.yaml": TWO_FORCES}).main["data-revision"]
    visitor.edit("roster", "remove", "forces.0.units.0")
    page = visitor.edit("roster", "remove", "forces.0.units.0", revision=seen)
    assert "another tab" in words(page, "#said-list")[0]
    assert order(page) == [0, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("at", "field", "value", "on_the_page", "in_the_terminal"),
    [
        ("forces.0.units.1", "design", "Whipet WPT-2S", 'Did you mean "Whippet WPT-2S"?', None),
        ("forces.0.units.1", "design", "Gun line 2", 'There is no design called "Gun line 2".', None),
        ("forces.0.units.1", "design", "A `b` --clean", 'no design called "A `b` --clean".', None),
        ("forces.0.units.1", "pilot.piloting", "99", 'Piloting cannot be "99"', '"piloting" cannot be "99"'),
        ("forces.0.units.0", "damage.head", "40", "cannot lose 40 boxes in the head.", None),
        ("forces.1.units.0.fighters.0", "stores.torpedo", "9", "its stores need 27", None),
        ("forces.1.units.0", "points", "many", 'Points cannot be "many"', '"points" cannot be "many"'),
        ("forces.0", "colour", "red", 'has "colour", which means nothing here.', 'Unknown key "colour".'),
    ],
)
def test_a_fault_is_beside_its_entry_as_the_command_line_finds_it(
    visitor, cardwright, tmp_path, at, field, value, on_the_page, in_the_terminal
):
    visitor.drop("roster", {"r.yaml": TWO_FORCES})
    page = visitor.set("roster", at, field, value)
    (said,) = words(page, f'[id="entry-{at}"] > .entry .error')
    assert words(page, "#list .error") == [said]
    assert on_the_page in said
    assert "cardwright library" not in said
    (tmp_path / "r.yaml").write_bytes(visitor.file("/roster.yaml"))
    assert (in_the_terminal or on_the_page) in cardwright("stats", "r.yaml").err


def reviewed(visitor, units):
    draft = Draft.of("roster", {"kind": "roster", "units": units})
    return ConvertedDraft(draft, visitor.state.job(visitor.state.store.load()))


def test_every_offered_field_of_every_sample_takes_its_largest_value(visitor):
    units = [{"design": entry.name} for entry in visitor.state.base_library.entries]
    units += [{"design": "Petrel PTL-3", "rules": "override-space"}]
    fresh = reviewed(visitor, units)
    for unit, node in zip(units, fresh.root.children, strict=True):
        offered = [field for section in fields.sections(node, fresh) for field in section.fields]
        damage = [
            field for field in offered if field.keys[0] == "damage" and field.sort in ("count", "number")
        ]
        assert damage or fresh.profile(node).kind == "air_strike", unit
        for field in damage:
            unit.update(with_value(unit, field.keys, str(field.most or 1)))
    marked = reviewed(visitor, units)
    assert not any(marked.faults.values())
    assert not [node.text("design") for node in marked.entries if marked.profile(node).condition.unboxed]


def test_a_field_shows_native_damage_as_boxes_and_marks_go_on_top(visitor):
    # At 3 points a pip, the arm's 16 points are 5 pips, and the 9 that are left are 3.
    entry = "{design: Reeve RVE-4M, damage: {armor_left: {left_arm: 9}}}"
    visitor.drop("roster", {"r.yaml": f"kind: roster\nunits: [{entry}]"})
    assert visitor.get("/roster", at="units.0").find(id="units.0:damage.left_arm")["value"] == "2"
    visitor.set("roster", "units.0", "damage.left_arm", "3")
    assert visitor.get("/roster", at="units.0").find(id="units.0:damage.left_arm")["value"] == "3"
    assert visitor.saved()["units"][0]["damage"] == {"left_arm": "1", "armor_left": {"left_arm": "9"}}


def test_the_list_and_the_totals_give_the_cards_verdict(visitor):
    dead = "{design: Reeve RVE-4M, points: 1000, damage: {structure_left: {center_torso: 0}}}"
    page = visitor.drop(
        "roster", {"r.yaml": f"kind: roster\nunits: [{dead}, {{design: Sleet Prime, points: 7}}]"}
    )
    assert "Destroyed" in words(page, "#list .row")[0]
    assert words(page, "#own-side")[0].count("1 unit") == 1
    assert "1,007" not in words(page, "#own-side")[0]


@pytest.mark.parametrize(
    ("entry", "offered", "not_offered"),
    [
        ("Talbot MBT", {"damage.rounds", "damage.criticals.immobile", "pilot.gunnery"}, "stores.bomb"),
        ("Petrel PTL-3", {"stores.bomb", "damage.nose"}, "refits"),
        ("Lantern Class Cruiser", {"refits", "options", "leadership", "damage.hull"}, "pilot.gunnery"),
        (
            {"squadron": "E", "ships": ["Gimlet Class Destroyer"], "leadership": "99"},
            {"leadership"},
            "refits",
        ),
    ],
)
def test_the_ruleset_says_which_fields_an_entry_has(visitor, entry, offered, not_offered):
    review = reviewed(visitor, [entry])
    sections = fields.sections(review.root.children[0], review)
    keys = {".".join(field.keys) for section in sections for field in section.fields}
    assert offered <= keys
    assert not_offered not in keys


def test_a_design_dropped_with_a_squadron_is_listed_too(visitor):
    page = visitor.drop("cards", {"s.yaml": "kind: squadron\nfighters: [Petrel PTL-3]", "t.blk": TANK})
    assert words(page, "#list .row b") == ["Squadron", "Tumbril T1"]


def test_repairs_reach_only_what_is_selected_and_revive_nobody(visitor):
    hurt = {"design": "Reeve RVE-4M", "pilot": {"hits": "2"}, "damage": {"left_arm": "1", "engine": "1"}}
    lost = hurt | {"status": "destroyed"}
    roster = {"kind": "roster", "units": [hurt], "forces": [{"name": "One", "units": [hurt, lost]}]}
    visitor.drop("roster", {"r.yaml": json.dumps(roster)})
    visitor.edit("roster", "repair_armor", "forces.0")
    assert visitor.saved()["forces"][0]["units"] == [hurt | {"damage": {"engine": "1"}}, lost]
    visitor.edit("roster", "repair", "forces.0")
    assert visitor.saved()["forces"][0]["units"] == [{"design": "Reeve RVE-4M"}, lost]
    visitor.edit("roster", "revive", "forces.0.units.1")
    assert visitor.saved()["forces"][0]["units"] == [{"design": "Reeve RVE-4M"}] * 2
    assert visitor.saved()["units"] == [hurt]


def test_a_spare_pilot_is_added_put_right_and_seated(visitor):
    visitor.drop("roster", {"r.yaml": "kind: roster\nunits: [{design: Sleet Prime, pilot: Al}]"})
    visitor.edit("roster", "add_spare")
    visitor.edit("roster", "set_spare", field="0\tname", value="Bo")
    assert "Gunnery cannot be" in str(visitor.edit("roster", "set_spare", field="0\tgunnery", value="99"))
    visitor.edit("roster", "set_spare", field="0\tgunnery", value="2")
    visitor.edit("roster", "seat", "units.0", to=":0")
    assert visitor.saved()["units"][0]["pilot"] == {"name": "Bo", "gunnery": "2"}
    assert visitor.saved()["spare_pilots"] == [{"name": "Al"}]
    visitor.edit("roster", "drop_spare", field="0")
    assert "spare_pilots" not in visitor.saved()


def test_the_built_squadron_joins_the_roster(visitor):
    visitor.edit("squadron", "sample")
    visitor.edit("roster", "add_squadron", built="yes")
    assert "Gannet Squadron" in visitor.printed()


def test_a_slip_in_a_count_is_refused_and_can_be_put_right(visitor):
    visitor.edit("roster", "add", design="Sleet Prime")
    assert "Too many units" in words(visitor.set("roster", "units.0", "count", "11000"), "main .error")[0]
    assert visitor.get("/roster", at="units.0").find(id="units.0:count")["value"] == "11000"


def test_either_of_two_designs_of_one_name_can_be_picked(tmp_path):
    (tmp_path / "a.blk").write_text(TANK)
    (tmp_path / "b.blk").write_text(tank("Tumbril", "T1", tons=35))
    visitor = Visitor([tmp_path])
    for button in visitor.get("/roster/search", q="tumbril").select("button"):
        visitor.edit("roster", **json.loads(button["data-send"]))
    assert "30 Tons" in visitor.printed()
    assert "35 Tons" in visitor.printed()


def test_paper_ink_and_rules_give_the_command_lines_bytes(visitor, cardwright, tmp_path):
    for field, value in (("paper", "a4"), ("mono", "yes"), ("rules", "override-space")):
        visitor.post("/cards/settings", field=field, value=value)
    visitor.edit("cards", "add", design="Petrel PTL-3")
    cardwright("cards", "Petrel PTL-3", "--paper", "a4", "--mono", "--rules", "override-space", "-o", "c.pdf")
    assert visitor.file("/cards.pdf") == (tmp_path / "c.pdf").read_bytes()

    visitor.post("/cards/settings", field="paper", value="card")
    with pypdfium2.PdfDocument(visitor.file("/cards.pdf")) as document:
        assert document[0].get_size() == (7 * 72, 5 * 72)


def test_house_rules_and_templates_reach_the_page(tmp_path):
    (tmp_path / "house.yaml").write_text("kind: house_rules\nname: Tuesday\nat2-missiles: {extreme_range: 6}")
    theme = (TEMPLATES / "theme.yaml").read_text(encoding="utf-8")
    (tmp_path / "theme.yaml").write_text(
        theme.replace("colors:", 'colors:\n  spare: "#000000"').replace("#0b5a8c", "#123456")
    )
    visitor = Visitor(house=house_rules_at(tmp_path / "house.yaml"), templates=tmp_path)
    assert "--override: #123456" in visitor.file("/theme.css").decode()
    assert "Tuesday" in visitor.get("/reference/at2-missiles").h1.get_text()
    assert "Tuesday" in " ".join(pdf_pages(visitor.file("/card.pdf?design=Petrel+PTL-3&rules=at2-missiles")))


def test_cards_asked_for_at_once_are_each_right(visitor):
    pages = [f"/?design={name}" for name in ("Sleet+Prime", "Petrel+PTL-3", "Darter+Gunship")]
    alone = [visitor.file(path) for path in pages]
    with ThreadPoolExecutor(6) as pool:
        together = pool.map(lambda path: visitor.client.application.test_client().get(path).data, pages * 3)
        assert list(together) == alone * 3


def test_a_reference_sheet_downloads(visitor):
    sheet = visitor.file("/reference.pdf?rules=real-world")
    # Without Pango it is the HTML.
    assert "Real-world" in (pdf_pages(sheet)[0] if sheet.startswith(b"%PDF") else sheet.decode())


KEYS = st.sampled_from(
    [
        "units",
        "forces",
        "fighters",
        "ships",
        "squadron",
        "design",
        "pilot",
        "damage",
        "name",
        "stores",
        "count",
    ]
)
VALUES = st.recursive(
    st.sampled_from(["Petrel PTL-3", "Lantern Class Cruiser", "2", "", "a.blk", "x\ny"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    job=st.sampled_from(list(PAGES)),
    entries=st.lists(VALUES, max_size=3),
    more=st.dictionaries(KEYS, VALUES, max_size=1),
)
def test_no_file_can_leave_the_page_unusable(visitor, job, entries, more):
    kind, key = ("squadron", "fighters") if job == "squadron" else ("roster", "units")
    visitor.edit(job, "clear")
    visitor.drop(job, {"r.yaml": json.dumps({"kind": kind, key: entries, **more})})
    for node in open_draft(visitor.state.store.load(), job).root.walk():
        visitor.get(PAGES[job], at=node.address)
    assert "Petrel PTL-3" in str(visitor.edit(job, "add", design="Petrel PTL-3").find(id="list"))


def test_warming_up_lays_out_a_card_of_each_kind_and_stores_nothing(visitor, monkeypatch):
    monkeypatch.setattr(preview, "PAUSE", 0)
    shown, lay_out = [], preview.of_entry
    monkeypatch.setattr(preview, "of_entry", lambda *asked: shown.extend(lay_out(*asked).pictures))
    preview.warm_up(visitor.state)
    assert len(shown) >= len({entry.kind for entry in visitor.state.base_library.entries})
    assert not visitor.state.store.folder.exists()


def test_a_faulty_value_goes_with_its_pilot_when_two_change_seats(visitor):
    unit = "{design: Sleet Prime, pilot: {name: Al, piloting: x}}"
    spares = "[[no pilot], {name: Bo, gunnery: '99'}]"
    visitor.drop("roster", {"r.yaml": f"kind: roster\nunits: [{unit}]\nspare_pilots: {spares}"})
    visitor.edit("roster", "seat", "units.0", to=":0")
    assert visitor.saved()["units"][0]["pilot"] == {"name": "Bo", "gunnery": "99"}
    assert visitor.saved()["spare_pilots"] == [["no pilot"], {"name": "Al", "piloting": "x"}]
