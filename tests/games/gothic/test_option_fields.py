"""The option fields of the catalogues' ships and commanders."""

from dataclasses import replace

import pytest

from generator.games.gothic.fitting.purchases import make_purchases
from generator.games.gothic.form import build_sections, list_option_fields
from generator.rules.form import describe_price
from generator.rules.rejected_values import RejectedValues
from tests.support.gothic_fleets import units
from tests.support.gothic_ships import ship


@pytest.mark.catalogue
@pytest.mark.parametrize("file", ["Imperium", "Tyranid"])
def test_each_field_takes_its_own_option(file):
    for unit in units(file):
        for field in list_option_fields(unit):
            times = min(field.most, 2) if field.sort == "times" else 1
            asked = replace(unit, choices={"options": field.relist(times)})
            rejections = RejectedValues(asked)
            make_purchases(unit.design.fit, asked, rejections)
            (after,) = (each for each in list_option_fields(asked) if each.item == field.item)
            assert after.taken >= times, (unit.design.name, field.item)
            assert not rejections.problems


def test_the_form_quotes_the_price_that_a_refit_is_then_charged():
    entry = {"refits": ["torpedo_bombers"], "campaign": True}
    sections = build_sections(ship(**entry), None)
    (field,) = [each for section in sections for each in section.fields if each.item == "special_torpedoes"]
    charged = ship(**entry | {"refits": ["torpedo_bombers", "special_torpedoes"]})
    # 10% of the ship's 220 points, without the 40 of its other refit.
    assert (field.hint, charged.points) == (describe_price(22), 220 + 40 + 22)
