"""Builds a unit's condition from the zones, tracks and rows of its card. Each converter adds its own."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from generator.games.battletech.common.condition import (
    BattleTechCondition,
    BattleTechConditionBuilder,
    index_stocks_by_bin,
    rounds_left,
)
from generator.games.battletech.common.heat_scale import find_highest_heat
from generator.games.battletech.kinds import TROOPS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.override.figures.zones import ConvertedZone
from generator.games.battletech.override.tables import constants
from generator.games.battletech.override.weapons.ammunition import AmmunitionBox, Magazine
from generator.games.battletech.override.weapons.guns import Gun, get_location_labels
from generator.games.battletech.override.weapons.rows import find_weapons, name_row, name_weapons
from generator.model.errors import Problem
from generator.model.unit import Unit
from generator.rules.condition import CREW, Markable, Notation
from generator.rules.zones import Track, Zone, add_zone, native_loss, pip_keys

ENGINE, GYRO, LEGS, MOTIVE, AVIONICS, HEAT = "engine", "gyro", "legs", "motive", "avionics", "heat"
STUNNED, ROWS = "stunned", "rows"
# What else a player may call a track, and a zone.
TRACK_NAMES = {LEGS: ("leg", "actuator", "actuators")}
ZONE_NAMES = {
    "torso_rear": ("rear_torso",),
    "squad": ("platoon_a",),
    "left": ("left_side",),
    "right": ("right_side",),
}
# Where the damage goes that is past a zone's armor, if not to structure of its own.
SHARED_STRUCTURE = {"torso_rear": "structure.torso"}


class ConditionResult(NamedTuple):
    """A unit's finished condition, with what its card's figures need to know of the damage."""

    condition: BattleTechCondition
    zones: tuple[Zone, ...]
    tracks: tuple[Track, ...]
    # The indexes in the design's mounts of all that no longer works.
    lost_mounts: frozenset[int]
    magazines: tuple[AmmunitionBox, ...]
    # The indexes of the bins that are spent or lost.
    empty_bins: frozenset[int]
    heat_sinks_left: int | None
    rejections: tuple[Problem, ...]

    def list_lost_zones(self, suffix: str = "") -> list[str]:
        """List the keys of the lost zones, or only of those that end in a `suffix` such as `_arm`."""
        keys = (zone.key for zone in self.zones if self.condition.gone(zone.structure_key))
        return [key for key in keys if key.endswith(suffix)]


class OverrideConditionBuilder(BattleTechConditionBuilder):
    """Builds a condition. Add its boxes, call `cross_off_roster`, apply what is lost, then `finish`."""

    def __init__(self, unit: Unit[BattleTech]) -> None:
        super().__init__(unit)
        self.zones: list[Zone] = []
        self.tracks: list[Track] = []
        self._rows: dict[str, Sequence[Gun]] = {}
        self._weapon_names: dict[int, str] = {}
        self._magazines: Sequence[Magazine] = ()

    def add_zones(self, converted: Iterable[ConvertedZone]) -> None:
        """Add each zone's pips, with what native damage has cost them."""
        native, labels = self.native, get_location_labels(self.design) if self.unit.damage.marks else {}
        for zone, full_armor, full_structure in converted:
            armor = native_loss(zone.armor, full_armor, native.armor_left, "armor_left")
            structure = native_loss(zone.structure, full_structure, native.structure_left, "structure_left")
            if zone.key == "torso" and "center_torso" in native.lost_locations:
                structure = structure._replace(pips=zone.structure)
            names = [*ZONE_NAMES.get(zone.key, ()), *(labels[part] for part in full_armor if part in labels)]
            inner = "si" if isinstance(self.design, Craft) else SHARED_STRUCTURE.get(zone.key, "")
            add_zone(self, zone, armor, structure, names=names, inner=inner)
            self.zones.append(zone)

    def add_wounds(self, label: str) -> None:
        """Add the track of hits to the pilot or the crew."""
        self.tracks.append(Track(label, tuple(constants()["condition_monitor"]), key=CREW))
        self.add_crew(self.tracks[-1])

    def add_system(
        self, key: str, *, boxes: int = 1, native: int | None = None, parts: Sequence[str] = ()
    ) -> None:
        """Add a system's track, as `add_track` does. The labels of its boxes are repeated `boxes` times."""
        is_heatless_engine = key == ENGINE and self.design.kind is BattleTechKind.CONVENTIONAL_FIGHTER
        labels = constants()["conventional_engine"] if is_heatless_engine else constants()["tracks"][key]
        self.tracks.append(Track(key.capitalize(), _label_boxes(key, labels) * boxes, key=key))
        self.add_track(self.tracks[-1], aliases=TRACK_NAMES.get(key, ()), native=native, parts=parts)

    def add_vital_system(self, key: str, fatal_hits: int) -> None:
        """Add a track of two boxes. Any Total Warfare hit crosses the first, and `fatal_hits` both."""
        hits = self.native.criticals.get(key, 0)
        self.hits_to_destroy[key] = fatal_hits
        self.add_system(key, native=2 if hits >= fatal_hits else min(hits, 1))

    def add_stunned(self) -> None:
        """Add the box of a crew that is stunned. Like heat, it passes."""
        boxes = _label_boxes(STUNNED, constants()["tracks"][STUNNED])
        self.tracks.append(Track("Stunned", boxes, key=STUNNED))
        self.add(Markable(STUNNED, "Stunned", 1, harmful=False))

    def add_weapon_boxes(self, groups: Iterable[Sequence[Gun]], magazines: Sequence[Magazine] = ()) -> None:
        """Add a box for each weapon row, and for each place where ammunition is kept."""
        self._rows = {make_row_key(number): group for number, group in enumerate(groups, 1)}
        mounts = {gun.mount for group in self._rows.values() for gun in group}
        self._weapon_names = name_weapons(self.design, mounts)
        for number, (key, group) in enumerate(self._rows.items(), 1):
            names = ", ".join(dict.fromkeys([gun.profile.name for gun in group]))
            listed_as = name_row([gun.mount for gun in group], self._weapon_names)
            label = f"Row {number}: {names}"
            self.add(Markable(key, label, 1, notation=Notation.LISTED, listed_as=listed_as, name=names))
        self._magazines = magazines
        for magazine in magazines:
            self._add_magazine(magazine)

    def _add_magazine(self, magazine: Magazine) -> None:
        """Add a magazine's box, which is crossed already if native damage has emptied all its bins."""
        key, label, bins = magazine
        mark = Markable(key, f"{label} ammunition", 1, notation=Notation.LISTED, harmful=False)
        empty = self.native.empty_bins
        if empty and all(index in empty for index in bins):
            sources = tuple(("damage", "empty_bins", empty[index]) for index in bins)
            stocks = {stock.key for index, stock in index_stocks_by_bin(self.design).items() if index in bins}
            mark = mark._replace(native=1, sources=sources, echoed_by=tuple(stocks))
        self.add(mark)

    def add_heat(self) -> None:
        """Add the step of the heat scale that the unit is on."""
        self.add(Markable(HEAT, "Heat", find_highest_heat(), harmful=False))

    def cross_off_roster(self) -> None:
        """Cross off the roster's marks. Override counts no ammunition, so what is left of it is worded."""
        if "ammunition" in self.unit.damage.marks:
            self.add_ammunition()
        self.cross_off(self._number_named_rows(self.unit.damage.marks))
        # A DropShip's bays each show their own rounds.
        unshown = {} if self.design.kind is BattleTechKind.DROPSHIP else rounds_left(self.marks)
        for key, left in unshown.items():
            mark = self.marks[key]
            self.say(f"{mark.label}: {left:,} of {mark.size:,} rounds left", harmful=False)
        if self.unit.damage.marks:
            self.struck_mounts = {
                gun.mount for key in self._rows if self.gone(key) for gun in self._rows[key]
            }
            self.spent_bins |= {index for key, _, bins in self._magazines if self.gone(key) for index in bins}

    def _number_named_rows(self, written: Mapping[str, Any]) -> Mapping[str, Any]:
        """Number the rows that the roster names by their weapons. Those that fill no row are lost singly."""
        listed = written.get(ROWS)
        if not isinstance(listed, list):
            return written
        found = [find_weapons(str(item), self._weapon_names) for item in listed]
        named = set[int]().union(*found)
        rows = [{gun.mount for gun in group} for group in self._rows.values()]
        numbers = [number for number, row in enumerate(rows, 1) if row <= named]
        self.marked_mounts = named.difference(*(rows[number - 1] for number in numbers))
        self.marked_at = ("damage", ROWS)
        others = [item for item, weapons in zip(listed, found, strict=True) if not weapons]
        return {**written, ROWS: [*numbers, *others]}

    def list_lost_zones(self) -> list[str]:
        """List the zones with no structure left."""
        return [zone.key for zone in self.zones if self.gone(zone.structure_key)]

    def cripple_if_open(self, key: str) -> None:
        """Cripple a unit whose front has no armor and little structure, and give its morale roll."""
        rules = constants()["crippled"]
        left = self.marks[f"structure.{key}"].left
        if not self.gone(key) or left > rules["structure"]:
            return
        self.cripple(f"no {key} armor, {left} structure left")
        weapon_out = any(self.design.mounts[index].is_weapon for index in self.lost_mounts)
        system_hit = any(self.crossed(system) for system in (ENGINE, GYRO, LEGS, MOTIVE))
        self.effects.append(f"morale on {rules['morale'] + weapon_out + system_hit + self.crossed(CREW)}+")

    def count_troopers(self, left: int, whole: int) -> None:
        """Record how many troopers are left, and destroy a unit with none. Its wounds have no boxes."""
        self.say_wounds()
        if not left:
            self.destroy("no trooper left")
        elif left < whole:
            self.highlights.append(f"{left} of {whole} troopers left")

    def finish(self, thrust_lost: int = 0) -> ConditionResult:
        """Add the effects and highlights that all Override cards share, and build the result."""
        wounds = self.crossed(CREW)
        if self.gone(CREW):
            self.destroy(f"{self.marks[CREW].label.lower()} killed")
        elif wounds:
            skills = "Gunnery" if self.design.kind is BattleTechKind.PROTOMECH else "Gunnery and Piloting"
            self.effects.append(f"{skills} +{wounds}")
        if self.crossed(STUNNED):
            self.effects.append(f"stunned, skill rolls need {get_penalty(STUNNED)} more next turn")
        hit_first = (*self.tracks[1:], *self.tracks[:1])
        self.highlight_hits(track.key for track in hit_first if track.key != STUNNED)
        armor, structure = pip_keys(self.zones)
        self.highlight_share("armor", armor)
        if self.design.kind not in TROOPS:
            self.highlight_share("SI" if isinstance(self.design, Craft) else "structure", structure)
        self.describe_unboxed_damage(track.key for track in self.tracks)
        self.to_hit = wounds
        condition = self.build(thrust_lost=thrust_lost)
        empty = self.empty_bins()
        return ConditionResult(
            condition=condition,
            zones=tuple(zone.crossed_off(condition) for zone in self.zones),
            tracks=tuple(track.crossed_off(condition) for track in self.tracks if track.boxes),
            lost_mounts=frozenset(self.lost_mounts),
            magazines=tuple(
                AmmunitionBox(key, label, self.gone(key))
                for key, label, bins in self._magazines
                if self.gone(key) or not empty.issuperset(bins)
            ),
            empty_bins=empty,
            heat_sinks_left=self.heat_sinks_left,
            rejections=self.rejections.problems,
        )


def get_penalty(track: str) -> int:
    """Give what a hit on a system costs: heat, Move, or more on a roll."""
    penalties: dict[str, int] = constants()["penalties"]
    return int(constants()["slowing_hit"]) if track in (LEGS, MOTIVE) else penalties[track]


def _label_boxes(track: str, labels: Iterable[str]) -> tuple[str, ...]:
    """Put a track's penalty in the labels of its boxes."""
    return tuple(label.format(get_penalty(track)) for label in labels)


def make_row_key(number: int) -> str:
    """Give the key of the box of a weapon row, counted from 1."""
    return f"{ROWS}.{number}"


def apply_engine_hits(builder: OverrideConditionBuilder) -> None:
    """Destroy a 'Mech or a fighter whose engine is gone, or else note the heat of a hit."""
    if builder.gone(ENGINE):
        builder.destroy("engine destroyed")
    elif builder.crossed(ENGINE) and HEAT in builder.marks:
        builder.effects.append(f"+{get_penalty(ENGINE)} heat every turn")
