"""Builds the condition of an aircraft, a launcher or a bunker: its boxes, and its verdict."""

from typing import NamedTuple

from generator.games.air_strike.design import AirUnit, Bomb, CarriedWeapon, Platform, load_weapons
from generator.games.air_strike.figures import Figures
from generator.model.errors import Problem
from generator.model.text import pluralize
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div
from generator.rules.condition import Condition, Markable
from generator.rules.condition_builder import ConditionBuilder
from generator.rules.zones import Track

AIRCRAFT_HITS = ("Goes home", "Shot down")
HITS = "hits"
# The card of a radio has a box for each of so many turns.
TURNS = range(1, 13)
TURN_TRACKS = {"in_contact": "In contact", "aircraft_due": "Aircraft due"}


class AirCondition(NamedTuple):
    """A unit's condition, with the tracks that show it on the card."""

    condition: Condition
    tracks: tuple[Track, ...]
    rejections: tuple[Problem, ...]


def build_air_condition(unit: Unit[AirUnit], figures: Figures) -> AirCondition:
    """Work out the condition. A roster counts `hits` lost and, under each weapon's name, the boxes used."""
    platform, builder = unit.design.platform, ConditionBuilder(unit)
    tracks = [
        _build_hits_track(platform),
        *(_build_stock_track(carried, figures) for carried in platform.weapons),
    ]
    tracks = [track for track in tracks if track.boxes]
    for track in tracks:
        names = [name for name, (key, _) in load_weapons().items() if key == track.key]
        mark = Markable(track.key, track.label, len(track.boxes), harmful=track.key == HITS)
        builder.add(mark, aliases=[*names, *(f"{name}s" for name in names)])
    if platform.link:
        for group, label in TURN_TRACKS.items():
            builder.add_ticks(group, {str(turn): f"{label}, turn {turn}" for turn in TURNS})
    builder.cross_off(unit.damage.marks)
    if builder.gone(HITS):
        builder.destroy("shot down" if platform.flies else "no Hits left")
    elif lost := builder.crossed(HITS):
        builder.highlights.append(f"{pluralize(lost, 'Hit')} lost")
        if _turns_back(platform):
            builder.effects.append("goes home")
    builder.say_native_damage()
    condition = builder.build()
    return AirCondition(
        condition, tuple(track.crossed_off(condition) for track in tracks), builder.rejections.problems
    )


def _turns_back(platform: Platform) -> bool:
    """Tell whether an aircraft goes home at its first hit."""
    return platform.flies and not platform.huge and platform.hits == len(AIRCRAFT_HITS)


def _build_hits_track(platform: Platform) -> Track:
    return Track("Hits", AIRCRAFT_HITS if _turns_back(platform) else ("",) * (platform.hits or 0), key=HITS)


def _build_stock_track(carried: CarriedWeapon, figures: Figures) -> Track:
    """Build the boxes for a weapon's shots. Dropped bombs have one for each pair."""
    weapon = carried.weapon
    if isinstance(weapon, Bomb) and weapon.delivery == "dropped":
        pairs = ceil_div(carried.number or figures.most_bombs, figures.bombs_per_pass)
        return Track(weapon.name, ("Pair",) * pairs, key=carried.key)
    return Track(weapon.name, tuple(str(n + 1) for n in range(carried.number or 0)), key=carried.key)
