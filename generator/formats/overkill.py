"""Damage that is past what any unit can take: a seventh wound, or less than no armor left.

It is an error, and stays as typed. But it counts as the worst that there can be, so that no wreck prints
as a unit that is whole.
"""

import re
from dataclasses import replace
from typing import Any

from generator.model import limits
from generator.model.damage import SUPPLIES, Damage
from generator.model.errors import KeyPath, Problem
from generator.model.messages import MessageCode
from generator.model.roster import RosterEntry
from generator.model.unit import WOUNDS_PATH

DEAD = ("dead", "killed", "kia")
_NEGATIVE = re.compile(r"[-−]0*[1-9]\d*")


def count_overkill(entry: RosterEntry) -> RosterEntry:
    """Give the entry with a full track for each of its rejected values that goes past the end of one."""
    for path, value in entry.rejected.items():
        if (filled := _fill_track(entry, path, value)) is not entry:
            problems = tuple(_reword(problem, path) for problem in entry.problems)
            entry = replace(filled, problems=problems)
    return entry


def is_past_last_wound(rejected: Any) -> bool:
    """Tell whether a value that was rejected as a pilot's wounds says that they are dead."""
    text = str(rejected).strip()
    return text.isdecimal() or text.lower() in DEAD


def _fill_track(entry: RosterEntry, path: KeyPath, value: Any) -> RosterEntry:
    text, damage = str(value).strip(), entry.damage
    if path == WOUNDS_PATH and is_past_last_wound(value):
        return replace(entry, pilot=entry.pilot._replace(hits=limits.PILOT_HITS))
    if not (_NEGATIVE.fullmatch(text) and isinstance(damage, Damage)):
        return entry
    match path:
        case ("damage", "armor_left", str(location)):
            return replace(entry, damage=replace(damage, armor_left={**damage.armor_left, location: 0}))
        case ("damage", "structure_left", str(location)):
            structure_left = {**damage.structure_left, location: 0}
            return replace(entry, damage=replace(damage, structure_left=structure_left))
        case ("damage", str(key)) if (supply := key.removesuffix("_left")) in SUPPLIES:
            return replace(entry, damage=replace(damage, left={**damage.left, supply: 0}))
    return entry


def _reword(problem: Problem, path: KeyPath) -> Problem:
    """Have the problem about this value say that the value counts."""
    if problem.place.path[-len(path) :] != path or problem.fills_track:
        return problem
    return problem._replace(remedy=MessageCode.TRACK_FILLED(remedy=problem.remedy))
