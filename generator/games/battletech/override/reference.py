"""Gives the tables of Override's reference sheet: how to play, the cards' codes, and the conversion."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from generator.games.battletech.common.constants import load_common_constants
from generator.games.battletech.common.heat_scale import heat_scale
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.play.general_rules import Cards, build_play_tables
from generator.games.battletech.override.tables import (
    build_tables,
    constants,
    load_labels,
    load_troop_constants,
)
from generator.games.battletech.override.weapons.rows import ORIGIN_MARKS, ORIGIN_NOTES, list_tags
from generator.model.house import HouseRules
from generator.model.text import format_range, humanize
from generator.rules.ruleset import InUse

HIT_TABLES = {
    "biped": "Biped",
    "quad": "Quad",
    "vehicle": "Vehicle",
    "turret": "With turret",
    "vtol": "VTOL",
    "fighter": "Fighter",
}
# The rolls of 2d6 that every table treats alike.
ROLLS = {"2": 2, "3, 4": 3, "5": 5, "6–8": 6, "9": 9, "10, 11": 10, "12": 12}
LOCATION_GROUPS = {"mech": "’Mechs", "vehicle": "Vehicles", "aerodyne": "Fighters"}


def reference_tables(house: HouseRules, in_use: InUse = None) -> dict[str, Any]:
    """Give the figures that the reference sheet prints. A pack's has only the rules that its cards use."""
    own, fixed = build_tables(house), constants()
    cards = None if in_use is None else [card for card in in_use if isinstance(card, OverrideCard)]
    play = build_play_tables(house, own.readings, cards)
    # Stored templates read the same rules in this shape.
    notation = {rule.lead: (rule.lead, rule.text) for rule in play["notation"]}
    return {
        **fixed,
        **load_troop_constants(),
        **own._asdict(),
        "words": load_labels() | {"damage_notation": notation},
        "is_complete": cards is None,
        "play": play,
        "codes": _list_codes(cards),
        "heat_scale": [(step.heat, step.effect) for step in heat_scale("move")],
        "tmm_steps": _format_steps(load_common_constants()["tmm_steps"]),
        "head_steps": _format_steps(fixed["head_steps"]),
        "rolls": list(ROLLS),
        "hit_locations": {
            title: _list_locations_by_roll(fixed["hit_locations"][key]) for key, title in HIT_TABLES.items()
        },
        "labels": {title: _explain_labels(fixed["locations"][key]) for key, title in LOCATION_GROUPS.items()},
        "marks": {ORIGIN_MARKS[origin]: text for origin, text in ORIGIN_NOTES.items()},
    }


def _list_codes(cards: Cards) -> dict[str, dict[str, str]]:
    """Say what the letters on these cards stand for, under a title for each sort of code."""
    words = load_labels()
    rows = [row for card in cards or () for row in card.all_rows]
    kept_at = {entry.place for card in cards or () for entry in (*card.gear.official, *card.gear.ammunition)}
    used = {
        "Locations": ("location_notation", kept_at.union(*(row.places for row in rows))),
        "After a weapon": ("tags", list_tags(rows)),
        "After a Move figure": (
            "move_notation",
            {speed.letter for card in cards or () for speed in card.speeds},
        ),
    }
    return {
        title: {code: meaning for code, meaning in words[section].items() if cards is None or code in codes}
        for title, (section, codes) in used.items()
    }


def _format_steps(starts: list[int]) -> list[str]:
    """Write the ranges of a table's steps, such as 0–2, 3–4 and 5+, from where each but the first starts."""
    return [
        *(format_range(start, after - 1) for start, after in pairwise([0, *starts])),
        format_range(starts[-1], None),
    ]


def _list_locations_by_roll(table: Mapping[str, list[int]]) -> list[str]:
    """Name the location that each of the `ROLLS` hits in one table."""
    places = {roll: key for key, rolls in table.items() for roll in rolls}
    keys = [places.get(roll, "–") for roll in ROLLS.values()]
    names = [load_labels()["zone_labels"].get(key, humanize(key)) for key in keys]
    return [name.replace("left ", "L ").replace("right ", "R ") for name in names]


def _explain_labels(locations: Mapping[str, list[str]]) -> dict[str, str]:
    """Say what each short label of a location stands for."""
    labels: dict[str, str] = {}
    for key, (label, _) in locations.items():
        labels.setdefault(label, "any torso" if key.endswith("torso") else humanize(key))
    return labels
