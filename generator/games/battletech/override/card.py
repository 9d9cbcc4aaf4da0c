"""The figures of an Override card."""

from collections.abc import Iterable, Mapping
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
from generator.games.battletech.model.troops import BattleArmor
from generator.games.battletech.override.ammunition import AmmunitionBox
from generator.games.battletech.override.condition_builder import ConditionResult
from generator.games.battletech.override.equipment_line import (
    GearEntry,
    _list_ammunition,
    _list_official_equipment,
    sort_entries,
)
from generator.games.battletech.override.guns import Gun
from generator.games.battletech.override.other_equipment import _list_other_equipment
from generator.games.battletech.override.rows import ROW_VALUES, WeaponRow
from generator.games.battletech.override.tables import Tables, tables_for
from generator.model.house import NO_HOUSE_RULES
from generator.model.text import format_number, join_with_dots
from generator.rules.calculation_log import CalculationLog
from generator.rules.zones import Track, Zone


class CardGear(NamedTuple):
    """All that a card lists besides its weapons."""

    # The entries of an official card's equipment line.
    official: tuple[GearEntry, ...]
    ammunition: tuple[GearEntry, ...]
    # What bears on play, but is not on that line.
    other: tuple[GearEntry, ...]


@dataclass(frozen=True, kw_only=True)
class OverrideCard(BattleTechProfile):
    """A 'Mech, a vehicle or a craft. A figure that its kind lacks is None."""

    NOT_IN_JSON = ("type_line", "speeds", "physical_attacks", "gear")

    # The figures of the conversion and of play, with house rules applied.
    tables: Tables = field(default_factory=lambda: tables_for(NO_HOUSE_RULES))
    # The first part of its subtitle: "OmniMech (Quad)".
    type_line: str
    # The figures of its Move line, or a craft's one for its thrust. The next three are worded from them.
    speeds: tuple[RatedSpeed, ...]
    move: str | None = None
    thrust: int | None = None
    tmm: str | None = None
    sinks: int | None = None
    threshold: int | None = None
    # The damage of a 'Mech's punch and kick, by name, for those that it can still make.
    physical_attacks: Mapping[str, int] = field(default_factory=dict)
    melee: str | None = None
    armor: dict[str, int]
    structure: dict[str, int]
    weapons: tuple[WeaponRow, ...]
    # The next two are worded from this.
    gear: CardGear
    equipment: str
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

    def figures(self) -> dict[str, Any]:
        """Give the card as JSON holds it."""
        figures = super().figures()
        return figures | {key: list(map(_drop_row_values, figures[key])) for key in ("weapons", "innate")}


def _drop_row_values(row: dict[str, Any]) -> dict[str, Any]:
    """Take the `ROW_VALUES` out of a row's JSON, and out of that of the row as it was."""
    kept = {name: value for name, value in row.items() if name not in ROW_VALUES}
    return kept | {"before": _drop_row_values(row["before"])} if "before" in row else kept


class StrengthLine(NamedTuple):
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
    strengths: tuple[StrengthLine, ...]


def build_heading_fields(type_line: str, design: BattleTech, mass: str = "") -> dict[str, Any]:
    """Give the fields of a card that say what sort of unit it is."""
    mass = mass or f"{format_number(design.tons or 0)} Tons"
    return {"type_line": type_line, "subtitle": join_with_dots([type_line, mass, design.tech_base])}


def build_equipment_fields(design: BattleTech, guns: list[Gun], destroyed: frozenset[int]) -> dict[str, Any]:
    """Give the fields of a card that list its equipment. Ammunition comes last, except on battle armor."""
    gear = CardGear(
        _list_official_equipment(design, destroyed),
        _list_ammunition(design, guns, destroyed),
        _list_other_equipment(design, guns, destroyed),
    )
    line = (*gear.official, *gear.ammunition)
    if isinstance(design, BattleArmor):
        line = sort_entries(line)
    return {
        "gear": gear,
        "equipment": ", ".join(map(str, line)),
        "other_equipment": tuple(map(str, gear.other)),
    }


def build_movement_fields(speeds: Iterable[Speed], tables: Tables, work: CalculationLog) -> dict[str, Any]:
    """Give the fields of a card that hold its Move and TMM. A trailer has neither."""
    rated = rate_speeds(speeds, tables.movement_scale, work)
    return {"speeds": rated, "move": format_moves(rated) or None, "tmm": format_tmms(rated) or None}


def build_condition_fields(result: ConditionResult) -> dict[str, Any]:
    """Give the fields of a card that hold its pips, its tracks and its condition."""
    return {
        "condition": result.condition,
        "zones": result.zones,
        "tracks": result.tracks,
        "magazines": result.magazines,
        "armor": {zone.key: zone.armor for zone in result.zones if zone.armor},
        "structure": {zone.key: zone.structure for zone in result.zones if zone.structure},
    }
