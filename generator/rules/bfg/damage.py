"""The hull track, the crippled ship and the critical table, with what the roster has already lost."""

from fractions import Fraction
from typing import Any, NamedTuple

from generator.model.errors import CardwrightError
from generator.model.gothic import MOUNTS, plain
from generator.model.text import spoken
from generator.model.unit import Unit
from generator.rules.arithmetic import up
from generator.rules.bfg import armament, figures
from generator.rules.bfg.armament import Line
from generator.rules.bfg.prices import ORBITAL_MINES
from generator.rules.bfg.refits import Refit
from generator.rules.bfg.tables import TABLES, faction
from generator.rules.bfg.vessel import Vessel
from generator.rules.state import Zone, cross_off
from generator.rules.working import Working


class HullTrack(NamedTuple):
    label: str
    # Each box holds the hits left until it is crossed off.
    boxes: tuple[int | str, ...]
    crossed: int
    # The ship is crippled with this many left, or fewer.
    crippled: int


class Critical(NamedTuple):
    roll: str
    key: str
    effect: str
    damage: str
    boxes: int
    silences: tuple[str, ...] = ()
    crossed: int = 0
    danger: str = ""


def hull_tracks(unit: Unit[Any], ship: Vessel, working: Working) -> tuple[HullTrack, ...]:
    keys = [f"quadrant_{n}" for n in range(1, ship.quadrants + 1)] if ship.quadrants > 1 else ["hull"]
    zones = cross_off([Zone(key, spoken(key).capitalize(), ship.hits) for key in keys], unit)
    left = 0
    if ship.can_be_crippled:
        left = ship.hits - working.divide("Damage that cripples", ship.hits, 2, "Crippled", rounding=up)
    boxes = tuple(range(ship.hits, 0, -1))
    return tuple(
        HullTrack(
            z.label if len(keys) > 1 else "",
            boxes,
            z.armor if unit.status == "destroyed" else z.armor_lost,
            left,
        )
        for z in zones
    )


def crippled(ship: Vessel, working: Working) -> tuple[tuple[Line, ...], dict[str, str]]:
    """The armament with its crippled values, and the other figures that change."""
    if not ship.can_be_crippled:
        return tuple(ship.armament), {}
    kept = Fraction(3, 4) if ship.ship.having("emergency energy") else Fraction(1, 2)
    tyranid, loss = ship.faction == "tyranids", TABLES["crippled_speed_loss"]
    changed = {}
    if any(ship.speeds):
        slower = figures.centimetres(tuple(max(speed - loss, 0) for speed in ship.speeds))
        formula = f"{figures.centimetres(ship.speeds)} − {loss}"
        changed["speed"] = working.note("Speed, crippled", slower, formula, "Crippled")
    for name, value in (("shields", ship.shields), ("turrets", ship.turrets)):
        if value and not tyranid:
            changed[name] = str(armament.reduced(name.capitalize(), value, kept, working))
    return tuple(armament.crippled(line, kept, tyranid, working) for line in ship.armament), changed


def critical_rows(table: str) -> list[Critical]:
    rows = TABLES["criticals"][table]["rows"] if table else []
    return [Critical(*row[:5])._replace(silences=tuple(*row[5:])) for row in rows]


def criticals(unit: Unit[Any], ship: Vessel, refits: list[Refit]) -> tuple[Critical, ...]:
    mounts = {line.mount for line in ship.armament}
    rows = []
    for row in critical_rows(ship.critical_table):
        crossed = min(unit.damage.criticals.get(row.key, 0), row.boxes)
        # Only where every weapon's mount is known can a result be said not to apply.
        if row.key in MOUNTS and row.silences == (row.key,) and not {"", row.key} & mounts and not crossed:
            row = row._replace(effect=f"No {row.key} weapons: use next", damage="", boxes=0)
        dangers = [_danger(refit) for refit in refits if refit.danger and _is_struck(row, refit, ship)]
        rows.append(row._replace(crossed=crossed, danger=" ".join(dangers)))
    return tuple(rows)


def reminder(ship: Vessel) -> str:
    side = faction(ship.faction)
    repair = "" if ship.critical_table == "hulk" else f" Repair on {side.repair_on}; one box is permanent."
    return f"Critical on {side.critical_on}.{repair}"


def boxed(unit: Unit[Any], rows: tuple[Critical, ...]) -> list[str]:
    """The criticals that the table's boxes record in full."""
    return [row.key for row in rows if unit.damage.criticals.get(row.key, 0) <= row.boxes]


def _is_struck(row: Critical, refit: Refit, ship: Vessel) -> bool:
    sort = "bay" if refit.key == ORBITAL_MINES else "torpedoes"
    mounts = [line.mount for line in ship.armament if line.sort == sort]
    return any(place in row.silences for place in (sort, *mounts))


def _danger(refit: Refit) -> str:
    return f"{'Mines' if refit.key == ORBITAL_MINES else 'Salvo'} aboard: {refit.danger}."


def lost_weapons(unit: Unit[Any], lines: tuple[Line, ...]) -> tuple[Line, ...]:
    marked = list(lines)
    for lost in unit.damage.weapons:
        whole = (i for i, line in enumerate(marked) if plain(line.name) == plain(lost.name) and not line.lost)
        if (index := next(whole, None)) is None:
            cause = f'{unit.design.name} has no "{lost.name}" left to be destroyed.'
            names = "; ".join(line.name for line in lines) or "none"
            raise CardwrightError(cause, f"Its weapons are: {names}.", unit.place)
        marked[index] = marked[index]._replace(lost=True)
    return tuple(marked)


def catastrophe(name: str, ship: Vessel) -> str:
    if ship.hits < 2 or ship.quadrants > 1:
        return ""
    table = "defence" if ship.type == "Defence" else "tyranid" if ship.faction == "tyranids" else "standard"
    rows = TABLES["catastrophes"]["rok" if "rok" in name.lower().split() else table]
    return "; ".join(
        f"{roll}: {result.format(whole=ship.hits, half=up(ship.hits, 2))}" for roll, result in rows
    )
