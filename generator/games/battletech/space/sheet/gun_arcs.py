"""A craft's weapons arc by arc, as a `gun_table` takes them. Mirrored arcs share their rows."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.games.battletech.model.arcs import ARCS, arc_label
from generator.games.battletech.space.constants import Constants
from generator.games.battletech.space.play import arc_bearings
from generator.games.battletech.space.profile import SpaceProfile
from generator.games.battletech.space.sheet.gun_lines import Choice, GunLine, LineWriter, Slot
from generator.model.text import format_number
from generator.rules.arithmetic import floor_div

# A bay or a row, with each kind of round that it carries.
Armament = list[Choice]


class GunRow(NamedTuple):
    """Like bays or weapons of an arc and of its mirror, firing one kind of round."""

    # The boxes at each edge of the table. A lone arc has only `left`, which may then use both edges.
    left: list[Slot]
    right: list[Slot]
    lines: tuple[GunLine, ...]
    struck: bool
    # Whether it is another round for the row above, with no rule between them.
    continues: bool


class ArcSide(NamedTuple):
    """An arc's name, and the bearings of its edges."""

    label: str
    bearings: tuple[int, int] | None


class GunArc(NamedTuple):
    """An arc or a mirrored pair, with its heat."""

    sides: list[ArcSide]
    remark: str
    figures: tuple[str, ...]
    rows: list[GunRow]


class GunHeads(NamedTuple):
    """The heads of the columns. A pair is an upper and a lower line."""

    left: tuple[str, str]
    right: tuple[str, str]
    name: str
    damage: str
    arrows: str
    modes: tuple[str, list[str]]
    # The first figure is printed in black, and the rest small and grey.
    figures: list[tuple[str, str]]


class Budget(NamedTuple):
    """A limit on the sum of the table's first figure, which is printed large beside its title."""

    label: str
    figure: str
    note: str


class GunTable(NamedTuple):
    """The table, and what stands beside its title."""

    arcs: list[GunArc]
    heads: GunHeads
    scale_hint: str
    budget: Budget | None


def make_gun_table(unit: SpaceProfile, rules: Constants) -> GunTable:
    """Arrange a craft's bays, or its weapon rows."""
    scales = {each.scale for each in unit.bays or unit.weapons or () if any(each.damage)}
    scale = next(iter(scales)) if len(scales) == 1 else unit.scale
    total = sum(unit.arc_heat.values())
    defences = {number: defence for defence in unit.point_defence for number in defence.bays}
    # Native heat matters only to a ship that cannot fire everything.
    writer = LineWriter(scale, rules.capital_point, total > unit.dissipation, defences)
    armaments: defaultdict[str, list[Armament]] = defaultdict(list)
    bays = sorted(unit.bays or (), key=lambda bay: (bay.scale != "capital", not bay.direct_fire, bay.number))
    for bay in bays:
        armaments[bay.arc].append(writer.bay_choices(bay))
    for row in unit.weapons or ():
        armaments[row.arc].append(writer.row_choices(row, unit.condition))
    pairs = [pair for pair in map(_with_mirror, ARCS) if armaments.keys() & pair]
    arcs = []
    for pair in pairs:
        sides = [armaments[arc] for arc in pair]
        arcs.append(_make_arc(pair, sides, unit, writer))
    return GunTable(
        arcs=arcs,
        heads=_make_heads(arcs, unit, writer, rules),
        scale_hint=_describe_scale(scale, len(scales) > 1),
        budget=_make_budget(unit, total, rules) if arcs else None,
    )


def list_rows(arcs: Iterable[GunArc]) -> list[GunRow]:
    """List the rows of every arc."""
    return [row for arc in arcs for row in arc.rows]


def _make_budget(unit: SpaceProfile, total: int, rules: Constants) -> Budget:
    """Give a small craft's Sinks; or a large craft's budget, rounded down so as to give no free cooling."""
    if unit.sinks is not None:
        return Budget("Sinks", str(unit.sinks), f"native {unit.dissipation:,}")
    note = f"native {unit.dissipation:,}, of {total:,} for all bays"
    figure = format_number(floor_div(unit.dissipation, rules.divisors.heat))
    return Budget("Heat budget", figure, note if total > unit.dissipation else "enough for all bays at once")


def _with_mirror(arc: str) -> tuple[str, ...]:
    """Give an arc with its mirror, if it has one. A right arc gives nothing, since its left has it."""
    if "right" in arc:
        return ()
    return (arc, arc.replace("left", "right")) if "left" in arc else (arc,)


def _make_arc(
    pair: Sequence[str], armaments: list[list[Armament]], unit: SpaceProfile, writer: LineWriter
) -> GunArc:
    heats = [sum(_hottest(unit, arc)) for arc in pair]
    natives = [unit.arc_heat.get(arc, 0) for arc in pair]
    remark, heat = "whole arc" if len(pair) == 1 else "each side", ("", "")
    if unit.bays and len(set(natives)) == len(set(heats)) == 1:
        heat = format_number(heats[0]), format_number(natives[0])
    elif unit.bays:
        remark, heat = (
            f"left {heats[0]:,} (native {natives[0]:,}), right",
            (f"{heats[1]:,}", f"{natives[1]:,}"),
        )
    sides = [ArcSide(arc_label(arc), arc_bearings().get(arc)) for arc in pair]
    return GunArc(sides, remark, (*writer.heat_figures(*heat), "", ""), _share_rows(armaments))


def _hottest(unit: SpaceProfile, arc: str) -> list[int]:
    working = (bay for bay in unit.bays or () if bay.arc == arc and not bay.destroyed)
    return [max(option.attack.heat for option in bay.options) for bay in working]


def _share_rows(sides: list[list[Armament]]) -> list[GunRow]:
    """Give armaments with the same lines one set of rows, to which each adds its own slots."""
    shared: dict[tuple[tuple[GunLine, ...], ...], list[GunRow]] = {}
    for is_right, armaments in enumerate(sides):
        for choices in armaments:
            key = tuple(choice.lines for choice in choices)
            if key not in shared:
                shared[key] = [GunRow([], [], lines, False, bool(index)) for index, lines in enumerate(key)]
            for row, choice in zip(shared[key], choices, strict=True):
                (row.right if is_right else row.left).extend(choice.slots)
    rows = []
    for first, *others in shared.values():
        struck = all(slot.crossed for slot in (*first.left, *first.right))
        rows += [row._replace(struck=struck) for row in (first, *others)]
    return rows


def _make_heads(arcs: list[GunArc], unit: SpaceProfile, writer: LineWriter, rules: Constants) -> GunHeads:
    rows = list_rows(arcs)
    steps = max((len(line.modes) for row in rows for line in row.lines), default=0)
    modes = ("Bracket" if steps else "", [f"−{-step.to_hit}" for step in rules.bracketing[:steps]])
    natives = [("native", "heat")] * writer.with_native_heat + [("", "AV"), ("top AV", "std/cap")]
    figures = [("", "Heat"), *natives]
    if unit.bays is None:
        return GunHeads(("", "lost"), ("", "lost"), "Weapon", "Damage", "ADD, OUT TO HEX", modes, figures)
    has_tallies = any(slot.tally for row in rows for slot in (*row.left, *row.right))
    left, right = ("lost · volleys", "volleys · lost") if has_tallies else ("lost", "lost")
    arrows = "ADD TO THE ROLL NEEDED, OUT TO THIS HEX"
    return GunHeads(("Bays", left), ("Bays", right), "Each bay", "Damage", arrows, modes, figures)


def _describe_scale(scale: str, is_mixed: bool) -> str:
    if is_mixed:
        return f"damage is {scale} unless marked {'STD' if scale == 'capital' else 'CAP'}"
    return f"all damage is {scale}"
