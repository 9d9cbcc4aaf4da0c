"""Names and words a unit's quirks and its pilot's abilities. None is known to be an official rule."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.weapons.guns import place_mount
from generator.model.resources import data_file
from generator.model.text import humanize
from generator.rules.wording import Rule, gather_rules

NOT_IN_PLAY = "Not used at this table"
# What traits.yaml gives as the effect of a quirk that matters only between battles.
NO_EFFECT = "no effect in play"
ARMS = {"_la": "left", "_ra": "right"}
_VALUE = re.compile(r"[ :]")


class Trait(NamedTuple):
    """A quirk or an ability by its name, with any value or weapons in brackets."""

    name: str
    # Empty if no rule is known.
    effect: str


@cache
def load_trait_data() -> dict[str, Any]:
    """Load the names and effects of quirks and abilities."""
    return dict(data_file("generator.games.battletech.override", "data/traits.yaml"))


def list_quirk_rules(card: OverrideCard) -> tuple[Rule, ...]:
    """Word the quirks of a design and of its weapons."""
    return word_traits(list_quirks(card), card.tables.readings.quirks)


def list_ability_rules(card: OverrideCard) -> tuple[Rule, ...]:
    """Word a pilot's abilities and Edge."""
    return word_traits(list_abilities(card), card.tables.readings.abilities)


def list_unruled_traits(card: OverrideCard) -> list[str]:
    """Name the abilities and quirks that are in play, but have no known rule."""
    readings = card.tables.readings
    traits = [
        *(list_abilities(card) if readings.abilities else ()),
        *(list_quirks(card) if readings.quirks else ()),
    ]
    return [trait.name for trait in traits if not trait.effect]


def list_quirks(card: OverrideCard) -> list[Trait]:
    """Name each quirk once, with the arm or the weapons that have it."""
    details: dict[str, list[str]] = {}
    for key, detail in (*map(_split_value, card.unit.quirks), *_list_weapon_quirks(card)):
        if key[-3:] in ARMS:
            key, detail = key[:-3], ARMS[key[-3:]]
        details.setdefault(key, []).append(detail)
    on_both_arms = set(ARMS.values())
    return [
        _make_trait("quirks", key, [] if set(own) == on_both_arms else own) for key, own in details.items()
    ]


def list_abilities(card: OverrideCard) -> list[Trait]:
    """Name the pilot's abilities that bear on a battle, and Edge."""
    pilot, traits = card.pilot, []
    for ability in filter(_is_printed, pilot.abilities):
        key, value = _split_value(ability)
        traits.append(_make_trait("abilities", key, [value]))
    if pilot.edge:
        traits.append(Trait(f"Edge {pilot.edge}", ""))
    return traits


def _is_printed(ability: str) -> bool:
    return not ability.startswith(tuple(load_trait_data()["not_printed"]))


def _split_value(trait: str) -> tuple[str, str]:
    """Split a trait's key from any value that follows a space or a colon."""
    key, *value = _VALUE.split(trait, maxsplit=1)
    return key.lower(), "".join(value)


def _list_weapon_quirks(card: OverrideCard) -> Iterator[tuple[str, str]]:
    """Give the key of each weapon's quirk, with that weapon's name and location."""
    design = card.unit.of(BattleTech).design
    for mount in design.mounts:
        for key in mount.quirks:
            yield key, f"{mount.item.short_name} {place_mount(mount, design).label}"


def _make_trait(section: str, key: str, details: Iterable[str]) -> Trait:
    """Look a trait up in a section of traits.yaml, and put its details in brackets after its name."""
    name, *effect = load_trait_data()[section].get(key) or [humanize(key).capitalize()]
    if detail := ", ".join(dict.fromkeys(filter(None, details))):
        name += f" ({detail})"
    return Trait(name, "".join(effect))


def word_known_traits(section: str) -> tuple[Rule, ...]:
    """Word all the `quirks` or the `abilities` that are known to change play."""
    return word_traits(Trait(name, "".join(effect)) for name, *effect in load_trait_data()[section].values())


def word_traits(traits: Iterable[Trait], in_play: bool = True) -> tuple[Rule, ...]:
    """Word the traits that are known to change play. Those that a table does not use are only named."""
    if not in_play:
        return gather_rules((name, f"{NOT_IN_PLAY}.") for name, effect in traits if effect != NO_EFFECT)
    return gather_rules((name, f"{effect}.") for name, effect in traits if effect not in ("", NO_EFFECT))
