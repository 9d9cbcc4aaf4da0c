"""A squadron's figures as the rows of its sheet."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.rules.override_space.constants import Constants, spans
from generator.rules.override_space.squadron_groups import Group, Ladder, Rung
from generator.rules.override_space.squadron_members import Fighter
from generator.rules.override_space.squadron_rules import squadron_rules

# The cluster table is printed in this many parts, side by side.
CLUSTER_PARTS = 3


class GridRow(NamedTuple):
    """A group takes a further row, without quantities, for each further round or reach."""

    arc: str
    name: str
    quantities: tuple[str | None, ...]
    total: int | None
    reach: str
    to_hit: int | None
    rungs: tuple[Rung, ...]
    note: str
    lost: bool


class Average(NamedTuple):
    """The totals that give this skill, for each number of active pilots."""

    skill: int
    totals: tuple[str, ...]


def grid(groups: Sequence[Group], fighters: Sequence[Fighter]) -> Iterator[GridRow]:
    for group in groups:
        cells = tuple(_quantity(group, index, fighter) for index, fighter in enumerate(fighters))
        lost = not any(group.quantities)
        if not group.ladders:
            yield GridRow(group.arc, group.name, cells, group.total, "", None, (), group.note, lost)
        for index, ladder in enumerate(group.ladders):
            name = f"{group.name} ({ladder.round})" if ladder.round else group.name
            note = group.note if index == len(group.ladders) - 1 else ""
            figures = _reach(ladder), ladder.to_hit or None, ladder.rungs, note, lost
            if index:
                yield GridRow(group.arc, f"or {ladder.round}" if ladder.round else "", (), None, *figures)
            else:
                yield GridRow(group.arc, name, cells, group.total, *figures)


def cluster_parts(groups: Sequence[Group]) -> list[list[tuple[int, list[int]]]]:
    """The rows of the cluster table that this squadron can need."""
    most = max((sum(group.quantities) for group in groups if group.ladders), default=0)
    rows = [row for row in squadron_rules().cluster.items() if row[0] <= most]
    length = -(-len(rows) // CLUSTER_PARTS)
    return [rows[part * length : (part + 1) * length] for part in range(CLUSTER_PARTS)]


def averages(fighters: Sequence[Fighter]) -> list[Average]:
    """None where a loss cannot change the squadron's skills."""
    pilots = [fighter.pilot for fighter in fighters if fighter.status != "destroyed"]
    kinds = [{p.gunnery for p in pilots}, {p.piloting for p in pilots}]
    known = [[skill for skill in kind if skill is not None] for kind in kinds]
    skills = {skill for kind in known if len(kind) > 1 for skill in range(min(kind), max(kind) + 1)}
    return [
        Average(skill, tuple(f"{skill * n}–{skill * n + n - 1}" for n in range(2, len(pilots) + 1)))
        for skill in sorted(skills)
    ]


def range_key(rules: Constants, scale: str) -> str:
    steps = zip(rules.brackets, spans(rules.ranges[scale]), rules.range_modifiers, strict=True)
    return ", ".join(f"{name[0].upper()} {hexes} (+{modifier})" for name, hexes, modifier in steps)


def _reach(ladder: Ladder) -> str:
    return "–".join(dict.fromkeys(name[0].upper() for name in (ladder.brackets[0], ladder.brackets[-1])))


def _quantity(group: Group, index: int, fighter: Fighter) -> str | None:
    if not group.mounted[index]:
        return None
    count = group.quantities[index]
    halves = count and group.arc == "wing" and not fighter.hits("wing_weapons")
    text = f"{count}›{group.after_critical[index]}" if halves else str(count)
    return f"({text})" if fighter.status == "in_bay" else text
