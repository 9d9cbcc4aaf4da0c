"""A table's own figures."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from generator.model.text import name_key


@dataclass(frozen=True, eq=False)
class HouseRules:
    """Compared by identity, so that a ruleset can cache what it builds from them."""

    name: str = ""
    # By ruleset, each as checked by that ruleset's schema.
    sections: Mapping[str, Any] = field(default_factory=dict)
    # The table's own answer on each topic that the rules leave open, such as Cover.
    rulings: Mapping[str, str] = field(default_factory=dict)

    def name_under(self, ruleset: str) -> str | None:
        """Give their name, or None if they leave that ruleset alone."""
        return self.name if ruleset in self.sections else None


def find_ruling(rulings: Mapping[str, str], topic: str) -> str:
    """Give the table's ruling on a topic, however its name is typed, or "" if there is none."""
    return next((text for name, text in rulings.items() if name_key(name) == name_key(topic)), "")


NO_HOUSE_RULES = HouseRules()
