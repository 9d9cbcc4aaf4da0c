"""What a unit's equipment is known to do."""

import re
from collections.abc import Iterator
from functools import lru_cache

from generator.games.battletech.override.back.subject import CardBackContext
from generator.games.battletech.override.play import load_play_data
from generator.rules.wording import Rule, gather_rules

# The back leaves out the short word in brackets that ends some names, as in "Sneak Suit (IR)".
_QUALIFIER = re.compile(r" \((All|[A-Z]{1,3})\)")
# Weapons that have rules beyond their rows, by a word of their names.
_SPECIAL_WEAPON = re.compile(r"\b(Streak|i?Narc)\b")


def _list_equipment_rules(context: CardBackContext) -> tuple[Rule, ...]:
    """Give each item's effect, with those that have the same one together and the unknown last."""
    unknown = load_play_data()["unknown_equipment"]
    effects = [(name, _find_equipment_effect(name) or unknown) for name in _list_working_items(context)]
    effects.sort(key=lambda pair: pair[1] == unknown)
    return gather_rules((name, context.phrasebook.fill(effect)) for name, effect in effects)


def _list_working_items(context: CardBackContext) -> Iterator[str]:
    """Name the equipment that still works, and then the sorts of weapon that have rules of their own."""
    for entry in (*context.card.gear.official, *context.card.gear.other):
        if not entry.is_destroyed:
            yield _QUALIFIER.sub("", entry.name)
    for row in context.rows:
        for weapon in row.weapons:
            yield from _SPECIAL_WEAPON.findall(weapon)


@lru_cache(maxsize=512)
def _find_equipment_effect(name: str) -> str:
    known = (
        entry["does"] for entry in load_play_data()["equipment"] if name.startswith(tuple(entry["names"]))
    )
    return str(next(known, ""))
