"""What a unit's equipment is known to do."""

import re
from collections.abc import Iterator
from functools import lru_cache

from generator.games.battletech.override.back.subject import Subject
from generator.games.battletech.override.equipment_line import DESTROYED, listed_equipment
from generator.games.battletech.override.play import play_data
from generator.rules.wording import Rule, gather_rules

# The front gives an item's place and count.
_PLACE_OR_COUNT = re.compile(r" (\((All|[A-Z]{1,3})\)|\[[\d.,]+\])")
# Weapons that have rules beyond their rows, by a word of their names.
_SPECIAL_WEAPON = re.compile(r"\b(Streak|i?Narc)\b")


def equipment_rules(unit: Subject) -> tuple[Rule, ...]:
    """Give each item's effect, with those that have the same one together and the unknown last."""
    unknown = play_data()["unknown_equipment"]
    effects = [(name, _effect(name) or unknown) for name in _working_items(unit)]
    effects.sort(key=lambda pair: pair[1] == unknown)
    return gather_rules((name, unit.words.fill(effect)) for name, effect in effects)


def _working_items(unit: Subject) -> Iterator[str]:
    lost = unit.card.condition.remains.lost_mounts
    for name in (*listed_equipment(unit.design, lost), *unit.card.other_equipment):
        if DESTROYED not in name:
            yield _PLACE_OR_COUNT.sub("", name)
    for row in unit.rows:
        yield from _SPECIAL_WEAPON.findall(row.full_name)


@lru_cache(maxsize=512)
def _effect(name: str) -> str:
    known = (entry["does"] for entry in play_data()["equipment"] if name.startswith(tuple(entry["names"])))
    return str(next(known, ""))
