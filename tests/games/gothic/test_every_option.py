"""Every option of every ship and commander in the catalogues: it can be chosen, is priced, and is saved."""

import json
from dataclasses import replace

import pytest

from generator.formats.yaml.writer import to_yaml
from generator.games.gothic.fitting.commanders import equip_commander
from generator.games.gothic.fitting.equip import equip_ship
from generator.games.gothic.fitting.options import name_offers
from generator.games.gothic.model.designs import GothicShip
from generator.games.gothic.schema.export import build_design_data
from generator.rules.rejected_values import RejectedValues
from tests.support.gothic_fleets import CATALOGUES, fitted, units
from tests.support.paths import SHARED
from tests.support.units import unit_of

pytestmark = pytest.mark.catalogue
FILES = sorted(file.stem for file in CATALOGUES.glob("*.cat"))


def outcome(unit, design, options):
    """Give the options as priced, and all else that they leave the unit with."""
    unit = replace(unit, design=design, choices={"options": options})
    rejections = RejectedValues(unit)
    if isinstance(design, GothicShip):
        ship = equip_ship(unit, rejections)
        result = ship.options, ship._replace(hull=[text or "-" for text in ship.hull[:-1]])
    else:
        commander = equip_commander(unit, rejections)
        result = commander.fitted, list(commander.purchases.list_effects(""))
    assert not rejections.problems, (design.name, options)
    return result


def reopened(design):
    return unit_of(to_yaml(build_design_data(design))).design


@pytest.mark.parametrize("file", FILES)
def test_each_option_is_chosen_priced_and_saved(file):
    for unit in units(file):
        design, saved = unit.design, reopened(unit.design)
        assert outcome(unit, saved, []) == outcome(unit, design, [])
        for name, offer in name_offers(design.fit):
            option = offer.option
            repeats = (option.most or 0) > 1 and offer.parent.most != 1
            asked = [name] * (2 if repeats else 1)
            priced, rest = outcome(unit, design, asked)
            bought = [each for each in priced if each.name == option.name]
            assert sum(each.times for each in bought) >= len(asked), (design.name, name)
            if not option.changes and all(effect.figure != "points" for effect in option.effects):
                assert option.points in [each.points / each.times for each in bought], (design.name, name)
            assert outcome(unit, saved, asked) == (priced, rest), (design.name, name)


def test_the_options_key():
    for line in (SHARED / "data" / "keys" / "bfg-options.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        figures = fitted(case["catalogue"], case["design"], *case["options"]).figures()
        assert {key: figures[key] for key in case["expect"]} == case["expect"], case
