"""A job spread over several processes gives just what one process gives."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import DESIGNS, pdf_pages

# Run apart from pytest, whose threads make it unsafe to fork.
PROGRAM = """
import os, sys
from generator.cli.app import main
from generator.pipeline import renderer
os.sched_getaffinity = lambda process: range({cores})
os.cpu_count = lambda: {cores}
renderer.PRINTING_SHARES.update(dict.fromkeys(renderer.PRINTING_SHARES, 2))
main()
"""


def run(cores, *arguments):
    command = [sys.executable, "-c", PROGRAM.format(cores=cores), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


@pytest.fixture
def designs(tmp_path):
    folder = shutil.copytree(DESIGNS / "ground", tmp_path / "designs")
    (folder / "empty.blk").write_text("")
    (folder / "odd.yaml").write_text((folder / "petrel.yaml").read_text().replace("Laser", "Lazor"))
    return Path(shutil.make_archive("designs", "zip", folder))


def test_the_pdf_and_the_messages_are_the_same(designs):
    alone, together = (run(cores, "cards", designs, "-o", f"{cores}/cards.pdf") for cores in (1, 2))
    assert Path("1/cards.pdf").read_bytes() == Path("2/cards.pdf").read_bytes()
    assert (together.returncode, together.stderr) == (1, alone.stderr)
    assert "empty.blk: The file is empty" in together.stderr
    assert "Unknown equipment" in together.stderr
    assert together.stdout == alone.stdout.replace("1/cards", "2/cards")


def test_split_files_are_drawn_by_the_workers(designs):
    run(2, "cards", designs, "--split", "-o", "split")
    assert len(list(Path("split").iterdir())) == len(list((DESIGNS / "ground").iterdir())) + 1
    assert "Aurochs" in pdf_pages(next(Path("split").glob("Aurochs*")))[0]
