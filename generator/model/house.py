"""A table's own figures."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, eq=False)
class HouseRules:
    """Compared by identity, so that a ruleset can cache what it builds from them."""

    name: str = ""
    # By ruleset, each as checked by that ruleset's schema.
    sections: Mapping[str, Any] = field(default_factory=dict)

    def name_under(self, ruleset: str) -> str | None:
        """Give their name, or None if they leave that ruleset alone."""
        return self.name if ruleset in self.sections else None


NO_HOUSE_RULES = HouseRules()
