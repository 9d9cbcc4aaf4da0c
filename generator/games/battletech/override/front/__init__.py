"""The wording on the front of a card."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.games.battletech.common.movement import RatedSpeed
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.override.card import OverrideCard, TroopCard
from generator.games.battletech.override.condition_builder import ENGINE, HEAT
from generator.games.battletech.override.front.heading import _word_value, _word_value_note
from generator.games.battletech.override.front.lines import WeaponTableLine, _list_weapon_lines
from generator.games.battletech.override.front.remarks import _list_remarks
from generator.games.battletech.override.front.rules import _word_notation
from generator.games.battletech.override.tables import load_wording
from generator.rules.condition import CREW
from generator.rules.wording import Rule
from generator.rules.zones import Track

DASH = "–"


class WordedTrack(NamedTuple):
    """A track of boxes, with its words for a full card and for a compact one."""

    key: str
    crossed: int
    label: str
    hint: str
    boxes: tuple[str, ...]
    short_label: str
    short_boxes: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class CardFront:
    """What templates call `unit.front`."""

    # None for a craft, and a dash for a trailer.
    move: str | None
    move_note: str
    # These two notes give the figures without its stores, where those differ.
    thrust_note: str
    tmm: str
    tmm_note: str
    sinks_alert: str
    anti_mech: str
    # Under the Battle Value; and all of it in one phrase.
    value_note: str
    value_line: str
    lines: tuple[WeaponTableLine, ...]
    # The notes under a machine's lines are all of damage.
    note_color: str
    # Troops have none, and a DropShip's lines are under their arcs.
    has_locations: bool
    # Empty if no line has a box.
    boxes_hint: str
    # Over the range columns, and over whichever of the two others stands before them.
    distances: tuple[str, ...]
    above_heat: str
    above_damage: str
    remarks: tuple[Rule, ...]
    notation: tuple[Rule, ...]
    heat_hint: str
    monitors: tuple[WordedTrack, ...]


def build_front(card: OverrideCard) -> CardFront:
    """Word the front of a card."""
    readings, lines = card.tables.readings, tuple(_list_weapon_lines(card))
    is_hot = card.condition.crossed(ENGINE) and card.kind in (BattleTechKind.MECH, BattleTechKind.FIGHTER)
    is_machine = bool(card.zones) and card.kind != BattleTechKind.DROPSHIP
    thrust, tmm = get_loaded_flight(card)
    return CardFront(
        move=(card.move or DASH) if card.thrust is None else None,
        move_note=_name_speeds(card.speeds) if card.move else "",
        thrust_note="" if thrust == card.thrust else f"{card.thrust} empty",
        tmm=tmm or DASH,
        tmm_note="" if tmm == card.tmm else f"{card.tmm} empty",
        sinks_alert="+1 heat a turn" if is_hot else "",
        anti_mech="Yes" if isinstance(card, TroopCard) and card.anti_mech else "No",
        value_note=_word_value_note(card),
        value_line=_word_value(card),
        lines=lines,
        note_color="warning" if is_machine else "muted",
        has_locations=is_machine,
        boxes_hint="cross the box when lost" if any(line.boxes for line in lines) else "",
        distances=readings.distances,
        above_heat=readings.distances_label,
        above_damage="" if HEAT in card.condition.marks else readings.distances_label,
        remarks=_list_remarks(card),
        notation=_word_notation(card),
        heat_hint=f"{'after' if readings.sinks_first else 'before'} Sinks; every lower step applies too",
        monitors=tuple(map(_word_track, card.tracks)),
    )


def get_loaded_flight(card: OverrideCard) -> tuple[int | None, str | None]:
    """Give the Thrust and the TMM that it has with its stores aboard."""
    loadout = card.loadout
    return (loadout.ground_thrust, str(loadout.tmm)) if loadout else (card.thrust, card.tmm)


def _name_speeds(speeds: Sequence[RatedSpeed]) -> str:
    others = (load_wording()["move_notation"][speed.letter] for speed in speeds[2:])
    return " / ".join(("ground", "sprint", *others))


def _word_track(track: Track) -> WordedTrack:
    words = load_wording()["tracks"]
    return WordedTrack(
        key=track.key,
        crossed=track.crossed,
        label=f"{track.label} hits" if track.key == CREW else track.label,
        hint=words["hints"].get(track.key, ""),
        boxes=track.boxes,
        short_label=track.label,
        short_boxes=tuple(words["short_boxes"].get(box, box) for box in track.boxes),
    )
