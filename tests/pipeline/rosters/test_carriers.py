"""`aboard` stays with the same unit through every edit of the web page, and cannot go round in a circle."""

import json
import random

import pytest

from generator.web.work.converted_draft import ConvertedDraft
from generator.web.work.drafts import open_draft
from tests.support.design_files import roster, write
from tests.support.web_visitor import Visitor

SHIP, FIGHTER = "Cairn (3015)", "Petrel PTL-3"


def opened(units, **keys):
    visitor = Visitor()
    visitor.drop("roster", {"r.yaml": json.dumps({"kind": "roster", "units": units, **keys})})
    return visitor


def list_passengers(visitor):
    """For each carrier's captain, the pilots aboard."""
    work = visitor.state.store.load()
    review = ConvertedDraft(open_draft(work, "roster"), visitor.state.job(work))
    units = [review.profile(node).unit for node in review.entries]
    assert not [warning for unit in units for warning in unit.warnings if "aboard" in warning]
    return [
        (unit.pilot.name, [each.pilot.name for each in unit.passengers]) for unit in units if unit.passengers
    ]


@pytest.mark.parametrize("name", ["", "Fury"])
@pytest.mark.parametrize("seed", range(4))
def test_a_passenger_stays_on_its_carrier_through_any_edits(name, seed):
    chance = random.Random(seed)
    visitor = opened(
        [
            {"design": FIGHTER, "pilot": "Al", "aboard": name or SHIP},
            {"design": SHIP, "name": name, "pilot": "Hale"},
            {"design": "Wherry Assault Boat"},
        ]
    )
    for number in range(4):
        at = f"units.{chance.randrange(1, 3)}"
        match chance.choice(["copy", "rename", "unname", "namesake", "count", "drop"]):
            case "copy":
                visitor.edit("roster", "copy", at)
            case "rename":
                visitor.set("roster", at, "name", f"Name {number}")
            case "unname":
                visitor.set("roster", at, "name", "")
            case "namesake":
                visitor.set("roster", at, "name", visitor.saved()["units"][0]["aboard"])
            case "count":
                visitor.set("roster", at, "count", "2")
            case "drop":
                visitor.drop("roster", {"u.yaml": f"kind: unit\ndesign: {SHIP}"})
        assert list_passengers(visitor) == [("Hale", ["Al"])]
        first, carrier = visitor.saved()["units"][:2]
        assert first["aboard"] == carrier.get("name", SHIP)


def test_a_copied_force_has_its_passengers_on_its_own_carrier():
    force = {
        "name": "One",
        "units": [{"design": SHIP, "name": "Fury"}, {"design": FIGHTER, "aboard": "Fury"}],
    }
    visitor = opened([], forces=[force])
    visitor.edit("roster", "copy", "forces.0")
    pairs = [(each["units"][0]["name"], each["units"][1]["aboard"]) for each in visitor.saved()["forces"]]
    assert pairs == [("Fury", "Fury"), ("Fury (2)", "Fury (2)")]


def test_a_circle_is_an_error_for_just_those_in_it(cardwright, tmp_path):
    ships = (
        f"{{design: {SHIP}, name: {name}, aboard: {carrier}}}" for name, carrier in ("AB", "BA", "CA", "DD")
    )
    write(tmp_path, {"r.yaml": roster(*ships)})
    code, out, err = cardwright("stats", "r.yaml", "--json")
    assert (code, err.count("cannot be aboard")) == (1, 3)
    assert ["errors" in json.loads(line) for line in out.splitlines()] == [True, True, False, True]


def test_a_misspelt_carrier_gets_a_short_message_however_long_the_roster(cardwright, tmp_path):
    units = [f"{{design: {FIGHTER}, name: Wing {n}, aboard: Zzyzx}}" for n in range(60)]
    write(
        tmp_path,
        {
            "r.yaml": roster(
                f"{{design: {SHIP}, name: Fury}}", f"{{design: {FIGHTER}, aboard: Furry}}", *units
            )
        },
    )
    err = cardwright("stats", "r.yaml", "--json").err
    assert 'Did you mean "Fury"?' in err
    assert max(map(len, err.splitlines())) < 200
