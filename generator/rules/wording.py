"""Rules in words, as views give them to templates."""

from typing import NamedTuple


class Rule(NamedTuple):
    """A rule, after its lead in bold."""

    lead: str
    text: str
    # Whether the lead is printed as a warning.
    urgent: bool = False
