"""A card's crossed boxes as Total Warfare's critical hits and supplies. `Condition.remains` has the rest."""

from collections import Counter

from generator.games.battletech.common.condition import SYSTEMS, as_battletech_condition, index_store_marks
from generator.games.battletech.override.condition import LEGS, TRACK_NAMES
from generator.model.damage import SUPPLIES
from generator.rules.condition import CREW
from generator.rules.profile import Profile

DOORS = "doors"


def count_native_criticals(profile: Profile) -> Counter[str]:
    """Count the hits on each system: those recorded as such, and one for each box on top of them."""
    marks = profile.condition.marks
    hits: Counter[str] = Counter()
    for system, count in as_battletech_condition(profile.condition).system_hits.items():
        hits[LEGS if system in TRACK_NAMES[LEGS] else system] += count
    del hits[CREW], hits["pilot"]
    for key, mark in marks.items():
        system = key.partition(".")[0]
        if (system in SYSTEMS and system != DOORS) or system == LEGS:
            hits[system] += mark.crossed - mark.native
    return +(hits | Counter(as_battletech_condition(profile.condition).fatal_hits))


def count_lost_doors(profile: Profile) -> Counter[str]:
    """Count the doors that are crossed off by their kind of bay, on this card or on another of the unit's."""
    marks, lost = profile.condition.marks, Counter[str]()
    keys = list(profile.condition.keys_under(DOORS))
    for key in keys:
        lost[key.partition(".")[2]] = marks[key].crossed - marks[key].native
    written = profile.unit.damage.marks.get(DOORS)
    if isinstance(written, dict) and not keys:
        lost.update({kind: int(count) for kind, count in written.items() if str(count).isdecimal()})
    return +lost


def count_supplies_left(profile: Profile) -> dict[str, int]:
    """Give what is left of each supply that is not full."""
    left, condition = dict(profile.unit.damage.left), profile.condition
    for supply in SUPPLIES:
        if (mark := condition.marks.get(f"{supply}_left")) and mark.crossed:
            left[supply] = mark.left
        elif mark:
            left.pop(supply, None)
    return left


def count_stores_left(profile: Profile) -> dict[str, int]:
    """Count the stores that are still aboard, by their keys."""
    return {store: mark.left for store, mark in index_store_marks(profile.condition).items() if mark.left}
