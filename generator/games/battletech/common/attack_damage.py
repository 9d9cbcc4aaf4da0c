"""The damage of weapons that fire together, and how Override writes it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.games.battletech.common.weapon_profiles import WeaponProfile
from generator.model.text import format_number
from generator.rules.arithmetic import Exact, ceil_div, round_half_up


class AttackFigure(NamedTuple):
    """The parts of a damage figure. As text it is in Override's notation, such as `4+M4 (14)`."""

    # Each of these two has one number, or one for each span of range if it varies.
    base: tuple[int, ...] = ()
    cluster_dice: tuple[int, ...] = ()
    heat: int = 0
    missile_dice: int = 0
    # The most that the base and the M dice can do together.
    most: int = 0
    # A platoon's damage, which lands in several hits and has no base.
    hits: tuple[int, ...] = ()

    def __str__(self) -> str:
        text = "|".join(map(str, self.base)) + ",".join(map(str, self.hits))
        if self.cluster_dice:
            text += "+C" + "|".join(map(str, self.cluster_dice))
        if self.heat:
            text += f"+H{self.heat}"
        if self.missile_dice:
            text += f"+M{self.missile_dice} ({self.most})"
        return text

    @property
    def by_range(self) -> tuple[int, ...]:
        """The base or the C dice, whichever varies with range. Empty if neither does."""
        return next((part for part in (self.base, self.cluster_dice) if len(part) > 1), ())

    @property
    def is_plain(self) -> bool:
        """Whether the figure is one number, with no dice and no heat."""
        return len(self.base) == 1 and not (self.cluster_dice or self.heat or self.missile_dice)


def add_damage(weapons: Sequence[WeaponProfile], divisors: Mapping[str, Exact]) -> tuple[AttackFigure, str]:
    """Work out the damage of weapons that fire together, and give it with its formula."""
    divisor = divisors["damage"]
    variable = [weapon.variable for weapon in weapons if weapon.variable]
    varying = [sum(at_range) for at_range in zip(*variable, strict=True)]
    if varying and all(weapon.cluster_base for weapon in weapons):
        return _add_hag_damage(weapons, varying, divisor)

    plain = sum(w.damage for w in weapons if not w.missile_dice and not w.variable)
    totals = [plain + value for value in varying or [0]]
    missile_base = sum(weapon.missile_base for weapon in weapons)
    clusters = [weapon.damage for weapon in weapons if "cluster" in weapon.traits]
    cluster_dice = max(ceil_div(sum(clusters), divisor) - len(clusters), 0)
    figure = AttackFigure(tuple(ceil_div(total, divisor) + missile_base - cluster_dice for total in totals))
    formula = [_format_quotients(totals, divisor)] if any(totals) or not missile_base else []
    if missile_base:
        formula.append(f"missile base {missile_base}")
    if clusters:
        figure = figure._replace(cluster_dice=(cluster_dice,))
        formula.append(f"of which C dice {_format_quotients([sum(clusters)], divisor)} less {len(clusters)}")
    if heat := sum(weapon.heat_damage for weapon in weapons):
        figure = figure._replace(heat=convert_heat_damage(heat, divisors))
        formula.append(f"heat {heat} / {format_number(divisors['heat'])}")
    if missile_dice := sum(weapon.missile_dice for weapon in weapons):
        most = sum(weapon.damage for weapon in weapons)
        figure = figure._replace(missile_dice=missile_dice, most=ceil_div(most, divisor))
        formula.append(f"M dice {missile_dice}, at most {_format_quotients([most], divisor)}")
    return figure, ", ".join(formula)


def _add_hag_damage(
    weapons: Sequence[WeaponProfile], varying: Sequence[int], divisor: Exact
) -> tuple[AttackFigure, str]:
    """Add up HAGs, which have a fixed base and C dice that fall with range."""
    base, count = sum(weapon.cluster_base for weapon in weapons), len(weapons)
    dice = tuple(max(ceil_div(value, divisor) - count, 0) for value in varying)
    formula = f"base {base}, C dice {_format_quotients(varying, divisor)} less {count}"
    return AttackFigure((base,), dice), formula


def _format_quotients(values: Sequence[Exact], divisor: Exact) -> str:
    return " | ".join(f"{format_number(value)} / {format_number(divisor)}" for value in values)


def convert_heat_damage(native: int, divisors: Mapping[str, Exact]) -> int:
    """Convert the heat that an attack does to its target, which is at least 1."""
    return max(round_half_up(native, divisors["heat"]), 1)
