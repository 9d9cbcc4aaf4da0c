"""Finds a ship's faction. A catalogue holds allies too, so its name alone does not say."""

import re

BY_CATALOGUE = {
    "dark eldar|drukhari": "dark_eldar",
    "eldar|aeldari": "eldar",
    "mechanicus": "mechanicus",
    "chaos": "chaos",
    "inquisition": "inquisition",
    "necron": "necrons",
    r"\borks?\b": "orks",
    "pirate": "pirates",
    "space marine|astartes": "space_marines",
    r"\bt'?au\b": "tau",
    "tyranid": "tyranids",
    "imperi": "imperial_navy",
}
IMPERIAL_ALLIES = {
    "grey knights": "grey_knights",
    "inquisit": "inquisition",
    "mechanicus": "mechanicus",
    r"astartes|battle ?barge|strike cruiser|eternal crusader|forgeship": "space_marines",
    "^(gladius|hunter|nova) ": "space_marines",
}
ALLIES = {
    "imperial_navy": IMPERIAL_ALLIES,
    "mechanicus": IMPERIAL_ALLIES,
    "inquisition": IMPERIAL_ALLIES,
    "eldar": {"dark eldar": "dark_eldar"},
    "tau": {"demiurg": "demiurg", "kroot": "kroot", "nicassar": "nicassar"},
}


def find_faction(catalogue: str, ship: str = "") -> str:
    """Find a ship's faction from its catalogue's name and its own. An unknown one is `other`."""
    faction = _match_faction(BY_CATALOGUE, catalogue) or "other"
    return _match_faction(ALLIES.get(faction, {}), ship) or faction


def warn_of_unknown_faction(catalogue: str) -> tuple[str, ...]:
    """Warn if a catalogue's name matches no known faction."""
    if find_faction(catalogue) != "other":
        return ()
    return (f'"{catalogue[:80]}" names no faction known here, so the standard tables and prices are used.',)


def _match_faction(patterns: dict[str, str], name: str) -> str:
    return next((faction for pattern, faction in patterns.items() if re.search(pattern, name, re.I)), "")
