"""The lines of the weapon table on the front of a card."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.games.battletech.common.condition import BattleTechCondition
from generator.games.battletech.common.weapon_profiles import Ranges
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.rows import WeaponRow
from generator.games.battletech.override.tables import load_wording
from generator.model.text import join_counts


class WeaponTableLine(NamedTuple):
    """One group of weapons as it now stands."""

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


def _list_weapon_lines(card: OverrideCard) -> Iterator[WeaponTableLine]:
    """Give a line for each group. What a group has lost is struck out on the line of what is left."""
    design, above = card.unit.of(BattleTech).design, None
    # The subtitle says Clan once for all, unless the design mixes technologies.
    implied = "Clan " if design.clan and not design.mixed_tech else ""
    for row in (*card.weapons, *card.innate):
        is_lost_part = above is not None and above.key == row.key and row.key and row.destroyed
        if not (is_lost_part and above and above.before):
            line = _make_line(row, card.condition, implied)
            yield _show_losses(line, row, row.before) if row.before else line
        above = row


def _make_line(row: WeaponRow, condition: BattleTechCondition, implied: str) -> WeaponTableLine:
    has_box = row.key and row.destroyed == condition.gone(row.key)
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
        boxes=(str(row.number),) if has_box else (),
        key=row.key,
    )


@lru_cache(maxsize=2048)
def _abbreviate(name: str) -> str:
    for words, short in load_wording()["abbreviations"].items():
        name = name.replace(words, short)
    return name


def _show_losses(line: WeaponTableLine, now: WeaponRow, before: WeaponRow) -> WeaponTableLine:
    if len(set(before.weapons)) == 1:
        was_name = f"{len(before.weapons)}×"
    else:
        was_name = join_counts((Counter(before.weapons) - Counter(now.weapons)).items())
    gone = [label for label in before.places if label not in now.places]
    was_damage = "" if before.damage == now.damage else before.damage
    return line._replace(was_name=was_name, was_location=", ".join(gone), was_damage=was_damage)
