"""An entity of a `.mul` with its entry, while the reader works out whose it is and what it is aboard."""

from dataclasses import replace
from typing import Any, NamedTuple

from generator.formats.forces import EntryInForces
from generator.formats.xml import Element
from generator.games.battletech.formats.mul.entity import (
    read_design_name,
)
from generator.model.unit import Status

# Only our own files have a part for reserves.
SECTION_STATUSES: dict[str, Status] = {"devastated": "destroyed", "reserve": "reserve"}
# Only our own files have these attributes of an entity, which other programs pass over.
OWN_NAME, OWN_STATUS = "cardwrightName", "cardwrightStatus"


class ListedEntity(NamedTuple):
    """An `<entity>`, and the entry that it was read as."""

    element: Element
    posted: EntryInForces
    # The tag of the part of a battle's record that it is in.
    section: str

    @property
    def id(self) -> str:
        """Its number in the game that saved the file."""
        return self.element.first("game").get("id")

    @property
    def conveyance(self) -> str:
        """The id of the squadron or the carrier that it is in."""
        return self.element.first("conveyance").get("id").removeprefix("-1")

    @property
    def known_as(self) -> str:
        """Its own name, or else its design's."""
        return self.posted.entry.name or read_design_name(self.element)

    def with_keys(self, **keys: Any) -> "ListedEntity":
        """Give it with other values in its entry."""
        return self._replace(posted=self.posted._replace(entry=replace(self.posted.entry, **keys)))

    @property
    def is_squadron(self) -> bool:
        """Whether it stands for a squadron as a whole."""
        return self.element.get("type").lower() == "squadron"

    @property
    def may_be_fighter(self) -> bool:
        """Whether it flies, with one pilot and no bays."""
        flies = self.element.get("type").lower() in ("aerodyne", "aerospace")
        crewed = self.element.first("pilot").get("size", "1") != "1"
        return flies and not crewed and not self.element.all("transportbay")
