"""The figures of an Override card."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from generator.games.battletech.common.movement import (
    RatedSpeed,
    Speed,
    format_moves,
    format_tmms,
    rate_speeds,
)
from generator.games.battletech.common.profile import BattleTechProfile
from generator.games.battletech.missiles.profile import Loadout, loadout_of
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.override.ammunition import AmmunitionBox
from generator.games.battletech.override.condition_builder import Judged
from generator.games.battletech.override.rows import WeaponRow
from generator.games.battletech.override.tables import Tables, tables_for
from generator.model.house import NO_HOUSE_RULES
from generator.model.text import format_number, join_with_dots
from generator.rules.calculation_log import CalculationLog
from generator.rules.zones import Track, Zone


@dataclass(frozen=True, kw_only=True)
class OverrideCard(BattleTechProfile):
    """A 'Mech, a vehicle or a craft. A figure that its kind lacks is None."""

    NOT_IN_JSON = ("speeds",)

    # The figures of the conversion and of play, with house rules applied.
    tables: Tables = field(default_factory=lambda: tables_for(NO_HOUSE_RULES))
    # The figures of its Move line, or a craft's one for its thrust. The next three are worded from them.
    speeds: tuple[RatedSpeed, ...]
    move: str | None = None
    thrust: int | None = None
    tmm: str | None = None
    sinks: int | None = None
    threshold: int | None = None
    melee: str | None = None
    armor: dict[str, int]
    structure: dict[str, int]
    weapons: tuple[WeaponRow, ...]
    equipment: str
    # What bears on play, but is not on an official card's equipment line.
    other_equipment: tuple[str, ...] = ()
    # Ammunition that is lost, or has no rounds left, has no box.
    magazines: tuple[AmmunitionBox, ...] = ()
    # Transport bays, on a craft whose card lists them apart.
    carried: tuple[str, ...] = ()
    art: str
    art_parts: tuple[str, ...] = ()
    zones: tuple[Zone, ...] = ()
    tracks: tuple[Track, ...] = ()
    caveats: tuple[str, ...] = ()
    # Attacks that every unit of this kind has: a 'Mech's punch and kick, battle armor's small arms.
    innate: tuple[WeaponRow, ...] = ()

    @property
    def loadout(self) -> Loadout | None:
        """A craft's stores, and the thrust that they leave it."""
        return loadout_of(self)


class Strength(NamedTuple):
    """The line that troops use while they have this many troopers or squads."""

    left: int
    pips: Zone
    # One figure for each of the card's `attacks`.
    damage: tuple[str, ...]
    # How many of a platoon's troopers stand in the lines above.
    first: int = 0


@dataclass(frozen=True, kw_only=True)
class TroopCard(OverrideCard):
    """Battle armor or infantry, with a line for each strength."""

    # These two are what is left.
    troopers: int
    squads: int | None = None
    anti_mech: bool
    attacks: tuple[str, ...]
    strengths: tuple[Strength, ...]


def format_subtitle(type_line: str, design: BattleTech, mass: str = "") -> str:
    """Word what sort of unit this is."""
    return join_with_dots([type_line, mass or f"{format_number(design.tons or 0)} Tons", design.tech_base])


def movement_fields(speeds: Iterable[Speed], tables: Tables, work: CalculationLog) -> dict[str, Any]:
    """Give the fields of a card that hold its Move and TMM. A trailer has neither."""
    rated = rate_speeds(speeds, tables.movement_scale, work)
    return {"speeds": rated, "move": format_moves(rated) or None, "tmm": format_tmms(rated) or None}


def marked_fields(judged: Judged) -> dict[str, Any]:
    """Give the fields of a card that hold its pips, its tracks and its condition."""
    return {
        "condition": judged.condition,
        "zones": judged.zones,
        "tracks": judged.tracks,
        "magazines": judged.magazines,
        "armor": {zone.key: zone.armor for zone in judged.zones if zone.armor},
        "structure": {zone.key: zone.structure for zone in judged.zones if zone.structure},
    }
