"""Gives the tables of Override's reference sheet: how to play, and a key to the cards."""

from collections.abc import Iterable, Mapping
from itertools import groupby, pairwise
from typing import Any

from generator.games.battletech.common.attack_damage import AttackFigure
from generator.games.battletech.common.constants import load_common_constants
from generator.games.battletech.common.heat_scale import heat_scale
from generator.games.battletech.override.play.critical_table import name_fighter_critical
from generator.games.battletech.override.play.phrasebook import Phrasebook, get_phrasebook, load_play_data
from generator.games.battletech.override.play.traits import load_trait_data
from generator.games.battletech.override.play.unit_rules import TAGS, build_modifier_terms, explain_notation
from generator.games.battletech.override.tables import (
    Readings,
    build_tables,
    constants,
    load_troop_constants,
    load_wording,
)
from generator.games.battletech.override.weapons.rows import ORIGIN_MARKS, ORIGIN_NOTES, STEADYING_TAGS
from generator.model.house import HouseRules
from generator.model.text import format_range, humanize
from generator.rules.ruleset import InUse
from generator.rules.wording import Rule, gather_rules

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

EXAMPLES = (
    AttackFigure((4,), missile_dice=4, most=14),
    AttackFigure((1,), cluster_dice=(3,)),
    AttackFigure(heat=1),
    AttackFigure((4, 3, 2)),
    AttackFigure(hits=(2, 2, 1)),
)
TABLE_NAMES = {
    "torso": "’Mech torso",
    "arm": "Arm",
    "leg": "Leg",
    "front": "Vehicle front, turret",
    "side": "Side",
    "rear": "Rear",
}
# What stands for a unit's own figures.
ANY_UNIT = {
    "crew": "pilot",
    "Crew": "Pilot",
    "attacks": "Punch, kick, melee",
    "rotor": " No rotor table.",
    "threshold": "its Threshold",
    "sources": "each row fired",
    "sinks": "Sinks",
    "skill": "2d6 at or over Piloting + pilot hits",
    "blows": "kick, charge or death from above",
    "falls": "",
    "front": "torso or front",
    "systems": "a system is hit",
    "vitals": "head or torso",
    "ammo": "ammo, ",
    "engine": "2 engine hits, ",
}
# The rules of each section, by their keys. A lead after the colon replaces the rule's own.
SECTIONS = {
    "round": ("initiative", "phases"),
    "movement": ("sprint", "standing_up", "flight", "bombs"),
    "attacks": ("physical", "turret", "platoon_fire", "squad_fire"),
    "damage": (
        "mech_behind:’Mech, behind",
        "vehicle_behind:Vehicle, behind",
        "limb_lost",
        "facings:Fighter",
        "platoon_damage:Infantry",
        "squad_damage:Battle armor",
    ),
    "checks": ("mech_check:’Mech", "vehicle_check:Vehicle", "fighter_check:Fighter"),
    "effects": (
        *("ammo", "weapon", "gyro", "engine", "slowed:Actuator, motive"),
        *("pilot_hit:Pilot, crew hit", "stunned", "avionics", "fuel", "bomb"),
    ),
    "end_phase": (
        *("heat", "mech_shutdown", "mech_piloting:’Mech check", "fighter_piloting:Fighter check"),
        *("consciousness:Pilot, crew", "platoon_losses:Infantry"),
    ),
    "destroyed": (
        *("crippled", "mech_destroyed:’Mech", "vehicle_destroyed:Vehicle"),
        *("fighter_destroyed:Fighter", "troops_destroyed:Troops"),
    ),
}


def reference_tables(house: HouseRules, in_use: InUse = None) -> dict[str, Any]:
    """Give the figures that the reference sheet prints."""
    own, fixed = build_tables(house), constants()
    return {
        **fixed,
        **load_troop_constants(),
        **own._asdict(),
        "words": load_wording(),
        "play": _build_play_tables(own.readings),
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


def _build_play_tables(readings: Readings) -> dict[str, Any]:
    """Word the rules of play for no unit in particular. The template calls them `tables.play`."""
    phrasebook, data = get_phrasebook(readings), load_play_data()
    values = _list_general_values(phrasebook)
    equipment = [
        Rule(", ".join(entry["names"]) + ":", phrasebook.fill(entry["does"])) for entry in data["equipment"]
    ]
    return {
        **{name: [_word_rule(phrasebook, key, values) for key in keys] for name, keys in SECTIONS.items()},
        "figures": phrasebook.figures,
        "to_hit": list(build_modifier_terms(phrasebook).values()),
        "notation": list(explain_notation(EXAMPLES, (*TAGS, *STEADYING_TAGS), phrasebook)),
        "criticals": {
            TABLE_NAMES[key]: _list_result_spans(faces) for key, faces in data["critical_tables"].items()
        },
        "fighter_criticals": {
            roll: name_fighter_critical(entry) for roll, entry in data["fighter_criticals"].items()
        },
        "equipment": [phrasebook.word_rule("ammunition"), *equipment],
        "quirks": _word_known_traits("quirks") if readings.quirks else (),
        "abilities": _word_known_traits("abilities") if readings.abilities else (),
    }


def _list_general_values(phrasebook: Phrasebook) -> dict[str, str]:
    """Give the words that stand in the rules where a back has one unit's own figures."""
    heat = [ANY_UNIT["sources"], "1 for an engine hit"]
    if phrasebook.readings.jump_heat:
        heat.append(f"{phrasebook.readings.jump_heat} for a jump‡")
    return ANY_UNIT | {
        "sources": ", ".join(heat),
        "limb": phrasebook.fill("{limb_ammunition}"),
        "leg": phrasebook.word_rule("biped_leg").text,
    }


def _word_rule(phrasebook: Phrasebook, entry: str, values: dict[str, str]) -> Rule:
    """Word one entry of `SECTIONS`."""
    key, _, lead = entry.partition(":")
    crew = {"crew": "crew"} if key.startswith("vehicle") else {}
    rule = phrasebook.word_rule(key, **values | crew)
    return rule._replace(lead=lead or rule.lead)


def _list_result_spans(faces: Iterable[str]) -> list[tuple[str, int]]:
    """Give each result with the number of faces that it spans."""
    return [
        (humanize(result).replace("/", ", else ").capitalize(), len(list(same)))
        for result, same in groupby(faces)
    ]


def _word_known_traits(section: str) -> tuple[Rule, ...]:
    """Word the quirks or the abilities whose effect is known."""
    return gather_rules(
        (name, f"{effect[0]}.") for name, *effect in load_trait_data()[section].values() if effect
    )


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
    names = [load_wording()["zone_labels"].get(key, humanize(key)) for key in keys]
    return [name.replace("left ", "L ").replace("right ", "R ") for name in names]


def _explain_labels(locations: Mapping[str, list[str]]) -> dict[str, str]:
    """Say what each short label of a location stands for."""
    labels: dict[str, str] = {}
    for key, (label, _) in locations.items():
        labels.setdefault(label, "any torso" if key.endswith("torso") else humanize(key))
    return labels
