"""Pips and tick boxes as a card prints them, and how native points become pips."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from generator.model.errors import KeyPath
from generator.rules.arithmetic import round_half_up
from generator.rules.condition import Condition, Markable
from generator.rules.mark_sheet import MarkSheet

Points = Mapping[str, int]


class Zone(NamedTuple):
    """One location of a diagram. `key` names its shape in the silhouette."""

    key: str
    label: str
    armor: int = 0
    structure: int = 0
    note: str = ""
    armor_lost: int = 0
    structure_lost: int = 0
    # The keys of its pips in the condition.
    armor_key: str = ""
    structure_key: str = ""
    # The location rolls that hit it, where `note` lists them.
    rolls: tuple[int, ...] | None = None

    @classmethod
    def of(cls, key: str, label: str, armor: int, structure: int, note: str = "") -> "Zone":
        """Make a zone that is whole."""
        armor_key = key if armor or not structure else ""
        structure_key = (f"structure.{key}" if armor else key) if structure else ""
        return cls(key, label, armor, structure, note, 0, 0, armor_key, structure_key)

    def crossed_off(self, condition: Condition) -> "Zone":
        """Give it with its losses."""
        armor, structure = condition.crossed(self.armor_key), condition.crossed(self.structure_key)
        return self._replace(armor_lost=armor, structure_lost=structure) if armor or structure else self


class Track(NamedTuple):
    """A row of labelled tick boxes."""

    label: str
    boxes: tuple[str, ...]
    crossed: int = 0
    # Its key in the condition.
    key: str = ""

    def crossed_off(self, condition: Condition) -> "Track":
        """Give it with its marks."""
        return self._replace(crossed=crossed) if (crossed := condition.crossed(self.key)) else self


class NativeLoss(NamedTuple):
    """The pips that native damage costs a zone's armor or its structure, and where the roster says so."""

    pips: int = 0
    sources: tuple[KeyPath, ...] = ()
    # As a `Markable` has them.
    points: Mapping[str, int] = {}
    section: str = ""

    def on(self, key: str, label: str, size: int, behind: str = "") -> Markable:
        """Make the markable of the pips that have this loss."""
        return Markable(
            key,
            label,
            size,
            native=self.pips,
            sources=self.sources,
            behind=behind,
            points=self.points,
            section=self.section,
        )


NO_LOSS = NativeLoss()


def native_loss(pips: int, full: Points, left: Points, section: str) -> NativeLoss:
    """Convert native damage by what is left. Any points left keep at least one pip.

    `full` has the points of each design location that the pips stand for, and `section` is the key under
    `damage` that `left` came from.
    """
    no_loss = NativeLoss(0, (), full, section)
    if not left:
        return no_loss
    whole = sum(full.values())
    remaining = sum(min(left.get(location, points), points) for location, points in full.items())
    if remaining == whole or not pips:
        return no_loss
    kept = max(round_half_up(pips * remaining, whole), 1) if remaining else 0
    return NativeLoss(pips - kept, tuple(("damage", section, location) for location in full), full, section)


def add_zone(
    sheet: MarkSheet,
    zone: Zone,
    armor: NativeLoss = NO_LOSS,
    structure: NativeLoss = NO_LOSS,
    *,
    names: Sequence[str] = (),
    inner: str = "",
) -> None:
    """Add a zone's pips. `names` are its other labels, and `inner` is the structure that it shares."""
    names, label = (zone.label, *names), zone.label
    if zone.armor_key:
        label = f"{zone.label} armor" if zone.structure else zone.label
        mark = armor.on(zone.armor_key, label, zone.armor)
        sheet.add(mark, aliases=names, then=filter(None, [zone.structure_key, inner]))
    if zone.structure_key:
        label = f"{zone.label} structure" if zone.armor else zone.label
        mark = structure.on(zone.structure_key, label, zone.structure, behind=zone.armor_key)
        sheet.add(mark, aliases=(f"structure.{name}" for name in names) if zone.armor else names)


def pip_keys(zones: Iterable[Zone]) -> tuple[list[str], list[str]]:
    """List the keys of these zones' armor, and of their structure."""
    zones = list(zones)
    armor = [zone.armor_key for zone in zones if zone.armor_key]
    return armor, [zone.structure_key for zone in zones if zone.structure_key]
