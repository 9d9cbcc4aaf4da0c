"""The program as a whole process."""

import os
import subprocess
import sys
import tomllib

import pytest

from tests.support.paths import ROOT


@pytest.mark.parametrize(
    ("design", "code", "lines"), [("Reeve RVE-4M", 0, (1, 0)), ("Reve RVE-4M", 1, (0, 1))]
)
def test_all_its_output_and_its_exit_code_get_through_a_pipe(design, code, lines):
    command = [sys.executable, "-c", "from generator.cli.app import main; main()", "stats", "--json", design]
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    done = subprocess.run(command, capture_output=True, text=True, env=buffered, check=False)
    assert done.returncode == code
    assert (done.stdout.count('"name": "Reeve RVE-4M"'), done.stderr.count("Did you mean")) == lines


def test_it_leaves_no_temporary_files(tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    command = [sys.executable, "-c", "from generator.cli.app import main; main()", "reference", "air-strike"]
    subprocess.run(command, capture_output=True, env={**os.environ, "TMPDIR": str(temporary)}, check=True)
    assert list(temporary.iterdir()) == []


def test_a_profiler_can_write_its_results(tmp_path):
    scripts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["scripts"]
    module, function = scripts["cardwright"].split(":")
    (script := tmp_path / "cardwright.py").write_text(f"import {module} as m; m.{function}()")
    command = [sys.executable, "-m", "cProfile", "-o", "profile", script, "stats", "--json", "Reeve RVE-4M"]
    subprocess.run(command, capture_output=True, check=True)
    assert (tmp_path / "profile").stat().st_size
