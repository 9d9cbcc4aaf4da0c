"""`roster` with several sides, reserves, spare pilots, `--only` and `--since`."""

import json
import re
from pathlib import Path

import pypdfium2
import pytest

from tests.support.cards import pdf_pages
from tests.support.design_files import write

REEVE, PETREL, TANK = "Reeve RVE-4M", "Petrel PTL-3", "Redoubt Battle Tank"


def side(name, *units, keys=""):
    return f"kind: roster\nname: {name}\n{keys}\nunits:\n" + "".join(f"  - {unit}\n" for unit in units)


def unit(design, pilot, keys=""):
    return f"{{design: {design}, pilot: {{name: {pilot}, gunnery: 4, piloting: 5}}, {keys}}}"


@pytest.fixture
def pack(cardwright, tmp_path):
    """Print rosters, and give the text of the summary and of the later pages."""

    def run(files, *arguments):
        write(tmp_path, files)
        result = cardwright("roster", *arguments, "--no-reference", "-o", "pack.pdf")
        assert result.code == 0, result.err
        summary, *pages = pdf_pages("pack.pdf")
        return summary, pages

    return run


@pytest.fixture
def figures(cardwright, tmp_path):
    def run(text):
        write(tmp_path, {"stats.yaml": text})
        return [json.loads(line) for line in cardwright("stats", "stats.yaml", "--json").out.splitlines()]

    return run


def pilots_on(pages, names=("Ana", "Bodil", "Cyrus", "Dagny")):
    return [name for name in names if name in " ".join(pages)]


def test_sides_are_compared_and_each_starts_a_page_with_its_own_budget(pack):
    files = {
        "a.yaml": side("Lions", unit(REEVE, "Ana", "points: 1500"), keys="budget: 1400"),
        "b.yaml": side("Wolves", unit(REEVE, "Bodil", "points: 700"), unit(TANK, "Cyrus", "points: 500")),
    }
    summary, pages = pack(files, "a.yaml", "b.yaml")
    assert [pilots_on([page]) for page in pages] == [["Ana"], ["Bodil", "Cyrus"]]
    assert "Lions vs Wolves" in summary
    assert "BATTLE VALUE 1,500 budget 1,400, 100 over 1,200 300 behind (20%) TONS 55 120" in summary
    assert summary.count("is 100 over its budget") == 1
    # The two Reeves are on different sides, so neither is a repeat.
    assert "#1" not in summary
    with pypdfium2.PdfDocument("pack.pdf") as document:
        tops = [mark.get_title() for mark in document.get_toc() if mark.level == 0]
    assert tops == ["Summary", "Lions", "Wolves"]


def test_many_sides_of_one_name_all_print(pack):
    summary, pages = pack({"a.yaml": side("Lions", unit(REEVE, "Ana"))}, *["a.yaml"] * 5)
    assert "A game of 5 sides" in summary
    assert "Lions (5)" in summary
    assert len([page for page in pages if "PAGE" in page and "summary" not in page]) == 5


def test_a_reserve_is_listed_but_has_no_card_and_is_in_no_total(pack, cardwright, figures):
    text = side(
        "Lions",
        unit(REEVE, "Ana", "points: 1000"),
        unit(TANK, "Bodil", "points: 900, status: reserve, notes: Awaits a gun"),
        keys="budget: 1000",
    )
    summary, pages = pack({"a.yaml": text}, "a.yaml")
    assert pilots_on(pages) == ["Ana"]
    assert "UNITS 1 TONS 55 BATTLE VALUE 1,000 BUDGET 1,000 met RESERVE 1" in summary
    assert all(words in summary for words in ("Bodil", "Awaits a gun"))
    assert "is in reserve, so it has no card" in cardwright("cards", "a.yaml", "-o", "cards.pdf").err
    assert pilots_on(pdf_pages("cards.pdf")) == ["Ana"]
    assert [line.get("status") for line in figures(text)] == [None, "reserve"]


def test_a_reserve_gives_no_network_bonus_and_gets_none(figures):
    def linked(status):
        design = (
            "{kind: vehicle, name: Relay, tons: 20, motive: tracked, cruise: 4, "
            "armor: {front: 9, sides: 9, rear: 9}, equipment: {body: [ISC3iUnit]}}"
        )
        first, second = (f"{{design: {design}, network: Net, status: {each}}}" for each in ("active", status))
        return [line["bv_adjusted"] - line["bv"] for line in figures(side("Lions", first, second))]

    assert all(linked("active"))
    assert linked("reserve") == [0, 0]


def test_a_squadrons_reserves_leave_its_sheet_and_change_no_counter(pack, figures):
    fighters = ", ".join(
        [unit(PETREL, "Ana"), unit(PETREL, "Bodil"), unit(PETREL, "Cyrus", "status: reserve")]
    )
    text = side("Lions", f"{{squadron: Gold, fighters: [{fighters}]}}", "Cairn (3015)")
    summary, pages = pack({"a.yaml": text}, "a.yaml")
    assert pilots_on(pages) == ["Ana", "Bodil"]
    assert "UNITS 3 TONS 4,300" in summary
    assert summary.index("In reserve") < summary.index("Cyrus")
    assert [line["counter"] for line in figures(text) if "status" not in line] == [1, 2]


def test_the_summary_has_spare_pilots_experience_kills_and_who_is_aboard(pack):
    text = side(
        "Lions",
        f"{{design: {REEVE}, aboard: Ark, pilot: {{name: Ana, gunnery: 3, piloting: 4, xp: 14, kills: 0}}}}",
        "{design: Cairn (3015), name: Ark}",
        keys="spare_pilots: [Bodil, {name: Cyrus, gunnery: 2, piloting: 3, hits: 2, abilities: [hot_dog]}]",
    )
    summary, _ = pack({"a.yaml": text}, "a.yaml")
    for words in (
        "Ana 3/4 2/3 14 0",
        "Aboard Ark",
        f"Carries {REEVE}",
        "Bodil",
        "Cyrus 2/3 hot dog 2 wounds",
    ):
        assert words in summary


COMPANY = f"""kind: roster
name: Lions
forces:
  - {{name: Fire Lance, units: [{unit(REEVE, "Ana")}, {unit(REEVE, "Bodil")}]}}
  - {{name: Armor, units: [{unit(TANK, "Cyrus", "name: Brick")}]}}
"""


@pytest.mark.parametrize(
    ("names", "printed"),
    [
        (["fire lance"], ["Ana", "Bodil"]),
        (["Brick"], ["Cyrus"]),
        ([f"{REEVE} #2", "Armor"], ["Bodil", "Cyrus"]),
        (["Ana"], ["Ana"]),
        (["Wolves"], ["Dagny"]),
    ],
)
def test_only_picks_cards_and_leaves_the_summary_whole(pack, names, printed):
    files = {"a.yaml": COMPANY, "b.yaml": side("Wolves", unit(PETREL, "Dagny"))}
    summary, pages = pack(files, "a.yaml", "b.yaml", *(word for name in names for word in ("--only", name)))
    assert pilots_on(pages) == printed
    assert len(pilots_on([summary])) == 4


@pytest.mark.parametrize("result", ["pack.pdf", "saved.yaml"])
def test_an_unknown_name_is_refused_with_a_suggestion(cardwright, tmp_path, result):
    write(tmp_path, {"a.yaml": COMPANY})
    refused = cardwright("roster", "a.yaml", "--only", "Fire Lanse", "-o", result)
    assert refused.code == 1
    assert 'Did you mean "Fire Lance"?' in refused.err
    assert not Path(result).exists()


ANA, BODIL, CYRUS = unit(REEVE, "Ana"), unit(TANK, "Bodil"), unit(PETREL, "Cyrus")


@pytest.mark.parametrize(
    ("lions", "wolves", "printed"),
    [
        ([ANA, BODIL], [CYRUS], []),
        ([BODIL, ANA], [CYRUS], []),
        ([BODIL], [CYRUS], []),
        ([unit("Darter Gunship", "Dagny"), ANA, BODIL], [CYRUS], ["Dagny"]),
        ([ANA, unit(TANK, "Bodil", "damage: {front: 1}")], [CYRUS], ["Bodil"]),
        ([ANA], [CYRUS, BODIL], ["Bodil"]),
        ([ANA], [CYRUS, unit(TANK, "Dagny")], ["Dagny"]),
        ([ANA, BODIL], [CYRUS, ANA], ["Ana"]),
    ],
    ids=["same", "reordered", "removed", "added", "damaged", "changed sides", "salvaged", "twin"],
)
def test_since_prints_just_the_cards_that_are_not_on_the_table(pack, lions, wolves, printed):
    files = {"a1.yaml": side("Lions", ANA, BODIL), "b1.yaml": side("Wolves", CYRUS)}
    files |= {"a2.yaml": side("Lions", *lions), "b2.yaml": side("Wolves", *wolves)}
    summary, pages = pack(files, "a2.yaml", "b2.yaml", "--since", "b1.yaml", "--since", "a1.yaml")
    assert pilots_on(pages) == printed
    assert "The earlier card is still right" in summary


def test_a_unit_back_from_the_reserve_had_no_card(pack):
    files = {
        "a1.yaml": side("Lions", ANA, unit(TANK, "Bodil", "status: reserve")),
        "a2.yaml": side("Lions", ANA, BODIL),
    }
    assert pilots_on(pack(files, "a2.yaml", "--since", "a1.yaml")[1]) == ["Bodil"]


@pytest.mark.parametrize("option", [("--only", "Ana"), ("--since", "a.yaml")])
def test_the_files_of_skipped_cards_stay_while_a_wrecks_goes(cardwright, tmp_path, option):
    write(tmp_path, {"a.yaml": side("Lions", ANA, BODIL, CYRUS)})
    arguments = ("roster", "a.yaml", "--split", "--no-reference", "-o", "out")
    cardwright(*arguments)
    write(tmp_path, {"a.yaml": side("Lions", ANA, BODIL, unit(PETREL, "Cyrus", "status: destroyed"))})
    assert cardwright(*arguments, *option).code == 0
    assert {path.stem for path in Path("out").iterdir()} == {"Summary", REEVE, TANK}


def test_with_backs_the_summary_and_the_folios_count_the_pdfs_pages(pack):
    files = {"a.yaml": side("Lions", ANA), "b.yaml": side("Wolves", BODIL)}
    summary, pages = pack(files, "a.yaml", "b.yaml", "--backs")
    for pilot, number in (("Ana", 3), ("Bodil", 5)):
        assert re.search(rf"{pilot} 4/5 \S+ – \d+ [\d,]+ {number}\b", summary)
        assert pilot in pages[number - 2]
        assert f"PAGE {number}" in pages[number - 2]


def test_with_a_bleed_the_summary_goes_to_the_file_of_sheets(cardwright, tmp_path):
    write(tmp_path, {"a.yaml": side("Lions", ANA)})
    cardwright("roster", "a.yaml", "--paper", "card", "--bleed", "--no-reference", "-o", "pack.pdf")
    assert [len(pdf_pages(name)) for name in ("pack.pdf", "pack-sheets.pdf")] == [1, 1]
    assert "PAGE" not in pdf_pages("pack-sheets.pdf")[0]


@pytest.mark.parametrize(
    "arguments",
    ["a.yaml -o b.mul", "--since a.yaml -o b.yaml", "--embed", "--embed -o b.csv", "--clean --repair all"],
)
def test_options_that_do_not_go_together_are_refused(cardwright, tmp_path, arguments):
    write(tmp_path, {"a.yaml": COMPANY})
    assert cardwright("roster", "a.yaml", *arguments.split()).code == 1
    assert [path.name for path in tmp_path.glob("[a-z]*")] == ["a.yaml"]
