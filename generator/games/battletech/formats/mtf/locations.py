"""What `.mtf` files call a 'Mech's locations."""

from collections.abc import Collection

from generator.games.battletech.formats.mtf.lines import MtfLines
from generator.games.battletech.model.mech_structure import BIPED, QUAD

MECH_LOCATION_CODES = {
    "head": "hd",
    "center_torso": "ct",
    "left_torso": "lt",
    "right_torso": "rt",
    "center_leg": "cl",
    "left_arm": "la",
    "right_arm": "ra",
    "left_leg": "ll",
    "right_leg": "rl",
    "front_left_leg": "fll",
    "front_right_leg": "frl",
    "rear_left_leg": "rll",
    "rear_right_leg": "rrl",
    "center_torso_rear": "rtc",
    "left_torso_rear": "rtl",
    "right_torso_rear": "rtr",
}
# Some quads' files call the legs arms and legs.
AS_BIPED = dict(zip(QUAD, BIPED, strict=True))
AS_QUAD = dict(zip(BIPED, QUAD, strict=True))


def _find_location_key(lines: MtfLines, location: str, what: str) -> str:
    """Give the key under which the file has a location's `armor` or `structure`."""
    key = f"{MECH_LOCATION_CODES[location]} {what}"
    if key in lines.values or location not in QUAD:
        return key
    return f"{MECH_LOCATION_CODES[AS_BIPED[location]]} {what}"


def _map_location_codes(locations: Collection[str]) -> dict[str, str]:
    """Map each abbreviation to one of a 'Mech's locations."""
    renamed = AS_QUAD if QUAD[0] in locations else {}
    named = {code: renamed.get(location, location) for location, code in MECH_LOCATION_CODES.items()}
    return {code: location for code, location in named.items() if location in locations}
