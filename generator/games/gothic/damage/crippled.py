"""What a ship is when crippled, and how it ends."""

from fractions import Fraction
from typing import NamedTuple

from generator.games.gothic.fitting.vessel import Vessel
from generator.games.gothic.rules import notation
from generator.games.gothic.rules.armament import WeaponLine
from generator.games.gothic.rules.tables import TABLES
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog

CRIPPLED = TABLES["crippled"]
CANNOT_FIRE = "none"


class Crippled(NamedTuple):
    """A ship's figures for when it is crippled."""

    # Each line has its `crippled` strength beside its own.
    armament: tuple[WeaponLine, ...]
    speeds: tuple[int, ...]
    shields: int
    turrets: int
    # The share of each weapon's strength that is left.
    kept: Fraction = Fraction(1)


def crippled_figures(ship: Vessel, working: CalculationLog) -> tuple[Crippled, dict[str, str]]:
    """Work out the figures, and word those besides the armament that the rule changes."""
    if not ship.can_be_crippled:
        return Crippled(tuple(ship.armament), ship.speeds, ship.shields, ship.turrets), {}
    kept = Fraction(CRIPPLED["kept_with_reserves" if ship.equipped.having("emergency energy") else "kept"])
    tyranid, loss = ship.faction == "tyranids", CRIPPLED["speed_loss"]
    speeds = tuple(max(speed - loss, 0) for speed in ship.speeds)
    changed = {}
    if any(ship.speeds):
        formula = f"{notation.format_centimetres(ship.speeds)} − {loss}"
        changed["speed"] = working.note(
            "Speed, crippled", notation.format_centimetres(speeds), formula, "Crippled"
        )
    for name, value in (("shields", ship.shields), ("turrets", ship.turrets)):
        if value and not tyranid:
            changed[name] = _reduced(name.capitalize(), value, kept, working)
    lines = tuple(line._replace(crippled=_strength(line, kept, tyranid, working)) for line in ship.armament)
    shields, turrets = int(changed.get("shields", ship.shields)), int(changed.get("turrets", ship.turrets))
    return Crippled(lines, speeds, shields, turrets, kept), changed


def _strength(line: WeaponLine, kept: Fraction, tyranid: bool, working: CalculationLog) -> str | None:
    if line.sort == "nova_cannon" or (tyranid and line.sort in ("bay", "torpedoes", "grapple")):
        return working.note(f"{line.name}, crippled", CANNOT_FIRE, "", "Cannot be used")
    if line.value is None or line.sort == "hook":
        return None
    if notation.DICE.fullmatch(line.strength or ""):
        return "half" if kept == Fraction(1, 2) else f"× {kept}"
    return _reduced(line.name, line.value, kept, working)


def _reduced(name: str, value: int, kept: Fraction, working: CalculationLog) -> str:
    left = working.note(
        f"{name}, crippled", ceil_div(value * kept), f"{value} × {kept}", "Crippled: rounded up"
    )
    return str(left)


def describe_catastrophe(ship: Vessel) -> str:
    """Word what happens at 0 hits."""
    if ship.hits < 2 or ship.quadrants > 1:
        return ""
    if ship.traits.catastrophe:
        return ship.traits.catastrophe
    for_ships = "tyranid" if ship.faction == "tyranids" else "standard"
    table = "defence" if ship.type == "Defence" else for_ships
    rows = catastrophe_rows(table, ship.hits, ceil_div(ship.hits, 2))
    return f"on 2D6, {'; '.join(f'{roll} {result}' for roll, result in rows)}."


def catastrophe_rows(table: str, whole: int | str, half: int | str) -> list[tuple[str, str]]:
    """Give each roll of a catastrophic damage table, and its result."""
    return [(roll, result.format(whole=whole, half=half)) for roll, result in TABLES["catastrophes"][table]]
