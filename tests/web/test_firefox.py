"""One job from start to end in Firefox."""

import pytest

from tests.support import firefox as driver


@pytest.fixture
def firefox(tmp_path):
    with driver.firefox(tmp_path) as started:
        yield started


@driver.needs_firefox
def test_a_roster_is_built_tapped_printed_and_reopened(server, firefox):
    def find(selector):
        return firefox.find_element("css selector", f"body:not([aria-busy]) {selector}")

    address, _ = server
    firefox.set_window_rect(width=1400, height=900)
    firefox.navigate(f"{address}roster")
    find('[id=":name"]').send_keys("Foxes")
    find("#q").send_keys("reeve")
    find("#found-1").click()
    find("#to-play").click()
    find('.location[data-mark$="/left_arm"]').click()
    find(".key").click()
    find("#leave").click()
    assert "Damaged" in find("#list .row em").text
    find("#download").click()
    assert "Made Foxes.pdf: 1 card." in find("#said-preview .done").text
    find("#do-clear").click()
    find("#saved summary").click()
    find(".shelf .menu-item").click()
    assert "Damaged" in find("#list .row em").text
