"""Words the lines of the weapon table on a card's front."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.games.battletech.common.condition import BattleTechCondition
from generator.games.battletech.common.weapon_profiles import Ranges
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.tables import load_labels
from generator.games.battletech.override.weapons.rows import WeaponRow
from generator.model.text import join_counts


class WeaponTableLine(NamedTuple):
    """One group of weapons as the front prints it, with what it has lost struck out."""

    name: str
    short_name: str
    location: str
    damage: str
    heat: int | str
    ranges: Ranges
    note: str
    arc: str | None
    is_lost: bool
    # The number in its box. It has none if it cannot be lost, or was lost with something else.
    boxes: tuple[str, ...] = ()
    key: str | None = None
    # What is struck out, where part of the group is lost.
    was_name: str = ""
    was_location: str = ""
    was_damage: str = ""


def list_weapon_lines(card: OverrideCard) -> Iterator[WeaponTableLine]:
    """Give a line for each group. What a group has lost is struck out on the line of what is left."""
    design = card.unit.of(BattleTech).design
    # The subtitle says Clan once for all, unless the design mixes technologies.
    implied = "Clan " if design.clan and not design.mixed_tech else ""
    rows = (*card.weapons, *card.innate)
    partly_lost = {row.key for row in rows if row.before}
    for row in rows:
        if row.destroyed and row.key in partly_lost:
            continue
        line = _make_line(row, card.condition, implied)
        if row.arc and isinstance(design, Craft):
            line = line._replace(arc=_explain_arc(row.arc, design))
        yield _show_losses(line, row, row.before) if row.before else line
        for other in row.other_ranges or ():
            part = _make_line(other, card.condition, implied)
            yield part._replace(
                name=f"or just its {part.name}",
                short_name=f"or just {part.short_name}",
                heat="",
                arc=line.arc,
                is_lost=line.is_lost,
            )


def has_own_box(row: WeaponRow, condition: BattleTechCondition) -> bool:
    """Tell whether a row has a box. It has none if it cannot be lost, or was lost with something else."""
    if not row.key:
        return False
    return row.destroyed == condition.gone(row.key)


def _explain_arc(arc: str, ship: Craft) -> str:
    """Add to an arc's name where its bays fire while the ship is on the ground."""
    reach = load_labels()["grounded_arcs"]["spheroid" if ship.spheroid else "aerodyne"].get(arc)
    return f"{arc}: fires {reach}" if reach else arc


def _make_line(row: WeaponRow, condition: BattleTechCondition, implied: str) -> WeaponTableLine:
    """Word one row. `implied` is a word that the weapons' names may leave out."""
    name = row.full_name.replace(implied, "")
    # Several sorts of weapon need an official card's terser names.
    is_mixed = len(set(row.weapons)) > 1 and row.key
    return WeaponTableLine(
        name=name,
        short_name=row.terse_name if is_mixed else _abbreviate(name),
        location=row.location or "",
        damage=row.damage,
        heat="" if row.heat is None else row.heat,
        ranges=row.ranges,
        note=row.note,
        arc=row.arc,
        is_lost=row.destroyed,
        boxes=(str(row.number),) if has_own_box(row, condition) else (),
        key=row.key,
    )


@lru_cache(maxsize=2048)
def _abbreviate(name: str) -> str:
    for words, short in load_labels()["abbreviations"].items():
        name = name.replace(words, short)
    return name


def _show_losses(line: WeaponTableLine, now: WeaponRow, before: WeaponRow) -> WeaponTableLine:
    """Add to a line what its group had `before` and has not `now`, to be struck out."""
    if len(set(before.weapons)) == 1:
        was_name = f"{len(before.weapons)}×"
    else:
        was_name = join_counts((Counter(before.weapons) - Counter(now.weapons)).items())
    gone = [label for label in before.places if label not in now.places]
    was_damage = "" if before.damage == now.damage else before.damage
    return line._replace(was_name=was_name, was_location=", ".join(gone), was_damage=was_damage)
