"""The page's `.mul` and CSV, and a squadron that prints as its fighters' own cards."""

import pytest

from tests.support.rosters import roster
from tests.support.web_visitor import REEVE


@pytest.mark.parametrize("ending", ["mul", "csv"])
def test_the_page_says_what_an_export_loses(visitor, ending):
    refit = "design:\n" + "".join(
        f"      {line}\n" for line in REEVE.replace("walk: ", "walk: 1").splitlines()
    )
    visitor.drop("roster", {"r.yaml": roster(f"{refit}    pilot: {{xp: 3}}")})
    visitor.file(f"/roster.{ending}")
    said = visitor.get("/roster").get_text()
    assert "cannot hold a design of your own" in said
    assert ("cannot hold experience" in said) == (ending == "mul")


def test_a_squadron_under_override_is_listed_and_printed_as_its_fighters(visitor):
    fighters = "[{design: Petrel PTL-3, damage: {armor: 1}}, {design: Petrel PTL-3, count: 2}]"
    visitor.drop("roster", {"r.yaml": roster(f"{{squadron: Gold, rules: override, fighters: {fighters}}}")})
    for at in ("units.0", "units.0.fighters.0", "units.0.fighters.1"):
        assert "Petrel" in visitor.get("/roster", at=at).get_text()
    assert "PTL-3 #3" in visitor.printed()
