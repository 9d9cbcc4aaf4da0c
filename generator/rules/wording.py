"""Rules in words: how a game words them from its data file, and how views give them to templates."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import count
from typing import Any, NamedTuple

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

    def with_colon(self) -> "Rule":
        """Put a colon after the lead, unless it is empty or only a footnote's mark."""
        return Rule(f"{self.lead}:", self.text, self.urgent) if len(self.lead) > 1 else self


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


@cache
def load_wording(package: str, name: str = "wording.yaml") -> Mapping[str, Any]:
    """Load the file in which a ruleset words each of its rules once."""
    return dict(data_file(package, name))


class Phrasebook:
    """Words the rules of a wording file, with the figures that they quote.

    The file's `rules` are each a lead and a text, and `urgent` lists those whose lead is a warning. Its
    `phrases` are texts with no lead. In any of them, a name in braces stands for one of the `values`,
    or else for the phrase of that name.
    """

    def __init__(self, wording: Mapping[str, Any], /, **values: Any) -> None:
        self.values = values
        self._rules: Mapping[str, list[str]] = wording.get("rules", {})
        self._phrases: Mapping[str, str] = wording.get("phrases", {})
        self._urgent = wording.get("urgent", ())

    def word_rule(self, key: str, /, **values: object) -> Rule:
        """Word one rule. These values go before the phrasebook's own."""
        lead, text = self._rules[key]
        return Rule(self.fill(lead, **values), self.fill(text, **values).strip(), key in self._urgent)

    def list_rules(self, keys: Iterable[str], /, **values: object) -> list[Rule]:
        """Word these rules, each with a colon after its lead."""
        return [self.word_rule(key, **values).with_colon() for key in keys]

    def word_phrase(self, key: str, /, **values: object) -> str:
        """Word one phrase."""
        return self.fill(self._phrases[key], **values)

    def word_phrases(self) -> dict[str, str]:
        """Word every phrase, by its key, for templates to choose from."""
        return {key: self.word_phrase(key) for key in self._phrases}

    def fill(self, text: str, /, **values: object) -> str:
        """Put values and phrases in place of the names in braces, in any text."""
        return text.format_map(_Names(self, values)) if "{" in text else text


class _Names:
    """What each name in braces stands for, in one text."""

    def __init__(self, phrasebook: Phrasebook, values: Mapping[str, object]) -> None:
        self._phrasebook, self._values = phrasebook, values

    def __getitem__(self, name: str) -> object:
        for values in (self._values, self._phrasebook.values):
            if name in values:
                return values[name]
        return self._phrasebook.word_phrase(name, **self._values)


def number_sections(sections: Iterable[object], first: int = 1) -> list[str]:
    """Number a card's sections in order. An empty one is not printed, and gets no number."""
    numbers = count(first)
    return [str(next(numbers)) if section else "" for section in sections]
