"""C3 networks: who is linked to whom, and what each member gains."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from generator.games.battletech.battle_value.steps import StepRecorder
from generator.games.battletech.model.designs import BattleTech
from generator.model.design import Design
from generator.rules.arithmetic import Exact, round_half_up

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
