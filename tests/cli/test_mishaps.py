"""When the machine or the user gets in the way, earlier files stay whole and the message is plain."""

import errno
import io
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from pathlib import Path

import pytest

from generator.cli.app import main
from generator.model.errors import DEBUG
from generator.pipeline.library import indexing, saved_folders
from generator.render.output.signature import sign
from tests.support.cards import pdf_pages
from tests.support.design_files import roster, tank, write

PETREL, CARDS, EARLIER = "Petrel PTL-3", Path("output/cards.pdf"), sign(b"%PDF-1.4 earlier startxref")
STOPPED = "Stopped. No file is left half written.\n"
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and resource limits")


@pytest.fixture(autouse=True)
def earlier(tmp_path, monkeypatch):
    monkeypatch.delenv(DEBUG)
    write(tmp_path, {CARDS: EARLIER, "t.blk": tank("Brock")})


def untouched():
    return {path: path.read_bytes() for path in CARDS.parent.iterdir()} == {CARDS: EARLIER}


def started(*arguments, before="", **streams):
    script = f"import os, sys\nfrom generator.cli.app import main\n{before}\nmain()"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", script, *arguments], text=True, **pipes | streams)


def ending(process):
    _, err = process.communicate()
    return process.returncode, err


def raising(error):
    def fail(*arguments):
        raise error

    return fail


@posix
def test_ctrl_c_while_the_program_loads():
    hook = "sys.addaudithook(lambda e, of: e == 'import' and of[0] == 'typer' and os.kill(os.getpid(), 2))"
    assert ending(started("cards", "t.blk", before=hook)) == (130, STOPPED)


@posix
def test_ctrl_c_in_the_middle_of_a_job(tmp_path):
    write(tmp_path, {"r.yaml": roster("{count: 1}", "{design: t.blk, count: 19000}")})
    with started("cards", "r.yaml") as process:
        assert "is missing" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert ending(process) == (130, STOPPED)
    assert untouched()


def test_ctrl_c_while_the_result_is_written(cardwright, monkeypatch):
    monkeypatch.setattr(Path, "replace", raising(KeyboardInterrupt))
    assert cardwright("cards", "t.blk") == (130, "", STOPPED)
    assert untouched()


def test_ctrl_c_while_indexing_leaves_the_library_as_it_was(cardwright, monkeypatch, tmp_path):
    saved_folders.save_folders([tmp_path / "old"])
    monkeypatch.setattr(indexing, "entries_in", raising(KeyboardInterrupt))
    assert cardwright("library", "add", "t.blk") == (130, "", STOPPED)
    assert saved_folders.saved_folders() == [tmp_path / "old"]


@posix
def test_a_full_disk():
    limit = "from resource import *; setrlimit(RLIMIT_FSIZE, (999, 999)); sys.dont_write_bytecode = True"
    code, err = ending(started("cards", PETREL, before=limit))
    assert (code, f"{CARDS}: This cannot be written" in err, "Make room on the disk" in err) == (
        1,
        True,
        True,
    )
    assert untouched()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("copies", [1, 99])
def test_a_full_disk_behind_standard_output_is_said_once(copies):
    with Path("/dev/full").open("w") as full:
        code, err = ending(started("stats", "--json", *["t.blk"] * copies, stdout=full))
    assert (code, err) == (1, "error: The system refused: No space left on device. Make room on the disk.\n")


@posix
@pytest.mark.parametrize("arguments", [["--json", "t.blk"], ["--json", *["t.blk"] * 99], ["t.blk"]], ids=len)
def test_a_closed_pipe_ends_the_run_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    assert ending(started("stats", *arguments, stdout=writing)) == (1, "")
    os.close(writing)


@pytest.mark.parametrize(
    ("step", "error", "remedy"),
    [
        ("write_bytes", PermissionError(errno.EACCES, "Permission denied"), "a folder that you may write to"),
        ("replace", PermissionError(errno.EACCES, "Access is denied", "a", None, "b"), "open in a viewer"),
    ],
    ids=["read-only folder", "held open on Windows"],
)
def test_a_result_that_cannot_be_replaced(cardwright, monkeypatch, step, error, remedy):
    monkeypatch.setattr(Path, step, raising(error))
    code, _, err = cardwright("cards", PETREL)
    assert (code, f"{CARDS}: This cannot be written" in err, remedy in err) == (1, True, True)
    assert untouched()


def test_a_name_that_the_system_refuses_is_no_fault_of_ours(cardwright):
    code, _, err = cardwright("cards", "t.blk", "-o", "x" * 300 + ".pdf")
    assert (code, "ran into a bug" in err) == (1, False)


@pytest.mark.parametrize("text", ["", "\0\0\0", "[" * 100_000, '{"format": 1, "places": [7]}'], ids=len)
def test_damaged_settings_are_named_and_kept_and_paths_still_print(cardwright, text):
    write(saved_folders.settings_file().parent, {"library.json": text})
    for command in (("cards", PETREL), ("library", "add", "t.blk")):
        code, _, err = cardwright(*command)
        assert (code, "library.json: The list of library folders is damaged" in err) == (1, True)
    assert saved_folders.settings_file().read_text("utf-8") == text
    assert cardwright("cards", "t.blk").code == 0


def test_two_runs_at_once_leave_one_whole_result():
    runs = [started("cards", PETREL), started("cards", PETREL, PETREL, PETREL)]
    assert [ending(run) for run in runs] == [(0, "")] * 2
    assert " ".join(pdf_pages(CARDS)).count(PETREL) in (1, 3)
    assert list(CARDS.parent.iterdir()) == [CARDS]


def save_folder(folder):
    with saved_folders.editing_folders() as folders:
        folders.append(folder)


def test_folders_added_at_once_are_all_kept(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(save_folder, [tmp_path / str(number) for number in range(16)]))
    assert len(saved_folders.saved_folders()) == 16


def test_a_run_waits_while_another_edits_the_library_and_goes_on_when_that_one_dies(tmp_path):
    hold = (
        "from generator.pipeline.library.saved_folders import editing_folders\n"
        "with editing_folders(): print(flush=True); input()"
    )
    with ThreadPoolExecutor(1) as pool, started(before=hold, stdin=subprocess.PIPE) as holder:
        holder.stdout.readline()
        waiting = pool.submit(save_folder, tmp_path)
        with pytest.raises(TimeoutError):
            waiting.result(timeout=0.3)
        holder.kill()
        waiting.result(timeout=30)
    assert saved_folders.saved_folders() == [tmp_path]


def test_a_lock_directory_left_by_an_earlier_release_does_no_harm(cardwright):
    saved_folders.settings_file().with_name("library.lock").mkdir(parents=True)
    assert cardwright("library", "add", "t.blk").code == 0
    assert saved_folders.saved_folders() == [Path("t.blk").resolve()]


def test_settings_that_cannot_be_written_are_named(cardwright, monkeypatch, tmp_path):
    monkeypatch.setenv("CARDWRIGHT_HOME", str(tmp_path / "t.blk" / "home"))
    code, _, err = cardwright("library", "add", "t.blk")
    assert (code, "library.json: This cannot be written" in err) == (1, True)


@pytest.mark.parametrize(
    "command",
    [
        ("cards", "t.blk", "mine.pdf", "-o", "mine.pdf"),
        ("cards", "t.blk", "--house-rules", "mine.pdf", "-o", "output/../mine.pdf"),
        ("roster", "t.blk", "--house-rules", "mine.pdf", "-o", "mine.pdf", "--no-reference"),
        ("squadron", PETREL, "--house-rules", "mine.pdf", "-o", "mine.pdf"),
        ("cards", "t.blk", "--house-rules", "Brock.pdf", "--split", "-o", "."),
        ("reference", "override", "--house-rules", "mine.html", "-o", "mine.html"),
        ("reference", "override", "--templates", "own", "-o", "own/override/reference.html"),
    ],
)
def test_a_result_never_replaces_an_input(cardwright, tmp_path, command):
    names = ("mine.pdf", "Brock.pdf", "mine.html", "own/override/reference.html")
    write(tmp_path, dict.fromkeys(names, "kind: house_rules"))
    code, _, err = cardwright(*command)
    assert (code, "This is one of the inputs" in err) == (1, True)
    assert {Path(name).read_text("utf-8") for name in names} == {"kind: house_rules"}


@posix
def test_nor_one_that_is_reached_through_a_link(cardwright, tmp_path):
    write(tmp_path, {"mine.pdf": tank("Brock")})
    Path("link.blk").symlink_to("mine.pdf")
    assert cardwright("cards", "link.blk", "-o", "mine.pdf").code == 1
    assert Path("mine.pdf").read_text("utf-8") == tank("Brock")


def test_a_unit_cannot_take_the_name_of_a_packs_other_files(cardwright, tmp_path):
    designs = {"a.blk": tank("Reference sheets"), "b.blk": tank("summary")}
    write(tmp_path, designs | {"r.yaml": roster(*designs)})
    assert cardwright("roster", "r.yaml", "--split", "--no-reference", "-o", "pack").code == 0
    assert {path.stem for path in Path("pack").iterdir()} == {
        "Summary",
        "summary (2)",
        "Reference sheets (2)",
    }


@pytest.mark.parametrize("code_page", ["cp437", "cp1252", "cp932", "ascii"])
@pytest.mark.parametrize("command", ["stats", "explain"])
def test_a_legacy_code_page_gets_all_the_text_and_no_direction_marks(tmp_path, code_page, command):
    write(tmp_path, {"t.blk": tank("O’Neil 🙂\u202e")})
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), code_page)) as out, pytest.raises(SystemExit) as stop:
        main([command, "t.blk"])
    out.seek(0)
    assert (stop.value.code, "O'Neil \\U0001f642?" in out.read().replace("’", "'")) == (0, True)
