"""The damage of weapons that fire together, in Override's notation."""

from collections.abc import Mapping, Sequence

from generator.games.battletech.common.weapon_profiles import WeaponProfile
from generator.model.text import format_number
from generator.rules.arithmetic import Exact, ceil_div, round_half_up


def format_damage(weapons: Sequence[WeaponProfile], divisors: Mapping[str, Exact]) -> tuple[str, str]:
    """Give the text, such as `4+M4 (14)`, and the formula that gave it."""
    divisor = divisors["damage"]

    def over(value: Exact) -> str:
        return f"{format_number(value)} / {format_number(divisor)}"

    variable = [weapon.variable for weapon in weapons if weapon.variable]
    varying = [sum(at_range) for at_range in zip(*variable, strict=True)]
    # HAGs have a fixed base, and it is their C dice that fall with range.
    if varying and all(weapon.cluster_base for weapon in weapons):
        fixed, count = sum(weapon.cluster_base for weapon in weapons), len(weapons)
        dice = "|".join(str(max(ceil_div(value, divisor) - count, 0)) for value in varying)
        return f"{fixed}+C{dice}", f"base {fixed}, C dice {' | '.join(map(over, varying))} less {count}"

    plain = sum(w.damage for w in weapons if not w.missile_dice and not w.variable)
    base = sum(weapon.missile_base for weapon in weapons)
    clusters = [weapon.damage for weapon in weapons if "cluster" in weapon.traits]
    cluster_dice = max(ceil_div(sum(clusters), divisor) - len(clusters), 0)
    totals = [plain + value for value in varying or [0]]
    text = "|".join(str(ceil_div(total, divisor) + base - cluster_dice) for total in totals)
    formula = [" | ".join(map(over, totals))] if any(totals) or not base else []
    formula += [f"missile base {base}"] if base else []
    if clusters:
        text += f"+C{cluster_dice}"
        formula.append(f"of which C dice {over(sum(clusters))} less {len(clusters)}")
    if heat := sum(weapon.heat_damage for weapon in weapons):
        text += f"+H{max(round_half_up(heat, divisors['heat']), 1)}"
        formula.append(f"heat {heat} / {format_number(divisors['heat'])}")
    if missile_dice := sum(weapon.missile_dice for weapon in weapons):
        most = sum(weapon.damage for weapon in weapons)
        text += f"+M{missile_dice} ({ceil_div(most, divisor)})"
        formula.append(f"M dice {missile_dice}, at most {over(most)}")
    return text, ", ".join(formula)
