import subprocess
import sys
import unicodedata
from pathlib import Path, PureWindowsPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.pipeline.files.output import Writer, file_name
from tests.support.design_files import mech, write


@pytest.mark.parametrize(
    ("text", "name"),
    [
        *((device, f"_{device}") for device in ("CON", "nul.txt", "Aux .x", "COM¹", "CONIN$")),
        ("?con?", "_con"),
        ("Console", "Console"),
        ("", "unit"),
        ("Mk. II. . ", "Mk. II"),
        ("..", "unit"),
        ("C:\\AC/20?", "C-AC-20"),
        ("fdp.\u202eexe\x1b\x85\ud800\uffff", "fdp.exe"),
        ("two\nlines", "two lines"),
        ("Jose\u0301", "José"),
        ("龍" * 200, "龍" * 40),
    ],
    ids=ascii,
)
def test_file_names(text, name):
    assert file_name(text) == name


@given(st.text())
def test_any_text_is_one_visible_name_on_windows(text):
    name = file_name(text)
    assert PureWindowsPath(name).parts == (name,)
    assert name.isprintable()
    assert not {name[0], name[-1]} & {".", " "}


def test_names_that_some_system_takes_for_one_are_numbered():
    writer = Writer()
    names = ["Ré", unicodedata.normalize("NFD", "RÉ"), "ré (3)", "Ré.", "Ré (2)", "ı", "I"]
    stems = [writer.unused(Path(), name, ".pdf").stem for name in names]
    assert stems == ["Ré", "RÉ (2)", "ré (3)", "Ré (4)", "Ré (2) (2)", "ı", "I (2)"]


def test_printing_one_file_loads_neither_the_lock_nor_the_name_library(tmp_path):
    write(tmp_path, {"one.mtf": mech("Tomcat", "A")})
    script = (
        "import atexit, sys; from generator.cli.app import main; "
        "atexit.register(lambda: print({'filelock', 'pathvalidate'} & set(sys.modules))); main()"
    )
    command = [sys.executable, "-c", script, "cards", "one.mtf", "-o", "x.pdf"]
    assert subprocess.check_output(command, text=True).endswith("set()\n")
