"""Words what a unit's equipment does, the table's rulings that bear on it, and what is left to look up."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache

from generator.games.battletech.common.armor import load_special_armor_names
from generator.games.battletech.model.designs import Mech
from generator.games.battletech.model.equipment import find
from generator.games.battletech.model.mech_structure import LIMBS, QUAD
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.figures.equipment import WITH_PLACE
from generator.games.battletech.override.play.phrasebook import load_play_data
from generator.games.battletech.override.play.traits import list_unruled_traits
from generator.games.battletech.override.tables import load_labels
from generator.model.house import find_ruling
from generator.model.text import name_key
from generator.rules.wording import Phrasebook, Rule, gather_rules

# A name leaves out "Clan", and the short word in brackets that ends some, such as a location. That of a
# sneak suit tells one from another.
_QUALIFIER = re.compile(r"(?<!Sneak Suit) \((All|[A-Z]{1,3})\)|^Clan ")
# Weapons that have rules beyond their rows, by a word of their names.
_SPECIAL_WEAPON = re.compile(r"\b(Streak|i?Narc)\b")
# The gaps that a back names for a kind. Those of any 'Mech or vehicle are on the reference sheet alone.
GAPS_BY_KIND = {
    "fighter": "flier",
    "conventional_fighter": "flier",
    "small_craft": "flier",
    "battle_armor": "battle_armor",
    "infantry": "infantry",
}


def list_equipment_rules(card: OverrideCard, phrasebook: Phrasebook) -> tuple[Rule, ...]:
    """Give the known effects of a unit's items, then the rulings that bear on it, then what has no rule."""
    items, topics = list_working_items(card), list_open_topics(card)
    rulings = (
        Rule(f"{topic} (house ruling):", text)
        for topic, text in card.rulings.items()
        if _bears_on(topic, [*items, *topics])
    )
    known = word_known_items((name for name in items if not find_ruling(card.rulings, name)), phrasebook)
    gaps = map(Rule.with_colon, word_gaps(topics, card.rulings, phrasebook))
    return (*known, *rulings, *gaps)


def word_known_items(names: Iterable[str], phrasebook: Phrasebook) -> tuple[Rule, ...]:
    """Give the effect of each item that has a known one, with those that have the same together."""
    return gather_rules((name, phrasebook.fill(effect)) for name in names if (effect := _find_effect(name)))


def word_gaps(topics: Iterable[str], rulings: Mapping[str, str], phrasebook: Phrasebook) -> tuple[Rule, ...]:
    """Name in one rule the topics that have no ruling, if there are any."""
    unruled = [topic for topic in dict.fromkeys(topics) if not find_ruling(rulings, topic)]
    return (phrasebook.word_rule("gaps", topics=", ".join(unruled)),) if unruled else ()


def list_open_topics(card: OverrideCard) -> list[str]:
    """Name what this unit has or does that none of our sources gives a rule for."""
    design, items = card.unit.design, list_working_items(card)
    rows = [row for row in card.weapons if not row.destroyed]
    has = {
        GAPS_BY_KIND.get(card.kind): card.kind in GAPS_BY_KIND,
        "quad": isinstance(design, Mech) and LIMBS[design.config] == QUAD,
        "rapid_fire": any("RF" in row.tags for row in rows),
        "heat_damage": any(row.figure.heat for row in rows),
        "masc": "MASC" in items,
    }
    topics = [topic for key, gaps in load_play_data()["gaps"].items() if has.get(key) for topic in gaps]
    return [*(name for name in items if not _find_effect(name)), *topics, *list_unruled_traits(card)]


def list_working_items(card: OverrideCard) -> list[str]:
    """Name the equipment that still works, and then the sorts of weapon that have rules of their own."""
    entries = (entry for entry in (*card.gear.official, *card.gear.other) if not entry.is_destroyed)
    names = [_QUALIFIER.sub("", entry.plain_name) for entry in entries]
    weapons = " ".join(weapon for row in card.weapons if not row.destroyed for weapon in row.weapons)
    return list(dict.fromkeys([*names, *_SPECIAL_WEAPON.findall(weapons)]))


@lru_cache(maxsize=512)
def _find_effect(name: str) -> str:
    """Find what play.yaml says an item does, by the start of its name. Give "" if it is not there."""
    known = (
        entry["does"] for entry in load_play_data()["equipment"] if name.startswith(tuple(entry["names"]))
    )
    return str(next(known, ""))


def _bears_on(topic: str, own: Iterable[str]) -> bool:
    """Tell whether a ruling belongs on a unit's back: it is about any unit, or this one's `own`."""
    words = re.compile(rf"(?<!\w){re.escape(topic)}(?!\w)", re.IGNORECASE)
    if any(words.search(name) or name_key(name) == name_key(topic) for name in own):
        return True
    return name_key(topic) not in _index_narrow_topics() and find(topic) is None


@cache
def _index_narrow_topics() -> frozenset[str]:
    """Gather the keys of the topics that only some units have."""
    return frozenset(name_key(name.removesuffix(WITH_PLACE)) for name in _list_narrow_topics())


def _list_narrow_topics() -> Iterator[str]:
    words, data = load_labels(), load_play_data()
    for section in ("flags", "engines", "gyros", "cockpits"):
        yield from words[section].values()
    yield from load_special_armor_names().values()
    for entry in data["equipment"]:
        yield from entry["names"]
    for key, topics in data["gaps"].items():
        if key not in ("any", "mech", "vehicle"):
            yield from topics
