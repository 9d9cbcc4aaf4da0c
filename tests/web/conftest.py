import shutil

import pytest

from generator.model.errors import DEBUG
from tests.support.server import serving
from tests.support.web_visitor import Visitor


@pytest.fixture
def visitor():
    return Visitor()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(DEBUG, "1")
        with serving(home) as address:
            yield address, home


@pytest.fixture
def page(browser, server):
    """A tab on a server with no work. It fails on a script error or on a breach of the page's policy."""
    address, home = server
    shutil.rmtree(home / "work", ignore_errors=True)
    faults = []
    with browser.new_context(base_url=address) as context:
        context.on("weberror", lambda failure: faults.append(failure.error))
        context.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
        context.on("request", lambda sent: address[:-1] in sent.url or faults.append(sent.url))
        context.set_default_timeout(15_000)
        yield context.new_page()
    assert not faults
