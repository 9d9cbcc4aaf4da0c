"""Arranges an Override card for the play screen."""

from collections.abc import Iterator

from generator.games.battletech.common.board_parts import (
    SI,
    SI_NOTE,
    list_heat_scales,
    list_skills,
    list_store_rows,
)
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.condition import HEAT
from generator.games.battletech.override.converters.troop_card import TroopCard
from generator.games.battletech.override.view import OverrideView, build_view
from generator.games.battletech.override.weapon_lines import has_own_box
from generator.games.battletech.override.weapons.guns import get_location_labels
from generator.model.text import format_runs, format_signed, humanize, pluralize
from generator.rules.board import (
    Board,
    Box,
    BoxRow,
    Column,
    Layer,
    Location,
    WeaponRow,
    WeaponTable,
    list_readouts,
)
from generator.rules.profile import Profile
from generator.rules.zones import Track, Zone

TORSO, REAR = "torso", "torso_rear"
# Locations are listed as the unit stands: these first, then each left one beside its right one.
LEADING_ZONES = (TORSO, "head", REAR, "main_gun", "legs", "front", "rear", "nose", "aft")
LIMB_ENDINGS = ("_arm", "_leg", "legs")
# What is said of a location that no roll hits.
NOTES = {REAR: "from behind", "rear": "from behind", SI.key: SI_NOTE}


def build_board(profile: Profile) -> Board:
    """Arrange one of this ruleset's profiles. Units are listed by their TMM, which is the order of play."""
    view = build_view(profile)
    card, front, pilot = view.profile, view.front, view.profile.pilot
    figures = {"Move": front.move, "Thrust": view.thrust, "TMM": front.tmm, "Sinks": card.sinks}
    skills = {"Gunnery": pilot.gunnery, view.second_skill: pilot.piloting}
    return Board(
        locations=_list_locations(card),
        readouts=[
            *list_readouts({**figures, "Threshold": card.threshold}),
            *list_skills(skills, card.condition.to_hit),
        ],
        tables=[_make_weapon_table(view), *_list_strength_tables(card)],
        scales=list_heat_scales(view.heat_scale),
        controls=[*_list_box_rows(view), *list_store_rows(card.condition)],
        sheet_title="Criticals" if card.tracks else "Other boxes",
        remarks=[*front.remarks, *view.legend],
        group=f"TMM {card.acting_tmm}",
        rank=card.acting_tmm,
    )


def _list_locations(card: OverrideCard) -> list[Location]:
    design = card.unit.of(BattleTech).design
    zones = _list_troop_zones(card) if isinstance(card, TroopCard) else sorted(card.zones, key=_rank_zone)
    torso = [
        layer._replace(name=f"torso {layer.name}")
        for zone in zones
        if zone.key == TORSO
        for layer in _list_layers(zone, card)
    ]
    # With an odd number, one has a line to itself, so that each left stays beside its right.
    widened = zones[-1 if isinstance(design, Craft) else 0] if len(zones) % 2 else None
    locations = []
    for zone in zones:
        overflow = []
        if zone.key == REAR:
            overflow = torso[1:]
        elif isinstance(design, Craft) and zone.key != SI.key:
            overflow = [SI]
        elif card.tables.readings.damage_transfers and zone.key.endswith(LIMB_ENDINGS):
            overflow = torso
        location = Location(
            label=_spell_out(zone),
            layers=_list_layers(zone, card),
            overflow=overflow,
            badge=format_runs(zone.rolls or ()),
            note="" if zone.rolls else NOTES.get(zone.key, ""),
            is_wide=zone is widened,
            shortcuts=list(_list_shortcuts(zone, card)),
        )
        locations.append(location)
    return locations


def _spell_out(zone: Zone) -> str:
    """Give a zone's label, in full where the card's diagram shortens it, as to "LF leg"."""
    return humanize(zone.key).capitalize() if zone.key.startswith(("front_", "rear_")) else zone.label


def _list_troop_zones(card: TroopCard) -> list[Zone]:
    """Give a zone for each suit, in order, or the one of a whole platoon."""
    if card.squads is None:
        return sorted((line.pips for line in card.strengths), key=lambda zone: zone.key)
    return [card.strengths[0].pips]


def _rank_zone(zone: Zone) -> tuple[int, ...]:
    """Give the key that sorts zones: the middle ones, then arms before legs in pairs, and last the SI."""
    place = LEADING_ZONES.index(zone.key) if zone.key in LEADING_ZONES else len(LEADING_ZONES)
    is_left, is_right = "left" in zone.key, "right" in zone.key
    is_leg, is_rear = zone.key.endswith("_leg"), zone.key.startswith("rear_")
    return zone.key == SI.key, is_left or is_right, place, is_leg, is_rear, is_right


def _list_layers(zone: Zone, card: OverrideCard) -> list[Layer]:
    """Give a zone's own pips. A hardened or reinforced one takes more than a point."""
    design, hardened = card.unit.of(BattleTech).design, card.tables.readings.hardened_pip
    is_reinforced = isinstance(design, Mech) and design.structure_type == "reinforced"
    inner = SI.name if zone.key == SI.key else "structure"
    if isinstance(card, TroopCard):
        inner = "trooper" if card.squads is None else "troopers"
    layers = [
        Layer(zone.armor_key, "armor", takes=hardened if design.armor_type == "hardened" else 1),
        Layer(zone.structure_key, inner, is_square=True, takes=hardened if is_reinforced else 1),
    ]
    return [layer for layer in layers if layer.key]


def _list_shortcuts(zone: Zone, card: OverrideCard) -> Iterator[Box]:
    """Yield the boxes of the weapon rows and the ammunition in a zone, which a critical hit there strikes."""
    labels = get_location_labels(card.unit.of(BattleTech).design)
    place = labels.get("center_torso" if zone.key in (TORSO, REAR) else zone.key, labels.get(zone.key))
    for row in card.weapons:
        if row.key and has_own_box(row, card.condition) and place in row.places:
            yield Box(row.key, row.full_name)


def _make_weapon_table(view: OverrideView) -> WeaponTable:
    front, has_heat = view.front, HEAT in view.profile.condition.marks
    ranges = [Column(*heads, "modifier") for heads in zip(view.brackets, front.distances, strict=False)]
    rows = []
    for line in front.lines:
        modifiers = ["–" if each is None else format_signed(each) for each in line.ranges[: len(ranges)]]
        boxes = [Box(line.key, label) for label in line.boxes if line.key]
        heat = [str(line.heat)] if has_heat else []
        row = WeaponRow(
            name=line.name,
            cells=[line.damage, *heat, *modifiers],
            detail=line.location,
            note=line.note,
            group=line.arc or "",
            boxes=boxes,
            is_lost=line.is_lost and not boxes,
        )
        rows.append(row)
    heat_column = [Column("Heat")] if has_heat else []
    hint = "cross if lost" if any(row.boxes for row in rows) else ""
    return WeaponTable("Weapon", [Column("Damage", style="main"), *heat_column, *ranges], rows, hint)


def _list_strength_tables(card: OverrideCard) -> list[WeaponTable]:
    """Give the damage of troops at each strength, if this is a card of troops."""
    if not isinstance(card, TroopCard) or not card.attacks:
        return []
    unit = "trooper" if card.squads is None else "squad"
    rows = [WeaponRow(f"{pluralize(line.left, unit)} left", line.damage) for line in card.strengths]
    return [
        WeaponTable("Damage by strength", [Column(attack, style="main") for attack in card.attacks], rows)
    ]


def _list_box_rows(view: OverrideView) -> Iterator[BoxRow]:
    for track in view.front.monitors:
        yield BoxRow.of(Track(track.label, track.boxes, key=track.key), track.hint, is_pinned=True)
    if magazines := view.profile.magazines:
        yield BoxRow("Ammo spent", [Box(magazine.key, magazine.label) for magazine in magazines])
    singles = [Box(key, mark.label) for key, mark in view.profile.condition.marks.items() if mark.weapon]
    if singles:
        yield BoxRow("Single weapons lost", singles, "for a row that loses only some of its weapons")
