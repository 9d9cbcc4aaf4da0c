"""A card without stores loads none of the rules of a missile attack."""

import subprocess
import sys

import pytest

from generator.model.resources import DESIGNS

LIST_MODULES = (
    "import atexit, sys; from generator.cli.app import main;"
    "atexit.register(lambda: print(*sys.modules)); main()"
)
PACKAGE = "generator.games.battletech.missiles."


@pytest.mark.parametrize("design", ["reeve", "redoubt-tank", "harrow-strike-fighter"])
def test_a_card_without_stores_loads_no_attack_rules(tmp_path, design):
    arguments = ["cards", DESIGNS / "ground" / f"{design}.yaml", "-o", tmp_path / "card.pdf"]
    command = [sys.executable, "-c", LIST_MODULES, *arguments]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()

    assert "generator.games.battletech.common.condition" in loaded
    missile_modules = {name.removeprefix(PACKAGE) for name in loaded if name.startswith(PACKAGE)}
    assert missile_modules <= {"figures", "load", "profile"}
