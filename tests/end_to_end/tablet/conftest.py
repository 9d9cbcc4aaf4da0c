import json
from pathlib import Path

import pytest

from tests.support.player import ChromiumGlass, Player


@pytest.fixture
def phone(browser):
    """Opens tablet files on a phone with no network. It fails on a script error or on any request."""
    faults = []
    screen = {"width": 390, "height": 760}
    with browser.new_context(viewport=screen, has_touch=True, is_mobile=True, offline=True) as context:
        context.on("weberror", lambda failure: faults.append(failure.error))
        context.on("console", lambda said: said.type == "error" and faults.append(said.text))
        context.on("request", lambda sent: sent.url.startswith(("file:", "blob:")) or faults.append(sent.url))
        yield lambda name: Player(ChromiumGlass(context.new_page()), Path(name))
    assert not faults


@pytest.fixture
def run(cardwright):
    def succeed(*arguments):
        result = cardwright(*arguments)
        assert result.code == 0, result.err
        return result

    return succeed


@pytest.fixture
def stats(run):
    return lambda file: [json.loads(line) for line in run("stats", file, "--json").out.splitlines()]
