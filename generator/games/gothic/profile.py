"""The profiles of Gothic ships, squadrons and commanders. Their cards and their JSON are made from these."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from generator.games.gothic.damage.criticals import CriticalResult
from generator.games.gothic.fitting.refits import Refit
from generator.games.gothic.model.designs import NamedRule
from generator.games.gothic.rules.armament import AttackCraft, WeaponLine
from generator.games.gothic.rules.campaign import AwardRecipient, Renown
from generator.games.gothic.rules.gunnery import GunneryTable
from generator.games.gothic.rules.refit_prices import RefitQuote
from generator.games.gothic.rules.tables import SpecialOrder
from generator.model.records import record
from generator.rules.profile import Profile
from generator.rules.zones import Track

# Fields of a profile and its rows that only our own code reads. The JSON says the same in other fields.
INTERNAL_FIELDS = (
    "attack_craft",
    "bare_range",
    "critical_roll",
    "critical_table",
    "formula",
    "highlight",
    "recipient",
    "refit_quotes",
    "rolled_type",
)


class StatLine(NamedTuple):
    """A ship's line of figures, as its card prints it."""

    type: str
    speed: str
    turns: str
    shields: str
    armour: str
    turrets: str
    # What the armour values stand for, where there are several.
    facings: str


class HullTrack(NamedTuple):
    """A row of hull boxes: a ship's hits, or a run of escorts."""

    label: str
    # Each box holds the hits left until it is crossed off.
    boxes: tuple[int | str, ...]
    crossed: int
    # The ship is crippled with this many left, or fewer.
    crippled: int
    # Its key in the condition. A run of escorts has one for each box.
    key: str | tuple[str, ...]


@record
class GothicProfile(Profile):
    """The profile of a commander, which is also what those of ships and squadrons have in common."""

    faction: str
    # With its options and refits. `unit.points` has the same total, for the core's sums and spreadsheets.
    points: int
    leadership: int | str | None
    # How the points add up, and what else was chosen.
    price: str = ""
    rerolls: int = 0
    # The names of the options that it may take, of those that it has, and of those that its list bars.
    options: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()
    not_offered: tuple[str, ...] = ()
    # Its commanders, the figures that have no other place, and the corrections to its catalogue.
    particulars: tuple[NamedRule, ...] = ()
    special_rules: tuple[NamedRule, ...] = ()
    tracks: tuple[Track, ...] = ()
    orders: tuple[SpecialOrder, ...] = ()
    renown: Renown | None = None

    def figures(self) -> dict[str, Any]:
        """Build the JSON, with each order by its name alone."""
        return super().figures() | {"orders": [order.name for order in self.orders]}


@record
class ShipProfile(GothicProfile):
    """The profile of one ship.

    `hits` is the number that it starts with, and the other figures are as its damage leaves them.
    """

    type: str
    hits: int
    shields: int
    turrets: int
    launch_bays: int
    torpedoes: int
    # What its bays add to the fleet's limit of attack craft in play.
    craft_limit: int
    # Each refit's price in a one-off game; None where it is barred.
    refits: Mapping[str, int | None]
    fitted: tuple[Refit, ...]
    # What each refit costs it as it stands, and what decides the awards that it may earn.
    refit_quotes: Mapping[str, RefitQuote]
    recipient: AwardRecipient
    turn_distance: int
    boarding_multiple: int
    band: StatLine
    armament: tuple[WeaponLine, ...]
    # What its bays launch, as values and in words.
    attack_craft: tuple[AttackCraft, ...]
    craft: str
    hull: tuple[HullTrack, ...]
    crippled: str
    critical_table: str
    critical_title: str
    critical_roll: str
    critical_note: str
    repair: str
    criticals: tuple[CriticalResult, ...]
    catastrophe: str
    other_damage: str
    gunnery: GunneryTable | None
    legend: tuple[NamedRule, ...]
    crew_skills: tuple[str, ...]
    # What the enemy gains by destroying it, which includes its commanders.
    victory_points: int
    # The key of the boxes on each line of a hulk's that is hit by its arc, by the line's index.
    weakened_keys: Mapping[int, str]

    @property
    def type_name(self) -> str:
        """Its type, such as Cruiser or Escort."""
        return self.type

    @property
    def variant(self) -> str:
        """Its number among its namesakes. The class of a named ship is in the subtitle instead."""
        return f"#{self.unit.number}" if self.unit.number else ""

    def figures(self) -> dict[str, Any]:
        """Build the JSON, in which a barred refit is null."""
        figures = super().figures() | {"refits": dict(self.refits)}
        _drop_internal_fields([figures, *figures["armament"], *figures["criticals"], *figures["fitted"]])
        return figures


class EscortClass(NamedTuple):
    """The escorts of a squadron that are alike."""

    name: str
    number: int
    # For all of them.
    points: int
    band: StatLine


class ClassLine(NamedTuple):
    """A weapon, with the class of escort that has it."""

    ship_class: str
    line: WeaponLine


@record
class EscortsProfile(GothicProfile):
    """The escorts of a squadron, which share one card."""

    ships: tuple[ShipProfile, ...]
    classes: tuple[EscortClass, ...]
    armament: tuple[ClassLine, ...]
    hull: tuple[HullTrack, ...]
    craft: str
    fitted: tuple[Refit, ...]
    gunnery: GunneryTable | None
    legend: tuple[NamedRule, ...]
    remarks: tuple[NamedRule, ...]

    @property
    def members(self) -> tuple[Profile, ...]:
        """Its escorts."""
        return self.ships

    def figures(self) -> dict[str, Any]:
        """Build the JSON, which holds that of each ship."""
        figures = super().figures()
        _drop_internal_fields([*(row["line"] for row in figures["armament"]), *figures["fitted"]])
        return figures


def list_singles(unit: GothicProfile) -> Sequence[GothicProfile]:
    """List a squadron's escorts that are not in reserve, or else just the ship or the commander itself."""
    if isinstance(unit, EscortsProfile):
        return [ship for ship in unit.ships if ship.unit.status != "reserve"]
    return [unit]


def _drop_internal_fields(rows: list[dict[str, Any]]) -> None:
    for row in rows:
        for name in INTERNAL_FIELDS:
            row.pop(name, None)
