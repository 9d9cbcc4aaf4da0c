"""Templates that users copied from 51223fb still print. It wrote every file in `format_2`: never edit them.

These tests, and those of `format_1`, are all that use the fields of which a view says that only stored
templates read them.
"""

import shutil
from pathlib import Path

import pytest

from generator.games.registry import RULESETS
from tests.support.paths import DESIGNS


@pytest.fixture(scope="module")
def templates(tmp_path_factory):
    folder = tmp_path_factory.mktemp("templates")
    shutil.unpack_archive(Path(__file__).parent / "format_2" / "templates.zip", folder)
    return folder


@pytest.mark.parametrize(
    "options", [[], ["--backs"], ["--size", "compact"], ["--size", "compact", "--backs"]], ids=" ".join
)
@pytest.mark.parametrize("folder", ["ground", "space", "missiles", "gothic", "real-world", "air-strike"])
def test_copied_templates_print_every_sample(cardwright, templates, folder, options):
    result = cardwright("cards", DESIGNS / folder, *options, "--templates", templates, "-o", "cards.pdf")
    assert result.code == 0, result.err


@pytest.mark.parametrize("rules", RULESETS)
def test_copied_templates_give_each_reference_sheet(cardwright, templates, tmp_path, rules):
    result = cardwright("reference", rules, "--templates", templates, "-o", "sheet.html")
    assert result.code == 0, result.err
    assert "<table" in (tmp_path / "sheet.html").read_text("utf-8")
