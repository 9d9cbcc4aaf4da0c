"""Damage as a roster records it. A ruleset turns it into a `Condition`."""

from collections.abc import Mapping
from dataclasses import field
from enum import StrEnum
from typing import Any, NamedTuple

from generator.model.records import record


class Repair(StrEnum):
    """The values of `--repair`."""

    ARMOR = "armor"
    ALL = "all"
    # As `ALL`, and wrecks too.
    REBUILD = "rebuild"


# The keys of `Damage.left`.
SUPPLIES = ("fuel", "heat_sinks", "kf_drive", "sail")


class LostWeapon(NamedTuple):
    """One destroyed item, told by its name, by its slot (from 1) in a location, or by both."""

    name: str = ""
    location: str = ""
    slot: int | None = None
    rear: bool | None = None

    def as_written(self) -> str | dict[str, Any]:
        """Give it as an item of a roster's `weapons`."""
        if self == LostWeapon(self.name):
            return self.name
        return {key: value for key, value in self._asdict().items() if value not in ("", None)}


@record
class Damage:
    """What a unit has suffered, in a card's terms or in native ones. The card's marks go on top."""

    # As the roster has them: counts, lists and mappings of text. Only a ruleset knows its card's keys.
    marks: Mapping[str, Any] = field(default_factory=dict)
    # Native points left, by the design's locations. A craft's structure is `si`. Battle armor has
    # `trooper_1` and so on, whose structure is 1 or 0; a platoon's troopers are the structure of `squad`.
    armor_left: Mapping[str, int] = field(default_factory=dict)
    structure_left: Mapping[str, int] = field(default_factory=dict)
    # Hits taken, by system: `engine`, `gyro`, `avionics`, `sensors` and so on.
    criticals: Mapping[str, int] = field(default_factory=dict)
    # What is left of each of the `SUPPLIES`.
    left: Mapping[str, int] = field(default_factory=dict)
    weapons: tuple[LostWeapon, ...] = ()
    # Bins with no rounds left. An Override card has their `spent` boxes crossed off.
    empty_bins: tuple[LostWeapon, ...] = ()
    # Damage that is known only in words.
    other: tuple[str, ...] = ()
    # Remarks, which need not be damage at all.
    notes: tuple[str, ...] = ()


NO_DAMAGE = Damage()
