"""The rows of a card's critical table."""

from typing import NamedTuple

from generator.games.gothic.rules.criticals import Critical
from generator.games.gothic.rules.profile import ShipProfile
from generator.games.gothic.rules.view.wording import list_hazards


class CriticalRow(NamedTuple):
    """A critical result, with its boxes."""

    result: Critical
    boxes: int | list[str]
    key: str | tuple[str, ...]
    crossed: int | list[bool]
    note: str


def list_critical_rows(ship: ShipProfile) -> list[CriticalRow]:
    """Give each result its boxes. A star fort's are numbered, one for each quadrant."""
    rows, is_at_risk = [], bool(list_hazards(ship))
    for result in ship.criticals:
        note = "Risks self-detonation" if result.danger and is_at_risk else ""
        if keys := result.quadrant_keys:
            numbers = [str(number) for number in range(1, len(keys) + 1)]
            crossed = [ship.condition.gone(key) for key in keys]
            rows.append(CriticalRow(result, numbers, keys, crossed, note))
        else:
            rows.append(CriticalRow(result, result.boxes, f"criticals.{result.key}", result.crossed, note))
    return rows
