"""A design with a history, written as a roster's entry."""

import json

from tests.support import profile_of, unit_of


def entry_profile(design, rules=None, **entry):
    roster = {"kind": "roster", "units": [{"design": design, **entry}]}
    return profile_of(unit_of(json.dumps(roster)), rules)


def verdict(profile):
    return profile.condition.state, profile.condition.reason
