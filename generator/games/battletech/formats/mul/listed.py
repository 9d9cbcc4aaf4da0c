"""An entity of a unit list, with what tells its squadron, its carrier and its side."""

from typing import NamedTuple

from generator.formats.forces import PostedEntry
from generator.formats.xml import Element


class ListedEntity(NamedTuple):
    """An `<entity>`, and the entry that it was read as."""

    element: Element
    posted: PostedEntry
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
    def is_squadron(self) -> bool:
        """Whether it stands for a squadron as a whole."""
        return self.element.get("type").lower() == "squadron"

    @property
    def may_be_fighter(self) -> bool:
        """Whether it flies, with one pilot and no bays."""
        flies = self.element.get("type").lower() in ("aerodyne", "aerospace")
        crewed = self.element.first("pilot").get("size", "1") != "1"
        return flies and not crewed and not self.element.all("transportbay")
