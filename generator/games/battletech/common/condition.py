"""Builds the condition of a BattleTech unit, on the ground or in space.

A ruleset adds its card's boxes to a `BattleTechConditionBuilder`, crosses off the roster's marks and calls
`build`. The result also says what is left in Total Warfare terms. Weapons and ammunition bins are known by
their indexes in the design's `mounts`.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import field, replace
from typing import Any

from generator.games.battletech.common.native_damage import list_first_slots, read_native_damage
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.ammunition import AmmunitionStock, count_ammunition_stocks, name_round
from generator.games.battletech.model.arcs import bay_numbers
from generator.games.battletech.model.designs import BattleTech, Mech
from generator.games.battletech.model.equipment import Ammo
from generator.games.battletech.model.mech_damage import HEAT_SINKS
from generator.games.battletech.model.remains import WHOLE, Remains
from generator.model import limits
from generator.model.damage import NO_DAMAGE, Damage, LostWeapon
from generator.model.errors import KeyPath
from generator.model.records import record
from generator.model.text import humanize, join_counts, pluralize
from generator.model.unit import Unit
from generator.rules.arithmetic import round_half_up
from generator.rules.condition import CREW, FIRED, Condition, Markable, Notation, weapon_key
from generator.rules.condition_builder import ConditionBuilder
from generator.rules.zones import Points, Track, native_loss

MOST_WEAPONS_NAMED = 2
# The systems that some card has boxes for, or that a .mul records. A card without boxes words their hits.
SYSTEMS = frozenset(
    "avionics cic cockpit commander docking_collar doors driver engine fcs grav_deck gyro kf_boom "  # noqa: SIM905
    "landing_gear left_thruster life_support lithium_fusion motive right_thruster sensors turret_locked "
    "nose_weapons wing_weapons aft_weapons".split()
)


@record
class BattleTechCondition(Condition):
    """A unit's condition, with the same damage in Total Warfare terms."""

    # The safe thrust lost to engine hits. A loadout card takes it from its thrust too.
    thrust_lost: int = 0
    # What wounds and critical hits add to a roll to hit. A loadout card adds it too.
    to_hit: int = 0
    # What is left of the design in Total Warfare terms, from which its Battle Value follows.
    remains: Remains = WHOLE
    # Total Warfare's critical hits, without the boxes that are crossed on top of them.
    system_hits: Mapping[str, int] = field(default_factory=dict)
    # For each destroyed system whose boxes are not one to a hit: the Total Warfare hits that destroy it.
    fatal_hits: Mapping[str, int] = field(default_factory=dict)


class BattleTechConditionBuilder(ConditionBuilder):
    """A condition builder that also knows Total Warfare damage, crews, weapons and ammunition."""

    def __init__(self, unit: Unit[BattleTech]) -> None:
        super().__init__(unit)
        self.design = unit.design
        self.native = read_native_damage(unit, self.rejections)
        # The indexes in `design.mounts` of all that no longer works.
        self.lost_mounts = set(self.native.listed_mounts)
        # Of those, what a card's own boxes have struck out; and the bins that they have marked as spent.
        self.struck_mounts: set[int] = set()
        self.spent_bins = set(self.native.empty_bins)
        # The weapons that were struck out in a row that the card no longer has, and where the roster says so.
        self.marked_mounts: set[int] = set()
        self.marked_at: KeyPath = ()
        # None while every heat sink works.
        self.heat_sinks_left = self.native.left.get("heat_sinks")
        # Ground MP that the card's hits have cost, and whether they leave it able to jump.
        self.mp_lost, self.can_jump = 0, True
        self.to_hit = 0
        # The Total Warfare hits that destroy each system whose boxes are not one to a hit.
        self.hits_to_destroy: dict[str, int] = {}
        # Pips that were crossed off on another card of the same unit.
        self.elsewhere: Sequence[Markable] = ()
        # Counts such as `cockpit: 1` among the marks. Each is hits, unless `add_track` gives it boxes.
        self._marked_hits = read_marked_hits(unit.damage)
        # The systems whose hits a track shows, and the doors lost by kind of bay that none does.
        self._placed_systems: set[str] = set()
        self._unboxed_doors = 0
        self._supplies = dict(self.native.left)
        self._bays: dict[int, int] = {}

    @property
    def hits(self) -> Counter[str]:
        """The hits on each system: those under `criticals`, and marks that this card has no boxes for."""
        hits = Counter(self.native.criticals)
        return hits + Counter(self._marked_hits) if hits or self._marked_hits else hits

    def add_track(
        self,
        track: Track,
        *,
        aliases: Sequence[str] = (),
        native: int | None = None,
        parts: Sequence[str] = (),
    ) -> None:
        """Add a system's boxes. From then on, a mark under its key or its `aliases` counts boxes.

        Each hit on it or on its `parts` crosses a box, unless `native` says how many.
        """
        for name in (track.key, *aliases):
            self._marked_hits.pop(name, None)
        systems = (track.key, *aliases, *parts)
        hits = self._place_hits(systems)
        sources: tuple[KeyPath, ...] = ()
        if native is None and hits > len(track.boxes):
            self.say(f"{humanize(track.key)} × {hits}")
        if crossed := hits if native is None else native:
            sources = tuple(("damage", "criticals", system) for system in systems)
            sources += tuple(("damage", part) for part in parts if part in self._marked_hits)
        mark = Markable(track.key, track.label, len(track.boxes), native=crossed, sources=sources)
        self.add(mark, aliases=(track.label, *aliases))

    def add_crew(self, track: Track) -> None:
        """Add the boxes for a pilot's or a crew's wounds."""
        wounds = max(self.unit.pilot.hits, self._place_hits([CREW, "pilot"]))
        sources = ("pilot", "hits"), ("damage", "criticals", CREW), ("damage", "criticals", "pilot")
        self.add(
            Markable(CREW, track.label, len(track.boxes), native=wounds, sources=sources), aliases=["pilot"]
        )

    def add_supply(self, supply: str, label: str, size: int, *, harmful: bool = True) -> None:
        """Add the boxes of a supply that a roster gives as an amount left, such as `fuel_left`."""
        key, left = f"{supply}_left", self._supplies.pop(supply, size)
        if left > size:
            self.rejections.too_many(f"{left:,} {label} points left", size, key)
        self.add(
            Markable(
                key,
                label,
                size,
                notation=Notation.LEFT,
                harmful=harmful,
                native=max(size - left, 0),
                sources=(("damage", key),),
            )
        )

    def add_ammunition(self) -> None:
        """Add the boxes of each stock of ammunition."""
        for stock in count_ammunition_stocks(self.design).values():
            self.add(Markable(stock.key, stock.label, stock.rounds, notation=Notation.LEFT, harmful=False))

    def add_bays(self, *, lost_with_any_weapon: bool) -> None:
        """Add a box for each weapon bay of a large craft."""
        assert isinstance(self.design, Craft)
        self._bays = bay_numbers(self.design)
        listed = self.native.listed_mounts
        weapons_in = _group_weapons_by_bay(self.design) if listed else {}
        for bay, number in self._bays.items():
            weapons = weapons_in.get(bay, ())
            sources = tuple(("damage", "weapons", listed[index]) for index in weapons if index in listed)
            lost = int(bool(sources) and (lost_with_any_weapon or len(sources) == len(weapons)))
            self.add(
                Markable(
                    f"bays.{number}",
                    f"Bay {number}",
                    1,
                    notation=Notation.LISTED,
                    native=lost,
                    sources=sources,
                )
            )

    def _place_hits(self, systems: Collection[str]) -> int:
        """Count the hits on these systems, and note that a track shows them, so that they need no words."""
        self._placed_systems.update(systems)
        if not (self.native.criticals or self._marked_hits):
            return 0
        return sum(count for system, count in self.hits.items() if system in systems)

    def cross_off(self, written: Mapping[str, Any]) -> None:
        """Cross off the roster's marks. A count for a system that has no boxes here is left as hits."""
        boxed = {key: value for key, value in written.items() if key not in self._marked_hits}
        doors = boxed.get("doors")
        if isinstance(doors, dict) and self._lacks_boxes_for_doors(doors):
            self._unboxed_doors = sum(map(int, boxed.pop("doors").values()))
        super().cross_off(boxed)

    def _lacks_boxes_for_doors(self, doors: Mapping[str, Any]) -> bool:
        """Tell whether these are valid counts of lost doors, on a card that has no boxes for doors."""
        kinds = {bay.kind for bay in self.design.transports if bay.doors}
        has_boxes = any(key.startswith("doors.") for key in self.marks)
        return not has_boxes and doors.keys() <= kinds and all(map(is_count, doors.values()))

    def lose_equipment(self, limbs: Collection[str] = (), *, each_weapon: bool = True) -> None:
        """Work out `lost_mounts`, once the marks are crossed off. `limbs` are the lost zones of the card.

        With `each_weapon`, the weapons that are whole can be marked too.
        """
        design = self.design
        lost_bays = {bay for bay, number in self._bays.items() if self.gone(f"bays.{number}")}
        # A card's marks need not list what goes with a limb or a bay.
        implied = design.mounts_in(limbs) if limbs else set()
        if lost_bays:
            weapons_in = _group_weapons_by_bay(design)
            for bay in lost_bays:
                implied.update(weapons_in.get(bay, ()))
        if isinstance(design, Mech) and self.native.lost_locations:
            self.lost_mounts |= design.mounts_in(self.native.lost_locations)
        marked = self.marked_mounts - self.lost_mounts
        self.lost_mounts |= marked
        listed = self.native.listed_mounts
        weapons = {index for index, mount in enumerate(design.mounts) if mount.is_weapon}
        unmarkable = implied | self.struck_mounts
        items = {*listed} | marked | (weapons if each_weapon else weapons & self.lost_mounts)
        if boxed := items - unmarkable:
            for mark in _make_mount_boxes(design, boxed, self.lost_mounts, marked, listed):
                is_marked = mark.crossed > mark.native
                self.marks[mark.key] = mark._replace(typed={self.marked_at: 1}) if is_marked else mark
        self.lost_mounts |= self.struck_mounts
        self._highlight_equipment(self.lost_mounts - implied, len(lost_bays))
        self.lost_mounts |= implied
        if isinstance(design, Mech):
            self._lose_heat_sinks(design)

    def empty_bins(self) -> frozenset[int]:
        """Give the indexes of the bins that are spent, lost, or of a stock that has no rounds left."""
        left = rounds_left(self.marks)
        if not (left or self.lost_mounts):
            return frozenset(self.spent_bins)
        bins = index_stocks_by_bin(self.design).items()
        gone = (index for index, stock in bins if index in self.lost_mounts or left.get(stock.key) == 0)
        return frozenset((*self.spent_bins, *gone))

    def describe_unboxed_damage(self, known: Iterable[str] = ()) -> None:
        """Word the critical hits and the spent supplies that the card has no boxes for."""
        hits = self.hits + Counter(doors=self._unboxed_doors)
        if unplaced := {system: hits[system] for system in sorted(hits.keys() - self._placed_systems)}:
            self.say_criticals(unplaced, {*SYSTEMS, CREW, *known})
        supplies = dict(self._supplies)
        if isinstance(self.design, Mech | Craft) and self.heat_sinks_left is not None:
            supplies.pop("heat_sinks", None)
            self.say(f"{self.heat_sinks_left:,} of {self.design.heat_sinks:,} heat sinks work")
        self.say_left(supplies)

    def build(self, members: Sequence[Condition] = (), thrust_lost: int = 0) -> BattleTechCondition:
        """Build the condition, with what is left of the design in Total Warfare terms."""
        condition = BattleTechCondition(
            **vars(super().build(members)), thrust_lost=thrust_lost, to_hit=self.to_hit
        )
        if self.unit.damage == NO_DAMAGE:
            return condition
        marks = [*self.marks.values(), *self.elsewhere]
        armor = _count_points_left(marks, "armor_left", self.native.armor_left)
        structure = _count_points_left(marks, "structure_left", self.native.structure_left)
        remains = Remains(
            armor=armor | {name: 0 for name, left in structure.items() if not left and name != "si"},
            structure=structure,
            lost_mounts=frozenset(self.lost_mounts),
            heat_sinks=self.heat_sinks_left,
            engine_hits=max(self.hits["engine"], self.crossed("engine")),
            mp_lost=self.mp_lost + thrust_lost,
            can_jump=self.can_jump,
            spent_bins=frozenset(self.spent_bins),
            rounds_left=_limit_to_unspent_bins(self.design, rounds_left(self.marks), self.spent_bins),
        )
        fatal_hits = {system: hits for system, hits in self.hits_to_destroy.items() if self.gone(system)}
        return replace(condition, remains=remains, system_hits=self.hits, fatal_hits=fatal_hits)

    def _lose_heat_sinks(self, mech: Mech) -> None:
        """Take the heat sinks among the lost mounts off those that work.

        The roster's own total may count them already, so the lower of the two figures stands.
        """
        if lost := sum(not mech.mounts[i].item.flags.isdisjoint(HEAT_SINKS) for i in self.lost_mounts):
            left = max(mech.heat_sinks - lost, 0)
            self.heat_sinks_left = left if self.heat_sinks_left is None else min(self.heat_sinks_left, left)

    def _highlight_equipment(self, lost: set[int], bays: int) -> None:
        """Word the lost bays, weapons and other equipment."""
        if bays:
            self.highlights.append(f"{pluralize(bays, 'bay')} lost")
        if weapons := _describe_lost_weapons(self.design, lost):
            self.highlights.append(weapons)
        if gear := _describe_lost_gear(self.design, lost.intersection(self.native.listed_mounts)):
            self.say(gear)


def as_battletech_condition(condition: Condition) -> BattleTechCondition:
    """Give any condition as a `BattleTechCondition`. A plain one, such as a squadron's, has lost nothing."""
    return condition if isinstance(condition, BattleTechCondition) else BattleTechCondition(**vars(condition))


def _group_weapons_by_bay(design: BattleTech) -> dict[int, list[int]]:
    """Give the indexes of the weapons in each bay."""
    weapons: dict[int, list[int]] = {}
    for index, mount in enumerate(design.mounts):
        if mount.bay is not None and mount.is_weapon:
            weapons.setdefault(mount.bay, []).append(index)
    return weapons


def _make_mount_boxes(
    design: BattleTech, indexes: set[int], lost_mounts: set[int], marked: set[int], listed: Mapping[int, int]
) -> Iterator[Markable]:
    """Give a box for each of these mounts.

    `marked` were lost by a card's marks. `listed` has the others' places in the roster's list of weapons.
    """
    mounts, slots = design.mounts, list_first_slots(design)
    namesakes = Counter((mount.item.name, mount.location) for mount in mounts)
    for index in sorted(indexes):
        mount, lost = mounts[index], int(index in lost_mounts)
        has_twin = namesakes[mount.item.name, mount.location] > 1
        slot = slots[index] if has_twin else None
        rear = design.facing_among_twins(mount) if has_twin else None
        yield Markable(
            key=weapon_key(index),
            label=f"{mount.item.short_name}, {humanize(mount.location)}",
            size=1,
            crossed=lost,
            notation=Notation.WEAPON,
            native=0 if index in marked else lost,
            sources=(("damage", "weapons", listed[index]),) if index in listed else (),
            weapon=LostWeapon(mount.item.name, mount.location, slot, rear),
        )


def _describe_lost_weapons(design: BattleTech, lost: set[int]) -> str:
    """Name the weapons among these mounts, or count them if they are many."""
    mounts = design.mounts
    weapons = Counter(mounts[i].item.short_name for i in sorted(lost) if mounts[i].is_weapon)
    if len(weapons) > MOST_WEAPONS_NAMED:
        return f"{weapons.total()} weapons lost"
    return f"{join_counts(weapons.items())} lost" if weapons else ""


def _describe_lost_gear(design: BattleTech, lost: set[int]) -> str:
    """Name those of these mounts that are not weapons, with their locations."""
    mounts = (design.mounts[index] for index in sorted(lost))
    gear = Counter(
        f"{mount.item.name} ({humanize(mount.location)})" for mount in mounts if not mount.is_weapon
    )
    return f"{join_counts(sorted(gear.items()))} destroyed" if gear else ""


def _limit_to_unspent_bins(design: BattleTech, left: dict[str, int], spent: set[int]) -> dict[str, int]:
    """Leave no stock more rounds than its bins that are not spent can hold."""
    if not spent:
        return left
    stocks, limited = index_stocks_by_bin(design), dict(left)
    for key in {stocks[index].key for index in spent}:
        kept = (index for index, stock in stocks.items() if stock.key == key and index not in spent)
        room = sum(design.mounts[index].rounds for index in kept)
        limited[key] = min(left.get(key, room), room)
    return limited


def index_stocks_by_bin(design: BattleTech) -> dict[int, AmmunitionStock]:
    """Give the stock of rounds that each bin belongs to."""
    stocks = count_ammunition_stocks(design)
    return {
        index: stocks[mount.bay, name_round(mount.item)]
        for index, mount in enumerate(design.mounts)
        if isinstance(mount.item, Ammo)
    }


def _count_points_left(marks: Iterable[Markable], section: str, native_left: Points) -> dict[str, int]:
    """Give the points left in each damaged location, of the `section` `armor_left` or `structure_left`.

    Boxes on top of native damage take the same share of the points left as of the boxes left.
    """
    left = dict(native_left)
    for mark in marks:
        if not (mark.crossed and mark.section == section):
            continue
        boxes = mark.size - native_loss(mark.size, mark.points, native_left, section).pips
        if mark.left < boxes:
            for location, full in mark.points.items():
                left[location] = _scale_points(left.get(location, full), mark.left, boxes)
    return left


def _scale_points(points: int, boxes_left: int, boxes: int) -> int:
    """Scale a location's points by the share of its boxes that is left. With a box left, it keeps a point."""
    least = min(points, boxes_left, 1)
    return max(round_half_up(points * boxes_left, boxes), least)


def rounds_left(marks: Mapping[str, Markable]) -> dict[str, int]:
    """Give the rounds left in each stock of ammunition that has been fired from, by the stock's key."""
    return {key: mark.left for key, mark in marks.items() if mark.crossed and key.startswith("ammunition.")}


def is_count(value: Any) -> bool:
    """Tell whether a value under a roster's `damage` is a number of boxes."""
    return str(value).isdecimal() and len(str(value)) <= limits.DIGITS


def read_marked_hits(damage: Damage) -> dict[str, int]:
    """Give the hits on each system that a roster writes as a count among its marks, such as `engine: 1`."""
    return {key: int(value) for key, value in damage.marks.items() if key in SYSTEMS and is_count(value)}


def index_store_marks(condition: Condition) -> dict[str, Markable]:
    """Give the boxes of each sort of store that a craft took off with, by its key under `stores`."""
    return {key.removeprefix(f"{FIRED}."): condition.marks[key] for key in condition.keys_under(FIRED)}
