"""A unit's value in a game: with TAG, its C3 network, its external stores and its crew's skills."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from generator.games.battletech.battle_value.inventory import Inventory, find_item_figures
from generator.games.battletech.battle_value.rating import StepRecorder
from generator.games.battletech.battle_value.skills import find_skill_factor
from generator.games.battletech.battle_value.weapons import value_by_bin, value_by_full_bin, value_by_shot
from generator.games.battletech.kinds import CAPITAL_SHIPS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, ProtoMech
from generator.games.battletech.model.stores import BOMB, BOOK_STORES
from generator.games.battletech.model.troops import BattleArmor, Infantry
from generator.model.design import Design
from generator.model.unit import Unit
from generator.rules.arithmetic import Exact, round_half_up
from generator.rules.calculation_log import CalculationLog

NOVA = "Nova CEWS"
# The system that each flag belongs to. Only units of one system can link.
NETWORK_SYSTEMS = {
    "c3s": "C3",
    "c3sbs": "C3",
    "c3_master": "C3",
    "c3i": "C3i",
    "naval_c3": "naval C3",
    "nova": NOVA,
}
MASTERS = ("c3_master", "c3em")
MOST_MEMBERS = {"C3": 12, "C3i": 6, "naval C3": 6, NOVA: 3}
BOOSTED = ("ISC3BoostedSystemSlaveUnit", "ISC3MasterBoostedSystemUnit")
PERCENT, BOOSTED_PERCENT, MOST_NOVA_PERCENT = 5, 7, 35
# The places of each network's members in their side, by its name and its system. No equipment is system "".
Networks = dict[tuple[str, str], list[int]]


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
            rule = "as high-explosive bombs" if key == BOMB else store.name
            total += steps.note("Stores", count * each, rule, "{} × {}", count, each)
    for key in list_unvalued_stores(unit):
        steps.note(
            "Stores", 0, "its rules give it no value", "{} × {}", unit.stores[key], key.replace("_", " ")
        )
    return total


def _compute_tag_bonuses(designs: Sequence[Design], steps: Sequence[StepRecorder]) -> list[Exact]:
    """Give each unit, for each of its TAGs, the value of all the guided ammunition on its side."""
    tags = list(map(_count_tags, designs))
    guided = sum(map(_value_guided_ammunition, designs)) if any(tags) else 0
    rule = "each TAG adds its side's guided ammunition"
    bonuses: list[Exact] = [0] * len(designs)
    for place, count in enumerate(tags):
        if count and guided:
            bonuses[place] = steps[place].note("TAG bonus", count * guided, rule, "{} × {}", count, guided)
    return bonuses


def _count_tags(design: Design) -> int:
    """Count a unit's TAGs. A platoon's troopers designate one target together, however many carry one."""
    if not isinstance(design, BattleTech):
        return 0
    if mounted := design.with_flag("tag"):
        return len(mounted)
    arms = (design.primary, design.secondary) if isinstance(design, Infantry) else ()
    return 1 if any(weapon and "tag" in weapon.flags for weapon in arms) else 0


def _value_guided_ammunition(design: Design) -> Exact:
    if not isinstance(design, BattleTech):
        return 0
    guided = [mount for mount in design.mounts if "guided" in find_item_figures(mount.item.id).flags]
    if design.kind in (BattleTechKind.DROPSHIP, *CAPITAL_SHIPS):
        line_value = value_by_full_bin
    else:
        line_value = value_by_shot if isinstance(design, BattleArmor | ProtoMech) else value_by_bin
    return sum(map(line_value, Inventory(enumerate(guided)).by_role["ammo"]))


def _group_networks(designs: Sequence[Design], names: Sequence[str | None]) -> Networks:
    """Group the units that name a network. Letter case and spacing do not matter in a name."""
    networks = defaultdict(list)
    for place, (design, name) in enumerate(zip(designs, names, strict=True)):
        if key := " ".join((name or "").casefold().split()):
            networks[key, _find_system(design)].append(place)
    return networks


def _is_linked(system: str, members: Sequence[Design]) -> bool:
    """Tell whether a group is a working network."""
    return bool(system) and len(members) >= 2 and not _lacks_master(system, members)


def _lacks_master(system: str, members: Sequence[Design]) -> bool:
    """Tell whether a group has plain C3 and no master, without which its slaves cannot link."""
    machines = (design for design in members if isinstance(design, BattleTech))
    return system == "C3" and not any(design.with_flag(flag) for design in machines for flag in MASTERS)


def _compute_network_bonuses(
    networks: Networks, designs: Sequence[Design], values: Sequence[Exact], steps: Sequence[StepRecorder]
) -> list[int]:
    """Give each unit of a side its bonus. `values` include the bonus for TAG."""
    bonuses = [0] * len(values)
    novas = []
    for (_, system), members in networks.items():
        if not _is_linked(system, [designs[place] for place in members]):
            continue
        if system == NOVA:
            novas += members
            continue
        total = sum(values[place] for place in members)
        for place in members:
            percent = BOOSTED_PERCENT if _is_boosted(designs[place]) else PERCENT
            bonus, rule = round_half_up(total * percent, 100), "a share of its whole network"
            bonuses[place] = steps[place].note("Network bonus", bonus, rule, "{} × {}%", total, percent)
    side, percent = sum(values), min(PERCENT * len(novas), MOST_NOVA_PERCENT)
    for place in novas:
        bonus = round_half_up(Fraction(side * percent, 100), len(novas))
        rule = "Nova CEWS units share a part of their whole side"
        bonuses[place] = steps[place].note(
            "Network bonus", bonus, rule, "{} × {}% / {}", side, percent, len(novas)
        )
    return bonuses


def _find_system(design: Design) -> str:
    for mount in design.mounts if isinstance(design, BattleTech) else ():
        for flag in mount.item.flags & NETWORK_SYSTEMS.keys():
            return NETWORK_SYSTEMS[flag]
    return ""


def _is_boosted(design: Design) -> bool:
    return isinstance(design, BattleTech) and any(mount.item.id in BOOSTED for mount in design.mounts)
