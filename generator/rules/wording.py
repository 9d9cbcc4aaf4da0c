"""Rules in words, as views give them to templates."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.model.resources import data_file


class Rule(NamedTuple):
    """A rule, after its lead in bold."""

    lead: str
    text: str
    # Whether the lead is printed as a warning.
    urgent: bool = False

    @property
    def term(self) -> str:
        """The lead, as a user's template may call it."""
        return self.lead

    @property
    def meaning(self) -> str:
        """The text, as a user's template may call it."""
        return self.text


class ToHitTerm(NamedTuple):
    """One line of a to-hit sum: what counts, with any lead in bold, and how much."""

    lead: str
    text: str
    figure: str


def gather_rules(effects: Iterable[tuple[str, str]]) -> tuple[Rule, ...]:
    """Make one rule of all the names that have the same effect, from (name, effect) pairs."""
    names: dict[str, dict[str, None]] = {}
    for name, effect in effects:
        names.setdefault(effect, {})[name] = None
    return tuple(Rule(f"{', '.join(same)}:", effect) for effect, same in names.items())


def load_wording(package: str, **values: object) -> dict[str, str]:
    """Load a package's `wording.yaml`, where each rule is worded once, with these values put in."""
    return {key: text.format(**values) for key, text in data_file(package, "wording.yaml").items()}
