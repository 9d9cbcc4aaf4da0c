"""A ship's critical table, and the boxes for hits on a star fort's quadrants and a hulk's lines."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from generator.games.gothic.fitting.commanders import count_rerolls
from generator.games.gothic.fitting.refits import Refit
from generator.games.gothic.fitting.ship_stats import ShipStats
from generator.games.gothic.model.designs import MOUNTS
from generator.games.gothic.rules.armament import WeaponLine
from generator.games.gothic.rules.effects import list_effects_on
from generator.games.gothic.rules.play import PHRASEBOOK, describe_repair_roll
from generator.games.gothic.rules.refit_prices import ORBITAL_MINES
from generator.games.gothic.rules.tables import TABLES, look_up_faction
from generator.model.design import Design
from generator.model.document import to_keyword
from generator.model.text import humanize, join_with_dots, within_sentence
from generator.model.unit import Unit

# The one result of a star fort's table that is for the whole fort.
BASILICA = "basilica"
BRIDGE = "bridge"
WEAKENED, WEAKENED_BOXES = "weakened", 3


class CriticalResult(NamedTuple):
    """One row of a critical table."""

    roll: str
    key: str
    effect: str
    damage: str
    boxes: int
    silences: tuple[str, ...] = ()
    crossed: int = 0
    danger: str = ""
    # A star fort has a box for each quadrant instead.
    quadrant_keys: tuple[str, ...] = ()
    # The result in brief, for the ship's verdict.
    highlight: str = ""

    @property
    def text(self) -> str:
        """The whole result: its effect, its extra damage, and whether it is past repair."""
        if self.effect.endswith(" take"):
            return f"{self.effect} {self.damage} damage"
        effect = f"{self.effect} (no repair)" if self.boxes == 1 else self.effect
        if self.damage and " damage" in effect:
            return f"{self.damage} damage now. {effect}"
        return f"{effect}; {self.damage} damage" if self.damage else effect


def list_ship_rows(unit: Unit[Design], ship: ShipStats, refits: list[Refit]) -> tuple[CriticalResult, ...]:
    """List the rows of a ship's critical table, fitted to its armament and refits and not yet crossed off."""
    mounts = {line.mount for line in ship.armament}
    marked = []
    for row in list_table_rows(ship.critical_table):
        is_hit = unit.damage.criticals.get(row.key)
        # Only where every weapon's mount is known can a result be said not to apply.
        if row.key in MOUNTS and row.silences == (row.key,) and not {"", row.key} & mounts and not is_hit:
            row = row._replace(effect=f"No {row.key} weapons: use next row", damage="", boxes=0)
        if row.key == BRIDGE and count_rerolls(ship.equipped.effects):
            row = row._replace(effect=f"{row.effect}; lose re-rolls")
        if row.boxes and (keys := list_quadrant_keys(ship, row.key)):
            row = row._replace(boxes=0, quadrant_keys=keys)
        if row.key in _get_losses_by_arc(ship) and not is_hit:
            row = row._replace(effect=f"{row.effect} in the arc hit", boxes=0)
        dangers = [
            _describe_danger(refit) for refit in refits if refit.danger and _strikes_refit(row, refit, ship)
        ]
        marked.append(row._replace(danger=" ".join(dangers)))
    return tuple(marked)


def _describe_danger(refit: Refit) -> str:
    return f"{'Mines' if refit.key == ORBITAL_MINES else 'Salvo'} aboard: {refit.danger}."


def _strikes_refit(row: CriticalResult, refit: Refit, ship: ShipStats) -> bool:
    """Tell whether a critical result strikes the bays or the tubes that hold a refit's ordnance."""
    has_mines = refit.key == ORBITAL_MINES
    lines = [line for line in ship.armament if (line.sort == "bay" if has_mines else line.torpedo_strength)]
    return any(place in row.silences for line in lines for place in (line.sort, line.mount))


@cache
def list_table_rows(table: str) -> tuple[CriticalResult, ...]:
    """List the rows of a critical table, by its name. The empty name is an escort's, which has none."""
    rows = TABLES["criticals"][table]["rows"] if table else []
    return tuple(_read_row(*row) for row in rows)


def _read_row(
    roll: str, key: str, effect: str | list[str], damage: str, boxes: int, silences: Sequence[str] = ()
) -> CriticalResult:
    """Read one row of a critical table in tables.yaml."""
    if isinstance(effect, str):
        text, highlight = effect, within_sentence(effect)
    elif effect[0]:
        part, outcome = effect
        text, highlight = f"{part}: {outcome}", within_sentence(f"{part} hit")
    else:
        text = effect[1]
        highlight = f"{humanize(key)} ({text})"
    return CriticalResult(roll, key, text, damage, boxes, tuple(silences), highlight=highlight)


def list_quadrant_keys(ship: ShipStats, result: str) -> tuple[str, ...]:
    """List the key of each quadrant's box for a critical result. Only a star fort has any."""
    quadrants = range(1, ship.quadrants + 1) if ship.quadrants > 1 and result != BASILICA else ()
    return tuple(f"quadrant_{number}_criticals.{result}" for number in quadrants)


def list_weakened_lines(ship: ShipStats) -> Iterator[tuple[int, str, int]]:
    """Yield each line of a hulk that is hit by its arc: its index, its key, and the strength a hit takes."""
    by_sort = dict(_get_losses_by_arc(ship).values())
    seen: Counter[str] = Counter()
    for index, line in enumerate(ship.armament):
        if line.sort in by_sort:
            key = f"{WEAKENED}.{to_keyword(line.name)}"
            seen[key] += 1
            own_key = key if seen[key] == 1 else f"{key}_{seen[key]}"
            yield index, own_key, by_sort[line.sort]


def _get_losses_by_arc(ship: ShipStats) -> dict[str, tuple[str, int]]:
    """Give each critical result that strikes one arc, with the sort of weapon and the strength it takes."""
    return dict(TABLES["criticals"].get(ship.critical_table, {}).get("by_arc", {}))


def weaken_line(line: WeaponLine, loss: int) -> WeaponLine:
    """Take some strength off a line."""
    if not loss or line.value is None:
        return line
    left = max(line.value - loss, 0)
    strength = str(left) if line.has_fixed_strength else f"{line.strength} −{loss}"
    return line._replace(strength=strength, value=left, lost=line.lost or not left)


def warn_of_unplaced_hits(
    unit: Unit[Design], ship: ShipStats, table: Sequence[CriticalResult]
) -> Iterator[str]:
    """Warn of each result that changes one quadrant or one line, where the roster does not say which."""
    by_arc = _get_losses_by_arc(ship)
    for row in (row for row in table if unit.damage.criticals.get(row.key)):
        if row.quadrant_keys:
            yield (
                f'"{row.key}" names no quadrant, so no figure is changed. '
                f"Record it as quadrant_1_criticals: [{row.key}]."
            )
        elif row.key in by_arc:
            yield f'"{row.key}" names no arc, so no line is changed. Record it under "weakened".'


def describe_table_title(ship: ShipStats) -> str:
    """Word what causes a critical hit, and the dice that choose it, as briefly as a title."""
    return join_with_dots([f"Critical hits on {_find_critical_score(ship)}", _find_table_dice(ship)])


def describe_critical_roll(ship: ShipStats) -> str:
    """Word the same as an instruction. An escort has none."""
    if not ship.critical_table:
        return ""
    dice = _find_table_dice(ship)
    key = "critical_roll" if dice else "solid_critical_roll"
    return PHRASEBOOK.word_phrase(key, needed=_find_critical_score(ship), dice=dice)


def _find_table_dice(ship: ShipStats) -> str:
    table = TABLES["criticals"].get(ship.critical_table, {})
    return str(table.get("dice", "2D6")) if table.get("rows") else ""


def _find_critical_score(ship: ShipStats) -> str:
    changed = [each.effect.value for each in list_effects_on(ship.equipped.effects, "critical_on")]
    return changed[-1] if changed else look_up_faction(ship.faction).critical_on


def describe_table_note(ship: ShipStats, refits: list[Refit]) -> str:
    """Word the table's own note, and any danger that no row carries because its mount is not known."""
    if not ship.critical_table:
        return "Any critical hit destroys an escort."
    table = list_table_rows(ship.critical_table)
    unmarked = []
    for refit in refits:
        if refit.danger and not any(_strikes_refit(row, refit, ship) for row in table):
            mount = "bays" if refit.key == ORBITAL_MINES else "tubes"
            unmarked.append(f"A critical hit on the {mount} also causes {refit.danger}.")
    return " ".join([TABLES["criticals"][ship.critical_table].get("note", ""), *unmarked]).strip()


def describe_repair(ship: ShipStats) -> str:
    """Word how the ship repairs critical hits, if it can."""
    if ship.critical_table in ("", "hulk", "solid"):
        return ""
    needed = look_up_faction(ship.faction).repair_on
    extra_dice = int(ship.equipped.has_award("superior_damage_control"))
    return describe_repair_roll(
        needed, extra_dice, "Ld, shields or the basilica" if ship.quadrants > 1 else ""
    )
