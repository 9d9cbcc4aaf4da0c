"""What becomes of a job when one of its processes is killed or interrupted."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.cards import pdf_pages
from tests.support.design_files import tank, write

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="needs signals, and both ways to start a worker"
)
either_start = pytest.mark.parametrize("fork", [True, False], ids=["forked", "spawned"])
# A spawned worker runs this file again, under another name.
PROGRAM = """
import os, signal, sys, time
from generator.cli.app import main
from generator.pipeline import workers
from generator.pipeline.printing import renderer
from generator.pipeline.conversion.job import Job

def read(job, asked, read=Job.read):
    {on_read}
    return read(job, asked)

Job.read, workers.CAN_FORK, workers.SPAWNING_COST = read, {fork}, 1
os.sched_getaffinity = lambda process: range(2)
renderer.UNITS_PER_WORKER[""] = 16
if __name__ == "__main__":
    main()
else:
    {on_spawn}
"""
STOPPED = "Stopped. No file is left half written.\n"
ANNOUNCE_AND_WAIT = "os.write(1, b'working\\n'); time.sleep(100)"


def start(folder, fork, on_read="pass", on_spawn="pass"):
    files = {f"designs/{number}.blk": tank(f"Brock{number}") for number in range(10, 42)}
    write(folder, files | {"program.py": PROGRAM.format(fork=fork, on_read=on_read, on_spawn=on_spawn)})
    command = [sys.executable, "program.py", "cards", "designs", "--paper", "card", "-o", "x.pdf"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, text=True, start_new_session=True, **pipes)


def wait_for_every_process(process):
    """The workers hold the pipes too, so these close only once all have ended."""
    _, err = process.communicate(timeout=60)
    return process.returncode, err


@either_start
def test_workers_end_when_the_main_process_is_killed(tmp_path, fork):
    process = start(tmp_path, fork, ANNOUNCE_AND_WAIT)
    assert [process.stdout.readline() for _ in range(2)] == ["working\n"] * 2
    process.kill()
    assert wait_for_every_process(process) == (-signal.SIGKILL, "")


@either_start
def test_a_workers_death_costs_the_input_in_hand(tmp_path, fork):
    die = "if asked.name.endswith(('13.blk', '40.blk')): os.kill(os.getpid(), signal.SIGKILL)"
    code, err = wait_for_every_process(start(tmp_path, fork, die))
    named = [line.partition(": The process that was working on this ended")[0] for line in err.splitlines()]
    assert (code, named) == (1, ["error: designs/13.blk", "error: designs/40.blk"])
    pages = pdf_pages(Path("x.pdf"))
    printed = [number for number in range(10, 42) if number not in (13, 40)]
    assert all(f"Brock{number}" in page for number, page in zip(printed, pages, strict=True))


def test_a_death_that_does_not_recur_costs_nothing(tmp_path):
    die = "if asked.name.endswith('13.blk') and not os.path.exists('died'): os.mkdir('died'); " + DIE
    assert wait_for_every_process(start(tmp_path, True, die)) == (0, "")
    assert len(pdf_pages(Path("x.pdf"))) == 32


@either_start
def test_ctrl_c_while_workers_work(tmp_path, fork):
    process = start(tmp_path, fork, ANNOUNCE_AND_WAIT)
    process.stdout.readline()
    os.killpg(process.pid, signal.SIGINT)
    assert wait_for_every_process(process) == (130, STOPPED)


def test_ctrl_c_while_workers_are_spawned(tmp_path):
    process = start(tmp_path, fork=False, on_spawn=ANNOUNCE_AND_WAIT)
    process.stdout.readline()
    os.killpg(process.pid, signal.SIGINT)
    assert wait_for_every_process(process) == (130, STOPPED)


def test_a_starting_worker_leaves_ctrl_c_to_the_main_process(tmp_path):
    process = start(tmp_path, fork=False, on_spawn="os.kill(os.getpid(), signal.SIGINT)")
    assert wait_for_every_process(process) == (0, "")


def test_an_error_that_stops_a_worker_stops_the_job_as_it_would_in_one_process(tmp_path):
    process = start(tmp_path, True, "raise __import__('generator.api').api.CardwrightError('No.', 'Stop.')")
    assert wait_for_every_process(process) == (1, "error: No. Stop.\n")


PACK_PROGRAM = """
import os, signal, time
from generator.cli.app import main
from generator.pipeline.printing import renderer

def lay_out(self, profile, lay_out=renderer.CardRenderer.lay_out):
    {on_card}
    return lay_out(self, profile)

renderer.CardRenderer.lay_out = lay_out
os.sched_getaffinity = lambda process: range(2)
renderer.UNITS_PER_WORKER[""] = 2
main()
"""
DIE = "os.kill(os.getpid(), signal.SIGKILL)"


def start_pack(folder, on_card="pass"):
    program = PACK_PROGRAM.format(on_card=on_card)
    roster = "kind: roster\nunits:\n" + "- tank.blk\n" * 5
    write(folder, {"tank.blk": tank("Brock"), "force.yaml": roster, "program.py": program})
    command = [
        sys.executable,
        "program.py",
        "roster",
        "force.yaml",
        "--no-reference",
        "--paper",
        "card",
        "-o",
        "x.pdf",
    ]
    return subprocess.Popen(command, text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def test_a_workers_death_costs_a_pack_one_unit(tmp_path):
    code, err = wait_for_every_process(start_pack(tmp_path, on_card=f"if profile.unit.number == 2: {DIE}"))
    summary, *cards = pdf_pages(Path("x.pdf"))
    assert (code, len(err.splitlines())) == (1, 1)
    assert "force.yaml, line 4: The process that was working on this ended" in summary
    assert all(f"#{number}" in card for number, card in zip((1, 3, 4, 5), cards, strict=True))


def test_a_packs_workers_end_when_the_main_process_is_killed(tmp_path):
    process = start_pack(tmp_path, ANNOUNCE_AND_WAIT)
    assert [process.stdout.readline() for _ in range(2)] == ["working\n"] * 2
    process.kill()
    assert wait_for_every_process(process) == (-signal.SIGKILL, "")
