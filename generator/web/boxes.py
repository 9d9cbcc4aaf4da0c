"""The boxes of a card that a roster can cross off, by the keys under which it does so."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.model.document import keyword
from generator.model.text import spoken
from generator.rules.air_strike.profile import AirCard
from generator.rules.bfg.profile import ShipProfile
from generator.rules.override.card import OverrideCard
from generator.rules.override.troops import TroopCard
from generator.rules.override_space.squadron import SquadronProfile
from generator.rules.profile import Profile
from generator.rules.state import Track


class Boxes(NamedTuple):
    label: str
    number: int


def locations(card: Profile) -> dict[str, Boxes]:
    match card:
        case SquadronProfile():
            carry = Boxes("Carry", len(card.carry_boxes))
            return {"armor": Boxes("Armor", card.fighters[0].boxes), "carry": carry}
        case ShipProfile():
            return {keyword(t.label) or "hull": Boxes(t.label or "Hull", len(t.boxes)) for t in card.hull}
        case AirCard():
            return _tracks({keyword(track.label): track for track in card.tracks if track.label == "Hits"})
    zones = (
        [line.pips for line in card.strengths] if isinstance(card, TroopCard) else getattr(card, "zones", ())
    )
    found: dict[str, Boxes] = {}
    # A platoon's lines are all one location.
    for zone in zones:
        number = zone.armor + zone.structure + (found[zone.key].number if zone.key in found else 0)
        found[zone.key] = Boxes("SI" if zone.key == "si" else spoken(zone.key).capitalize(), number)
    return {key: boxes for key, boxes in found.items() if boxes.number}


def criticals(card: Profile) -> dict[str, Boxes]:
    match card:
        case SquadronProfile():
            return _tracks(card.fighters[0].criticals)
        case ShipProfile():
            return {
                row.key: Boxes(spoken(row.key).capitalize(), row.boxes) for row in card.criticals if row.boxes
            }
        case OverrideCard():
            return _tracks({track.label.lower(): track for track in card.tracks if not any(track.boxes)})
    return _tracks({**getattr(card, "criticals", {}), **getattr(card, "fittings", {})})


def _tracks(tracks: Mapping[str, Track]) -> dict[str, Boxes]:
    """The crew's track is crossed off by the pilot's wounds."""
    return {
        key: Boxes(track.label if keyword(track.label) == key else spoken(key).capitalize(), len(track.boxes))
        for key, track in tracks.items()
        if key != "crew"
    }
