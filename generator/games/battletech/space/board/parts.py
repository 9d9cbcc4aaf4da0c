"""The parts of the play screen that a craft and a squadron have alike."""

from collections.abc import Iterable

from generator.games.battletech.common.critical_tracks import DESTROYED_BOX, list_critical_tracks
from generator.games.battletech.space.craft.condition import DIRECTIONS
from generator.games.battletech.space.tables.constants import load_constants
from generator.games.battletech.space.weapons.reach import RangeArrow
from generator.model.text import format_signed, join_with_dots
from generator.rules.board import BoxRow, DamageScale, Pencil, Scale, Step, Tally
from generator.rules.condition import CREW
from generator.rules.zones import Track

FUEL = "fuel_left"
RANGES_HINT = "range modifier, up to so many hexes"


def list_flight_pencils() -> list[Pencil]:
    """Give the facing, of which a craft has one, and the six vectors."""
    facing = Scale("Facing", [Step(f"facing.{letter}", letter.upper()) for letter in DIRECTIONS])
    vectors = [
        Tally(f"Vector {letter.upper()}", f"vectors.{letter}", prefix=letter.upper()) for letter in DIRECTIONS
    ]
    return [Pencil("Facing", [facing]), Pencil("Vectors", vectors)]


def list_damage_scales(target_scale: str) -> list[DamageScale]:
    """Give the two scales of a hit on a capital or a standard target, its own first."""
    point = load_constants().capital_point
    if target_scale == "capital":
        return [
            DamageScale("Capital", "1 is a pip"),
            DamageScale("Standard", f"{point} make a pip", points=point),
        ]
    return [DamageScale("Standard", "1 is a pip"), DamageScale("Capital", f"1 is {point} pips", pips=point)]


def list_critical_effects(kind: str) -> dict[str, str]:
    """Say what the figure in each system's boxes means, for a kind of craft."""
    return {track.system: track.effect for track in list_critical_tracks() if kind in track.kinds}


def make_critical_row(track: Track, effect: str) -> BoxRow:
    """Give a system's boxes, with what their figures and their last letter mean."""
    last = "out of action" if track.key.endswith(CREW) else "destroyed"
    has_figures = any(box != DESTROYED_BOX for box in track.boxes)
    hints = [effect] if has_figures else []
    if DESTROYED_BOX in track.boxes:
        hints.append(f"{DESTROYED_BOX} is {last}")
    return BoxRow.of(track, join_with_dots(hints))


def word_ranges(arrows: Iterable[RangeArrow]) -> list[tuple[str, str]]:
    """Give each range's modifier and its last hex."""
    return [(format_signed(arrow.modifier), str(arrow.last)) for arrow in arrows]
