"""The readings of play, as house rules set them."""

import re

import pytest

from generator.games.battletech.override.house import ReadingsSchema
from generator.games.battletech.override.tables import Readings
from generator.model.errors import CardwrightError
from tests.support.override_designs import card
from tests.support.paths import ROOT


def test_every_reading_has_a_setting():
    assert list(ReadingsSchema.model_fields) == list(Readings._fields)


@pytest.mark.parametrize("kind", ["mech", "vehicle", "fighter", "battle_armor", "infantry"])
def test_every_card_has_its_tables_distances(kind):
    assert card(kind).tables.readings.distances == ("1″", "3″", "12″", "21″", "more")
    own = card(kind, {"readings": {"range_limits": [1, 6, 12, 24, 36], "distance_unit": "Hexes"}})
    assert own.tables.readings.distances == ("1", "6", "12", "24", "36")
    assert own.tables.readings.jump_heat == 1


def test_ranges_that_do_not_rise_are_refused():
    with pytest.raises(CardwrightError, match="beyond the one before"):
        card("mech", {"readings": {"range_limits": [1, 12, 3, 21]}})


def test_the_manual_lists_every_setting():
    manual = (ROOT / "docs" / "reference" / "override-play.md").read_text(encoding="utf-8")
    assert re.findall(r"^\| `(\w+)` \|", manual, re.MULTILINE) == list(Readings._fields)
