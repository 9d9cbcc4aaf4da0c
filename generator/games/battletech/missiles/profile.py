"""The profile of a loadout card, and the records in it."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.games.battletech.common.profile import BattleTechProfile
from generator.games.battletech.game import MISSILES
from generator.model.records import record
from generator.model.text import format_range
from generator.rules.condition import FIRED
from generator.rules.profile import Profile


class TargetNumbers(NamedTuple):
    """A missile's target numbers in one band of range."""

    first: int
    last: int
    # Against the missile's usual target. None in a dead zone.
    number: int | None = None
    other_targets: tuple[tuple[str, int], ...] = ()

    @property
    def hexes(self) -> str:
        """The band as a card prints it."""
        return format_range(self.first, self.last)

    @property
    def numbers(self) -> tuple[int, ...]:
        """The number against each sort of target, the usual one first. It is empty in a dead zone."""
        return () if self.number is None else (self.number, *(number for _, number in self.other_targets))


class OddsRow(NamedTuple):
    """The chances to hit one sort of target."""

    against: str
    # For each of TABLED_NUMBERS.
    percentages: tuple[str, ...]


class RuleText(NamedTuple):
    """A rule after its lead in bold, with the names that `stats --json` gives the two parts."""

    lead: str
    says: str


class CarriedStore(NamedTuple):
    """One kind of store on a loadout card."""

    store: str
    name: str
    # On a card to be filled in by hand, as many as would fit.
    boxes: int
    # The rest are for one store.
    slots: int
    load: int
    cost: int
    restrictions: str
    damage: int | None = None
    capital_damage: int | None = None
    override_damage: int | None = None
    # What that crosses off a capital target, in words.
    capital_pips: str | None = None
    # The sorts of target that have numbers of their own, and a ground strike's number against each.
    targets: tuple[str, ...] = ()
    strike: tuple[int | None, ...] = ()
    bands: tuple[TargetNumbers, ...] = ()
    # False while the pilot's Gunnery has still to be added to the bands' numbers.
    finished: bool = True
    # The skill that those numbers include, and what they include for the wounds and hits that are recorded.
    gunnery: int | None = None
    for_hits: int = 0


class ThrustStep(NamedTuple):
    """The thrust under a range of loads."""

    least_load: int
    most_load: int
    safe: int
    maximum: int
    # In a ground card's terms. None in space.
    ground_thrust: int | None
    tmm: int | None

    @property
    def loads(self) -> str:
        """The range of loads, as a card prints it."""
        return format_range(self.least_load, self.most_load)


@record
class LoadoutProfile(BattleTechProfile):
    """The profile of a loadout card.

    Its slots, load, thrust and cost are those of the stores still aboard.
    """

    NOT_IN_JSON = ("reading_list", "is_bombs_only")

    slots: int
    slots_used: int
    # Both in bombs.
    capacity: int
    load: int
    thrust: int
    max_thrust: int
    # What the craft's ground card has under this load. None in space.
    ground_thrust: int | None
    tmm: int | None
    cost: int
    # For each missile fired, on a craft that tracks heat.
    heat: int | None
    override_heat: int | None
    counts: Mapping[str, int]
    carried: tuple[CarriedStore, ...]
    thrust_by_load: tuple[ThrustStep, ...]
    sequence: tuple[RuleText, ...]
    odds: tuple[OddsRow, ...]
    # If so, the odds hold for pilots of equal skill.
    odds_by_margins: bool
    # The readings that move its numbers, one by one and in one line.
    reading_list: tuple[str, ...]
    readings: str
    # Whether the craft has only bombs and other stores of the main game, which need no missile rules.
    is_bombs_only: bool

    @property
    def keys_on_host(self) -> tuple[str, ...]:
        """The keys of the boxes of plain bombs, which go on the craft's own card."""
        return tuple(f"{FIRED}.{store}" for store in self.counts) if self.is_bombs_only else ()

    @property
    def cue(self) -> str:
        """The note on the craft's own card that points to the loadout card."""
        has_card = self.load and not self.is_bombs_only
        return "As you fire missiles, read your new thrust on the loadout card." if has_card else ""


def find_loadout(craft: Profile) -> LoadoutProfile | None:
    """Give the loadout card that is added to a lone craft's own, if it has one."""
    stores = craft.supplements.get(MISSILES.supplement_key)
    return stores if isinstance(stores, LoadoutProfile) else None
