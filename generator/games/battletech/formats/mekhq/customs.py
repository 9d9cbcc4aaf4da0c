"""The custom designs that a campaign holds."""

from generator.formats.embedded import FORMATS
from generator.formats.xml import Element
from generator.games.battletech.formats.mul.entity import read_stored_design
from generator.model import limits
from generator.model.design import Design
from generator.model.errors import CardwrightError
from generator.model.roster import Embedded
from generator.model.text import name_key


class CustomDesigns:
    """A campaign's own designs, by name. One that cannot be read costs only the units that are of it."""

    def __init__(self, campaign: Element) -> None:
        self._known: dict[str, Embedded | CardwrightError] = {}
        customs = campaign.all("custom")
        limits.check(len(customs), limits.UNITS, "custom designs", campaign.place)
        for custom in customs:
            self._add(custom)

    def find(self, name: str) -> Embedded | None:
        """Give the design of this name, if the campaign has one."""
        found = self._known.get(name_key(name))
        if isinstance(found, CardwrightError):
            raise CardwrightError.of(found.problems)
        return found

    def _add(self, custom: Element) -> None:
        name = " ".join(custom.first("name").text.split())
        stored = next((child for child in custom.children if child.tag in FORMATS), custom)
        try:
            found = read_stored_design(name[: limits.NAME_LENGTH], stored.text, stored.tag, stored.place)
        except CardwrightError as error:
            self._known[name_key(name)] = error
            return
        self._known[name_key(name)] = found
        assert isinstance(found.entry.design, Design)
        # Older saves leave the Clan name out of a unit's chassis.
        for other_name in found.entry.design.names:
            self._known.setdefault(name_key(other_name), found)
