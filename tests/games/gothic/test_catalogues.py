"""The rules' own examples, and faults of other tools, on the published catalogues."""

import json
from dataclasses import replace

import pytest

from generator.render.marks import Text
from tests.support.cards import cards_of, text_of
from tests.support.gothic_fleets import CATALOGUES, units
from tests.support.paths import SHARED
from tests.support.units import profile_of

pytestmark = pytest.mark.catalogue


def ship(file, name, **choices):
    return profile_of(replace(next(u for u in units(file) if name in u.design.name), choices=choices))


@pytest.mark.parametrize(
    ("file", "name", "expected"),
    [
        ("Chaos", "Styx", (6, 0, None, 60, 30)),
        ("Imperium", "Dictator", (4, 6, 20, 40, 20)),
        ("Eldar", "Eclipse", (4, 0, None, 60, 20)),
        ("Imperium", "Emperor", (8, 0, None, 80, None)),
        ("Imperium", "Retribution", (0, 9, 30, None, None)),
        ("Eldar", "Shadow Class", (0, 4, 40, None, None)),
        ("Tau", "Custodian", (6, 8, None, 90, None)),
        ("Orks", "Terror Ship", (4, 8, None, 40, 20)),
        ("Orks", "Gorbag", (8, 8, None, 80, None)),
        ("Orks", "Ork Hulk", (16, 36, None, 160, None)),
        ("Orks", "Zukov", (4, 8, None, None, 20)),
        ("Imperial Heresy Era", "Ramilies", (16, 9, 30, 160, None)),
    ],
)
def test_worked_prices(file, name, expected):
    found = ship(file, name)
    assert (found.launch_bays, found.torpedoes, *found.refits.values()) == expected


def test_the_key():
    for line in (SHARED / "data" / "keys" / "bfg.jsonl").read_text(encoding="utf-8").splitlines():
        expected = json.loads(line)
        (unit,) = (
            u for u in units(expected.pop("file").removesuffix(".cat")) if u.design.name == expected["name"]
        )
        figures = profile_of(unit).figures()
        assert {key: figures[key] for key in expected} == expected


def test_every_ship_prints():
    found = [unit for file in sorted(CATALOGUES.glob("*.cat")) for unit in units(file.stem)]
    # 288 profiles, of which six are a second armour for one class; and the Navy's four unlinked escorts.
    assert sum(unit.design.kind == "bfg_ship" for unit in found) == 282 + 4
    assert all(cards_of(profile_of(unit)) for unit in found)


def test_looted_torpedoes_open_the_refit_to_orks():
    looted = ship("Orks", "Terror Ship", options=["Looted Torpedos"], refits=["special_torpedoes"])
    assert looted.points == 185 + 40 + 20 + 20


def test_a_converted_carrier_has_no_bombers():
    assert ship("Chaos", "Devastation", options=["Thunderhawk Gunship"]).refits["torpedo_bombers"] is None


def test_sides_stay_separate_rows_and_a_figure_can_be_corrected():
    halved = {f"{side} launch bays": {"strength": "2"} for side in ("Port", "Starboard")}
    for choices, strength in (({}, "4"), ({"corrections": {"armament": halved}}, "2")):
        bays = [line for line in ship("Imperium", "Exorcist", **choices).armament if line.sort == "bay"]
        assert [(line.mount, line.strength) for line in bays] == [("port", strength), ("starboard", strength)]


def test_a_space_hulk_has_all_its_boxes():
    marks = cards_of(ship("Chaos", "Space Hulk"))[0].marks
    assert {str(hit) for hit in range(1, 41)} <= {mark.text for mark in marks if isinstance(mark, Text)}


def test_eldar_get_their_own_table():
    assert "Holofields lost" in text_of(cards_of(ship("Eldar", "Eclipse")))


def test_a_tyrant_has_torpedoes_or_a_nova_cannon():
    for options, sort in (
        ([], "torpedoes"),
        (["Prow Nova"], "nova_cannon"),
        (["Zealous Prow Nova"], "nova_cannon"),
    ):
        prow = [
            line.sort for line in ship("Imperium", "Tyrant", options=options).armament if line.mount == "prow"
        ]
        assert prow == [sort]
    (error,) = ship("Imperium", "Tyrant", options=["Prow Torpedoes", "Prow Nova"]).errors
    assert "cannot have both" in error
