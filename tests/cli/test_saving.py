"""`roster -o FILE.yaml`, and what the summary says of entries that fail."""

import json
from pathlib import Path

import pytest
import yaml

from tests.support import battlescribe_files as made_up
from tests.support.cards import pdf_pages
from tests.support.design_files import roster, write, zipped
from tests.support.mul_files import entity, mul
from tests.support.units import read

ROS = made_up.xml("roster", made_up.FLEET)
PETREL = "Petrel PTL-3"


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.ros", ROS),
        ("a.rosz", zipped({"a.ros": ROS})),
        ("a.json", json.dumps({"roster": made_up.FLEET})),
    ],
    ids=["ros", "rosz", "json"],
)
def test_a_battlescribe_roster_saved_as_yaml_prints_the_same_pack(cardwright, tmp_path, name, data):
    write(tmp_path, {name: data})
    saved = cardwright("roster", name, "-o", "saved/b.yaml")
    assert (saved.code, saved.out.splitlines()[-1]) == (0, f"Wrote the roster to {Path('saved/b.yaml')}.")
    effect, limits = saved.err.splitlines()
    assert "do not include the effect of Ram" in effect
    assert "its limits are not checked" in limits
    for file in (name, "saved/b.yaml"):
        assert cardwright("roster", file, "--no-reference").code == 0
    pages = pdf_pages("output/b.pdf")
    assert pages == pdf_pages("output/a.pdf")
    assert all(words in pages[0] for words in ("Łódź & <Sons>", "485"))


@pytest.mark.parametrize(
    "text",
    [
        "No",
        "null",
        "~",
        "007",
        "1e3",
        "12:30",
        "*a",
        "&a",
        "!!python/none",
        "a: b",
        "# c",
        "{x}",
        "- y",
        "<<",
        "=1+1",
        "'",
        "a\x1b",
    ],
)
def test_users_text_stays_text(cardwright, tmp_path, text):
    write(tmp_path, {"a.csv": f'Design,Pilot,Lance,Notes\n{PETREL},"{text}","{text}","{text}"\n'})
    assert cardwright("roster", "a.csv", "-o", "a.yaml").code == 0
    saved = Path("a.yaml").read_bytes()
    (unit,) = read(saved).units
    assert (unit.pilot.name, *unit.force, *unit.damage.notes) == (text,) * 3
    assert yaml.safe_load(saved)["forces"][0]["name"] == text


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("r.yaml", roster(PETREL, "{design: Reeve RVE-4M, pilot: {gunnery: good}}")),
        ("r.yaml", roster(PETREL, "{design: {kind: mech, name: Reeve, model: RVE-4M}}")),
        ("r.csv", f"Design,Gunnery\n{PETREL},3\nReeve RVE-4M,good\n"),
        ("r.mul", mul(entity("", "Petrel", "PTL-3"), entity('<pilot gunnery="good"/>', "Reeve", "RVE-4M"))),
    ],
    ids=["yaml", "inline", "csv", "mul"],
)
def test_the_summary_names_the_design_of_a_faulty_entry(cardwright, tmp_path, name, text):
    write(tmp_path, {name: text})
    assert cardwright("roster", name, "--no-reference").code == 1
    assert ": Reeve RVE-4M: " in pdf_pages("output/r.pdf")[0]
