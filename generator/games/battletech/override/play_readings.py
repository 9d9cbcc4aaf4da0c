"""Our readings of how Override is played, which house rules may change."""

from typing import Literal, NamedTuple

from generator.model.resources import data_file

DistanceUnit = Literal["inches", "hexes", "cm"]
RearShot = Literal["attacker", "target"]
PhysicalSkill = Literal["piloting", "gunnery"]
MissileHits = Literal["groups", "dice"]
WeaponCritical = Literal["row", "weapon"]
LimbAmmunition = Literal["unit", "limb"]
LostLocations = Literal["any", "all"]
Period = Literal["phase", "round"]

# What follows a distance: over a column, and in a sentence.
SHORT_SUFFIXES = {"inches": "″", "hexes": "", "cm": ""}
SUFFIXES = {"inches": "″", "hexes": " hexes", "cm": " cm"}


class Readings(NamedTuple):
    """Each is described by its field of `house_readings.ReadingsSchema`."""

    range_limits: tuple[int, ...]
    distance_unit: DistanceUnit
    standing_up: int
    fighter_run: int
    probe_range: int
    slowed_units_act_earlier: bool
    stood_still: int
    ground_move: int
    jumped: int
    rear_shot: RearShot
    physical_skill: PhysicalSkill
    missile_hits: MissileHits
    missile_group: int
    cluster_scores: int
    mech_critical_on_two: bool
    damage_transfers: bool
    hardened_pip: int
    weapon_critical: WeaponCritical
    limb_ammunition: LimbAmmunition
    lost_leg_move: int
    vehicle_destroyed_by: LostLocations
    jump_heat: int
    sinks_first: bool
    restart_below: int
    piloting_damage_in: Period
    quirks: bool
    abilities: bool

    @property
    def distances(self) -> tuple[str, ...]:
        """What stands over each of the five range columns: 1″, 3″, 12″, 21″, more."""
        limits = [f"{limit}{SHORT_SUFFIXES[self.distance_unit]}" for limit in self.range_limits]
        return (*limits, "more")[:5]

    @property
    def distances_label(self) -> str:
        """What stands before the distances. It names a unit that they do not."""
        return "up to" if self.distance_unit == "inches" else f"{self.distance_unit} to"

    def distance(self, length: int) -> str:
        """Word a length for a sentence: 2″, 1 hex."""
        if (length, self.distance_unit) == (1, "hexes"):
            return "1 hex"
        return f"{length}{SUFFIXES[self.distance_unit]}"


def _load_readings() -> Readings:
    readings = Readings(**data_file("generator.games.battletech.override", "data/readings.yaml"))
    return readings._replace(range_limits=tuple(readings.range_limits))


OUR_READINGS = _load_readings()
