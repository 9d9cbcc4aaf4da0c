"""Bays and weapon rows as the lines of a printed table."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.model.text import dotted, figure
from generator.rules.craft import arc_label
from generator.rules.override_space.ammunition import tally
from generator.rules.override_space.attacks import Attack, Damage, across
from generator.rules.override_space.bays import Bay, Option
from generator.rules.override_space.constants import Constants
from generator.rules.override_space.rows import WeaponRow

PLAYTEST = "*"
# Characters. A longer run of attack values goes under its bay, to keep the type of the table large.
WIDEST_AV = 8
# What a weapon that does no ordinary damage has in place of a figure.
DOES = {"ams": "defends", "screen": "screen"}
ARC_LETTERS = {"left_wing_rear": "LW (R)", "right_wing_rear": "RW (R)"}


class Line(NamedTuple):
    """A further line of the same bay or row is another kind of round, and has no boxes of its own."""

    name: str
    to_hit: int | None
    heat: int
    native_heat: int
    damage: tuple[Damage | None, ...]
    native_av: str | None
    strongest: str | None
    group: str = ""
    scale: str = ""
    boxes: int = 0
    crossed: int = 0
    destroyed: bool = False
    note: str = ""
    # A bay's.
    number: int | None = None
    bay_class: str = ""
    ammunition: str | None = None
    # A row's. `each` is one weapon's damage, where it has several.
    short_name: str = ""
    arc: str = ""
    each: str | None = None


def bay_lines(bays: Sequence[Bay], arc_heat: Mapping[str, int], rules: Constants) -> Iterator[Line]:
    for bay in sorted(bays, key=lambda bay: bay.number):
        for index, option in enumerate(bay.options):
            line, rounds, notes = _line(bay.name, bay.bay_class, option.attack, index), option.ammunition, []
            if len(line.native_av or "") > WIDEST_AV:
                notes.append(f"Native AV by range: {line.native_av}.")
                line = line._replace(native_av=f"{figure(option.attack.native_av[0])}…")
            if len(rounds) > 1:
                notes.append(f"Ammunition: {tally(rounds)}")
            yield line._replace(
                group=f"{arc_label(bay.arc)} · native heat {figure(arc_heat[bay.arc])}",
                number=bay.number,
                boxes=0 if index else 1,
                crossed=int(bay.destroyed),
                destroyed=bay.destroyed,
                scale=bay.scale.capitalize(),
                bay_class=_class_name(bay, option, rules),
                ammunition=figure(sum(kind.rounds for kind in rounds)) if rounds else None,
                note=" ".join([*notes, *(bay.remarks if option is bay.options[-1] else ())]),
            )


def row_lines(rows: Sequence[WeaponRow]) -> Iterator[Line]:
    for row in rows:
        firing = row.count - row.destroyed or row.count
        number = f"{firing}× " if firing > 1 else ""
        for index, (whole, one) in enumerate(zip(row.options, row.each, strict=True)):
            each = across(one.damage) if firing > 1 else ""
            # M dice are too wide for the column.
            dice = "M" in each
            yield _line(number + row.name, row.bay_class, whole, index)._replace(
                short_name=_named(number + row.short_name, whole, index),
                group=arc_label(row.arc),
                boxes=0 if index else row.count,
                crossed=row.destroyed,
                destroyed=row.destroyed == row.count,
                arc=ARC_LETTERS.get(row.arc, "".join(word[0] for word in row.arc.upper().split("_"))),
                scale=row.scale.capitalize(),
                each=None if dice else each or None,
                note=dotted(
                    [f"Each: {each}" if dice else "", "Capital scale" if row.scale == "capital" else ""]
                ),
            )


def _named(name: str, attack: Attack, index: int) -> str:
    if index:
        name = f"or {attack.round}"
    elif attack.round:
        name = f"{name}: {attack.round}"
    return f"{name} {PLAYTEST}" if attack.playtest else name


def _line(name: str, bay_class: str, attack: Attack, index: int) -> Line:
    damage = [value or None for value in attack.damage]
    damage[0] = DOES.get(bay_class, damage[0])
    return Line(
        name=_named(name, attack, index),
        to_hit=attack.to_hit or None,
        heat=attack.heat,
        native_heat=attack.native_heat,
        damage=tuple(damage),
        native_av=across(attack.native_av) or None,
        strongest=across(attack.strongest) or None,
    )


def _class_name(bay: Bay, option: Option, rules: Constants) -> str:
    if option.nuclear:
        return "NUCLEAR"
    name = rules.bay_class("tele_missile" if option.tele_operated else bay.bay_class).name
    to_hit = f" {option.attack.to_hit:+}".replace("-", "−") if option.attack.to_hit else ""
    return name[0].upper() + name[1:] + to_hit
