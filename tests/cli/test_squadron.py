import json
from pathlib import Path

from tests.support.cards import pdf_pages
from tests.support.design_files import write

PETREL, HEAVY, SHEETS = "Petrel PTL-3", "Lammergeier LMG-7", Path("output/squadron.pdf")


def sizes(result):
    return [len(json.loads(line)["fighters"]) for line in result.out.splitlines()]


def test_each_mention_is_one_fighter(cardwright):
    assert cardwright("squadron", PETREL, PETREL, HEAVY, "--name", "Gold Wing").code == 0
    (page,) = pdf_pages(SHEETS)
    assert all(words in page for words in ("Gold Wing", "Petrel", "Lammergeier"))
    assert sizes(cardwright("squadron", PETREL, PETREL, HEAVY, "--json")) == [3]


def test_too_many_fighters_are_split_and_none_is_lost(cardwright):
    split = sizes(cardwright("squadron", *[PETREL] * 14, "--json"))
    assert (sum(split), len(split) > 1) == (14, True)


def test_six_mixed_fighters_in_a_file_are_one_sheet_with_six_pilots(cardwright, tmp_path):
    pilots = ["Abara", "Brandt", "Cruz", "Dufour", "Eze", "Farkas"]
    fighters = "".join(
        f"- {{design: {d}, pilot: {p}}}\n" for d, p in zip([PETREL, HEAVY] * 3, pilots, strict=True)
    )
    write(tmp_path, {"s.yaml": f"kind: squadron\nname: Gold\nfighters:\n{fighters}"})
    assert cardwright("squadron", "s.yaml", "--name", "Silver").code == 0
    (page,) = pdf_pages(SHEETS)
    assert all(name in page for name in ("Silver", *pilots))


def test_an_unknown_name_or_a_mech_costs_only_itself(cardwright):
    result = cardwright("squadron", PETREL, "Nonesuch", "Reeve RVE-4M", HEAVY, "--json")
    assert (result.code, sizes(result)) == (1, [2])
    assert "Nonesuch" in result.err
    assert "Reeve RVE-4M" in result.err


def test_without_any_fighter_nothing_is_written(cardwright):
    assert cardwright("squadron", "Nonesuch").code == 1
    assert not SHEETS.exists()
