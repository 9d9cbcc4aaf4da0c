"""Reads a file, zipped or not, in XML or JSON, into one kind of tree."""

import io
import json
from typing import Any

from generator.formats import xml
from generator.formats.archives import open_zip, unpack_member
from generator.formats.xml import Element
from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.source import Source

GAME_ID = "de5d6c5f-ae7b-4dd1-841e-5f1193fb5176"
MEMBER_SUFFIXES = (".cat", ".gst", ".ros", ".json")
SAVE_AGAIN = "Save it again from BattleScribe or New Recruit."
# New Recruit's JSON drops the element inside each list.
SINGULAR = {"categories": "category"}
# Elements in XML, which JSON writes as plain values.
TEXT_ELEMENTS = ("description", "customnotes")


def read_tree(source: Source, expected: str) -> Element:
    """Read a BattleScribe or New Recruit file, whose root must have the tag `expected`."""
    if source.data.startswith(b"PK"):
        source = _unzip(source)
    is_json = source.name.lower().endswith(".json") or source.data.lstrip().startswith(b"{")
    root = _parse_json(source) if is_json else xml.parse(source)
    if root.tag != expected:
        cause = f"This is not a BattleScribe or New Recruit {expected}."
        raise CardwrightError(cause, f"Check the file and its ending. {SAVE_AGAIN}", Place(source.name))
    return root


def is_gothic(game_id: str, game_name: str) -> bool:
    """Tell whether a game system is Battlefleet Gothic."""
    return game_id == GAME_ID or "battlefleet gothic" in game_name.lower()


def make_wrong_game_error(root: Element, game: str) -> CardwrightError:
    """Make the error for a file that belongs to another game."""
    cause = f'The {root.tag} "{root.get("name")[:80]}" is for {game[:80] or "another game"}.'
    return CardwrightError(cause, "Only BattleScribe files for Battlefleet Gothic are read.", root.place)


def _unzip(source: Source) -> Source:
    with open_zip(io.BytesIO(source.data), source.name) as archive:
        names = [
            name
            for name in archive.namelist()
            if name.lower().endswith(MEMBER_SUFFIXES) and "__MACOSX" not in name
        ]
        if len(names) != 1:
            cause = f"This zip should hold one BattleScribe file, and holds {len(names)}."
            raise CardwrightError(cause, SAVE_AGAIN, Place(source.name))
        return source._replace(data=unpack_member(archive, archive.getinfo(names[0]), source.name))


def _parse_json(source: Source) -> Element:
    """Parse New Recruit's JSON into the tree that the same roster has in XML."""
    place = Place(source.name)
    limits.check(sum(map(source.data.count, b"{[")), limits.XML_ELEMENTS, "JSON objects and lists", place)
    try:
        data = json.loads(source.text())
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", None)
        raise CardwrightError("This is not valid JSON.", SAVE_AGAIN, Place(source.name, line)) from None
    roster = data.get("roster") if isinstance(data, dict) else None
    return _make_element("roster", roster, place, 0) if isinstance(roster, dict) else Element("", {}, place)


def _make_element(tag: str, data: dict[str, Any], place: Place, depth: int) -> Element:
    """Turn a JSON object into an element: plain values become attributes, and lists become children."""
    limits.check(depth, limits.NESTING, "levels of nesting", place)
    values = {key.lower(): value for key, value in data.items() if value is not None}
    texts = {
        key: str(value).encode(errors="replace").decode()  # JSON can hold half of a surrogate pair.
        for key, value in values.items()
        if not isinstance(value, list | dict)
    }
    children = [Element(key, {}, place, pieces=[texts[key]]) for key in TEXT_ELEMENTS if key in texts]
    for key, items in values.items():
        if isinstance(items, list):
            inner = SINGULAR.get(key, key.removesuffix("s"))
            listed = [
                _make_element(inner, item, place, depth + 2) for item in items if isinstance(item, dict)
            ]
            children.append(Element(key, {}, place, listed))
    return Element(tag, texts, place, children, [texts.get("$text", "")])
