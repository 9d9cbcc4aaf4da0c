"""The hull track, the crippled ship and its end, with what the roster has already lost."""

from fractions import Fraction
from typing import Any, NamedTuple

from generator.model.text import alphanumeric_key, humanize
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div
from generator.rules.bfg import notation
from generator.rules.bfg.armament import WeaponLine
from generator.rules.bfg.tables import TABLES
from generator.rules.bfg.vessel import Vessel
from generator.rules.state import Zone, cross_off, no_weapon_left
from generator.rules.working import Working

CRIPPLED = TABLES["crippled"]


class HullTrack(NamedTuple):
    label: str
    # Each box holds the hits left until it is crossed off.
    boxes: tuple[int | str, ...]
    crossed: int
    # The ship is crippled with this many left, or fewer.
    crippled: int


def hull_tracks(unit: Unit[Any], ship: Vessel, working: Working) -> tuple[HullTrack, ...]:
    keys = [f"quadrant_{n}" for n in range(1, ship.quadrants + 1)] if ship.quadrants > 1 else ["hull"]
    zones = cross_off([Zone(key, humanize(key).capitalize(), ship.hits) for key in keys], unit)
    left = 0
    if ship.can_be_crippled:
        left = ship.hits - working.divide("Damage that cripples", ship.hits, 2, "Crippled", rounding=ceil_div)
    boxes = tuple(range(ship.hits, 0, -1))
    lost = [ship.hits if unit.status == "destroyed" else zone.armor_lost for zone in zones]
    labels = [zone.label for zone in zones] if len(zones) > 1 else [""]
    return tuple(HullTrack(label, boxes, crossed, left) for label, crossed in zip(labels, lost, strict=True))


def crippled(ship: Vessel, working: Working) -> tuple[tuple[WeaponLine, ...], dict[str, str]]:
    """The armament with its crippled values, and the other figures that change."""
    if not ship.can_be_crippled:
        return tuple(ship.armament), {}
    kept = Fraction(CRIPPLED["kept_with_reserves" if ship.equipped.having("emergency energy") else "kept"])
    tyranid, loss = ship.faction == "tyranids", CRIPPLED["speed_loss"]
    changed = {}
    if any(ship.speeds):
        slower = notation.centimetres(tuple(max(speed - loss, 0) for speed in ship.speeds))
        formula = f"{notation.centimetres(ship.speeds)} − {loss}"
        changed["speed"] = working.note("Speed, crippled", slower, formula, "Crippled")
    for name, value in (("shields", ship.shields), ("turrets", ship.turrets)):
        if value and not tyranid:
            changed[name] = _reduced(name.capitalize(), value, kept, working)
    lines = (line._replace(crippled=_strength(line, kept, tyranid, working)) for line in ship.armament)
    return tuple(lines), changed


def _strength(line: WeaponLine, kept: Fraction, tyranid: bool, working: Working) -> str | None:
    if line.sort == "nova_cannon" or (tyranid and line.sort in ("bay", "torpedoes", "grapple")):
        return working.note(f"{line.name}, crippled", "none", "", "Cannot be used")
    if line.value is None or line.sort == "hook":
        return None
    if notation.DICE.fullmatch(line.strength or ""):
        return "half" if kept == Fraction(1, 2) else f"× {kept}"
    return _reduced(line.name, line.value, kept, working)


def _reduced(name: str, value: int, kept: Fraction, working: Working) -> str:
    left = working.note(
        f"{name}, crippled", ceil_div(value * kept), f"{value} × {kept}", "Crippled: rounded up"
    )
    return str(left)


def lost_weapons(unit: Unit[Any], lines: tuple[WeaponLine, ...]) -> tuple[WeaponLine, ...]:
    marked = list(lines)
    for lost in unit.damage.weapons:
        whole = (
            i
            for i, line in enumerate(marked)
            if alphanumeric_key(line.name) == alphanumeric_key(lost.name) and not line.lost
        )
        if (index := next(whole, None)) is None:
            raise no_weapon_left(unit, f'"{lost.name}"', "; ".join(line.name for line in lines))
        marked[index] = marked[index]._replace(lost=True)
    return tuple(marked)


def catastrophe(name: str, ship: Vessel) -> str:
    if ship.hits < 2 or ship.quadrants > 1:
        return ""
    if "rok" in name.lower().split():
        return str(TABLES["rok_catastrophe"])
    for_ships = "tyranid" if ship.faction == "tyranids" else "standard"
    table = "defence" if ship.type == "Defence" else for_ships
    rows = catastrophes(table, ship.hits, ceil_div(ship.hits, 2))
    return f"on 2D6, {'; '.join(f'{roll} {result}' for roll, result in rows)}."


def catastrophes(table: str, whole: int | str, half: int | str) -> list[tuple[str, str]]:
    return [(roll, result.format(whole=whole, half=half)) for roll, result in TABLES["catastrophes"][table]]
