"""A roster's entry for every kind of unit under every ruleset."""

import json
from functools import cache

from generator.model.source import Source
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.job import Job
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.report import Report

STORES = {"torpedo": 1, "heat_seeking": 2, "bomb": 2}
ENTRIES = {
    "mech": {"design": "Reeve RVE-4M"},
    "quad": {"design": "Aurochs AUR-3F"},
    "protomech": {"design": "Bogle"},
    "tank": {"design": "Redoubt Battle Tank"},
    "vtol": {"design": "Darter Gunship"},
    "battle armor": {"design": "Picket Battle Armor"},
    "infantry": {"design": "Levy Gun Battery"},
    "conventional fighter": {"design": "Harrow Strike Fighter"},
    "loaded fighter": {"design": "Lammergeier LMG-7", "stores": STORES, "rules": "at2-missiles"},
    "grounded small craft": {"design": "Wherry Assault Boat", "rules": "override"},
    "grounded dropship": {"design": "Cairn (3015)", "rules": "override"},
    "fighter in space": {"design": "Lammergeier LMG-7", "stores": STORES, "rules": "override-space"},
    "small craft": {"design": "Wherry Assault Boat"},
    "dropship": {"design": "Cairn (3015)"},
    "jumpship": {"design": "Wayfarer JumpShip"},
    "warship": {"design": "Tribune Light Cruiser"},
    "station": {"design": "Tollgate Station"},
    "squadron": {
        "squadron": "Red",
        "fighters": [{"design": "Petrel PTL-3"}, {"design": "Lammergeier LMG-7"}],
    },
    "gothic ship": {"design": "Lantern Class Cruiser", "refits": ["special_torpedoes"]},
    "gothic carrier": {"design": "Rookery Class Carrier"},
    "escorts": {
        "squadron": "Knives",
        "ships": [{"design": "Gimlet Class Destroyer"}, {"design": "Gimlet Class Destroyer"}],
    },
    "commander": {
        "design": {"kind": "bfg_commander", "name": "Admiral", "faction": "tau", "points": 50, "rerolls": 2}
    },
    "real-world vehicle": {"design": "Talbot MBT"},
    "aircraft": {"design": "Apache"},
    "launcher": {"design": "Type 45 Destroyer"},
    "radio": {"design": "Field Radio"},
}


def opened(text):
    report = Report()
    job = Job.on_disk(Converter(), (), report)
    (profile,) = job.profiles([LazyFile("game.yaml", lambda: Source("game.yaml", text.encode()))])
    assert report.problems == []
    return profile


def roster_text(entry):
    return json.dumps({"kind": "roster", "units": [entry]})


@cache
def fresh(name):
    return opened(roster_text(ENTRIES[name]))


def every_key(condition):
    own = [key for key, mark in condition.marks.items() if mark.size]
    members = enumerate(condition.members)
    return own + [f"{condition.members_key}.{n}.{key}" for n, member in members for key in every_key(member)]
