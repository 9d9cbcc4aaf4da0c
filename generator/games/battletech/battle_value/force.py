"""A unit's value in a game: with TAG, its C3 network, its external stores and its crew's skills."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from generator.games.battletech.battle_value.ammunition import value_by_bin, value_by_full_bin, value_by_shot
from generator.games.battletech.battle_value.inventory import Inventory
from generator.games.battletech.battle_value.networks import (
    MOST_MEMBERS,
    _compute_network_bonuses,
    _group_networks,
    _is_linked,
    _lacks_master,
)
from generator.games.battletech.battle_value.skills import find_skill_factor
from generator.games.battletech.battle_value.steps import StepRecorder
from generator.games.battletech.battle_value.table import find_item_figures
from generator.games.battletech.kinds import CAPITAL_SHIPS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, ProtoMech
from generator.games.battletech.model.stores import BOMB, BOOK_STORES
from generator.games.battletech.model.troops import BattleArmor
from generator.model.design import Design
from generator.model.unit import Unit
from generator.rules.arithmetic import Exact, round_half_up
from generator.rules.calculation_log import CalculationLog


class FieldedUnit(NamedTuple):
    """One unit of a side. A squadron is given as its surviving fighters."""

    unit: Unit[Design]
    # Its design's value.
    bv: int
    # The name of its C3 network, if it is in one.
    network: str | None = None


def adjust_values(
    fielded: Sequence[FieldedUnit], workings: Sequence[CalculationLog] | None = None
) -> list[int]:
    """Give the adjusted value of each unit of one side. One that is not BattleTech keeps its own."""
    designs = [each.unit.design for each in fielded]
    steps = (
        [StepRecorder(None)] * len(fielded)
        if workings is None
        else [StepRecorder(working) for working in workings]
    )
    tags = _compute_tag_bonuses(designs, steps)
    with_tags = [each.bv + tag for each, tag in zip(fielded, tags, strict=True)]
    networks = _group_networks(designs, [each.network for each in fielded])
    links = _compute_network_bonuses(networks, designs, with_tags, steps)
    return [_adjust_value(*figures) for figures in zip(fielded, tags, links, steps, strict=True)]


def list_network_faults(fielded: Sequence[FieldedUnit]) -> list[str]:
    """Warn of each unit of one side that names a network and gains nothing, and of a network too large."""
    networks = _group_networks([each.unit.design for each in fielded], [each.network for each in fielded])
    equipped = Counter(name for name, system in networks if system)
    faults = {}
    for (name, system), members in networks.items():
        designs = [fielded[place].unit.design for place in members]
        if _is_linked(system, designs):
            if len(members) > MOST_MEMBERS[system]:
                size = f'Network "{fielded[members[0]].network}" has {len(members)} units'
                faults[members[0]] = f"{size}, and {system} links {MOST_MEMBERS[system]} at most. Split it."
            continue
        if not system:
            cause = "has no C3 equipment"
        elif len(members) > 1 and _lacks_master(system, designs):
            cause = "has no C3 master to link through"
        elif equipped[name] > 1:
            cause = f"has {system}, which cannot link to the others' equipment"
        else:
            cause = "has no other unit to link to"
        for place in members:
            unit, _, network = fielded[place]
            who = unit.known_as
            faults[place] = f'{who} {cause}, so network "{network}" adds nothing to its Battle Value.'
    return [faults[place] for place in sorted(faults)]


def list_unvalued_stores(unit: Unit[Design]) -> list[str]:
    """Give the keys of the stores aboard that have no Battle Value, and so add nothing."""
    return [key for key, count in unit.stores.items() if count and key not in BOOK_STORES]


def _adjust_value(fielded: FieldedUnit, tag: Exact, network: int, steps: StepRecorder) -> int:
    """Add a unit's bonuses and stores to its design's value, and multiply by the factor for its skills."""
    unit = fielded.unit
    if not isinstance(unit.design, BattleTech):
        return fielded.bv
    terms = [
        ("design", fielded.bv),
        ("TAG", tag),
        ("network", network),
        ("stores", _value_stores(unit, steps)),
    ]
    total = steps.add("Value with bonuses", terms, "before skills")
    factor = find_skill_factor(unit.design, unit.pilot, steps)
    return steps.note(
        "Adjusted value", round_half_up(factor * total), "to the nearest", "{} × {}", total, factor
    )


def _value_stores(unit: Unit[Design], steps: StepRecorder) -> Exact:
    if not (unit.stores and isinstance(unit.design, Craft)):
        return 0
    total: Exact = 0
    for key, store in BOOK_STORES.items():
        each = find_item_figures(store.item_id).bv
        if (count := unit.stores.get(key)) and not isinstance(each, str):
            total += steps.note(
                "Stores",
                count * each,
                "as high-explosive bombs" if key == BOMB else store.name,
                "{} × {}",
                count,
                each,
            )
    for key in list_unvalued_stores(unit):
        steps.note(
            "Stores", 0, "its rules give it no value", "{} × {}", unit.stores[key], key.replace("_", " ")
        )
    return total


def _compute_tag_bonuses(designs: Sequence[Design], steps: Sequence[StepRecorder]) -> list[Exact]:
    """Give each unit, for each of its TAGs, the value of all the guided ammunition on its side."""
    tags = [len(design.with_flag("tag")) if isinstance(design, BattleTech) else 0 for design in designs]
    guided = sum(map(_value_guided_ammunition, designs)) if any(tags) else 0
    rule = "each TAG adds its side's guided ammunition"
    bonuses: list[Exact] = [0] * len(designs)
    for place, count in enumerate(tags):
        if count and guided:
            bonuses[place] = steps[place].note("TAG bonus", count * guided, rule, "{} × {}", count, guided)
    return bonuses


def _value_guided_ammunition(design: Design) -> Exact:
    if not isinstance(design, BattleTech):
        return 0
    guided = [mount for mount in design.mounts if "guided" in find_item_figures(mount.item.id).flags]
    if design.kind in (BattleTechKind.DROPSHIP, *CAPITAL_SHIPS):
        line_value = value_by_full_bin
    else:
        line_value = value_by_shot if isinstance(design, BattleArmor | ProtoMech) else value_by_bin
    return sum(map(line_value, Inventory(enumerate(guided)).by_role["ammo"]))
