"""How a ruleset describes itself."""

from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from types import MappingProxyType
from typing import Any, NamedTuple

from generator.model.kinds import Kind
from generator.model.unit import Unit


class Supplement(NamedTuple):
    """A ruleset that adds a card to a unit's own. `key` names its figures in the JSON."""

    key: str
    applies: Callable[[Unit[Any]], bool]


class Ruleset(NamedTuple):
    """Its code is named, not imported, so that a run loads only the rulesets it uses.

    The package has `convert.py`, whose `convert(unit, house)` gives a list of profiles, and
    `reference.py`, whose `tables(house)` gives the figures for its reference sheet.
    """

    name: str
    title: str
    package: str
    kinds: tuple[Kind, ...]
    # The kinds that use it when no ruleset is asked for.
    default_for: tuple[Kind, ...] = ()
    # Schemas, likewise, for its section of a house rules file and for its own keys on a roster's unit.
    house: str = ""
    choices: str = ""
    # Why it has no card for a kind, where a player might expect one.
    refusals: Mapping[Kind, str] = MappingProxyType({})
    supplement: Supplement | None = None
    # For rules about a whole force: a `module:function` within the package that takes the list of
    # this ruleset's profiles in one roster and gives a list of warnings, each a sentence.
    review: str = ""
    # Likewise, a function that gives figures for the roster's summary, by their labels.
    totals: str = ""
    # Likewise, `(unit, card, house)`, which gives the `form.Section`s that edit its own keys on an entry.
    form: str = ""

    def load(self, name: str) -> Any:
        return resolve_name(f"{self.package}.{name}")
