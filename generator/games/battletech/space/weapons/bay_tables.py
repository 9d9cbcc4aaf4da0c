"""The extra tables of a large craft's bays: weapon ranges, damage by distance, bracketing and defence."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from generator.games.battletech.space.tables.constants import SpaceConstants, format_bands
from generator.games.battletech.space.weapons.attacks import AttackDamage, format_by_range
from generator.games.battletech.space.weapons.bays import Bay, NativeBay
from generator.games.battletech.space.weapons.guns import name_battery
from generator.games.battletech.space.weapons.reach import (
    can_bracket,
    compute_bracketed_damage,
    list_range_steps,
)
from generator.games.battletech.space.weapons.shots import NO_AV, Volley, WeaponShot
from generator.model.text import format_range
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog


class WeaponRangesRow(NamedTuple):
    """One weapon's native figures, and the hexes of its range bands."""

    name: str
    scale: str
    native_heat: int
    native_av: tuple[Fraction, ...]
    # The hexes of each band that it reaches.
    bands: tuple[str | None, ...]
    unconfirmed: bool
    missile_armor: int | None
    critical_roll: int | None

    @property
    def printed(self) -> str:
        """The attack values as the table prints them."""
        return format_by_range(self.native_av)


class IdenticalBays(NamedTuple):
    """Bays with the same weapons, which share a line of these tables."""

    name: str
    numbers: tuple[int, ...]
    bay: NativeBay


class ByDistanceRow(NamedTuple):
    """The damage of identical bays at each distance."""

    name: str
    bays: tuple[int, ...]
    # Hexes, and the damage there.
    damage: dict[str, AttackDamage]


class BracketingRow(NamedTuple):
    """The damage of identical bays under bracketing fire."""

    name: str
    bays: tuple[int, ...]
    # The last range bracket that the bay reaches.
    reach: str
    # For each step that the bay has enough weapons for, the damage in each range bracket.
    steps: tuple[tuple[int, ...], ...]

    @property
    def printed(self) -> list[str]:
        """Each step's damage as the table prints it."""
        return [format_by_range(step) for step in self.steps]


class PointDefenceRow(NamedTuple):
    """The defence of identical bays against missiles."""

    name: str
    bays: tuple[int, ...]
    # Native points off a missile's armor.
    value: int
    once_a_turn: bool
    engages_capital: bool


def group_identical_bays(bays: Iterable[NativeBay]) -> list[IdenticalBays]:
    """Gather the bays that have the same weapons."""
    groups: defaultdict[tuple[str, tuple[str, ...]], list[NativeBay]] = defaultdict(list)
    for bay in sorted(bays, key=lambda bay: bay.number):
        key = name_battery(bay.guns), tuple(gun.weapon.id for gun in bay.guns)
        groups[key].append(bay)
    identical = []
    for (name, _), same in groups.items():
        identical.append(IdenticalBays(name, tuple(bay.number for bay in same), same[0]))
    return identical


def list_weapon_ranges(bays: Iterable[NativeBay], rules: SpaceConstants) -> tuple[WeaponRangesRow, ...]:
    """List the native figures of each weapon and round that can attack."""
    shots: dict[tuple[str, str], WeaponShot] = {}
    for bay in bays:
        for volley in bay.volleys:
            shots |= {(shot.gun.weapon.id, shot.name): shot for shot, _ in volley.shots}
    rows = dict.fromkeys(_build_ranges_row(shot, rules) for shot in shots.values() if any(shot.av))
    return tuple(sorted(rows, key=lambda row: (row.scale, row.name)))


def _build_ranges_row(shot: WeaponShot, rules: SpaceConstants) -> WeaponRangesRow:
    weapon = shot.gun.weapon
    bands = format_bands([step.last for step in list_range_steps(shot, rules)])
    return WeaponRangesRow(
        name=shot.name,
        scale=weapon.scale,
        native_heat=shot.heat,
        native_av=shot.av,
        bands=(*bands, *[None] * (len(rules.brackets) - len(bands))),
        unconfirmed=shot.unconfirmed and rules.capital_ranges == "detailed",
        missile_armor=shot.missile_armor or None,
        critical_roll=shot.critical_roll or None,
    )


def list_by_distance(groups: list[IdenticalBays], bays: Iterable[Bay]) -> Iterator[ByDistanceRow]:
    """List the capital bays whose weapons run out of range at different distances."""
    reaches = {bay.number: bay.options[0].reaches for bay in bays}
    for name, numbers, bay in groups:
        if bay.scale == "capital" and len(reaches[bay.number]) > 1:
            damage = {format_range(reach.first, reach.last): reach.damage for reach in reaches[bay.number]}
            yield ByDistanceRow(name, numbers, damage)


def list_bracketing(
    groups: list[IdenticalBays], rules: SpaceConstants, working: CalculationLog
) -> Iterator[BracketingRow]:
    """List the capital gun bays that have enough weapons to bracket."""
    for name, numbers, bay in groups:
        if not can_bracket(bay.volleys[0], rules):
            continue
        totals, steps = _sum_attack_values(bay.volleys[0]), []
        # Each value is worked out once, so that the log does not repeat it.
        distinct = dict.fromkeys(filter(None, totals))
        for percent, _, weapons in rules.bracketing:
            if sum(bay.guns.values()) >= weapons:
                kept = {av: compute_bracketed_damage(name, av, percent, rules, working) for av in distinct}
                steps.append(tuple(kept.get(av, 0) for av in totals))
        if steps and any(totals):
            reach = [bracket for bracket, av in zip(rules.brackets, totals, strict=True) if av][-1]
            yield BracketingRow(name, numbers, reach, tuple(steps))


def _sum_attack_values(volley: Volley) -> list[Fraction]:
    """Add up a volley's native attack values in each range bracket."""
    totals = [Fraction(0)] * len(NO_AV)
    for shot, count in volley.shots:
        for bracket, av in enumerate(shot.av):
            totals[bracket] += av * count
    return totals


def list_point_defence(
    groups: list[IdenticalBays], rules: SpaceConstants, working: CalculationLog
) -> Iterator[PointDefenceRow]:
    """List the bays that can shoot at missiles."""
    for name, numbers, bay in groups:
        if bay.bay_class in ("ams", "point_defense"):
            halved = bay.bay_class == "point_defense"
            av, label = _sum_attack_values(bay.volleys[0])[0], f"{name}, defense:"
            divisor = rules.point_defence["divisor"] if halved else 1
            value = working.divide(label, av, divisor, "Missile dice 4", rounding=ceil_div)
            engages_capital = sum(bay.guns.values()) >= rules.point_defence["weapons"]
            yield PointDefenceRow(name, numbers, value, halved, engages_capital)
