"""Spare pilots: listing, changing and seating them."""

from dataclasses import replace
from typing import Any, NamedTuple

from generator.model.nested import value_at, with_value, without_value
from generator.model.roster import Force, Roster, RosterEntry
from generator.model.unit import Pilot
from generator.pipeline.rosters import editing
from generator.web.work.tree import Node

KEY = "spare_pilots"
FIELDS = {"name": "Name", "gunnery": "Gunnery", "piloting": "Piloting", "hits": "Wounds"}


class ListedSpare(NamedTuple):
    """A spare pilot, and where they are listed."""

    force: Force
    position: int
    # What a request calls them.
    address: str

    @property
    def pilot(self) -> Pilot:
        """The pilot."""
        return self.force.spare_pilots[self.position]


def spares_in(root: Node) -> list[ListedSpare]:
    """List the spare pilots of a roster and of all its forces."""
    spares = []
    for node in root.walk():
        if isinstance(force := node.item, Force):
            spares += [ListedSpare(force, n, f"{node.address}:{n}") for n in range(len(force.spare_pilots))]
    return spares


def written_pilots(force: Force) -> list[dict[str, Any]]:
    """Give a force's spare pilots as they were typed, with any value that is not right."""
    listed = value_at(editing.own_data(force), KEY)
    pilots = listed if isinstance(listed, list) else []
    return [pilot if isinstance(pilot, dict) else {"name": str(pilot)} for pilot in pilots]


def add_spare(force: Force) -> Force:
    """Give the force with one more spare pilot."""
    return replace(force, spare_pilots=(*force.spare_pilots, Pilot(f"Pilot {len(force.spare_pilots) + 1}")))


def change_spare(force: Force, position: str, key: str, text: str) -> Force:
    """Give the force with one value of a spare pilot changed or, without a `key`, without that pilot."""
    pilots = []
    for index, pilot in enumerate(written_pilots(force)):
        if str(index) != position:
            pilots.append(pilot)
        elif key in FIELDS:
            pilots.append(with_value(pilot, (key,), text) if text.strip() else without_value(pilot, (key,)))
    return editing.set_value(force, (KEY,), pilots)


def seat(roster: Roster, entry: RosterEntry, spare: ListedSpare) -> Roster:
    """Put a spare pilot in a unit. Its own pilot, if it has one, becomes the spare."""
    # They change places as they were typed, so that a faulty value stays with its pilot.
    force, written = spare.force, list(value_at(editing.own_data(spare.force), KEY))
    readable = [index for index in range(len(written)) if (KEY, index) not in force.rejected]
    index = readable[spare.position]
    seated, unseated = written[index], value_at(editing.own_data(entry), "pilot")
    written[index : index + 1] = [unseated] if unseated else []
    roster = editing.update(roster, force.id, lambda each: editing.set_value(each, (KEY,), written))
    return editing.update(roster, entry.id, lambda unit: editing.set_value(unit, ("pilot",), seated))
