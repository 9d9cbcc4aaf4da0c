"""Names that another process looks up print just as the command's own would."""

import subprocess
import sys
from pathlib import Path

import pytest

from generator.pipeline.library import look_ahead
from tests.pipeline.made_up_files import tank, write


@pytest.mark.parametrize(
    "names", [["Brock I", "Reeve RVE-4M"], ["brock-i"], ["Brock I", "Brok II"], ["Broken"]]
)
def test_the_cards_and_the_messages_are_the_same(cardwright, tmp_path, monkeypatch, names):
    write(tmp_path / "mine", {"a.blk": tank("Brock", "I"), "Broken.blk": "<UnitType>\nTank"})
    arguments = ["cards", *names, "--library", "mine", "-o", "x.pdf"]
    ahead = subprocess.run(
        [sys.executable, "-m", "generator", *arguments], capture_output=True, text=True, check=False
    )
    pdf = Path("x.pdf")
    printed = pdf.exists() and pdf.read_bytes()
    pdf.unlink(missing_ok=True)
    monkeypatch.setattr(look_ahead, "MOST_NAMES", 0)
    assert cardwright(*arguments) == (ahead.returncode, ahead.stdout, ahead.stderr)
    assert (pdf.exists() and pdf.read_bytes()) == printed
    assert bool(printed) == (names != ["Broken"])
