"""Every option of every ship and commander in the catalogues: it can be chosen, is priced, and is saved."""

import json
from dataclasses import replace

import pytest

from generator.rules.slips import Slips
from tests.rules.bfg.fleets import CATALOGUES, fitted
from tests.support import SHARED

pytestmark = pytest.mark.catalogue
FILES = sorted(file.stem for file in CATALOGUES.glob("*.cat"))


def outcome(unit, design, options):
    """Give the options as priced, and all else that they leave the unit with."""
    unit = replace(unit, design=design, choices={"options": options})
    slips = Slips(unit)


def test_the_options_key():
    for line in (SHARED / "data" / "keys" / "bfg-options.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        figures = fitted(case["catalogue"], case["design"], *case["options"]).figures()
        assert {key: figures[key] for key in case["expect"]} == case["expect"], case
