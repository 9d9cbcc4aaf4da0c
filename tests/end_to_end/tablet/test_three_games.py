"""A campaign from its first pack to its third, as a game master plays it."""

from pathlib import Path

import yaml

from tests.support.cards import pdf_pages

COMPANY = "Unit,Pilot,Gunnery,Piloting\nReeve RVE-4M,Ana Weiss,3,4\nCastellan CSN-9A,Bo Lind,4,5\n"
RAIDERS = "Whippet WPT-2S\nRedoubt Battle Tank\n"
CHASSIS = ("Reeve", "Castellan", "Whippet", "Redoubt")


def on_cards(pdf):
    _, *cards = pdf_pages(pdf)
    return [name for name in CHASSIS if name in " ".join(cards)]


def test_three_games(run, phone, stats):
    Path("company.csv").write_text(COMPANY)
    Path("raiders.txt").write_text(RAIDERS)
    run("roster", "company.csv", "-o", "company-1.yaml")
    run("roster", "raiders.txt", "-o", "raiders-1.yaml")
    run("roster", "company-1.yaml", "raiders-1.yaml", "--no-reference", "-o", "game-1.pdf")
    assert on_cards("game-1.pdf") == list(CHASSIS)

    # The first game: the Reeve loses armor and takes an engine hit, and the Whippet's pilot is killed.
    run("roster", "company-1.yaml", "raiders-1.yaml", "-o", "game-1.html")
    player = phone("game-1.html")
    player.go_to("Reeve RVE-4M")
    player.tap("Torso", "4", "Criticals ›")
    player.tap_mark("engine")
    player.go_to("Castellan CSN-9A")
    player.tap("Left arm", "2")
    player.go_to("Whippet WPT-2S")
    player.tap("Pilot hits", "Pilot hits: KIA")
    player.save("company-after.yaml", "Save company")
    player.save("raiders-after.yaml", "Save raiders")
    assert [unit["condition"]["state"] for unit in stats("raiders-after.yaml")] == ["destroyed", "fit"]

    # Only armor is mended, and the dead stay dead. The Castellan is as it was, so its card still serves.
    run("roster", "company-after.yaml", "--repair", "armor", "-o", "company-2.yaml")
    run("roster", "raiders-after.yaml", "--repair", "all", "-o", "raiders-2.yaml")
    assert [unit["condition"]["marked"] for unit in stats("company-2.yaml")] == [{"engine": 1}, {}]
    assert stats("raiders-2.yaml")[0]["condition"]["state"] == "destroyed"
    since = ("--since", "company-1.yaml", "--since", "raiders-1.yaml")
    run("roster", "company-2.yaml", "raiders-2.yaml", *since, "--no-reference", "-o", "game-2.pdf")
    assert on_cards("game-2.pdf") == ["Reeve"]

    # The second game: the tank is immobilised, and changes sides.
    run("roster", "company-2.yaml", "raiders-2.yaml", "-o", "game-2.html")
    player = phone("game-2.html")
    player.go_to("Redoubt Battle Tank")
    player.tap("Motive")
    player.tap_mark("motive")
    company = yaml.safe_load(Path(player.save("company-3.yaml", "Save company")).read_text("utf-8"))
    raiders = yaml.safe_load(Path(player.save("raiders-3.yaml", "Save raiders")).read_text("utf-8"))
    company["units"].append(raiders["units"].pop() | {"notes": "Salvaged at the ford"})
    raiders["units"].append("Whippet WPT-2S")
    Path("company-3.yaml").write_text(yaml.safe_dump(company))
    Path("raiders-3.yaml").write_text(yaml.safe_dump(raiders))

    # The third game needs the salvage, and the raiders' new 'Mech.
    since = ("--since", "company-2.yaml", "--since", "raiders-2.yaml")
    run("roster", "company-3.yaml", "raiders-3.yaml", *since, "--no-reference", "-o", "game-3.pdf")
    assert on_cards("game-3.pdf") == ["Whippet", "Redoubt"]
    assert "Salvaged at the ford" in pdf_pages("game-3.pdf")[1]
    assert stats("company-3.yaml")[2]["condition"]["marked"] == {"motive": 1}
