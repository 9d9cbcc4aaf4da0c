"""Works out a ship's figures when it is crippled, and words what happens to it at 0 hits."""

from fractions import Fraction
from typing import NamedTuple

from generator.games.gothic.fitting.ship_stats import ShipStats
from generator.games.gothic.rules import notation
from generator.games.gothic.rules.armament import WeaponLine
from generator.games.gothic.rules.play import PHRASEBOOK
from generator.games.gothic.rules.tables import TABLES
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog

CRIPPLED = TABLES["crippled"]
CANNOT_FIRE = "none"


class CrippledStats(NamedTuple):
    """A ship's figures for when it is crippled."""

    armament: tuple[WeaponLine, ...]
    speeds: tuple[int, ...]
    shields: int
    turrets: int


def build_crippled_stats(ship: ShipStats, working: CalculationLog) -> CrippledStats:
    """Work out a ship's crippled figures. Those of a ship that cannot be crippled are its own."""
    speeds, shields, turrets = ship.speeds, ship.shields, ship.turrets
    if not ship.can_be_crippled:
        return CrippledStats(tuple(ship.armament), speeds, shields, turrets)
    kept = Fraction(
        CRIPPLED["kept_with_reserves" if ship.equipped.find_options("emergency energy") else "kept"]
    )
    is_tyranid = ship.faction == "tyranids"
    if any(speeds):
        speeds = _reduce_speeds(speeds, working)
    if shields and not is_tyranid:
        shields = _reduce("Shields", shields, kept, working)
    if turrets and not is_tyranid:
        turrets = _reduce("Turrets", turrets, kept, working)
    lines = tuple(_cripple_line(line, kept, is_tyranid, working) for line in ship.armament)
    return CrippledStats(lines, speeds, shields, turrets)


def describe_crippling(ship: ShipStats, crippled: CrippledStats) -> str:
    """Say when a ship is crippled, and what its speed, shields and turrets then are."""
    if not ship.can_be_crippled:
        return "It is never crippled." if ship.hits > 1 else ""
    changes = []
    if any(ship.speeds):
        changes.append(f"speed {notation.format_centimetres(crippled.speeds)}")
    if ship.shields and ship.faction != "tyranids":
        changes.append(f"shields {crippled.shields}")
    if ship.turrets and ship.faction != "tyranids":
        changes.append(f"turrets {crippled.turrets}")
    when = f"Crippled at {ship.hits - ship.crippling_damage} left"
    return f"{when}: {', '.join(changes)}." if changes else f"{when}."


def _reduce_speeds(speeds: tuple[int, ...], working: CalculationLog) -> tuple[int, ...]:
    loss = CRIPPLED["speed_loss"]
    slower = tuple(max(speed - loss, 0) for speed in speeds)
    formula = f"{notation.format_centimetres(speeds)} − {loss}"
    working.note("Speed, crippled", notation.format_centimetres(slower), formula, "Crippled")
    return slower


def _cripple_line(line: WeaponLine, kept: Fraction, is_tyranid: bool, working: CalculationLog) -> WeaponLine:
    """Reduce a line to its crippled strength, and word that strength in its `crippled` field."""
    if line.sort == "nova_cannon" or (is_tyranid and line.sort in ("bay", "torpedoes", "grapple")):
        working.note(f"{line.name}, crippled", CANNOT_FIRE, "", "Cannot be used")
        return line._replace(crippled=CANNOT_FIRE, lost=True)
    if line.value is None or line.sort == "hook":
        return line
    salvo = line.salvo and ceil_div(line.salvo * kept)
    if notation.DICE.fullmatch(line.formula):
        share = "half" if kept == Fraction(1, 2) else f"× {kept}"
        return line._replace(
            crippled=share, strength=f"{line.strength}, {share}", value=ceil_div(line.value * kept)
        )
    left = _reduce(line.name, line.value, kept, working)
    return line.with_strength(left)._replace(crippled=str(left), salvo=salvo)


def _reduce(name: str, value: int, kept: Fraction, working: CalculationLog) -> int:
    left = ceil_div(value * kept)
    return working.note(f"{name}, crippled", left, f"{value} × {kept}", "Crippled: rounded up")


def describe_catastrophe(ship: ShipStats) -> str:
    """Word what happens at 0 hits."""
    if ship.hits < 2 or ship.quadrants > 1:
        return ""
    if ship.traits.catastrophe:
        return ship.traits.catastrophe
    table = choose_catastrophe_table(ship.faction, ship.type)
    rows = list_catastrophe_rows(table, ship.hits, ceil_div(ship.hits, 2))
    return " ".join(["Roll 2D6.", *(f"{roll}: {result}." for roll, result in rows)])


def choose_catastrophe_table(faction: str, ship_type: str) -> str:
    """Name the table on which a ship rolls at 0 hits."""
    if ship_type == "Defence":
        return "defence"
    return "tyranid" if faction == "tyranids" else "standard"


def list_catastrophe_rows(table: str, whole: int | str, half: int | str) -> list[tuple[str, str]]:
    """List each roll of a catastrophic damage table, with its result for a ship of `whole` hits."""
    rows = TABLES["catastrophes"][table]
    return [(roll, PHRASEBOOK.fill(result, whole=whole, half=half)) for roll, result in rows]
