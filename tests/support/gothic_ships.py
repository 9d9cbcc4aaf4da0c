"""Small ships of our own."""

import yaml

from generator.pipeline.conversion.converter import Converter
from tests.support.cards import cards_of, text_of
from tests.support.units import profile_of, unit_of

BAYS = [{"name": f"{side} launch bays", "strength": 2} for side in ("Port", "Starboard")]
BATTERY = {"name": "Dorsal weapons battery", "range": 30, "strength": 6, "arc": "left/front/right"}
TUBES = {"name": "Prow torpedoes", "range": 30, "strength": 6, "arc": "front"}
CRUISER = {
    "kind": "bfg_ship",
    "name": "Heron",
    "faction": "Imperial Navy",
    "points": 220,
    "type": "Cruiser",
    "hits": 8,
    "speed": 20,
    "turns": 45,
    "shields": 2,
    "armour": "5+",
    "turrets": 3,
    "armament": [*BAYS, BATTERY, TUBES],
}
FRIGATE = CRUISER | {
    "name": "Wren",
    "type": "Escort",
    "hits": 1,
    "points": 35,
    "armament": [BATTERY | {"strength": 4}],
}


def roster(*entries):
    return yaml.dump({"kind": "roster", "units": list(entries)})


def ship(design=None, **entry):
    return profile_of(unit_of(roster({"design": CRUISER | (design or {}), **entry})))


def squadron(*ships, **entry):
    return Converter().convert(unit_of(roster({"squadron": "Gulls", "ships": list(ships), **entry})))


def printed(profile):
    return text_of(cards_of(profile))
