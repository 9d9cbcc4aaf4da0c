"""A unit's damage and loads as a `.mul` keeps them: in Total Warfare terms, and not as its card's boxes."""

from collections import Counter
from collections.abc import Mapping

from generator.games.battletech.common.condition import as_battletech_condition
from generator.games.battletech.exports.native_damage import (
    count_native_criticals,
    count_stores_left,
    count_supplies_left,
)
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.ammunition import count_ammunition_stocks, name_round
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.model.equipment import Ammo
from generator.games.battletech.model.mech_damage import HEAT_SINKS
from generator.games.battletech.model.remains import Remains
from generator.games.battletech.override.condition import LEGS, ROWS
from generator.games.battletech.space.squadron.weapon_criticals import find_struck_weapons
from generator.model.text import humanize
from generator.pipeline.exports.facts import MARKS, MUNITIONS, STORES, UNBOXED, Facts, count_marks
from generator.rules.profile import Profile

# The groups of a card's keys that come back as lost equipment or as rounds left.
RESTATED_MARKS = (ROWS, "weapons", "bays", "ammunition")


def restate_facts(facts: Facts, profile: Profile) -> Facts:
    """Give a unit's facts, with its damage and its loads in Total Warfare terms."""
    design, remains = profile.unit.of(BattleTech).design, as_battletech_condition(profile.condition).remains
    lost = remains.find_lost_locations(design)
    armor = {side: left for side, left in remains.armor.items() if side.removesuffix("_rear") not in lost}
    gone = remains.lost_mounts | design.mounts_in(lost)
    return facts | {
        MARKS: count_marks(profile, but=RESTATED_MARKS),
        UNBOXED: None,
        MUNITIONS: _count_rounds_carried(design, gone),
        STORES: _in_words(count_stores_left(profile)),
        "the armor that is left": _in_words(
            {side: left for side, left in armor.items() if left != design.armor.get(side)}
        ),
        "the structure that is left": _in_words({**remains.structure, **dict.fromkeys(lost, 0)}),
        "critical hits": _in_words(_count_hits(profile)),
        "the supplies that are left": _in_words(_count_supplies(profile, remains)),
        "lost equipment": _count_lost_equipment(design, gone),
        "the rounds that are left": _list_rounds_left(design, remains),
    }


def _in_words(figures: Mapping[str, int]) -> dict[str, int]:
    return {humanize(key): figure for key, figure in figures.items()}


def _count_hits(profile: Profile) -> Counter[str]:
    """Count the hits on each system.

    A box for the legs comes back as a hit on one actuator, and a fighter's weapon critical as the weapons
    that it cost.
    """
    design, hits = profile.unit.design, count_native_criticals(profile)
    if isinstance(design, Craft) and design.kind is BattleTechKind.FIGHTER:
        for key, count in list(hits.items()):
            if find_struck_weapons(design, range(len(design.mounts)), {key: count}):
                del hits[key]
    hits[LEGS] += sum(hits.pop(key) for key in list(hits) if "_leg_" in key)
    return +hits


def _count_supplies(profile: Profile, remains: Remains) -> dict[str, int]:
    sinks = {} if remains.heat_sinks is None else {"heat_sinks": remains.heat_sinks}
    return count_supplies_left(profile) | sinks


def _count_rounds_carried(design: BattleTech, gone: frozenset[int]) -> Counter[str]:
    """Count the rounds of each kind in the bins that are not `gone`, when those are full."""
    rounds: Counter[str] = Counter()
    for index, mount in enumerate(design.mounts):
        if isinstance(mount.item, Ammo) and index not in gone:
            rounds[name_round(mount.item)] += mount.rounds
    return rounds


def _count_lost_equipment(design: BattleTech, gone: frozenset[int]) -> Counter[str]:
    """Count the lost items by name and location. Heat sinks are among the supplies."""
    mounts = (design.mounts[index] for index in sorted(gone))
    items = (mount for mount in mounts if mount.item.flags.isdisjoint(HEAT_SINKS))
    return Counter(f"{mount.item.name} in the {humanize(mount.location)}" for mount in items)


def _list_rounds_left(design: BattleTech, remains: Remains) -> dict[str, int]:
    stocks = count_ammunition_stocks(design).values() if remains.rounds_left else ()
    return {
        stock.label: remains.rounds_left[stock.key] for stock in stocks if stock.key in remains.rounds_left
    }
