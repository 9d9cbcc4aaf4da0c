"""The figures of Override's reference sheet: how to play, and a key to the cards."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from generator.games.battletech.common.constants import common_constants
from generator.games.battletech.common.heat_scale import heat_scale
from generator.games.battletech.override.legend import ORIGIN_NOTES
from generator.games.battletech.override.play_reference import _build_play_tables
from generator.games.battletech.override.rows import ORIGIN_MARKS
from generator.games.battletech.override.tables import constants, load_wording, tables_for
from generator.model.house import HouseRules
from generator.model.text import format_range, humanize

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


def reference_tables(house: HouseRules) -> dict[str, Any]:
    """Give the figures that the reference sheet prints."""
    own, fixed = tables_for(house), constants()
    return {
        **fixed,
        **own._asdict(),
        "words": load_wording(),
        "play": _build_play_tables(own.readings),
        "heat_scale": [(step.heat, step.effect) for step in heat_scale("move")],
        "tmm_steps": _format_steps(common_constants()["tmm_steps"]),
        "head_steps": _format_steps(fixed["head_steps"]),
        "rolls": list(ROLLS),
        "hit_locations": {
            title: _list_locations_by_roll(fixed["hit_locations"][key]) for key, title in HIT_TABLES.items()
        },
        "labels": {title: _explain_labels(fixed["locations"][key]) for key, title in LOCATION_GROUPS.items()},
        "marks": {ORIGIN_MARKS[origin]: text for origin, text in ORIGIN_NOTES.items()},
    }


def _format_steps(starts: list[int]) -> list[str]:
    """0–2, 3–4, 5+, from the least figure of each step after the first."""
    return [
        *(format_range(start, after - 1) for start, after in pairwise([0, *starts])),
        format_range(starts[-1], None),
    ]


def _list_locations_by_roll(table: Mapping[str, list[int]]) -> list[str]:
    places = {roll: key for key, rolls in table.items() for roll in rolls}
    keys = [places.get(roll, "–") for roll in ROLLS.values()]
    names = [load_wording()["zone_labels"].get(key, humanize(key)) for key in keys]
    return [name.replace("left ", "L ").replace("right ", "R ") for name in names]


def _explain_labels(locations: Mapping[str, list[str]]) -> dict[str, str]:
    labels: dict[str, str] = {}
    for key, (label, _) in locations.items():
        labels.setdefault(label, "any torso" if key.endswith("torso") else humanize(key))
    return labels
