"""The figures of an Override card, which its templates and its JSON read."""

from collections.abc import Mapping
from dataclasses import field
from typing import TYPE_CHECKING, Any

from generator.games.battletech.common.movement import (
    RatedSpeed,
)
from generator.games.battletech.common.profile import BattleTechProfile
from generator.games.battletech.override.figures.equipment import (
    CardGear,
)
from generator.games.battletech.override.tables import Tables, build_tables
from generator.games.battletech.override.weapons.ammunition import AmmunitionBox
from generator.games.battletech.override.weapons.rows import ROW_VALUES, WeaponRow
from generator.model.house import NO_HOUSE_RULES
from generator.model.records import record
from generator.rules.zones import Track, Zone

if TYPE_CHECKING:
    from generator.games.battletech.missiles.profile import LoadoutProfile


@record
class OverrideCard(BattleTechProfile):
    """The figures of one unit's card. A figure that its kind lacks is None."""

    NOT_IN_JSON = ("type_line", "speeds", "physical_attacks", "gear")

    # The figures of the conversion and of play, with house rules applied.
    tables: Tables = field(default_factory=lambda: build_tables(NO_HOUSE_RULES))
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
    def loadout(self) -> "LoadoutProfile | None":
        """The stores that the unit carries. Only a `CraftCard` has any."""
        return None

    @property
    def has_anti_mech_attack(self) -> bool:
        """Whether the unit can make an anti-'Mech attack. Only a `TroopCard` can."""
        return False

    def figures(self) -> dict[str, Any]:
        """Give the card as JSON holds it, without the values that its rows and zones also give in words."""
        figures = super().figures()
        for key in ("weapons", "innate"):
            figures[key] = [_drop_row_values(row) for row in figures[key]]
        for zone in figures["zones"]:
            zone.pop("rolls", None)
        return figures


def _drop_row_values(row: dict[str, Any]) -> dict[str, Any]:
    """Take the `ROW_VALUES` out of a row's JSON, and out of that of the row as it was."""
    kept = {name: value for name, value in row.items() if name not in ROW_VALUES}
    return kept | {"before": _drop_row_values(row["before"])} if "before" in row else kept
