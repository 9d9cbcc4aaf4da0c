"""`--since` prints a card again when a file that the roster only names has changed."""

import os
from pathlib import Path

import pytest

from tests.support.design_files import roster, write
from tests.support.paths import DESIGNS

REEVE = (DESIGNS / "ground/reeve.yaml").read_text("utf-8")
UNIT = "kind: unit\ndesign: Petrel PTL-3\n"
CHANGES = {"own.yaml": REEVE + "\nquirks: [easy_maintain]\n", "unit.yaml": UNIT + "damage: {nose: 1}\n"}


@pytest.mark.parametrize("was_printed", [True, False])
@pytest.mark.parametrize("changed", CHANGES)
def test_just_the_unit_whose_own_file_changed_is_printed(cardwright, tmp_path, changed, was_printed):
    listed = roster("own.yaml", "unit.yaml", "Aurochs AUR-3F")
    write(
        tmp_path, {"own.yaml": REEVE, "unit.yaml": UNIT, "old.yaml": listed, "new.yaml": listed + "\n# Later"}
    )
    for age, name in enumerate(("old.yaml", "own.yaml", "unit.yaml"), 1):
        os.utime(name, (0, Path(name).stat().st_mtime - 60 * age))
    if was_printed:
        cardwright("roster", "old.yaml", "--no-reference")
    since = ("roster", "new.yaml", "--since", "old.yaml", "--no-reference")
    assert "and 0 cards " in cardwright(*since).out
    write(tmp_path, {changed: CHANGES[changed]})
    assert "and 1 card " in cardwright(*since).out
