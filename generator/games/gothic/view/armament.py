"""Builds the rows of a card's tables of guns and launchers."""

import re
from typing import NamedTuple

from generator.games.gothic.damage.criticals import WEAKENED_BOXES
from generator.games.gothic.profile import EscortsProfile, ShipProfile
from generator.games.gothic.rules.armament import WeaponLine
from generator.games.gothic.rules.gunnery import (
    GUNNERY_COLUMNS,
    ArcTotal,
    count_line_dice,
    list_arc_totals,
    uses_gunnery_table,
)
from generator.games.gothic.rules.notation import ARCS, DICE
from generator.games.gothic.rules.play import PHRASEBOOK, PLAY, list_weapon_rules
from generator.model.text import capitalize_first
from generator.rules.condition import State, weapon_key

LAUNCHERS = ("torpedoes", "bay")
# The columns of the gunnery table, by what a capital ship is doing in each: in brief, and in full.
DICE_HEADS = ("Def.", "Close", "Away", "Abeam", "Ord.")
TARGETS = tuple(column["short"] for column in GUNNERY_COLUMNS.values())
# A strength in more letters than this is a note. With more lines and rules than this, arcs are letters.
LONGEST_STRENGTH, MOST_ICONS = 6, 9
SHORTER = {
    "Starboard": "Stbd",
    "Starbord": "Stbd",
    "weapons batter": "batter",
    "lance battery": "lances",
    "launch bay": "bay",
}
ARC_LETTERS = {"left": "L", "front": "F", "right": "R", "rear": "rear"}
PLAIN_LANCE = re.compile(r"^(?!.*(pulsar|phantom)).*(lance|\bion cannon)", re.I)


class ArmamentRow(NamedTuple):
    """A line of armament as it is printed."""

    line: WeaponLine
    name: str
    # The class of escort that has it, in a squadron of several.
    ship_class: str
    reach: str | None
    strength: str | None
    dice: tuple[int, ...]
    # What it hits on, where that is not the target's armour.
    hits_on: str
    note: str
    # The first box strikes it out. On a hulk, the others each take some strength off.
    key: str = ""
    is_struck_out: bool = False
    weakened_key: str = ""
    weakened_boxes: int = 0

    @property
    def short_name(self) -> str:
        """Its name on a compact card."""
        name = self.name
        for long, short in SHORTER.items():
            name = name.replace(long, short)
        return name

    @property
    def short_reach(self) -> str | None:
        """Its range, or for ordnance its speed."""
        is_speed = self.reach and self.line.sort in LAUNCHERS
        return f"speed {self.line.bare_range}" if is_speed else self.reach

    @property
    def gun_range(self) -> str | None:
        """Its range, if it is a gun. Ordnance has a speed instead."""
        return None if self.line.sort in LAUNCHERS else self.reach

    @property
    def attack(self) -> str:
        """How it attacks, in a few words. It is empty for a weapon that only its catalogue explains."""
        line, wordings = self.line, PLAY["attacks"]
        if uses_gunnery_table(line):
            return str(wordings["battery" if line.has_fixed_strength else "rolled_battery"])
        if list_weapon_rules(line.name):
            return str(wordings["special"])
        return PHRASEBOOK.fill(
            wordings.get("lance" if self.hits_on else line.sort, ""), speed=self.reach or "–"
        )

    @property
    def arc_letters(self) -> str:
        """Its arcs, as the fleet books order them."""
        arcs = self.line.arcs
        return "all" if arcs == ARCS else " ".join(ARC_LETTERS[arc] for arc in ARC_LETTERS if arc in arcs)


class TotalRow(NamedTuple):
    """A ship's firepower in some arcs as it is printed, with its dice."""

    label: str
    firepower: int
    dice: tuple[int, ...]


class ArmamentTables(NamedTuple):
    """A card's armament, and which columns its tables need."""

    guns: list[ArmamentRow]
    launchers: list[ArmamentRow]
    # A ship's battery dice. A squadron's depend on how many ships fire.
    totals: list[TotalRow]
    # Empty if no line has dice of its own.
    dice_heads: tuple[str, ...]
    # Whether any line uses the gunnery table, and whether any says how it attacks.
    has_batteries: bool
    has_attacks: bool
    has_icons: bool
    has_boxes: bool
    has_classes: bool
    has_crippled: bool
    # Only stored templates read this one.
    has_torpedoes: bool
    is_weakened_by_line: bool

    @property
    def rows(self) -> list[ArmamentRow]:
        """All its lines, for a card that has one table."""
        return [*self.guns, *self.launchers]

    @property
    def dice_by_strength(self) -> list[ArmamentRow]:
        """One working line of each strength that has dice, the strongest first.

        Only stored templates read it.
        """
        rows = {row.dice: row for row in self.guns if self.dice_heads and row.dice and not row.line.lost}
        return [rows[dice] for dice in sorted(rows, reverse=True)]


def build_armament(unit: ShipProfile | EscortsProfile) -> ArmamentTables:
    """Build a unit's rows of armament, split into guns and launchers."""
    is_ship = isinstance(unit, ShipProfile)
    if isinstance(unit, ShipProfile):
        rows = [_add_boxes(_build_row(line), index, unit) for index, line in enumerate(unit.armament)]
    else:
        rows = [_build_row(line, ship_class) for ship_class, line in unit.armament]
    guns = [row for row in rows if row.line.sort not in LAUNCHERS]
    # Escorts add their firepower together, so a squadron has a table of its own.
    has_dice = is_ship and any(row.dice for row in guns)
    totals = _build_total_rows(list_arc_totals(row.line for row in guns)) if is_ship else []
    return ArmamentTables(
        guns=guns,
        launchers=[row for row in rows if row.line.sort in LAUNCHERS],
        totals=totals,
        dice_heads=DICE_HEADS if has_dice else (),
        has_batteries=any(uses_gunnery_table(row.line) for row in guns),
        has_attacks=any(row.attack for row in rows),
        has_icons=len(rows) + len(totals) + len(unit.special_rules) <= MOST_ICONS,
        has_boxes=is_ship and len(unit.hull[0].boxes) > 1,
        has_classes=any(row.ship_class for row in rows),
        has_crippled=any(row.line.crippled for row in rows) and unit.condition.state is not State.CRIPPLED,
        has_torpedoes=any(row.line.sort in LAUNCHERS and row.reach for row in rows),
        is_weakened_by_line=any(row.weakened_key for row in rows),
    )


def _build_total_rows(totals: list[ArcTotal]) -> list[TotalRow]:
    """Label each total by its arcs, and by its range where the same arc has another total."""
    rows = []
    for total in totals:
        arcs = _name_arcs(total.arcs)
        rivals = [each for each in totals if each.sort == total.sort and set(each.arcs) & set(total.arcs)]
        label = f"{arcs}, up to {total.reach} cm" if len(rivals) > 1 else arcs
        label = f"{total.sort}: {label}" if total.sort else label
        rows.append(TotalRow(capitalize_first(label), total.firepower, total.dice))
    return rows


def _name_arcs(arcs: tuple[str, ...]) -> str:
    """Word some arcs: "left, right or front"."""
    if len(arcs) == len(ARCS):
        return "any arc"
    *others, last = arcs
    return f"{', '.join(others)} or {last}" if others else last


def _build_row(line: WeaponLine, ship_class: str = "") -> ArmamentRow:
    """Build one row. A strength that is too long for its column becomes a note."""
    notes = []
    if line.odd_arc and line.mount != "quadrant":
        notes.append(f"Arc: {line.odd_arc}")
    if line.salvo:
        notes.append(f"It may launch a strength {line.salvo} torpedo salvo instead of craft")
    strength = str(line.value) if line.salvo else line.strength
    if len(strength or "") > LONGEST_STRENGTH and not DICE.match(line.formula):
        notes.append(f"* {strength}")
        strength = "*"
    name = line.name
    if line.mount == "quadrant":
        name = f"Each quadrant: {re.sub(r'(?i)quadrant | [(].*[)]', '', name).lower()}"
    return ArmamentRow(
        line=line,
        name=name,
        ship_class=ship_class,
        reach=line.range,
        strength=strength,
        dice=count_line_dice(line),
        hits_on="hits on 4+" if PLAIN_LANCE.match(line.name) else "",
        note=". ".join(notes),
    )


def _add_boxes(row: ArmamentRow, index: int, ship: ShipProfile) -> ArmamentRow:
    """Add to a ship's row the keys of the boxes that strike it out or weaken it."""
    weakened_key = ship.weakened_keys.get(index, "")
    return row._replace(
        key=weapon_key(index),
        is_struck_out=ship.condition.gone(weapon_key(index)),
        weakened_key=weakened_key,
        weakened_boxes=WEAKENED_BOXES if weakened_key else 0,
    )
