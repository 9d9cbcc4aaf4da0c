"""A 'Mech's card loads only the reader of its own format, and only a 'Mech's rules."""

import subprocess
import sys

import pytest

from generator.model.resources import DESIGNS
from tests.support.megamek_files import mtf

LIST_MODULES = (
    "import atexit, sys; from generator.cli.app import main;"
    "atexit.register(lambda: print(*sys.modules)); main()"
)
FORMATS = {"mtf", "yaml", "blk", "mul", "mekhq", "mekbay"}
OTHER_KINDS = {"aerospace", "battle_armor", "craft", "infantry", "protomech", "ships", "troops", "vehicle"}


def modules_in(package, loaded):
    prefix = f"generator.games.battletech.{package}."
    return {name.removeprefix(prefix) for name in loaded if name.startswith(prefix)}


@pytest.mark.parametrize("suffix", ["mtf", "yaml"])
def test_a_mechs_card_loads_no_other_reader(tmp_path, suffix):
    design = tmp_path / f"design.{suffix}"
    design.write_bytes(mtf().encode() if suffix == "mtf" else (DESIGNS / "ground/reeve.yaml").read_bytes())
    command = [sys.executable, "-c", LIST_MODULES, "cards", design, "-o", tmp_path / "card.pdf"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()

    assert modules_in("formats", loaded) & FORMATS == {suffix}
    assert not modules_in("formats.yaml", loaded) & OTHER_KINDS
    assert not modules_in("battle_value", loaded) & OTHER_KINDS
