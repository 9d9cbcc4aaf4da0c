"""The two ways in which an option changes a figure: a catalogue's modifiers, and our own effects."""

import operator
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

TESTS: dict[str, Callable[[int, int], bool]] = {
    "equalTo": operator.eq,
    "notEqualTo": operator.ne,
    "atLeast": operator.ge,
    "atMost": operator.le,
    "greaterThan": operator.gt,
    "lessThan": operator.lt,
    "instanceOf": lambda count, value: count > 0,
    "notInstanceOf": lambda count, value: count == 0,
}
# The figure of a change that hides a weapon or a rule, or shows it again.
HIDDEN = "hidden"
STEP_SIGNS = {"increment": 1, "decrement": -1}
FIRST_NUMBER = re.compile(r"-?[0-9]{1,8}")
LEADERSHIP_FIGURE = re.compile(r"(?:Ldr? ?)?(\+?)([0-9]{1,2})(?:\D+([0-9]{1,2})\)?)?", re.I)


class Requirement(NamedTuple):
    """A condition on which options are taken.

    `test` is `and` or `or` over `parts`, or else a comparison of how often `option` is taken.
    """

    test: str = "and"
    option: str = ""
    value: int = 0
    parts: tuple["Requirement", ...] = ()
    # Only a fleet list's limits look at these: where to count, and whether to add up points instead.
    scope: str = ""
    in_points: bool = False

    def holds(self, count: Callable[["Requirement"], int]) -> bool:
        """Tell whether the condition is met. `count` gives the number that a comparison is about."""
        if self.test in ("and", "or"):
            results = (part.holds(count) for part in self.parts)
            return all(results) if self.test == "and" else any(results)
        return self.test in TESTS and TESTS[self.test](count(self), self.value)

    def comparisons(self) -> Iterator["Requirement"]:
        """Yield each comparison within the condition, at any depth."""
        if self.test in TESTS:
            yield self
        for part in self.parts:
            yield from part.comparisons()


class Change(NamedTuple):
    """A catalogue's modifier of a figure. `how` is `set`, `increment`, `decrement` or `append`."""

    figure: str
    how: str
    value: str
    when: Requirement = Requirement()
    # Applied once for each time that this option is taken.
    per: str = ""

    @property
    def step(self) -> int:
        """What an increment or a decrement adds to a number. Any other change adds nothing."""
        return read_first_number(self.value) * STEP_SIGNS.get(self.how, 0)

    @property
    def causes(self) -> set[str]:
        """The ids of the options on which it depends."""
        return {self.per, *(each.option for each in self.when.comparisons())} - {""}


class Effect(NamedTuple):
    """What an option does to the ship that has it, or to a commander's flagship."""

    figure: str
    how: str
    value: str = ""
    # A bonus stops here.
    cap: int | None = None
    # Words that all fit each line of armament that it changes: `prow lance`.
    weapons: str = ""
    # Words to look for in the ship's class, type and options, and in its fleet list.
    only: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()

    def applies(self, circumstances: str) -> bool:
        """Tell whether the effect holds for a ship.

        `circumstances` has, in lower case, all the words that `only` and `unless` look at.
        """
        wanted = not self.only or any(word.lower() in circumstances for word in self.only)
        return wanted and not any(word.lower() in circumstances for word in self.unless)


def read_first_number(text: str) -> int:
    """Read the first whole number in a text, or give 0."""
    found = FIRST_NUMBER.search(text)
    return int(found[0]) if found else 0


def apply_changes(figure: str, text: str, changes: Iterable[Change], counts: Mapping[str, int]) -> str:
    """Apply the changes to a figure as its author wrote it. `counts` says how often each id is taken."""
    for change, times in _list_active_changes(figure, changes, counts):
        if change.how == "set":
            text = change.value
        elif change.how == "append":
            text = f"{text} {change.value}"
        else:
            text = FIRST_NUMBER.sub(str(read_first_number(text) + change.step * times), text, count=1)
    return text


def is_shown(changes: Iterable[Change], counts: Mapping[str, int]) -> bool:
    """Tell whether a weapon or a rule with these changes is printed. `counts` is as for `apply_changes`."""
    return apply_changes(HIDDEN, "false", changes, counts) != "true"


def read_command_effects(leadership: str, rerolls: str) -> tuple[Effect, ...]:
    """Read a commander's figures, such as "+2 (max of 9)" and "1", as effects."""
    effects = []
    if found := LEADERSHIP_FIGURE.fullmatch(leadership):
        is_bonus, value, cap = found.groups()
        effects.append(Effect("leadership", "add" if is_bonus else "set", value, int(cap) if cap else None))
    if read_first_number(rerolls) > 0:
        effects.append(Effect("rerolls", "add", rerolls))
    return tuple(effects)


def apply_price_changes(points: int, changes: Iterable[Change], counts: Mapping[str, int]) -> int:
    """Apply the changes to an option's price. `counts` says how often each id is taken."""
    for change, times in _list_active_changes("points", changes, counts):
        if change.how == "set":
            points = read_first_number(change.value)
        else:
            points += change.step * times
    return points


def _list_active_changes(
    figure: str, changes: Iterable[Change], counts: Mapping[str, int]
) -> Iterator[tuple[Change, int]]:
    """Yield each change to a figure whose requirement is met, with how often it applies."""
    for change in changes:
        times = counts.get(change.per, 0) if change.per else 1
        if change.figure == figure and times and change.when.holds(lambda test: counts.get(test.option, 0)):
            yield change, times
