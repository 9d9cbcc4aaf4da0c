"""The tables that templates read as `unit.sheet`: average skills, the weapon grid and the cluster table."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from generator.games.battletech.space.squadron.fighters import Fighter
from generator.games.battletech.space.squadron.weapons import DamageLadder, DamageRung, SquadronGroup
from generator.games.battletech.space.squadron_sheet.fire_table import describe_quantity
from generator.games.battletech.space.tables.constants import load_constants
from generator.games.battletech.space.tables.play import ROLLS
from generator.games.battletech.space.tables.rules_in_use import RulesInUse
from generator.games.battletech.space.tables.squadron import load_squadron_rules
from generator.model.unit import Pilot
from generator.rules.arithmetic import ceil_div
from generator.rules.wording import Rule

# The cluster table is printed in this many parts, side by side.
CLUSTER_PARTS = 3
# The table of averages covers these where a skill is left to be written in.
USUAL_SKILLS = {2, 3, 4, 5}


class GridRow(NamedTuple):
    """One row of the weapon grid. A group has a further row, without quantities, for each further ladder."""

    arc: str
    name: str
    quantities: tuple[str | None, ...]
    total: int | None
    reach: str
    to_hit: int | None
    rungs: tuple[DamageRung, ...]
    note: str
    lost: bool


class SkillAverageRow(NamedTuple):
    """The totals of the pilots' skills that average to this skill, for each number of active pilots."""

    skill: int
    totals: tuple[str, ...]


class SquadronSheet:
    """A squadron's look-up tables, as rows for a template."""

    rolls = ROLLS

    def __init__(self, fighters: Sequence[Fighter], groups: Sequence[SquadronGroup]) -> None:
        self.rules, self.squadron = load_constants(), load_squadron_rules()
        self.numbers = [f"#{fighter.number}" for fighter in fighters]
        self._groups, self._fighters = groups, fighters
        largest = max((sum(group.quantities) for group in groups if group.ladders), default=0)
        self.cluster_parts = _split_cluster_table(largest)
        self.splits_groups = any(size not in self.squadron.cluster for size in range(2, largest + 1))
        pilots = [fighter.pilot for fighter in fighters if fighter.status != "destroyed"]
        self.pilot_counts = [f"{count} pilots" for count in range(2, len(pilots) + 1)]
        self.averages = _list_skill_averages(pilots)

    @cached_property
    def grid(self) -> list[GridRow]:
        """A row for each group, with its ladder."""
        return list(_list_grid_rows(self._groups, self._fighters))

    @property
    def legend(self) -> list[Rule]:
        """The notes on the weapon grid."""
        dice = any(isinstance(rung.damage, str) for row in self.grid for rung in row.rungs[:1])
        return [RulesInUse(self.rules, ()).word_rule("m_dice")] if dice else []

    @property
    def hexes(self) -> str:
        """The standard range brackets in one line."""
        rules = self.rules
        steps = zip(rules.bracket_letters, rules.hexes("standard"), rules.range_modifiers, strict=True)
        return ", ".join(f"{letter} {hexes} (+{modifier})" for letter, hexes, modifier in steps)


def _list_grid_rows(groups: Sequence[SquadronGroup], fighters: Sequence[Fighter]) -> Iterator[GridRow]:
    for group in groups:
        cells = tuple(describe_quantity(group, index, fighter) for index, fighter in enumerate(fighters))
        lost = not any(group.quantities)
        if not group.ladders:
            yield GridRow(group.arc, group.name, cells, group.total, "", None, (), group.note, lost)
        for index, ladder in enumerate(group.ladders):
            name = ladder.name_with_round(group.name)
            note = group.note if index == len(group.ladders) - 1 else ""
            figures = _format_brackets(ladder), ladder.to_hit or None, ladder.rungs, note, lost
            if index:
                yield GridRow(group.arc, f"or {ladder.round}" if ladder.round else "", (), None, *figures)
            else:
                yield GridRow(group.arc, name, cells, group.total, *figures)


def _split_cluster_table(largest: int) -> list[list[tuple[int, list[int]]]]:
    """Give the cluster table's rows for up to `largest` guns, in parts to print side by side."""
    rows = [row for row in load_squadron_rules().cluster.items() if row[0] <= largest]
    length = ceil_div(len(rows), CLUSTER_PARTS)
    return [rows[part * length : (part + 1) * length] for part in range(CLUSTER_PARTS)]


def _list_skill_averages(pilots: Sequence[Pilot]) -> list[SkillAverageRow]:
    """List each average that a loss can give the squadron's skills. It is empty if they cannot change."""
    skills: set[int] = set()
    for given in ({p.gunnery for p in pilots}, {p.piloting for p in pilots}):
        known = {skill for skill in given if skill is not None} | (USUAL_SKILLS if None in given else set())
        if len(known) > 1 and len(pilots) > 1:
            skills.update(range(min(known), max(known) + 1))
    averages, counts = [], range(2, len(pilots) + 1)
    for skill in sorted(skills):
        totals = tuple(f"{skill * count}–{skill * count + count - 1}" for count in counts)
        averages.append(SkillAverageRow(skill, totals))
    return averages


def _format_brackets(ladder: DamageLadder) -> str:
    """Write the range brackets of a ladder by their letters: "S–M"."""
    letters = dict(zip(load_constants().brackets, load_constants().bracket_letters, strict=True))
    return "–".join(dict.fromkeys(letters[name] for name in (ladder.brackets[0], ladder.brackets[-1])))
