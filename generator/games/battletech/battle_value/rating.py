"""What each family of unit gives: the three figures of which its Battle Value is made."""

from fractions import Fraction
from typing import NamedTuple

from generator.games.battletech.battle_value.inventory import Inventory
from generator.games.battletech.battle_value.steps import StepRecorder
from generator.rules.arithmetic import Exact

# For a cramped cockpit, or for none at all.
POOR_CONTROL = Fraction(95, 100)


class Rating(NamedTuple):
    """The three parts of a Battle Value, which is (defense + offense) × the final factor, rounded once."""

    defense: Exact
    offense: Exact
    final_factor: Exact = 1

    @property
    def total(self) -> Exact:
        """The value before it is rounded."""
        total = self.defense + self.offense
        return total if self.final_factor == 1 else total * self.final_factor


def find_control_factor(inventory: Inventory, steps: StepRecorder, cramped: bool = False) -> Exact:
    """Give the final factor of a machine, which is lower for a drone or with a cramped cockpit."""
    if cramped or "drone_operating_system" in inventory.gear:
        return steps.note(
            "Control factor", POOR_CONTROL, "in the final factor", "cockpit" if cramped else "drone"
        )
    return 1


def apply_defense_factor(
    steps: StepRecorder, terms: list[tuple[str, Exact]], factor: Exact, least: int = 0
) -> Exact:
    """Give a unit's defense: the sum of its terms, times the factor for its type and its movement."""
    total = max(steps.add("Defensive rating", terms, "all that keeps it alive"), least)
    return steps.note("Defense", factor * total, "the rating times its factor", "{} × {}", total, factor)
