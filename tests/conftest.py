import os
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from generator.cli.app import main
from generator.model.errors import DEBUG
from generator.render.layout.cards import Layout
from generator.render.output import reference
from tests.support.browser import CHROMIUM, chromium
from tests.support.paths import MEGAMEK

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


class Result(NamedTuple):
    code: int
    out: str
    err: str


def pytest_addoption(parser):
    parser.addoption(
        "--site", type=os.path.abspath, metavar="FOLDER", help="test the sites that .ci/site built"
    )


def pytest_runtest_setup(item):
    if item.get_closest_marker("catalogue") and not MEGAMEK.is_dir():
        pytest.skip("the reference data is not in ../shared")


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    """No test reads or changes the settings of whoever runs it, or writes into the checkout."""
    monkeypatch.setenv("CARDWRIGHT_HOME", str(tmp_path / ".cardwright"))
    monkeypatch.chdir(tmp_path)
    # Otherwise a fault of ours would pass for the exit code 1 that a test expects.
    monkeypatch.setenv(DEBUG, "1")


@pytest.fixture(autouse=True)
def pango_only_where_marked(request, monkeypatch):
    """Any other test runs as on a machine without Pango, so it cannot come to need it unnoticed."""

    def lack_pango():
        raise reference.PangoMissingError

    if not request.node.get_closest_marker("pango"):
        monkeypatch.setattr(reference, "import_weasyprint", lack_pango)
    elif not os.environ.get("CI"):
        try:
            reference.import_weasyprint()
        except reference.PangoMissingError:
            pytest.skip("Pango is not installed")


@pytest.fixture
def cardwright(capsys):
    """Run a command as a user would."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Result(stopped.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture(scope="module")
def browser():
    if not os.environ.get("CI"):
        pytest.importorskip("playwright", reason="Playwright is not installed: add --group browser")
        if CHROMIUM is None:
            pytest.skip("Chromium is not on PATH")
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def sites(request):
    """The folder with a `plain` site, and one that is `stocked` with designs and factions."""
    if not (folder := request.config.getoption("site")):
        pytest.skip("no site is built: see docs/development/site.md")
    return Path(folder)


@pytest.fixture
def print_template(tmp_path):
    def cards(template, **scope):
        (tmp_path / "own.yaml").write_text(template)
        return Layout(tmp_path).cards("own.yaml", scope)

    return cards
