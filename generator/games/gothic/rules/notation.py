"""Reads figures as people write them, and respells them in one way. What is odd stays as written."""

import re

from generator.model.text import alphanumeric_key

TYPES = {
    "battleship": "Battleship",
    "grand": "Grand Cruiser",
    "cruiser|cruser|crusier|kroozer": "Cruiser",
    "escort": "Escort",
    "defen[cs]e": "Defence",
}
CAPITAL_SHIPS = ("Battleship", "Grand Cruiser", "Cruiser")
ARC_WORDS = {
    "front": ("front", "f", "prow"),
    "left": ("left", "l", "port"),
    "right": ("right", "r", "starboard", "fight"),
    "rear": ("rear", "aft"),
}
ARC_BY_WORD = {word: arc for arc, words in ARC_WORDS.items() for word in words}
ARCS = tuple(ARC_WORDS)
NOTHING = ("", "na", "none")
NUMBER = re.compile(r"([0-9]{1,4})(?![0-9]|[.,][0-9]| ?\+|d[0-9])", re.I)
DICE = re.compile(r"([0-9]?)D([36])(?: ?\+ ?([0-9]{1,2}))?", re.I)
DISTANCE = re.compile(
    r"(?:[a-z]+: ?)?([0-9]{1,3}(?:[-/–][0-9]{1,3}){0,2}) ?(?:cm)?(?: ?\+([0-9]{1,2}) ?cm)?", re.I
)
FACING = re.compile(r"\(?([2-6]\+) ?(front|prow|def\w*tor|sides?|rear)?\)?[ /]*", re.I)


def is_nothing(text: str) -> bool:
    """Tell whether a figure is blank, a dash or "none"."""
    return alphanumeric_key(text) in NOTHING


def parse_number(text: str) -> int | None:
    """Read the number that a figure starts with: 2 for "2 Squadrons", none for "4+ Save" or "2D6"."""
    found = NUMBER.match(text)
    return int(found[1]) if found else None


def parse_greatest(text: str) -> int | None:
    """Read a number, or the greatest roll of some dice."""
    if dice := DICE.fullmatch(text):
        return int(dice[1] or 1) * int(dice[2]) + int(dice[3] or 0)
    return parse_number(text)


def parse_ship_type(text: str) -> str | None:
    """Read a ship's type, however it is spelt."""
    return next((name for pattern, name in TYPES.items() if re.search(pattern, text, re.I)), None)


def parse_speeds(text: str) -> tuple[int, ...] | None:
    """Read a ship's speeds. Eldar have three, and a fixed installation has none."""
    if is_nothing(text):
        return ()
    found = DISTANCE.fullmatch(text)
    if not found or re.search("[-–]", found[1]):
        return None
    return tuple(int(speed) + int(found[2] or 0) for speed in found[1].split("/"))


def format_centimetres(values: tuple[int, ...]) -> str:
    """Write one or more distances, as in "10/20/25 cm"."""
    return "/".join(map(str, values)) + " cm"


def parse_distance(text: str) -> str | None:
    """Read the centimetres of a distance, such as "30", "20–40" or "10/20/25". Other text gives None."""
    found = DISTANCE.fullmatch(text)
    if not found:
        return None
    if not found[2]:
        return found[1].replace("-", "–")
    speeds = parse_speeds(text)
    return "/".join(map(str, speeds)) if speeds else None


def format_distance(text: str) -> str:
    """Respell a range or a speed."""
    centimetres = parse_distance(text)
    return f"{centimetres} cm" if centimetres else text


def format_turns(text: str) -> str:
    """Respell an angle with its degree sign."""
    found = re.fullmatch(r"(0|45|90|180) ?[°º]?", text)
    return f"{found[1]}°" if found else text


def format_armour(text: str) -> tuple[str, str]:
    """Respell armour as its values from front to rear, and the facings that they stand for.

    Armour of one value, or that cannot be read, stays as written and has no facings.
    """
    parts = FACING.findall(text)
    values = {_read_facing(word): value for value, word in parts}
    if FACING.sub("", text) or len(values) != len(parts) or len(parts) < 2:
        return text, ""
    facings = [facing for facing in ("front", "side", "rest", "rear") if facing in values]
    return "/".join(values[facing] for facing in facings), "/".join(facings)


def _read_facing(word: str) -> str:
    """Name the facing that follows an armour value. A prow and a deflector are both the front."""
    word = word.lower()
    if word.startswith(("prow", "def")):
        return "front"
    return word.removesuffix("s") or "rest"


def parse_arcs(text: str) -> tuple[str, ...] | None:
    """Read a list of fire arcs. Return None if the text is not one."""
    if is_nothing(text):
        return ()
    if re.fullmatch(r"all[ -]?(a?r+ound)?", text, re.I):
        return ARCS
    words = re.findall(r"\w+", text.lower())
    if not all(word in ARC_BY_WORD for word in words):
        return None
    found = [ARC_BY_WORD[word] for word in words]
    # Three names with one repeated are a slip for the usual three.
    if len(found) == 3 and len(set(found)) < 3:
        return ARCS[:3]
    return tuple(arc for arc in ARCS if arc in found)
