"""The front of one card loads only the code and the tables that its own kind needs."""

import subprocess
import sys

import pytest

from generator.model.resources import DESIGNS

# Prints each of our tables as it is read, and at the end each module that was imported.
LIST_LOADED = """
import atexit, pathlib, sys
from generator.cli.app import main

def note_table(event, arguments):
    if event == "open" and (path := pathlib.Path(str(arguments[0]))).parts[-3:-1] == ("override", "data"):
        print(path.name)

sys.addaudithook(note_table)
atexit.register(lambda: print(*sys.modules))
main()
"""


def names_in(package, loaded):
    prefix = f"generator.games.battletech.{package}."
    return {name.removeprefix(prefix) for name in loaded if name.startswith(prefix)}


@pytest.mark.parametrize(
    ("sample", "converter", "bodies"),
    [("reeve", "mech", {"walkers", "limbs"}), ("redoubt-tank", "vehicle", {"vehicle"})],
)
def test_a_front_loads_nothing_of_other_kinds_or_of_the_back(tmp_path, sample, converter, bodies):
    design = DESIGNS / "ground" / f"{sample}.yaml"
    command = [sys.executable, "-c", LIST_LOADED, "cards", design, "-o", tmp_path / "card.pdf"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()

    assert names_in("override.converters", loaded) == {"common", converter}
    assert names_in("blocks.silhouette.bodies", loaded) == bodies
    assert not names_in("override", loaded) & {"back", "reference", "house", "shape_choices"}
    assert not names_in("missiles", loaded)
    assert "constants.yaml" in loaded
    assert "troops.yaml" not in loaded
