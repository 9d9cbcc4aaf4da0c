import pytest

from tests.support.site import hosting, visiting


@pytest.fixture
def host(sites):
    with hosting(sites / "plain") as started:
        yield started


@pytest.fixture
def page(browser, host):
    with visiting(browser, host) as tab:
        yield tab


@pytest.fixture
def stocked(sites):
    with hosting(sites / "stocked") as started:
        yield started
