"""The parts of the play screen that a craft and a squadron have alike."""

from collections.abc import Iterable

from generator.games.battletech.space.craft.condition import DIRECTIONS
from generator.games.battletech.space.tables.constants import load_constants
from generator.games.battletech.space.weapons.reach import RangeArrow
from generator.model.text import format_signed
from generator.rules.board import DamageScale, Pencil, Scale, Step, Tally

FUEL = "fuel_left"
RANGES_HINT = "add to the number needed, out to that hex"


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


def word_ranges(arrows: Iterable[RangeArrow]) -> list[tuple[str, str]]:
    """Give each range's modifier and its last hex."""
    return [(format_signed(arrow.modifier), str(arrow.last)) for arrow in arrows]
