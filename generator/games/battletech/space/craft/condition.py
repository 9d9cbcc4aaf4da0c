"""Builds the condition of a craft in space: its damage, and the heat, facing and vectors kept in pencil."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from generator.games.battletech.common.condition import BattleTechCondition, BattleTechConditionBuilder
from generator.games.battletech.common.critical_tracks import find_roll_penalty, thrust_lost
from generator.games.battletech.common.heat_scale import find_highest_heat
from generator.games.battletech.kinds import CAPITAL_SHIPS, BattleTechKind
from generator.games.battletech.missiles.load import add_fired_stores
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.space.craft import systems
from generator.games.battletech.space.craft.carrier import list_transport_tracks
from generator.games.battletech.space.craft.hull import Facing, list_hull_zones
from generator.games.battletech.space.craft.systems import JumpIntegrity
from generator.games.battletech.space.tables.constants import load_constants
from generator.games.battletech.space.tables.play import load_play_tables
from generator.model import limits
from generator.model.house import HouseRules
from generator.model.text import join_with_dots, pluralize
from generator.model.unit import Unit
from generator.rules.condition import CREW, Markable
from generator.rules.condition_builder import ConditionBuilder
from generator.rules.zones import Track, Zone, add_zone, native_loss, pip_keys

DIRECTIONS = "abcdef"
ENGINE, HEAT, STATION_KEEPING = "engine", "heat", "station_keeping"
# The kinds that have weapon rows and a heat scale. Larger craft have bays.
KINDS_WITH_ROWS = (BattleTechKind.FIGHTER, BattleTechKind.SMALL_CRAFT)
# The tracks whose boxes add to each sort of roll.
TRACKS_BY_ROLL: dict[str, Sequence[str]] = {
    "attacks": ("sensors", "fcs", "cic", CREW),
    "control rolls": ("avionics", "life_support", CREW),
}


class FlightRecord(NamedTuple):
    """A craft's facing and thrust vectors, as a card prints them. Each is empty if the roster gives none."""

    facing: str
    vectors: list[str]

    @classmethod
    def of(cls, condition: BattleTechCondition) -> "FlightRecord":
        """Read the facing and the vectors from a condition."""
        facing = " ".join(letter.upper() for letter in DIRECTIONS if condition.crossed(f"facing.{letter}"))
        return cls(facing, [str(condition.crossed(f"vectors.{letter}") or "") for letter in DIRECTIONS])

    @property
    def turn_costs(self) -> list[tuple[str, int]]:
        """The thrust to turn one hexside, by velocity. Only stored templates read it."""
        return [("any", load_play_tables()["maneuvers"]["turn"])]

    @property
    def listed(self) -> str:
        """The vectors in one line, such as "A 3 · C 1"."""
        pairs = zip(DIRECTIONS.upper(), self.vectors, strict=True)
        return join_with_dots(f"{letter} {thrust}" for letter, thrust in pairs if thrust)


class CraftConditionResult(NamedTuple):
    """A craft's condition, with its builder and its crossed-off boxes, which the profile also needs."""

    condition: BattleTechCondition
    builder: "SpaceConditionBuilder"
    zones: tuple[Zone, ...]
    fittings: dict[str, Track]
    holds: tuple[Track, ...]


class SpaceConditionBuilder(BattleTechConditionBuilder):
    """A condition builder with the boxes that a craft has both on its own card and in a squadron."""

    def __init__(self, unit: Unit[Craft], house: HouseRules) -> None:
        super().__init__(unit)
        self.craft = unit.design
        self.criticals = systems.find_critical_tracks(unit.design)
        for track in self.criticals.values():
            if track.key == CREW:
                self.add_crew(track)
            else:
                self.add_track(track)
        self.add_supply("fuel", "Fuel", unit.design.fuel, harmful=False)
        self.add_ammunition()
        add_fired_stores(self, house)

    def add_hull(self, zones: Iterable[Zone]) -> None:
        """Add the pips of each facing and of the SI, with what native damage has cost them."""
        craft, native = self.craft, self.native
        inner = "si" if craft.structural_integrity else ""
        for zone in zones:
            if zone.key == "si":
                full = {"si": craft.structural_integrity}
                lost = native_loss(zone.structure, full, native.structure_left, "structure_left")
                add_zone(self, zone, structure=lost)
            else:
                full = {zone.key: craft.armor[zone.key]}
                lost = native_loss(zone.armor, full, native.armor_left, "armor_left")
                initials = "".join(word[0] for word in zone.key.split("_"))
                add_zone(self, zone, lost, names=[initials], inner=inner)

    def apply_critical_hits(self, rolls: Mapping[str, Sequence[str]] = TRACKS_BY_ROLL) -> int:
        """Record the effects of the crossed-off critical boxes, and give the thrust that they cost."""
        if self.gone(ENGINE) and self.craft.kind is BattleTechKind.FIGHTER:
            self.destroy("engine destroyed")
        if self.gone(CREW):
            fate = "killed" if self.craft.kind in KINDS_WITH_ROWS else "incapacitated"
            self.destroy(f"{self.marks[CREW].label.lower()} {fate}")
        self.highlight_hits(sorted(self.criticals, key=lambda key: key != ENGINE))
        for roll, keys in rolls.items():
            if penalty := sum(find_roll_penalty(self.craft.kind, key, self.crossed(key)) for key in keys):
                self.effects.append(f"{roll} need {penalty} more")
            if roll == "attacks":
                self.to_hit = penalty
        if self.gone("fcs") or self.gone("cic"):
            self.effects.append("cannot fire")
        return thrust_lost(self.craft, self.crossed(ENGINE))


def build_craft_condition(
    unit: Unit[Craft],
    facings: tuple[Facing, ...],
    si: int,
    jump: Mapping[str, JumpIntegrity],
    house: HouseRules,
) -> CraftConditionResult:
    """Work out the condition of a craft that is not in a squadron."""
    craft, builder = unit.design, SpaceConditionBuilder(unit, house)
    zones = list_hull_zones(craft, facings, si)
    fittings, holds = systems.build_fitting_tracks(craft), list_transport_tracks(craft)
    builder.add_hull(zones)
    for track in fittings.values():
        builder.add_track(track)
    for supply, system in jump.items():
        builder.add_supply(supply, system.label, system.points)
    doors = _add_doors(builder, holds)
    _add_pencil_marks(builder, facings)
    has_bays = craft.kind not in KINDS_WITH_ROWS
    if has_bays:
        builder.add_bays(lost_with_any_weapon=False)
    builder.cross_off(unit.damage.marks)
    if builder.gone("si"):
        builder.destroy("no SI left")
    lost_thrust = builder.apply_critical_hits()
    builder.lose_equipment(each_weapon=not has_bays)
    builder.highlight_hits([*fittings, *(system.key for system in jump.values())])
    if doors_lost := sum(map(builder.crossed, doors)):
        builder.highlights.append(f"{pluralize(doors_lost, 'door')} lost")
    for what, keys in zip(("armor", "SI"), pip_keys(zones), strict=True):
        builder.highlight_share(what, keys)
    builder.describe_unboxed_damage(builder.criticals)
    condition = builder.build(thrust_lost=lost_thrust)
    return CraftConditionResult(
        condition=condition,
        builder=builder,
        zones=tuple(zone.crossed_off(condition) for zone in zones),
        fittings={key: track.crossed_off(condition) for key, track in fittings.items()},
        holds=tuple(track.crossed_off(condition) for track in holds),
    )


def _add_doors(builder: SpaceConditionBuilder, holds: tuple[Track, ...]) -> list[str]:
    """Add the boxes for the doors of each kind of bay, and give their keys.

    A Total Warfare record does not say whose doors were lost, so it crosses boxes only if one kind has doors.
    """
    with_doors = [track for track in holds if track.boxes]
    for track in with_doors:
        builder.add_track(track, aliases=["doors"] if len(with_doors) == 1 else [])
    return [track.key for track in with_doors]


def _add_pencil_marks(builder: SpaceConditionBuilder, facings: tuple[Facing, ...]) -> None:
    """Add the figures that a player keeps in pencil: carry, station-keeping thrust, heat and vectors."""
    craft, rules = builder.craft, load_constants()
    if craft.kind in CAPITAL_SHIPS:
        for facing in facings:
            builder.add(Markable(f"carry.{facing.key}", f"{facing.label} carry", len(rules.carry)))
    if craft.kind is BattleTechKind.JUMPSHIP and not craft.safe_thrust:
        steps = int(1 / rules.station_keeping)
        builder.add(Markable(STATION_KEEPING, "Station-keeping thrust", steps, harmful=False))
    most_heat = find_highest_heat() if craft.kind in KINDS_WITH_ROWS else limits.HEAT_SINKS
    builder.add(Markable(HEAT, "Heat", most_heat, harmful=False))
    add_flight_record(builder)


def add_flight_record(builder: ConditionBuilder) -> None:
    """Add the marks under which a roster gives the facing and each vector."""
    builder.add_ticks("facing", {letter: f"Facing {letter.upper()}" for letter in DIRECTIONS})
    for letter in DIRECTIONS:
        builder.add(Markable(f"vectors.{letter}", f"Vector {letter.upper()}", limits.MOVEMENT, harmful=False))
