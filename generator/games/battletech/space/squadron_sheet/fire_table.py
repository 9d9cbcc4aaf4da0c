"""A squadron's weapons as its sheet prints them: a section for each type, a line for each number firing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.games.battletech.missiles.view import Readout
from generator.games.battletech.space.squadron.fighters import Fighter
from generator.games.battletech.space.squadron.weapons import (
    DamageLadder,
    HeatTotal,
    SquadronGroup,
    list_possible_gun_counts,
    list_roll_spans,
)
from generator.games.battletech.space.tables.constants import load_constants
from generator.games.battletech.space.weapons.attacks import AttackDamage, format_in_both_scales
from generator.games.battletech.space.weapons.reach import RangeArrow
from generator.model.text import format_number, format_range, join_with_dots

ARC_LABELS = {"nose": "Nose", "wing": "Wings", "aft": "Aft", "fuselage": "Body"}


class RollResult(NamedTuple):
    """The damage that a number of neighbouring rolls give, and its native attack value."""

    rolls: int
    damage: AttackDamage
    native_av: str


class ArcGuns(NamedTuple):
    """A group's arc, and its guns on each fighter."""

    arc: str
    cells: list[str]


class FireLine(NamedTuple):
    """The result of each roll when one number of guns fire. A `dice_lines` block draws it."""

    guns: int
    heat: int | None
    results: list[RollResult]
    # The groups that have this many guns now.
    groups: list[ArcGuns]
    # Whether it is a line to use as things stand.
    current: bool


class FireSection(NamedTuple):
    """One type of weapon, with one kind of round, out to where its damage changes."""

    name: str
    detail: str
    arrows: Sequence[RangeArrow]
    note: str
    lines: list[FireLine]


def list_fire_sections(groups: Sequence[SquadronGroup], fighters: Sequence[Fighter]) -> list[FireSection]:
    """Gather the groups that share their figures, whatever their arcs. The longest reach comes first."""
    alike: defaultdict[object, list[SquadronGroup]] = defaultdict(list)
    for group in sorted(groups, key=_find_longest_reach, reverse=True):
        figures = tuple(ladder._replace(rungs=ladder.rungs[:1]) for ladder in group.ladders)
        alike[group.name, figures].append(group)
    return [section for same in alike.values() for section in _build_sections(same, fighters)]


def _find_longest_reach(group: SquadronGroup) -> int:
    return max((ladder.arrows[-1].last for ladder in group.ladders), default=0)


def _build_sections(groups: Sequence[SquadronGroup], fighters: Sequence[Fighter]) -> Iterator[FireSection]:
    """Build a section for each ladder of groups that share their figures.

    The first shows the groups' guns.
    """
    largest = max(groups, key=lambda group: sum(group.quantities))
    name, note = largest.name, join_with_dots(dict.fromkeys(group.note for group in groups))
    by_total: defaultdict[int, list[ArcGuns]] = defaultdict(list)
    for group in groups:
        cells = [describe_quantity(group, index, fighter) or "" for index, fighter in enumerate(fighters)]
        by_total[group.total].append(ArcGuns(ARC_LABELS[group.arc], cells))
    totals = sorted(by_total, reverse=True)
    if not largest.ladders:
        yield FireSection(name, "", (), note, [FireLine(n, None, [], by_total[n], False) for n in totals])
        return
    counts = sorted(set().union(*map(list_possible_gun_counts, groups)), reverse=True)
    for index, ladder in enumerate(largest.ladders):
        lines = [_build_line(ladder, n, [] if index else by_total.get(n, []), n in totals) for n in counts]
        if 0 in totals and not index:
            lines.append(FireLine(0, None, [], by_total[0], False))
        is_last = index == len(largest.ladders) - 1
        yield FireSection(
            _name_section(name, ladder),
            _describe_top_av(ladder, largest),
            ladder.arrows,
            note if is_last else "",
            lines,
        )


def _build_line(ladder: DamageLadder, guns: int, groups: list[ArcGuns], current: bool) -> FireLine:
    results = [
        RollResult(rolls, rung.damage, f"AV {format_number(rung.native_av)}")
        for rolls, rung in list_roll_spans(ladder, guns)
    ]
    return FireLine(guns, ladder.rungs[guns - 1].native_heat, results, groups, current)


def _name_section(weapon: str, ladder: DamageLadder) -> str:
    name = ladder.name_with_round(weapon)
    return f"{name}, past {ladder.after}" if ladder.after else name


def _describe_top_av(ladder: DamageLadder, group: SquadronGroup) -> str:
    """Word one gun's attack value in both scales, since that is what is compared with a threshold."""
    one_gun, point = ladder.rungs[0].native_av, load_constants().capital_point
    standard, capital = format_in_both_scales(one_gun, group.scale, point)
    return f"top AV {standard} / {capital}"


def describe_quantity(group: SquadronGroup, index: int, fighter: Fighter) -> str | None:
    """Write one fighter's guns in a group: `4›2` where a critical halves them, and in brackets in a bay."""
    if not group.mounted[index]:
        return None
    count = group.quantities[index]
    halves = count and group.arc == "wing" and not fighter.condition.crossed("wing_weapons")
    text = f"{count}›{group.after_critical[index]}" if halves else str(count)
    return f"({text})" if fighter.status == "in_bay" and not fighter.counted else text


def describe_heat(total: HeatTotal) -> Readout:
    """Give a total of heat, with what overheating by it costs."""
    label = f"{total.arc} heat, hex {format_range(total.first_hex, total.last_hex)}"
    # The semicolon is where a readout's note breaks its line.
    cost = f"Make a control roll,; needing {total.control} more" if total.excess else ""
    return Readout(label, str(total.heat), cost, alarming=bool(total.excess))
