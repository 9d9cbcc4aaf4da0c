"""A ship's profile line, as its card prints it."""

import re

from generator.games.gothic.rules import notation
from generator.games.gothic.rules.profile import StatLine
from generator.games.gothic.rules.standing import Standing
from generator.games.gothic.rules.vessel import Vessel


def build_stat_line(ship: Vessel, now: Standing) -> StatLine:
    """Write the profile line. A figure that damage has not changed stays as its author wrote it."""
    hull = ship.equipped.hull
    hits = f"{ship.quadrants} × {ship.hits}" if ship.quadrants > 1 else str(ship.hits or hull.hits)
    speed = (
        notation.format_distance(hull.speed)
        if now.speeds == ship.speeds
        else notation.format_centimetres(now.speeds)
    )
    turns = notation.format_turns(hull.turns)
    if now.turns is not None:
        own = notation.parse_number(hull.turns)
        turns = f"{now.turns if own is None else min(now.turns, own)}°"
    shields = _count(hull.shields, ship.shields, now.shields)
    if now.shields_lost and not ship.shields and not notation.is_nothing(hull.shields):
        shields = "0"
    if notation.is_nothing(hull.shields) and "spores" in hull.turrets.lower():
        shields = "Spores"
    turrets = _count(hull.turrets, ship.turrets, now.turrets)
    armour, facings = notation.format_armour(hull.armour)
    printed = (f"{ship.type} / {hits}", speed, turns, shields, armour, turrets)
    return StatLine._make([*("–" if text in ("", "-") else text for text in printed), facings])


def _count(written: str, whole: int, left: int) -> str:
    text = re.sub(r"(?i) \(?(per )?quadrant\)?", " each", written)
    return text.replace(str(whole), str(left), 1)
