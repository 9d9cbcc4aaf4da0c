"""Each test brings about on any system what goes wrong by itself on Windows."""

import errno
import io
import mimetypes
import os
import shutil
import socket
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import typer.core

from generator.cli.app import main
from generator.model.errors import DEBUG
from tests.support.cards import pdf_pages
from tests.support.paths import DESIGNS
from tests.support.web_visitor import Visitor


@pytest.fixture
def on_windows(monkeypatch):
    """Run a command from its real command line, with Typer taking the system for Windows."""
    monkeypatch.setattr(typer.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    shutil.copy(DESIGNS / "ground" / "reeve.yaml", "Mech A.yaml")
    shutil.copy(DESIGNS / "ground" / "whippet.yaml", "Mech [A].yaml")

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["cardwright", *arguments])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code

    return run


def test_brackets_are_part_of_a_name(on_windows):
    on_windows("cards", "Mech A.yaml", "-o", "Game 2.pdf")
    assert not on_windows("cards", "Mech [A].yaml", "-o", "Game [2].pdf")
    assert "Whippet" in pdf_pages("Game [2].pdf")[0]
    assert "Reeve" in pdf_pages("Game 2.pdf")[0]


def test_a_star_matches_inputs_and_a_tilde_is_the_users_folder(on_windows, monkeypatch, tmp_path):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert not on_windows("cards", "Mech*.yaml", "-o", "~/both.pdf")
    assert all(name in pdf_pages("both.pdf")[0] for name in ("Reeve", "Whippet"))


def test_a_closed_pipe_that_is_called_an_invalid_argument_ends_the_command_quietly(capsys, monkeypatch):
    class ClosedPipe(io.StringIO):
        def write(self, text):
            if text:
                raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.delenv(DEBUG)
    monkeypatch.setattr(sys, "stdout", ClosedPipe())
    with pytest.raises(SystemExit):
        main(["stats", "Reeve RVE-4M", "Petrel PTL-3"])
    assert capsys.readouterr().err == ""


def test_a_busy_port_is_named_though_the_system_has_no_words_for_it(cardwright, monkeypatch):
    monkeypatch.setattr(os, "strerror", lambda number: "Unknown error")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cardwright("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert "is in use by another program" in result.err


def test_scripts_are_served_as_scripts_whatever_the_registry_says():
    mimetypes.add_type("text/plain", ".js")
    with Visitor().client.get("/static/app.js") as response:
        assert response.mimetype == "text/javascript"


@pytest.mark.parametrize("folder", ["OneDrive/Desktop/MegaMek-0.50", "OneDrive - Club/mekhq/mekhq-0.50"])
def test_megamek_is_found_in_onedrive(monkeypatch, tmp_path, folder):
    (tmp_path / folder / "data" / "mekfiles").mkdir(parents=True)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert Path(folder).name in Visitor().client.get("/library").text
