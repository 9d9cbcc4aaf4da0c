"""The reference sheet against the rules' own figures, and what a pack's sheet leaves out.

Every expected figure here is typed from Battlefleet Gothic: Remastered 1.10.
"""

import html
import re
from pathlib import Path

import pytest

from tests.support.cards import pdf_pages
from tests.support.gothic_ships import CRUISER, FRIGATE, roster

GUNNERY = {
    "Defence": "1 2 3 4 5 5 6 7 8 9 10 11 12 13 14 14 15 16 17 18",
    "Closing": "1 1 2 3 4 4 5 6 6 7 8 8 9 10 11 11 12 13 13 14",
    "Away": "1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10",
    "Abeam": "0 1 1 1 2 2 2 3 3 4 4 4 5 5 5 6 6 6 7 7",
    "Ordnance": "0 0 1 1 1 1 1 2 2 2 2 2 3 3 3 3 3 4 4 4",
}
# Each row of a table, by its label.
ROWS = {
    "Standard": "6 7 7 8 8 9",
    "Chaos Space Marine crew": "7 8 8 9 9 10",
    "Orks": "5 6 6 7 7 8",
    "Space Marines": "8 8 9 9 10 10",
    "Mechanicus": "7 8 8 9 9 9",
    "boarding value is higher": "+1",
    "2, 3 or 4 times the enemy’s": "+2, +3, +4",
    "enemy touches a blast marker": "+1",
    "enemy is on a special order": "+1",
    "enemy is crippled": "+2",
    "Orks or Chaos": "+1",
    "crew are Space Marines": "+2",
    "Loser’s critical hit": "5+ 4+ 3+ 2+ always",
    "Winner’s critical hit": "5+ 5+ 6 6 never",
    "a Ramilies star fort": "20 pts 30 pts 10%",
    "Eldar and Dark Eldar": "40 pts 60 pts 20%",
    "Looted Torpedoes": "20 pts 20 pts 10%",
    "Renown": "1–5 6–10 11–20 21–30 31–50 51+",
    "Appeals after each battle": "1 1 2 2 3 4",
    "Imperial Navy: Ld / re-rolls": "8 / 1 8 / 2 9 / 2 9 / 3 10 / 3 10 / 4",
    "Mechanicus: Ld / re-rolls": "7 / 1 8 / 1 8 / 2 9 / 2 9 / 3 10 / 3",
    "Chaos: Ld / re-rolls": "8 / 1 8 / 1 9 / 1 9 / 1 10 / 1 10 / 1",
    "Orks: Ld / re-rolls": "– / 1 – / 2 – / 2 – / 3 – / 3 – / 4",
    "Eldar: Ld / re-rolls": "– / 1 +1 / 1 +1 / 2 +2 / 2 +2 / 3 +2 / 4",
    "agri": "1 1 1 2 2 3",
    "penal": "1 D6−4 D6−3 D6−2 D6−1 D6",
    "mining": "2 2 2 2 3 4",
    "haven": "3 3 4 5 6 12",
    "civilised": "1 2 3 4 5 6",
    "uninhabited": "1 1 1 1 1 1",
    "Adeptus Mechanicus": "Furies 30 · Starhawks 20",
    "Chaos": "Swiftdeaths 30 · Doomfires 20 · Dreadclaws 30",
    "Inquisition": "Thunderhawks 20",
    "Eldar": "Darkstars 30 · Eagles 20",
    "Dark Eldar": "Raptors 30 · Razorwings 20 · Slavebringers 30",
    "Tau": "Barracudas 25 · Mantas 20",
    "Tyranids": "Fighters 20 · Assault boats 15",
}
# The figures in each rule, in the order in which it gives them.
FIGURES = {
    "Moving": "15 10",
    "Ld test": "2D6",
    "Ld for orders": "1 1 10",
    "Squadron": "15",
    "All Ahead Full": "4D6",
    "Brace For Impact": "D6 4+",
    "Orks, All Ahead Full": "2D6",
    "Necrons, All Ahead Full": "D6 10 20",
    "Necrons, Brace For Impact": "2+ 4+",
    "Shifts": "15 1 1 30",
    "Lances": "D6 4+",
    "Critical hits": "D6 6",
    "Eldar critical hits": "4+ 6",
    "Crippled": "5",
    "Turrets": "D6 4+ 1 1",
    "Eldar ordnance": "6",
    "Bombers": "D6 1",
    "Resilient craft": "D6 4+",
    "Repair": "D6 6",
    "Necron repairs": "4+ 6",
    "Hit-and-run attack": "D6 1 2–6 4+ D6 4+",
    "Teleport attack": "10",
    "Moving ships": "5 0 D6 6 1",
    "Ramming": "3D6 2D6 1D6",
    "Disengaging": "1 5 3 15 1 15 11 12",
    "Holofields": "1 D6 2+",
    "Pulsar lance": "D6 4+ 3",
    "Phantom lance": "D6 4 5 6",
    "Bombardment cannon": "4+ D6 4+",
    "Heavy gunz": "2",
    "Nova cannon": "1D6 45 2D6 60 3D6 D6 1",
    "Gain renown": "2 1 1 100 1 1 1 2",
    "Appeals": "D6 2+ 4+ 5+",
    "4. End Phase": "D6",
    "Burn Retros": "0",
    "Firing at ordnance": "6",
    "Shields": "1 1",
    "Damage": "1",
    "No hull boxes left": "2D6",
    "Attack craft": "1",
    "Torpedoes": "D6 1 1",
    "Fires": "1",
    "Ordnance": "D6 6",
    "3. Roll": "D6",
    "4. Apply": "D6",
    "Ram damage": "D6 1",
    "The rammed ship": "D6 2 1",
    "Fighters with bombers": "1 1",
    "Shadowfield": "1 D6 2+",
    "Eldar movement": "0",
    "Necron hulls": "D6",
    "Space Marines": "1 1",
    "Lose renown": "1 1 1",
    "Crews": "2D6 1 10 8",
    "Losses": "1 6 6",
    "Repairs": "1 1 1",
}
# Each table's rolls, with the figures of each result. "P" cannot be repaired.
CRITICALS = {
    "Standard": "2|3|4|5|6 1|7 1|8 10 1|9 3 P|10 0 P|11 D3|12 D6",
    "Eldar": "2 1|3|4|5 90|6 5 1|7 1 45 D6 1 1|8|9 3 P 1|10 P|11 D3|12 D6",
    "Dark Eldar": "2|3|4|5|6 45|7 10|8 1 D6 1 1|9 1 P|10 P|11 D3|12 D6",
    "Necron": "2|3|4|5|6 1|7 5 1|8 1|9 2|10 3 P|11 2 P D3|12 2 P D6",
    "Tyranid": "2|3|4|5|6 1|7 1|8 1|9|10 P|11 D3|12 1 2D6 D6",
    "Defences": "2–3|4|5|6 1|7 1|8–9 D6 1|10 0 P|11 D3|12 D6",
    "Space hulk": "1–2 1–2 1|1–2 3–4 1|1–2 5–6 1|3–4 1–2 1|3–4 3–4 1|3–4 5–6 2|5–6 D6",
    "Eldar Haven": "2 1|3|4|5|6|7 1 D6 1 1|8 5|9 3 P 1|10 P|11 D3|12 D6",
    "Star fort": "2–3|4|5|6 1|7 1|8 D3|9 2 P|10 0 P|11 D3|12 D6",
}


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def figures(markup):
    text = words(markup).replace("(no repair)", "P")
    return " ".join(re.findall(r"\d?D[36]|\d+(?:–\d+|\+)?|\bP\b|\bH(?:/2)?\b", text))


def rows_after(sheet, title):
    table = sheet.partition(title)[2].partition("</table>")[0]
    return [figures(row) for row in re.findall(r"<tr>.*?</tr>", table, re.S)]


@pytest.fixture
def sheet(cardwright):
    assert cardwright("reference", "bfg", "-o", "sheet.html").code == 0
    return Path("sheet.html").read_text("utf-8")


def test_each_table_has_the_rules_figures(sheet):
    text = words(sheet)
    for target, dice in GUNNERY.items():
        assert re.search(rf"{target}: [^:]* {dice} ", text), target
    assert [label for label, cells in ROWS.items() if f"{label} {cells}" not in text] == []
    assert {name: "|".join(rows_after(sheet, f"Critical hits: {name} <")) for name in CRITICALS} == CRITICALS
    ships = ["2–6 4D6 1", "7–8 2–6", "9–11 H/2 H/2 3D6 4+", "12 H H 3D6 4+"]
    tyranids = ["2–7 4D6 1", "8–9 2–7", "10–11 H/2 H 3D6", "12 H H/2 3D6"]
    assert rows_after(sheet, "<h2>No hull boxes left") == [*ships, "2–6", *ships[1:], *tyranids]
    torpedoes = ["1 40 D6 6", "2 45", "3 45 5+ 6", "4 1 2 7", "5 D3", "6 1 D3"]
    assert rows_after(sheet, "<h2>Special torpedoes")[1:] == torpedoes


def test_each_rule_has_the_rules_figures(sheet):
    rules = re.findall(r"<p><b>([^<]*):</b>(.*?)</p>", sheet.partition("What the terms mean")[0], re.S)
    assert {name: figures(text) for name, text in rules if figures(text)} == FIGURES
    sections = {
        "Victory points": "25 10 50",
        "Torpedo bombers": "20 2 10 15",
        "Orbital mines": "1 10 8 4 D3 5 2",
    }
    for title, expected in sections.items():
        assert figures(sheet.partition(f"<h2>{title}")[2].partition("</section>")[0]) == expected


def print_pack(cardwright, *entries, options=()):
    Path("fleet.yaml").write_text(roster(*entries))
    result = cardwright("roster", "fleet.yaml", "-o", "pack.pdf", *options)
    assert result.code == 0, result.err
    return [" ".join(page.split()) for page in pdf_pages(Path("pack-reference.pdf"))]


@pytest.mark.pango
def test_a_packs_sheet_opens_with_a_whole_turn_and_has_only_what_its_fleets_use(cardwright):
    escorts = {"squadron": "Gulls", "ships": [{"design": FRIGATE | {"faction": "chaos"}, "count": 2}]}
    turn, *others = print_pack(cardwright, {"design": CRUISER}, escorts)
    topics = ("4. End Phase:", "Shields:", "Fighters:", "Assault boats:", "Repair:", "BLAST MARKERS")
    assert [topic for topic in topics if topic not in turn] == []
    text = " ".join(others)
    assert text.startswith("BOARDING")
    assert re.findall(r"CRITICAL HITS: (\w+)", text) == ["STANDARD"]
    absent = ("CAMPAIGNS", "Holofields", "Necron", "SPECIAL TORPEDOES", "ORBITAL MINES", "Pulsar")
    assert [name for name in absent if name in text] == []
    # Every label of both keys has found its part.
    assert re.findall(r"(\d+) Victory points\. What", text) == ["16", "7"]


@pytest.mark.pango
def test_a_packs_sheet_adds_its_campaign_and_refits_and_drops_a_gap_that_has_a_ruling(cardwright):
    Path("house.yaml").write_text("kind: house_rules\nrulings: {terrain: Rocks block all fire.}\n")
    eldar = {"design": CRUISER | {"faction": "eldar"}, "torpedo_type": "melta", "crew_skills": ["warlock"]}
    text = " ".join(print_pack(cardwright, eldar, options=("--house-rules", "house.yaml")))
    present = ("CAMPAIGNS", "ELDAR REFITS", "Eldar movement:", "Melta", "Not covered here: Scenarios.")
    assert [name for name in present if name not in text] == []
    assert [name for name in ("Vortex", "Extra Turrets") if name in text] == []
