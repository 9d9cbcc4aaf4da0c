"""What a ruleset offers the pipeline."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Protocol

from generator.model.kinds import Kind

if TYPE_CHECKING:
    from generator.model.design import Design
    from generator.model.house import HouseRules
    from generator.model.schema import Schema
    from generator.model.unit import Unit
    from generator.rules.condition import Condition
    from generator.rules.counters import CounterSet
    from generator.rules.form import Section
    from generator.rules.profile import Profile
    from generator.rules.view import CardView


class Ruleset(Protocol):
    """One game's rules. Subclass it to get the defaults.

    Every run creates every ruleset, so each method imports its code when it is first called.
    """

    name: str
    title: str
    kinds: tuple[Kind, ...]
    # The kinds that use it when no ruleset is asked for.
    default_for: tuple[Kind, ...] = ()
    # Why it has no card for a kind, where a player might expect one.
    refusals: Mapping[Kind, str] = MappingProxyType({})
    # For a ruleset that adds a card to a unit's own: the name of its figures in the JSON.
    supplement_key: str = ""
    # Whether it has anything to say about a whole force.
    judges_forces: bool = False
    # Whether its units are played with counters, which bear the numbers on their sheets.
    numbers_units: bool = False

    def convert(self, unit: "Unit[Design]", house: "HouseRules") -> "Sequence[Profile]":
        """Work out a unit's condition and its figures: one profile, or several if it must be split."""
        return ()

    def view(self, profile: "Profile") -> "CardView[Profile]":
        """Give what the profile's template sees."""

    def reference_tables(self, house: "HouseRules") -> Mapping[str, Any]:
        """Give the figures of its reference sheet."""

    def supplement(
        self, unit: "Unit[Design]", house: "HouseRules", host: "Condition", asked: bool
    ) -> "Profile | None":
        """Give the card that it adds to another ruleset's, if the unit needs one or it was `asked` for."""
        return None

    def house_schema(self) -> "type[Schema] | None":
        """Give the schema of its section in a house rules file."""
        return None

    def choices_schema(self) -> "type[Schema] | None":
        """Give the schema of its own keys on a roster's entry."""
        return None

    def form_sections(self, profile: "Profile", house: "HouseRules") -> "list[Section]":
        """Give the fields that edit its own keys on the entry of a profile's unit."""
        return []

    def prepare_side(self, units: "Sequence[Unit[Design]]") -> "list[Unit[Design]]":
        """Give a side's units with any of its own keys that follow from the side as a whole."""
        return list(units)

    def force_warnings(self, profiles: "Sequence[Profile]") -> list[str]:
        """Check a whole force, and give a sentence for each thing that is amiss."""
        return []

    def counters(self, profiles: "Sequence[Profile]", house: "HouseRules") -> "Sequence[CounterSet]":
        """Give the counters for one side's units in play. `counters/<name>.yaml` lays them out."""
        return ()

    def force_totals(self, profiles: "Sequence[Profile]") -> dict[str, int]:
        """Give its own totals for a force, by their labels."""
        return {}
