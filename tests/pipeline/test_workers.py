"""A job spread over several processes gives just what one process gives."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from generator.model.errors import Place
from generator.pipeline import workers
from generator.pipeline.report import Report
from tests.support.cards import pdf_pages
from tests.support.paths import DESIGNS

# Run apart from pytest, whose threads make it unsafe to fork.
PROGRAM = """
import os, sys
from generator.cli.app import main
from generator.pipeline import workers
from generator.pipeline.printing import renderer
os.sched_getaffinity = lambda process: range({cores})
os.cpu_count = lambda: {cores}
renderer.UNITS_PER_WORKER.update(dict.fromkeys(renderer.UNITS_PER_WORKER, 2))
workers.CAN_FORK, workers.SPAWNING_COST = workers.CAN_FORK and {fork}, 1
main()
"""
either_start = pytest.mark.parametrize("fork", [True, False], ids=["forked", "spawned"])


def run(cores, *arguments, fork=True):
    command = [sys.executable, "-c", PROGRAM.format(cores=cores, fork=fork), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


@pytest.fixture
def designs(tmp_path):
    folder = shutil.copytree(DESIGNS / "ground", tmp_path / "designs")
    (folder / "empty.blk").write_text("")
    (folder / "odd.yaml").write_text((folder / "petrel.yaml").read_text("utf-8").replace("Laser", "Lazor"))
    return Path(shutil.make_archive("designs", "zip", folder))


@either_start
def test_the_pdf_and_the_messages_are_the_same(designs, fork):
    alone, together = (
        run(cores, "cards", designs, "-o", f"{cores}/cards.pdf", fork=fork) for cores in (1, 2)
    )
    assert Path("1/cards.pdf").read_bytes() == Path("2/cards.pdf").read_bytes()
    assert (together.returncode, together.stderr) == (1, alone.stderr)
    assert "empty.blk: The file is empty" in together.stderr
    assert "Unknown equipment" in together.stderr
    assert together.stdout == alone.stdout.replace("1/cards", "2/cards")


def test_split_files_are_drawn_by_the_workers(designs):
    run(2, "cards", designs, "--split", "-o", "split")
    assert len(list(Path("split").iterdir())) == len(list((DESIGNS / "ground").iterdir())) + 1
    assert "Aurochs" in pdf_pages(next(Path("split").glob("Aurochs*")))[0]


@pytest.fixture
def roster(designs):
    """In a zip, with a unit for each kind of message, and pictures that workers read from that zip."""
    folder = designs.with_suffix("")
    Image.effect_noise((300, 300), 50).save(folder / "mini.png")
    entries = [
        "{design: petrel.yaml, name: Crab 🦀, picture: mini.png}",
        "{design: reeve.yaml, status: destroyed}",
        "{design: aurochs.yaml, picture: lost.png}",
        "{design: bogle.yaml, status: reserve}",
        "{design: odd.yaml, count: 3, picture: mini.png}",
        "{design: sleet.yaml, name: Shrimp 🦐}",
        "empty.blk",
    ]
    (folder / "force.yaml").write_text(f"kind: roster\nunits: [{', '.join(entries)}]", "utf-8")
    return f"{shutil.make_archive('force', 'zip', folder)}/force.yaml"


@pytest.mark.parametrize(
    "command",
    [("roster", "--no-reference"), ("roster", "--no-reference", "--split"), ("cards",)],
    ids=" ".join,
)
@either_start
def test_one_roster_gives_the_same_files_and_messages(roster, command, fork):
    alone, together = (run(cores, *command, roster, "-o", f"{cores}/x.pdf", fork=fork) for cores in (1, 2))
    files = [{path.name: path.read_bytes() for path in Path(cores).iterdir()} for cores in "12"]
    assert files[0] and files[0] == files[1]
    assert (together.returncode, together.stderr) == (1, alone.stderr)
    assert all(words in together.stderr for words in ("U+1F980", "lost.png", "U+1F990"))
    assert together.stdout.split(" to ")[0] == alone.stdout.split(" to ")[0]


def test_where_there_are_no_processes_the_work_is_done_in_turn(monkeypatch):
    monkeypatch.setattr(workers, "HAS_PROCESSES", False)
    results = workers.map_in_workers(lambda item: [(item, os.getpid())], range(50), Report(), 1, Place)
    assert list(results) == [[(item, os.getpid())] for item in range(50)]
