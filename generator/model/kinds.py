"""Kinds of unit. Each game lists its own in a subclass of `Kind`."""

from enum import StrEnum
from typing import NamedTuple, Self


class Currency(StrEnum):
    """What a kind's points are called. Two currencies are never added together."""

    BATTLE_VALUE = "BV"
    POINTS = "points"


class Members(NamedTuple):
    """What the members of a kind of squadron are."""

    # The key under which a roster lists them, and what one of them is called: `fighters`, "fighter".
    key: str
    noun: str
    # The keyword of the kind of unit that joins it.
    kind: str
    # The heading of the spreadsheet column that names such a squadron.
    heading: str


class KindInfo(NamedTuple):
    """What is declared of a kind of unit."""

    label: str
    # The schema of its YAML file, as `module:Class`, so that pydantic loads only when such a file is read.
    schema: str = ""
    currency: Currency = Currency.POINTS
    # For a narrow column, where the game goes without saying.
    short_label: str = ""
    # Only a kind of squadron has these.
    members: Members | None = None


class Kind(StrEnum):
    """A kind of unit, declared as `SLOOP = "sloop", KindInfo(...)`. As text, it is its keyword in files."""

    label: str
    short_label: str
    schema: str
    currency: Currency
    members: Members | None

    def __new__(cls, keyword: str, info: KindInfo | None = None) -> Self:
        assert info is not None
        kind = str.__new__(cls, keyword)
        kind._value_ = keyword
        kind.label, kind.schema, kind.currency = info.label, info.schema, info.currency
        kind.short_label, kind.members = info.short_label or info.label, info.members
        return kind

    @property
    def members_key(self) -> str:
        """The key under which a roster lists the members of this kind of squadron."""
        assert self.members is not None
        return self.members.key
