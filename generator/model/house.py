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


NO_HOUSE_RULES = HouseRules()
