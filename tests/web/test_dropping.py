import pytest

from tests.support import battlescribe_files as made_up
from tests.support.design_files import tank, zipped
from tests.support.web_visitor import REEVE, TANK, picture_colours, png, words
from tests.support.workbooks import xlsx

FILES = {
    "a.xlsx": xlsx({"A": [["Design", "Paint"], ["Reeve RVE-4M", "red"]]}),
    "a.tsv": "Design\tPaint\nReeve RVE-4M\tred",
    "a.txt": "- Reeve RVE-4M\nPaint:",
    "a.yaml": "kind: roster\nunits: [{design:Reeve RVE-4M, Paint}]",
    "b.yaml": "kind: roster\nname: Paint #2\nunits: [Reeve RVE-4M]",
}


@pytest.mark.parametrize("name", FILES)
def test_a_dropped_file_gives_its_units_and_says_what_it_left_out(visitor, name):
    page = visitor.drop("roster", {name: FILES[name]})
    assert '"Paint' in " ".join(words(page, "#said-files"))
    assert "Reeve RVE-4M" in str(visitor.saved()["units"])


def test_a_list_may_be_chosen_but_is_not_found_in_a_folder(visitor):
    chooser = visitor.get("/roster").select_one("#files")
    assert ".txt" in chooser["accept"] and ".txt" not in chooser["data-in-folders"]


def pictured(picture):
    return f"kind: roster\nunits: [{{design: units/t.blk, picture: {picture}}}]"


def test_a_roster_in_a_zip_or_a_folder_gets_its_own_files_and_keeps_them(visitor):
    def pack(colour, design):
        return {"r.yaml": pictured("art/mini.png"), "art/mini.png": png(colour), "units/t.blk": design}

    visitor.drop("roster", {"lance.zip": zipped(pack("red", TANK))})
    visitor.set("roster", "", "name", "First")
    visitor.drop("roster", {"lance.zip": zipped(pack("green", tank("Dray", "D2")))})
    visitor.set("roster", "", "name", "Second")
    visitor.drop("roster", {f"camp/{name}": data for name, data in pack("blue", tank("Wain", "W3")).items()})
    for saved, colour, design in (
        ("", "blue", "Wain"),
        ("First", "red", "Tumbril"),
        ("Second", "green", "Dray"),
    ):
        if saved:
            visitor.shelf("open", saved)
        assert picture_colours(visitor.file("/roster.pdf")) == [colour]
        assert design in visitor.printed()


def test_a_picture_goes_to_the_entry_that_names_it_or_else_to_the_selected_one(visitor):
    visitor.drop("roster", {"r.yaml": pictured("mini.png"), "t.blk": TANK})
    visitor.edit("roster", "add", design="Reeve RVE-4M")
    visitor.drop("roster", {"mini.png": png("red")}, at="units.1")
    assert "picture" not in visitor.saved()["units"][1]
    visitor.drop("roster", {"mini.png": png("blue")}, at="units.1")
    assert picture_colours(visitor.file("/roster.pdf")) == ["red", "blue"]


def test_what_is_no_picture_is_refused_and_not_kept(visitor):
    visitor.edit("roster", "add", design="Reeve RVE-4M")
    page = visitor.give_picture("units.0", "mini.png", b"<svg/>")
    assert "not a picture" in words(page, "main .error")[0]
    assert not visitor.state.store.load().files


@pytest.mark.parametrize(
    "text", ["2x Reeve RVE-4M (3/4)", "https://mekbay.com/?gs=cbt&units=BMReeve_RVE4M:3:4,BMReeve_RVE4M"]
)
def test_a_pasted_list_joins_the_selected_force(visitor, text):
    visitor.drop("roster", {"r.yaml": "kind: roster\nforces: [{name: Lance, units: [Sleet Prime]}]"})
    page = visitor.post("/roster/paste?at=forces.0", text=text)
    assert words(page, "#said-pasted") == ["done: Added 2 units."]
    assert "3 units" in words(page, "#list .is-force .row")[0]
    assert "3/4" in words(page, "#list .row")[2]


def test_an_empty_drop_is_answered(visitor):
    assert "no design, roster or picture" in words(visitor.drop("cards", {}), "#said-files")[0]


def test_a_battlescribe_fleet_needs_no_catalogue(visitor):
    page = visitor.drop("roster", {"fleet.ros": made_up.xml("roster", made_up.FLEET)})
    assert not words(page, "main .error")
    assert "485 points" in words(page, "#own-side")[0]


def test_a_message_quotes_the_line_that_it_is_about(visitor):
    page = visitor.drop("roster", {"b.yaml": REEVE.replace("tons: 55", "tons: heavy")})
    assert words(page, "#said-files li")[0].startswith("error: b.yaml, at “tons: heavy”: ")
