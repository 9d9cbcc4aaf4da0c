"""Converts a volley's native attack values to damage or M dice, for each of the four range brackets."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from generator.games.battletech.common.attack_damage import AttackFigure, add_damage
from generator.games.battletech.common.weapon_profiles import WeaponProfile, find_official_profile
from generator.games.battletech.space.tables.constants import SpaceConstants
from generator.games.battletech.space.weapons.shots import Volley, WeaponShot
from generator.model.text import format_number
from generator.rules.arithmetic import Exact, ceil_div, round_half_up
from generator.rules.calculation_log import CalculationLog

# A number for direct fire, M dice in words for missiles, and 0 out of range.
AttackDamage = int | str
# Each weapon in range, how many fire, and the attack value of one.
Reaching = list[tuple[WeaponShot, int, Fraction]]


class Salvo(NamedTuple):
    """The damage of a missile salvo: its sure part, its M dice, and the most that both can do together."""

    base: int
    dice: int
    most: int

    def __str__(self) -> str:
        return f"{self.base}+M{self.dice} ({self.most})"


class Attack(NamedTuple):
    """A volley's damage and heat, native and converted.

    Each tuple has a value for short, medium, long and extreme range, in the weapons' own scale.
    """

    round: str
    native_av: tuple[Fraction, ...]
    damage: tuple[AttackDamage, ...]
    native_heat: int
    heat: int
    # The attack value of the strongest single weapon, which is what a threshold is compared with.
    strongest: tuple[Fraction, ...]
    to_hit: int
    # Whether it has standard missiles without an Override profile.
    playtest: bool

    @property
    def has_dice(self) -> bool:
        """Whether the attack rolls M dice at any range."""
        return any(isinstance(value, str) for value in self.damage)


def convert_volley(
    volley: Volley,
    rules: SpaceConstants,
    working: CalculationLog | None = None,
    label: str = "",
    *,
    logs_heat: bool = True,
) -> Attack:
    """Work out a volley's attack. Values are added, fractions included, and rounded once."""
    working, shots = working or CalculationLog(), volley.shots
    label = f"{label} ({volley.name})" if volley.name else label
    fire = rules.bay_class(volley.weapon.bay_class).fire
    native: list[Fraction] = []
    damage: list[AttackDamage] = []
    strongest: list[Fraction] = []
    # Neighbouring brackets in which every weapon's attack value is the same are worked out once.
    by_bracket = zip(rules.brackets, zip(*(shot.av for shot, _ in shots), strict=True), strict=True)
    for values, run in groupby(by_bracket, lambda pair: pair[1]):
        brackets = [bracket for bracket, _ in run]
        reaching = [(shot, count, av) for (shot, count), av in zip(shots, values, strict=True) if av]
        total = sum((av * count for _, count, av in reaching), Fraction(0))
        name = f"{label}, damage at {' to '.join(dict.fromkeys((brackets[0], brackets[-1])))}:"
        native += [total] * len(brackets)
        damage += [convert_attack_values(fire, reaching, rules, working, name) if total else 0] * len(
            brackets
        )
        strongest += [max(values)] * len(brackets)
    native_heat = sum(shot.heat * count for shot, count in shots)
    shown = _format_sum([(count, shot.heat) for shot, count in shots])
    heat_working = working if logs_heat else CalculationLog()
    heat = heat_working.divide(
        f"{label}, heat:", native_heat, rules.divisors.heat, "Heat and ranges 1", shown=shown
    )
    playtest = fire == "missile" and any(
        shot.gun.weapon.scale == "standard" and not _has_override_profile(shot) for shot, _ in shots
    )
    to_hit = max(shot.to_hit for shot, _ in shots)
    return Attack(
        volley.name, tuple(native), tuple(damage), native_heat, heat, tuple(strongest), to_hit, playtest
    )


def _format_sum(terms: Sequence[tuple[int, Fraction | int]]) -> str:
    text = " + ".join(
        f"{count} × {format_number(value)}" if count > 1 else format_number(value) for count, value in terms
    )
    return f"({text})" if " " in text else text


def _has_override_profile(shot: WeaponShot) -> bool:
    """Tell whether a weapon has an official Override profile."""
    return find_official_profile(shot.gun.weapon.id) is not None


def convert_attack_values(
    fire: str,
    reaching: Reaching,
    rules: SpaceConstants,
    working: CalculationLog,
    name: str,
) -> AttackDamage:
    """Convert the weapons in range to one damage figure. `fire` is `direct`, `missile` or `none`."""
    shown = _format_sum([(count, av) for _, count, av in reaching])
    if fire == "direct":
        total = sum(count * av for _, count, av in reaching)
        return working.divide(
            name, total, rules.divisors.damage, "Profiles and scales 4", rounding=ceil_div, shown=shown
        )
    if fire != "missile":
        return 0
    figure, formula = _add_missile_damage(reaching, rules)
    if any(_has_override_profile(shot) for shot, _, _ in reaching):
        rule = "Missile dice 6: the launchers' Override profiles, added"
    else:
        formula = f"{shown} / {format_number(rules.divisors.damage)}"
        rule = (
            f"Missile dice 1 and 2: rounded up, with an M die for each {rules.m_dice.damage_per_die} or part"
        )
    return working.note(name, figure.base[0] if figure.is_plain else str(figure), formula, rule)


def _add_missile_damage(reaching: Reaching, rules: SpaceConstants) -> tuple[AttackFigure, str]:
    """Add up the damage of missile launchers, and give it with its formula.

    Those with an Override profile add up as in Override. The rest join them as one playtest salvo.
    """
    profiles, without_profile = [], []
    for shot, count, av in reaching:
        if profile := find_official_profile(shot.gun.weapon.id):
            # The round fixes which of a variable launcher's figures holds, at every range.
            at = shot.figure or 0
            profiles += [profile._replace(variable=profile.variable[at : at + 1])] * count
        else:
            without_profile.append(count * av)
    if total := sum(without_profile):
        profiles.append(WeaponProfile("", "", total, missile_dice=compute_playtest_salvo(total, rules).dice))
    return add_damage(profiles, rules.divisors._asdict())


def compute_playtest_salvo(av: Exact, rules: SpaceConstants) -> Salvo:
    """Work out the salvo of capital missiles, or of standard ones with no Override profile."""
    most = ceil_div(av, rules.divisors.damage)
    return Salvo(0, ceil_div(most, rules.m_dice.damage_per_die), most)


def with_weapon_count(volley: Volley, count: int) -> Volley:
    """Give the same volley from `count` of each weapon: one alone, or those of a group that hit."""
    return volley._replace(shots=tuple((shot, count) for shot, _ in volley.shots))


def format_by_range(values: Sequence[Fraction | AttackDamage]) -> str:
    """Write a value for each bracket: `18` if it never changes within reach, or else `18/8`."""
    reached = [value if isinstance(value, str) else format_number(value) for value in values if value]
    return "/".join(reached if len(set(reached)) > 1 else reached[:1])


def format_in_both_scales(av: Fraction, scale: str, capital_point: int) -> tuple[str, str]:
    """Write a native attack value of either `scale` in standard points, and in capital points."""
    if scale == "capital":
        return format_number(av * capital_point), format_number(av)
    return format_number(av), str(round_half_up(av, capital_point))
