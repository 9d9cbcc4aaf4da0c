"""The profile of a space card or sheet."""

from dataclasses import field
from fractions import Fraction

from generator.games.battletech.common.profile import BattleTechProfile
from generator.games.battletech.missiles.profile import LoadoutProfile, find_loadout
from generator.games.battletech.space.craft.carrier import Hangar
from generator.games.battletech.space.craft.systems import JumpIntegrity
from generator.games.battletech.space.tables.constants import Divisors
from generator.games.battletech.space.weapons.ammunition import AmmunitionSupply
from generator.games.battletech.space.weapons.bay_tables import (
    BracketingRow,
    ByDistanceRow,
    PointDefenceRow,
    WeaponRangesRow,
)
from generator.games.battletech.space.weapons.bays import Bay
from generator.games.battletech.space.weapons.rows import ArcWeapons
from generator.model.records import record
from generator.rules.zones import Track, Zone


@record
class SpaceProfile(BattleTechProfile):
    """A fighter, a Small Craft or a large craft in space."""

    # The scale of the unit as a target.
    scale: str
    armor: dict[str, int]
    structure: dict[str, int]
    native_si: int
    native_armor: dict[str, int]
    # The native armor and SI points left, where the roster records them.
    native_left: dict[str, int] | None
    thresholds: dict[str, int]
    # The house rules in force: whether thresholds fall with the armor, and `detailed` or `brackets`.
    variable_thresholds: bool
    capital_ranges: str
    # After engine hits. None for a station. A station-keeping drive has no maximum.
    thrust: int | Fraction | None
    max_thrust: int | None
    fuel: int
    # Native, after any recorded loss of heat sinks.
    dissipation: int
    # Fighters and Small Craft.
    sinks: int | None = None
    weapons: tuple[ArcWeapons, ...] | None = None
    remarks: tuple[str, ...] = ()
    # Large craft.
    bays: tuple[Bay, ...] | None = None
    arc_heat: dict[str, int] = field(default_factory=dict)
    weapon_ranges: tuple[WeaponRangesRow, ...] = ()
    by_distance: tuple[ByDistanceRow, ...] = ()
    bracketing: tuple[BracketingRow, ...] = ()
    point_defence: tuple[PointDefenceRow, ...] = ()
    # The rounds that are in no bay.
    ammunition: tuple[AmmunitionSupply, ...]
    equipment: tuple[str, ...]
    criticals: dict[str, Track]
    fittings: dict[str, Track]
    jump: dict[str, JumpIntegrity]
    # Transport bays, each with a box for each door.
    carried: tuple[Track, ...]
    hangars: tuple[Hangar, ...]
    aboard: dict[str, int]
    # Recorded damage that has no boxes.
    other_damage: tuple[str, ...]
    divisors: Divisors
    art: str
    zones: tuple[Zone, ...]

    @property
    def armament(self) -> tuple[Bay | ArcWeapons, ...]:
        """The craft's bays or its weapon rows, whichever it has."""
        return self.bays or self.weapons or ()

    @property
    def loadout(self) -> LoadoutProfile | None:
        """The craft's stores and the thrust that they leave it, if it has any."""
        return find_loadout(self)
