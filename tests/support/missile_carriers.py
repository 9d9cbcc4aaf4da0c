"""Craft that carry missiles, and their loadout cards."""

from fractions import Fraction

from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.model.errors import Place
from generator.model.house import NO_HOUSE_RULES
from generator.model.source import Source
from generator.model.unit import Pilot, Unit
from generator.pipeline.conversion.house_rules import read_house_rules
from tests.support.units import profile_of

PLACE = Place("wing.yaml", 7)


def carrier(tons=100, thrust=6, kind="fighter", *, gunnery=4, design=None, **stores):
    sides = ("left_wing", "right_wing") if "fighter" in kind else ("left", "right")
    craft = Craft(
        kind=BattleTechKind(kind),
        chassis="Tern",
        place=PLACE,
        tons=Fraction(tons),
        safe_thrust=thrust,
        structural_integrity=6,
        armor=dict.fromkeys(("nose", *sides, "aft"), 40),
        **design or {},
    )
    return Unit(design=craft, place=PLACE, stores=stores, pilot=Pilot(gunnery=gunnery))


def house(settings):
    return read_house_rules(Source("house.yaml", f"kind: house_rules\nat2-missiles: {{{settings}}}".encode()))


def loadout(unit, rules=NO_HOUSE_RULES):
    return profile_of(unit, "at2-missiles", house=rules).supplements["stores"]


def number_at(store, hexes, target=None, rules=NO_HOUSE_RULES, gunnery=4):
    """The card's target number, or None where there is no shot."""
    (row,) = loadout(carrier(gunnery=gunnery, **{store: 1}), rules).carried
    for band in row.bands:
        if band.first <= hexes <= band.last:
            return dict(band.other_targets)[target] if target else band.number
    return None
