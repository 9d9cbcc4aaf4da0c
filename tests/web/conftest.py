import shutil

import pytest

from generator.model.errors import DEBUG
from tests.support.browser import watching
from tests.support.server import serving
from tests.support.site import hosting, visiting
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


def pytest_generate_tests(metafunc):
    is_wanted = metafunc.definition.get_closest_marker("also_on_site") and metafunc.config.getoption("site")
    if is_wanted and "page" in metafunc.fixturenames:
        metafunc.parametrize("page", ["server", "site"], indirect=True)


@pytest.fixture
def page(browser, request):
    """A tab with no work, on a server or on the site."""
    if getattr(request, "param", "server") == "site":
        with hosting(request.getfixturevalue("sites") / "plain") as host, visiting(browser, host) as tab:
            yield tab
        return
    address, home = request.getfixturevalue("server")
    shutil.rmtree(home / "work", ignore_errors=True)
    with browser.new_context(base_url=address) as context, watching(context, address):
        context.set_default_timeout(15_000)
        yield context.new_page()
