"""The figures of an Override card, which its templates and its JSON read."""

from collections.abc import Mapping
from dataclasses import field
from typing import TYPE_CHECKING, Any, ClassVar

from generator.games.battletech.common.movement import RatedSpeed, rate_speeds, rate_thrust
from generator.games.battletech.common.profile import BattleTechProfile
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.override.figures.equipment import CardGear
from generator.games.battletech.override.figures.movement import list_machine_speeds
from generator.games.battletech.override.tables import Tables, build_tables
from generator.games.battletech.override.weapons.ammunition import AmmunitionBox
from generator.games.battletech.override.weapons.rows import ROW_VALUES, WeaponRow
from generator.model.house import NO_HOUSE_RULES
from generator.model.records import record
from generator.rules.calculation_log import CalculationLog
from generator.rules.zones import Track, Zone

if TYPE_CHECKING:
    from generator.games.battletech.missiles.profile import LoadoutProfile


@record
class OverrideCard(BattleTechProfile):
    """The figures of one unit's card. A figure that its kind lacks is None."""

    NOT_IN_JSON: ClassVar[tuple[str, ...]] = ("type_line", "speeds", "physical_attacks", "gear")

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
    def all_rows(self) -> tuple[WeaponRow, ...]:
        """The rows of the weapon table, with the further lines of each mixed bay."""
        weapons = (line for row in self.weapons for line in (row, *(row.other_ranges or ())))
        return (*weapons, *self.innate)

    @property
    def is_flying(self) -> bool:
        """Whether the unit is a craft in flight. A DropShip stands on the ground."""
        return self.thrust is not None and self.move is None

    @property
    def loaded_thrust(self) -> int | None:
        """The Thrust of a craft in flight, with its stores aboard."""
        if not self.is_flying:
            return None
        return self.loadout.ground_thrust if self.loadout else self.thrust

    @property
    def loaded_tmm(self) -> str | None:
        """The TMM line, with any stores aboard."""
        return str(self.loadout.tmm) if self.loadout else self.tmm

    @property
    def acting_tmm(self) -> int:
        """The TMM that gives the unit its place in a phase: its first, which damage may or may not lower."""
        speeds, design = self.speeds, self.unit.of(BattleTech).design
        if self.loadout and self.loadout.tmm is not None:
            return self.loadout.tmm
        if not self.tables.readings.slowed_units_act_earlier:
            scale, work = self.tables.movement_scale, CalculationLog()
            if isinstance(design, Craft) and self.is_flying:
                return rate_thrust("thrust", design.safe_thrust, "", scale, work).tmm
            speeds = rate_speeds(list_machine_speeds(design), scale, work) or speeds
        return speeds[0].tmm if speeds else 0

    @property
    def turn_order(self) -> str:
        """The TMM as it now stands, and the one by which the unit acts if that is another."""
        figures = (self.loaded_tmm or "0").split(" / ")
        acts_at = "" if figures[0] == str(self.acting_tmm) else f" (acts at {self.acting_tmm})"
        return "/".join(figures) + acts_at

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
    """Take the `ROW_VALUES` out of a row's JSON, and out of the rows within it."""
    kept = {name: value for name, value in row.items() if name not in ROW_VALUES}
    if "before" in row:
        kept["before"] = _drop_row_values(row["before"])
    if "other_ranges" in row:
        kept["other_ranges"] = [_drop_row_values(line) for line in row["other_ranges"]]
    return kept
