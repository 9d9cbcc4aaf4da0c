"""A squadron's weapon groups: one for each type of weapon in each arc."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from generator.model import limits
from generator.model.battletech import Craft
from generator.model.equipment import Ammo
from generator.model.text import dotted
from generator.model.unit import Unit
from generator.rules.override_space.attacks import Attack, Damage, across, attack, times
from generator.rules.override_space.constants import Constants
from generator.rules.override_space.guns import Gun, Mounted, magazines, mounted_guns
from generator.rules.override_space.shots import Load, loads
from generator.rules.override_space.squadron_members import Fighter
from generator.rules.working import Working

ARCS = ("nose", "wing", "aft", "fuselage")
# Rear-facing wing weapons count as aft.
SQUADRON_ARC = {"left_wing": "wing", "right_wing": "wing", "left_wing_rear": "aft", "right_wing_rear": "aft"}
# More would not fit on a page. Six of the best-armed fighters in print have 48.
MOST_IN_A_GROUP = 120


class Rung(NamedTuple):
    """The damage and attack value when this many weapons hit, and the heat when this many fire."""

    weapons: int
    damage: Damage
    native_av: Fraction
    native_heat: int


class Ladder(NamedTuple):
    """A group's figures with one kind of round, in the brackets where they are the same."""

    round: str
    brackets: tuple[str, ...]
    to_hit: int
    playtest: bool
    rungs: tuple[Rung, ...]


class Group(NamedTuple):
    name: str
    arc: str
    scale: str
    # For each fighter: what it was built with, what it has left, and what the next wing critical leaves.
    mounted: tuple[int, ...]
    quantities: tuple[int, ...]
    after_critical: tuple[int, ...]
    # Of active fighters.
    total: int
    ladders: tuple[Ladder, ...]
    note: str


def weapon_groups(
    units: Sequence[Unit[Craft]], fighters: Sequence[Fighter], rules: Constants, working: Working
) -> tuple[Group, ...]:
    alike: defaultdict[tuple[str, Gun], list[list[Mounted]]] = defaultdict(lambda: [[] for _ in units])
    for index, unit in enumerate(units):
        for mounted in mounted_guns(unit):
            alike[SQUADRON_ARC.get(mounted.arc, mounted.arc), mounted.gun][index].append(mounted)
    names, groups = _names({gun for _, gun in alike}), []
    for (arc, gun), mounts in sorted(alike.items(), key=lambda entry: _order(*entry[0])):
        left = [_left(own, arc, fighter) for own, fighter in zip(mounts, fighters, strict=True)]
        limits.check(sum(left), MOST_IN_A_GROUP, f"{gun.name} weapons in one group", units[0].place)
        carriers = [unit for unit, count in zip(units, left, strict=True) if count]
        magazine: Counter[Ammo] = sum((magazines(unit.design)[None] for unit in carriers), Counter())
        label = f"{names[gun]}, {arc}"
        active = [count for count, f in zip(left, fighters, strict=True) if count and f.status == "active"]
        total = working.note(
            f"{label}, weapons:", sum(active), " + ".join(map(str, active)) or "none", "Squadrons 3"
        )
        ladders = [
            ladder
            for load in loads({gun: 1}, magazine, rules)
            for ladder in _ladders(load, sum(left), rules, working, label)
        ]
        halved = tuple(
            0 if arc != "wing" or fighter.hits("wing_weapons") else count // 2
            for count, fighter in zip(left, fighters, strict=True)
        )
        counts = tuple(map(len, mounts)), tuple(left), halved, total
        groups.append(
            Group(names[gun], arc, gun.weapon.scale, *counts, tuple(ladders), _note(gun, mounts, ladders))
        )
    return tuple(groups)


def _names(guns: set[Gun]) -> dict[Gun, str]:
    """A Clan weapon may share its name with another, but never its group."""
    shared = Counter(gun.name for gun in guns)
    return {gun: gun.name + " (Clan)" * (shared[gun.name] > 1 and gun.weapon.tech == "Clan") for gun in guns}


def _order(arc: str, gun: Gun) -> tuple[int, int, str]:
    """Longest reach first, within each arc."""
    return ARCS.index(arc), -sum(map(bool, gun.weapon.av)), gun.name


def _left(own: list[Mounted], arc: str, fighter: Fighter) -> int:
    if fighter.status == "destroyed" or fighter.has_lost("fcs"):
        return 0
    whole, system = sum(not mounted.destroyed for mounted in own), f"{arc}_weapons"
    if system not in fighter.criticals or not fighter.hits(system):
        return whole
    return 0 if fighter.has_lost(system) else whole // 2


def _ladders(load: Load, most: int, rules: Constants, working: Working, label: str) -> Iterator[Ladder]:
    attacks = [_attack(load, n, rules, working, f"{n} × {label}") for n in range(1, most + 1)]
    if not attacks:
        return
    columns = [
        tuple(
            Rung(n, each.damage[at], each.native_av[at], each.native_heat)
            for n, each in enumerate(attacks, 1)
        )
        for at in range(len(rules.brackets))
    ]
    for rungs, run in groupby(zip(rules.brackets, columns, strict=True), lambda pair: pair[1]):
        if rungs[0].damage:
            yield Ladder(
                load.name, tuple(name for name, _ in run), attacks[0].to_hit, attacks[0].playtest, rungs
            )


def _attack(load: Load, count: int, rules: Constants, working: Working, label: str) -> Attack:
    """The sheet prints native heat, so converted heat is left out of the working."""
    own = Working()
    made = attack(times(load, count), rules, own, label)
    working.steps += [step for step in own.steps if not step.figure.endswith("heat:")]
    formula = f"{count} × {made.native_heat // count}"
    working.note(f"{label}, native heat:", made.native_heat, formula, "Heat is for each weapon fired")
    return made


def _note(gun: Gun, mounts: list[list[Mounted]], ladders: list[Ladder]) -> str:
    rear = [str(n) for n, own in enumerate(mounts, 1) if any(m.arc.endswith("_rear") for m in own)]
    av = across(gun.weapon.av)
    unarmed = f"No attack; native AV {av} each in defence" if av else "No attack value in space"
    return dotted(
        [
            unarmed if gun.weapon.bay_class == "ams" or not av else "",
            "Capital scale, with capital ranges" if gun.weapon.scale == "capital" else "",
            f"With the rear-facing wing weapons of fighter {', '.join(rear)}" if rear else "",
            "Playtest profile from attack value" if any(ladder.playtest for ladder in ladders) else "",
        ]
    )
