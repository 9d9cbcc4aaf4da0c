"""A card's tick boxes, with what a roster has crossed off."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from generator.model.text import humanize
from generator.model.unit import Unit
from generator.rules.air_strike.design import AirUnit, Bomb, Carried, Gun, Platform, weapons
from generator.rules.air_strike.figures import Figures
from generator.rules.arithmetic import ceil_div
from generator.rules.state import Track, Zone, cross_off, unplaced_state

AIRCRAFT_HITS = ("Goes home", "Shot down")


class Marked(NamedTuple):
    tracks: tuple[Track, ...]
    uncounted: tuple[str, ...]
    other_damage: tuple[str, ...]


def mark(unit: Unit[AirUnit], figures: Figures) -> Marked:
    """A roster's `damage` counts `hits` lost and, under each weapon's name, the boxes used."""
    platform = unit.design.platform
    tracks = fresh_tracks(platform, figures)
    zones = cross_off((Zone(key, key, len(track.boxes)) for key, track in tracks.items()), _by_key(unit))
    uncounted = (
        c.weapon.name for c in platform.weapons if c.number is None and not isinstance(c.weapon, Gun)
    )
    left = {**unit.damage.armor_left, **unit.damage.structure_left, **unit.damage.left}
    lost = (f"{humanize(weapon.name or 'a weapon')} destroyed" for weapon in unit.damage.weapons)
    crossed = (tracks[zone.key]._replace(crossed=zone.armor_lost) for zone in zones)
    return Marked(tuple(crossed), tuple(uncounted), (*unplaced_state(unit, left), *lost))


def fresh_tracks(platform: Platform, figures: Figures) -> dict[str, Track]:
    tracks = {"hits": _hits(platform), **{c.key: _stock(c, figures) for c in platform.weapons}}
    return {key: track for key, track in tracks.items() if track.boxes}


def _by_key(unit: Unit[AirUnit]) -> Unit[AirUnit]:
    """The unit, with each weapon in its damage under that weapon's own key, whichever name was typed."""
    boxes: Counter[str] = Counter()
    for name, count in unit.damage.boxes.items():
        known = weapons().get(name) or weapons().get(name.removesuffix("s"))
        boxes[known[0] if known else name] += count
    return replace(unit, damage=replace(unit.damage, boxes=boxes))


def _hits(platform: Platform) -> Track:
    turns_back = platform.flies and not platform.huge and platform.hits == len(AIRCRAFT_HITS)
    return Track("Hits", AIRCRAFT_HITS if turns_back else ("",) * (platform.hits or 0))


def _stock(carried: Carried, figures: Figures) -> Track:
    weapon = carried.weapon
    if isinstance(weapon, Bomb) and weapon.delivery == "dropped":
        pairs = ceil_div(carried.number or figures.most_bombs, figures.bombs_per_pass)
        return Track(weapon.name, ("Pair",) * pairs)
    return Track(weapon.name, tuple(str(n + 1) for n in range(carried.number or 0)))
