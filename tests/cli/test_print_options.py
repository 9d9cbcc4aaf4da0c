"""Every print option is declared once, reaches every front end, and is never passed over in silence."""

from pathlib import Path

import pytest

PETREL = "Petrel PTL-3"


@pytest.mark.parametrize(
    ("command", "option"),
    [
        (("squadron", PETREL, PETREL, "--json", "-o", "x.pdf"), "--output"),
        (("squadron", PETREL, PETREL, "--json", "--backs"), "--backs"),
        (("roster", "campaign", "-o", "x.yaml", "--mono"), "--mono"),
        (("roster", "campaign", "-o", "x.csv", "--split"), "--split"),
        (("roster", "campaign", "-o", "x.html", "--page-per-force"), "--page-per-force"),
        (("cards", PETREL, "-o", "x.html", "--paper", "a4"), "--paper"),
        (("cards", PETREL, "-o", "x.html", "--split"), "--split"),
    ],
)
def test_an_option_that_would_do_nothing_is_refused(cardwright, command, option):
    result = cardwright(*command)
    assert result.code == 2
    assert f"{option}: it does nothing for" in result.err
    assert not list(Path().glob("x.*"))
