"""What Battlefleet Gothic cards print."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.model.document import to_keyword
from generator.model.gothic import Rule
from generator.rules.bfg.armament import WeaponLine
from generator.rules.bfg.criticals import Critical
from generator.rules.bfg.damage import HullTrack
from generator.rules.bfg.refits import Refit
from generator.rules.bfg.tables import Order
from generator.rules.form import Boxes, label_of
from generator.rules.profile import Profile
from generator.rules.state import Track


class StatLine(NamedTuple):
    """The profile line, as printed."""

    type: str
    speed: str
    turns: str
    shields: str
    armour: str
    turrets: str
    # What the armour values stand for, where there are several.
    facings: str


class BatteryDice(NamedTuple):
    # How many ships fire, where they are all alike.
    ships: int | None
    firepower: int
    dice: tuple[int, ...]


class Gunnery(NamedTuple):
    columns: tuple[str, ...]
    key: str
    volleys: tuple[BatteryDice, ...]
    by_ships: bool


@dataclass(frozen=True, kw_only=True)
class GothicProfile(Profile):
    faction: str
    points: int
    leadership: int | str | None
    # How the points add up, and what else was chosen.
    price: str = ""
    special_rules: tuple[Rule, ...] = ()
    tracks: tuple[Track, ...] = ()
    orders: tuple[Order, ...] = ()

    @property
    def order_boxes(self) -> list[str]:
        return [order.box for order in self.orders]

    def figures(self) -> dict[str, Any]:
        return super().figures() | {"orders": [order.name for order in self.orders]}


@dataclass(frozen=True, kw_only=True)
class ShipProfile(GothicProfile):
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
    options: tuple[str, ...]
    band: StatLine
    armament: tuple[WeaponLine, ...]
    craft: str
    hull: tuple[HullTrack, ...]
    crippled: str
    critical_title: str
    critical_note: str
    repair: str
    criticals: tuple[Critical, ...]
    catastrophe: str
    other_damage: str
    gunnery: Gunnery | None
    legend: tuple[Rule, ...]

    @property
    def wrecked(self) -> bool:
        return bool(self.hull) and all(0 < len(track.boxes) <= track.crossed for track in self.hull)

    @property
    def type_name(self) -> str:
        return self.type

    @property
    def variant(self) -> str:
        """The class of a named ship is in the subtitle."""
        return f"#{self.entry.number}" if self.entry.number else ""

    def damage_boxes(self) -> dict[str, Boxes]:
        return {to_keyword(t.label or "Hull"): Boxes(t.label or "Hull", len(t.boxes)) for t in self.hull}

    def critical_boxes(self) -> dict[str, Boxes]:
        return {row.key: Boxes(label_of(row.key), row.boxes) for row in self.criticals if row.boxes}

    def figures(self) -> dict[str, Any]:
        return super().figures() | {"refits": dict(self.refits)}


class EscortClass(NamedTuple):
    name: str
    number: int
    # For all of them.
    points: int
    band: StatLine


class ClassLine(NamedTuple):
    ship_class: str
    line: WeaponLine


@dataclass(frozen=True, kw_only=True)
class EscortsProfile(GothicProfile):
    ships: tuple[ShipProfile, ...]
    classes: tuple[EscortClass, ...]
    armament: tuple[ClassLine, ...]
    hull: tuple[HullTrack, ...]
    craft: str
    fitted: tuple[Refit, ...]
    gunnery: Gunnery | None
    legend: tuple[Rule, ...]
    remarks: tuple[Rule, ...]
