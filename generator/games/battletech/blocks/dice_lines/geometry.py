"""How wide the columns of a table of dice lines are."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.games.battletech.blocks._range_arrows import measure_arrows
from generator.games.battletech.space.squadron.fire_table import FireSection, RollResult
from generator.render.block_parts.grid import Column, span_columns, spread_columns
from generator.render.flow import Density
from generator.render.text import fonts

SMALL = fonts.SMALLEST_SIZE
NARROWEST_NAME, WIDEST_NAME = 84.0, 120.0
GROUP_WIDTH, CELL_WIDTH, NUMBER_WIDTH, COST_WIDTH = 22.0, 14.6, 21.0, 21.0
NARROWEST_ROLL = 11.0
# Between a result's two figures, and around both.
ASIDE_GAP, RESULT_MARGIN = 1.6, 3.0


class DiceHeads(NamedTuple):
    """The heads of the columns, from left to right."""

    name: str
    members: Sequence[str]
    number: str
    cost: str
    rolls: Sequence[str]


class Geometry(NamedTuple):
    """Where each column starts, and how tightly the lines are set."""

    group: float
    cells: float
    number: float
    cost: float
    rolls: list[Column]
    density: Density

    @property
    def size(self) -> float:
        """The type size of an ordinary line."""
        return max(min(self.density.size, 9.5) - 0.6, 6.4)

    def spans(self, results: Sequence[RollResult]) -> Iterator[tuple[RollResult, Column]]:
        """Give each result with its place under the rolls that it spans."""
        return zip(results, span_columns(self.rolls, (result.rolls for result in results)), strict=True)


def measure_result(result: RollResult, size: float) -> float:
    """Measure a result on one line."""
    aside = fonts.width(result.native_av) * SMALL + ASIDE_GAP if result.native_av else 0
    return fonts.width(str(result.damage), True) * size + aside


def measure_rolls(heads: DiceHeads, sections: Sequence[FireSection]) -> list[float]:
    """Give the width that each roll needs, so that every result fits the rolls that it spans."""
    needs: dict[tuple[int, int], float] = {}
    for line in (line for section in sections for line in section.lines):
        first = 0
        for result in line.results:
            span = result.rolls, first
            needs[span] = max(needs.get(span, 0), measure_result(result, 7) + RESULT_MARGIN)
            first += result.rolls
    widths = [NARROWEST_ROLL] * len(heads.rolls)
    for (count, first), need in sorted(needs.items()):
        short = max(need - sum(widths[first : first + count]), 0)
        for index in range(first, first + count):
            widths[index] += short / count
    return widths


def measure_names(sections: Sequence[FireSection]) -> float:
    """Give the width of the column of names and arrows."""
    names = (fonts.width(each.name, True) * 8.4 + fonts.width(each.detail) * SMALL + 8 for each in sections)
    arrows = (measure_arrows(each.arrows) + 2 for each in sections)
    return max(min(max(names), WIDEST_NAME), *arrows, NARROWEST_NAME)


def fit_geometry(
    heads: DiceHeads, names: float, rolls: list[float], width: float, density: Density
) -> Geometry:
    """Share out a width, given what the names and the rolls need."""
    cells = names + GROUP_WIDTH
    number = cells + CELL_WIDTH * len(heads.members)
    first_roll = number + NUMBER_WIDTH + COST_WIDTH
    room = width - first_roll
    if sum(rolls) > room:
        rolls = [need * room / sum(rolls) for need in rolls]
    columns = spread_columns(rolls, first_roll, width)
    return Geometry(names, cells, number, number + NUMBER_WIDTH, columns, density)
