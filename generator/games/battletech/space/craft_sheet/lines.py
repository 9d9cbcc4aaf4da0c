"""Bays and weapon rows as the lines of a plain `table`, by range bracket. Users' templates read them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.games.battletech.model.arcs import arc_label
from generator.games.battletech.space.craft_sheet.legend import PLAYTEST_MARK
from generator.games.battletech.space.tables.constants import SpaceConstants
from generator.games.battletech.space.weapons.ammunition import AmmunitionSupply, describe_rounds
from generator.games.battletech.space.weapons.attacks import Attack, AttackDamage, format_by_range
from generator.games.battletech.space.weapons.bays import Bay, BayRound
from generator.games.battletech.space.weapons.rows import ArcWeapons, count_firing
from generator.model.text import capitalize_first, format_number, format_signed, join_with_dots

# In characters. A longer run of attack values goes under its bay, to keep the type of the table large.
WIDEST_AV = 8
# What a weapon that does no ordinary damage has in place of a figure.
IN_PLACE_OF_DAMAGE = {"ams": "defends", "screen": "screen"}
ARC_LETTERS = {"left_wing_rear": "LW (R)", "right_wing_rear": "RW (R)"}


class TableLine(NamedTuple):
    """One bay or row firing one kind of round. Only the line of its first kind has boxes."""

    name: str
    to_hit: int | None
    heat: int
    native_heat: int
    damage: tuple[AttackDamage | None, ...]
    native_av: str | None
    strongest: str | None
    group: str = ""
    scale: str = ""
    boxes: int = 0
    crossed: int = 0
    # Each box's key in the condition.
    keys: tuple[str, ...] = ()
    ticked: tuple[bool, ...] = ()
    destroyed: bool = False
    note: str = ""
    # Only a bay has these.
    number: int | None = None
    bay_class: str = ""
    ammunition: str | None = None
    # Only a weapon row has these. `each` is one weapon's damage, where it has several.
    short_name: str = ""
    arc: str = ""
    each: str | None = None


def list_bay_lines(
    bays: Sequence[Bay], arc_heat: Mapping[str, int], rules: SpaceConstants
) -> Iterator[TableLine]:
    """Give a line for each bay and each further kind of round."""
    for bay in sorted(bays, key=lambda bay: bay.number):
        for index, option in enumerate(bay.options):
            line, rounds, notes = (
                _build_line(bay.name, bay.bay_class, option.attack, index),
                option.ammunition,
                [],
            )
            if len(line.native_av or "") > WIDEST_AV:
                notes.append(f"Native AV by range: {line.native_av}.")
                line = line._replace(native_av=f"{format_number(option.attack.native_av[0])}…")
            if len(rounds) > 1:
                notes.append(f"Ammunition: {describe_rounds(rounds)}")
            yield line._replace(
                group=f"{arc_label(bay.arc)} · native heat {format_number(arc_heat[bay.arc])}",
                number=bay.number,
                boxes=0 if index else 1,
                crossed=int(bay.destroyed),
                keys=() if index else (f"bays.{bay.number}",),
                destroyed=bay.destroyed,
                scale=bay.scale.capitalize(),
                bay_class=_name_bay_class(bay, option, rules),
                ammunition=_format_rounds_left(rounds) if rounds else None,
                note=" ".join([*notes, *(bay.remarks if option is bay.options[-1] else ())]),
            )


def _build_line(name: str, bay_class: str, attack: Attack, index: int) -> TableLine:
    damage = [value or None for value in attack.damage]
    damage[0] = IN_PLACE_OF_DAMAGE.get(bay_class, damage[0])
    return TableLine(
        name=_name_line(name, attack, index),
        to_hit=attack.to_hit or None,
        heat=attack.heat,
        native_heat=attack.native_heat,
        damage=tuple(damage),
        native_av=format_by_range(attack.native_av) or None,
        strongest=format_by_range(attack.strongest) or None,
    )


def _name_line(name: str, attack: Attack, index: int) -> str:
    if index:
        name = f"or {attack.round}"
    elif attack.round:
        name = f"{name}: {attack.round}"
    return f"{name} {PLAYTEST_MARK}" if attack.playtest else name


def _name_bay_class(bay: Bay, option: BayRound, rules: SpaceConstants) -> str:
    if option.nuclear:
        return "NUCLEAR"
    name = rules.bay_class("tele_missile" if option.tele_operated else bay.bay_class).name
    to_hit = f" {format_signed(option.attack.to_hit)}" if option.attack.to_hit else ""
    return capitalize_first(name) + to_hit


def _format_rounds_left(kinds: Sequence[AmmunitionSupply]) -> str:
    whole = sum(kind.rounds for kind in kinds)
    left = sum(kind.remaining for kind in kinds)
    return f"{left:,} of {whole:,}" if left < whole else format_number(whole)


def list_row_lines(rows: Sequence[ArcWeapons]) -> Iterator[TableLine]:
    """Give a line for each weapon row and each further kind of round."""
    for row in rows:
        firing = count_firing(row)
        number = f"{firing}× " if firing > 1 else ""
        for index, (whole, one) in enumerate(zip(row.options, row.each, strict=True)):
            each = format_by_range(one.damage) if firing > 1 else ""
            # M dice are too wide for the column.
            is_in_note = firing > 1 and one.has_dice
            notes = [f"Each: {each}" if is_in_note else "", "Capital scale" if row.scale == "capital" else ""]
            yield _build_line(number + row.name, row.bay_class, whole, index)._replace(
                short_name=_name_line(number + row.short_name, whole, index),
                group=arc_label(row.arc),
                boxes=0 if index else row.count,
                crossed=row.destroyed,
                keys=() if index else row.keys,
                destroyed=row.destroyed == row.count,
                arc=ARC_LETTERS.get(row.arc, "".join(word[0] for word in row.arc.upper().split("_"))),
                scale=row.scale.capitalize(),
                each=None if is_in_note else each or None,
                note=join_with_dots(notes),
            )
