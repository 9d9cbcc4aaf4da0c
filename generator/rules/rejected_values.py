"""Values in a roster's entry that the rules cannot use. Each is an error, and costs only itself."""

from collections.abc import Iterator
from contextlib import contextmanager

from generator.model import limits
from generator.model.design import Design
from generator.model.errors import CardwrightError, Problem
from generator.model.text import humanize
from generator.model.unit import Unit


class RejectedValues:
    """Gathers one unit's rejected values while it is converted."""

    def __init__(self, unit: Unit[Design]) -> None:
        self._unit = unit
        self._problems: dict[Problem, None] = {}

    @property
    def problems(self) -> tuple[Problem, ...]:
        """Each once, in the order found."""
        return tuple(self._problems)

    def add(self, cause: str, remedy: str, *keys: str | int) -> None:
        """Record that the value at `keys` in the unit's entry is left out."""
        self.include(Problem(cause, remedy, self._unit.place_of(*keys)).about(self._unit.design.name))

    def too_many(self, amount: str, most: int, *keys: str) -> None:
        """Record that the `amount` at `keys` under `damage`, such as "9 fuel left", is more than it has."""
        cause = f"{self._unit.design.name} cannot have {amount}."
        self.add(cause, f"Give at most {most:,}.", "damage", *keys)

    def no_such_weapon(self, position: int, weapons: str) -> None:
        """Record that an item of `damage.weapons` is none of the unit's `weapons`, or none that is left."""
        lost = self._unit.damage.weapons[position]
        wanted = " in the ".join(filter(None, (lost.name or f"slot {lost.slot}", humanize(lost.location))))
        cause = f"{self._unit.design.name} has no working {wanted} to mark as destroyed."
        self.add(cause, f"Its weapons are: {weapons or 'none'}.", "damage", "weapons", position)

    def include(self, *problems: Problem) -> None:
        """Record slips that have their places already."""
        self._problems |= dict.fromkeys(problems)
        limits.check(
            len(self._problems), limits.FAULTY_VALUES, "faulty values in one entry", self._unit.place
        )

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Turn a refusal into a slip. The block must change nothing before it raises."""
        try:
            yield
        except CardwrightError as error:
            self.include(*error.problems)


def unused_groups(unit: Unit[Design]) -> tuple[str, ...]:
    """Give the warning of a ruleset that has no weapon groups."""
    return ("Weapon groups mean nothing under these rules.",) if unit.groups else ()
