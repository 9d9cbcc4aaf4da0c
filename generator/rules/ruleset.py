"""What a set of rules offers the pipeline."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from generator.model.design import Design
    from generator.model.house import HouseRules
    from generator.model.kinds import Kind
    from generator.model.schema import Schema
    from generator.model.unit import Unit
    from generator.rules.board import Board
    from generator.rules.condition import Condition
    from generator.rules.counters import CounterSet
    from generator.rules.form import Section
    from generator.rules.profile import Profile
    from generator.rules.view import CardView

# The profiles of a pack that are under one ruleset, or None where no pack is asked about.
InUse = Sequence["Profile"] | None


def lazy(name: str) -> Callable[..., Any]:
    """Stand for the function or class `module:name`, and import it when it is first called.

    Every run reads every game's declaration, and a card should load only its own game's code.
    """
    return _Lazy(name)


class _Lazy:
    def __init__(self, name: str) -> None:
        self.name = name
        self._target: Callable[..., Any] | None = None

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        self._target = self._target or resolve_name(self.name)
        return self._target(*arguments, **keywords)


class Ruleset(NamedTuple):
    """One set of rules: the kinds that it has cards for, and the functions that work them out."""

    # What `--rules` takes, which is also the name of its folder of templates.
    name: str
    title: str
    kinds: tuple[Kind, ...]
    # Works out a unit's condition and its figures: one profile, or several if the unit must be split.
    convert: Callable[[Unit[Design], HouseRules], Sequence[Profile]] | None = None
    # Gives what a profile's template sees as `unit`.
    view: Callable[[Profile], CardView[Profile]] = lazy("generator.rules.view:CardView")
    # Arranges a profile for the play screen. Without it, the screen is made from the markables alone.
    board: Callable[[Profile], Board] | None = None
    # Gives the figures of its reference sheet, if it has one: for the profiles of a pack, what they use, and
    # for None, everything. Where it gives no figures, the pack has no such sheet.
    reference_tables: Callable[[HouseRules, InUse], Mapping[str, Any]] | None = None
    # Those of its kinds that use another ruleset, unless this one is asked for.
    only_if_asked: tuple[Kind, ...] = ()
    # Why it has no card for a kind, where a player might expect one.
    refusals: Mapping[Kind, str] = {}
    # Rulesets are listed by this, and then in the order of the registry.
    rank: int = 0

    # The schemas, as `module:Class`, of its section of house rules and of its keys in a roster's entry.
    house_schema: str = ""
    choices_schema: str = ""
    # Gives the web page's fields for those keys.
    form_sections: Callable[[Profile, HouseRules], list[Section]] | None = None

    # For a ruleset that only adds a card to a unit's own: the name of its figures in the JSON, and what
    # gives that card, from the unit, the house rules, the unit's condition and whether it was asked for.
    supplement_key: str = ""
    supplement: Callable[[Unit[Design], HouseRules, Condition, bool], Profile | None] | None = None

    # Gives a side's units with any of its own keys that follow from the side as a whole.
    prepare_side: Callable[[Sequence[Unit[Design]]], list[Unit[Design]]] | None = None
    # Give a sentence for each thing that is amiss with a whole force; and its own totals, by their labels.
    force_warnings: Callable[[Sequence[Profile]], list[str]] | None = None
    force_totals: Callable[[Sequence[Profile]], dict[str, int]] | None = None
    # Gives the counters for one side's units in play. `counters/<name>.yaml` lays them out.
    counters: Callable[[Sequence[Profile]], Sequence[CounterSet]] | None = None
    # Whether each unit has a counter, which bears the number on its sheet.
    numbers_units: bool = False

    @property
    def default_for(self) -> tuple[Kind, ...]:
        """The kinds that use it when no ruleset is asked for."""
        return tuple(kind for kind in self.kinds if self.convert and kind not in self.only_if_asked)


def load_schema(name: str) -> type[Schema]:
    """Import the schema `module:Class`, and with it pydantic."""
    schema: type[Schema] = resolve_name(name)
    return schema
