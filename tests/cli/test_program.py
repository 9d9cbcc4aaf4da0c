"""The installed program, which ends abruptly."""

import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("design", "code", "lines"), [("Reeve RVE-4M", 0, (1, 0)), ("Reve RVE-4M", 1, (0, 1))]
)
def test_all_its_output_and_its_exit_code_get_through_a_pipe(design, code, lines):
    command = [sys.executable, "-c", "from generator.cli.app import run; run()", "stats", "--json", design]
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    done = subprocess.run(command, capture_output=True, text=True, env=buffered, check=False)
    assert done.returncode == code
    assert (done.stdout.count('"name": "Reeve RVE-4M"'), done.stderr.count("Did you mean")) == lines


def test_it_leaves_no_temporary_files(tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    command = [sys.executable, "-c", "from generator.cli.app import run; run()", "reference", "air-strike"]
    subprocess.run(command, capture_output=True, env={**os.environ, "TMPDIR": str(temporary)}, check=True)
    assert list(temporary.iterdir()) == []
