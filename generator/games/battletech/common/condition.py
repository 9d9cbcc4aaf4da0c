"""What the condition of every BattleTech unit has alike, on the ground and in space."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from generator.games.battletech.common.mounts import (
    describe_lost_gear,
    describe_lost_weapons,
    limit_to_unspent_bins,
    mark_mounts,
    stocks_by_bin,
    weapons_by_bay,
)
from generator.games.battletech.common.native_damage import read_native_damage
from generator.games.battletech.common.remains import points_left, rounds_left
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.ammunition import count_ammunition_stocks
from generator.games.battletech.model.arcs import bay_numbers
from generator.games.battletech.model.designs import BattleTech, Mech
from generator.games.battletech.model.mech_damage import HEAT_SINKS
from generator.games.battletech.model.remains import WHOLE, Remains
from generator.model import limits
from generator.model.damage import NO_DAMAGE
from generator.model.errors import KeyPath
from generator.model.text import humanize, pluralize
from generator.model.unit import Unit
from generator.rules.condition import CREW, Condition, Markable, Notation
from generator.rules.condition_builder import ConditionBuilder
from generator.rules.zones import Track

# Those that some card has boxes for, or that a .mul records. Any card takes hits on them, if only in words.
SYSTEMS = frozenset(
    "avionics cic cockpit commander docking_collar doors driver engine fcs grav_deck gyro kf_boom "  # noqa: SIM905
    "landing_gear left_thruster life_support lithium_fusion motive right_thruster sensors turret_locked "
    "nose_weapons wing_weapons aft_weapons".split()
)


@dataclass(frozen=True, kw_only=True)
class BattleTechCondition(Condition):
    """A condition, with what it comes to in Total Warfare terms."""

    # To engine hits. A card that is added to the unit's own takes it from its thrust too.
    thrust_lost: int = 0
    # What its wounds and critical hits add to a roll to hit. A card that is added to its own adds it too.
    to_hit: int = 0
    # All of this in Total Warfare terms, from which its Battle Value follows.
    remains: Remains = WHOLE
    # Total Warfare's critical hits, without the boxes that are crossed on top of them.
    system_hits: Mapping[str, int] = field(default_factory=dict)
    # For each destroyed system whose boxes are not one to a hit: the Total Warfare hits that destroy it.
    fatal_hits: Mapping[str, int] = field(default_factory=dict)


def native_condition(condition: Condition) -> BattleTechCondition:
    """Give a condition with its Total Warfare terms. A squadron's own has none, and so loses nothing."""
    return condition if isinstance(condition, BattleTechCondition) else BattleTechCondition(**vars(condition))


class BattleTechConditionBuilder(ConditionBuilder):
    """Adds native damage, crews, weapons and ammunition to what every ruleset does."""

    def __init__(self, unit: Unit[BattleTech]) -> None:
        super().__init__(unit)
        self.design = unit.design
        self.native = read_native_damage(unit, self.rejections)
        # The indexes in `design.mounts` of all that no longer works.
        self.lost_mounts = set(self.native.listed_mounts)
        # Of those, what a card's own boxes have struck out; and the bins that they have marked as spent.
        self.struck_mounts: set[int] = set()
        self.spent_bins = set(self.native.empty_bins)
        # The weapons that were struck out in a row that the card no longer has.
        self.marked_mounts: set[int] = set()
        # None while all of them work.
        self.heat_sinks_left = self.native.left.get("heat_sinks")
        # Ground MP that the card's hits have cost, and whether they leave it able to jump.
        self.mp_lost, self.can_jump = 0, True
        self.to_hit = 0
        # The Total Warfare hits that destroy each system whose boxes are not one to a hit.
        self.hits_to_destroy: dict[str, int] = {}
        # Pips that were crossed off on another card of the same unit.
        self.elsewhere: Sequence[Markable] = ()
        # Counts such as `cockpit: 1` among the marks. Each is hits, unless `add_track` gives it boxes.
        self._marked_hits = {
            key: int(value) for key, value in unit.damage.marks.items() if key in SYSTEMS and _is_count(value)
        }
        # The systems whose hits a track shows, and the doors lost by kind of bay that none does.
        self._placed_systems: set[str] = set()
        self._unboxed_doors = 0
        self._supplies = dict(self.native.left)
        self._bays: dict[int, int] = {}

    @property
    def hits(self) -> Counter[str]:
        """The hits on each system: those under `criticals`, and marks that this card has no boxes for."""
        return Counter(self.native.criticals) + Counter(self._marked_hits)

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
        """Add something that a roster gives as so much left, such as `fuel_left`."""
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
        """Add each stock of rounds."""
        for stock in count_ammunition_stocks(self.design).values():
            label = f"{stock.name} in bay {stock.keys[0]}" if stock.keys[0].isdecimal() else stock.name
            self.add(Markable(stock.key, label, stock.rounds, notation=Notation.LEFT, harmful=False))

    def add_bays(self, *, lost_with_any_weapon: bool) -> None:
        """Add a box for each weapon bay of a large craft."""
        assert isinstance(self.design, Craft)
        self._bays = bay_numbers(self.design)
        listed = self.native.listed_mounts
        weapons_in = weapons_by_bay(self.design) if listed else {}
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
        """Count the hits on these systems, which a track shows, and which so need no words."""
        self._placed_systems.update(systems)
        return sum(count for system, count in self.hits.items() if system in systems)

    def cross_off(self, written: Mapping[str, Any]) -> None:
        """Cross off the roster's marks, but for those that this card has no boxes for and takes as hits."""
        boxed = {key: value for key, value in written.items() if key not in self._marked_hits}
        doors = boxed.get("doors")
        if isinstance(doors, dict) and self._lacks_boxes_for_doors(doors):
            self._unboxed_doors = sum(map(int, boxed.pop("doors").values()))
        super().cross_off(boxed)

    def _lacks_boxes_for_doors(self, doors: Mapping[str, Any]) -> bool:
        kinds = {bay.kind for bay in self.design.transports if bay.doors}
        has_boxes = any(key.startswith("doors.") for key in self.marks)
        return not has_boxes and doors.keys() <= kinds and all(map(_is_count, doors.values()))

    def lose_equipment(self, limbs: Collection[str] = (), *, each_weapon: bool = True) -> None:
        """Work out `lost_mounts`, once the marks are crossed off. `limbs` are the lost zones of the card.

        With `each_weapon`, the weapons that are whole can be marked too.
        """
        design = self.design
        lost_bays = {bay for bay, number in self._bays.items() if self.gone(f"bays.{number}")}
        # A card's marks need not list what goes with a limb or a bay.
        implied = design.mounts_in(limbs) if limbs else set()
        if lost_bays:
            implied |= {
                i for bay, held in weapons_by_bay(self.design).items() if bay in lost_bays for i in held
            }
        if isinstance(design, Mech) and self.native.lost_locations:
            self.lost_mounts |= design.mounts_in(self.native.lost_locations)
        marked = self.marked_mounts - self.lost_mounts
        self.lost_mounts |= marked
        listed = self.native.listed_mounts
        weapons = {index for index, mount in enumerate(design.mounts) if mount.is_weapon}
        unmarkable = implied | self.struck_mounts
        items = {*listed} | marked | (weapons if each_weapon else weapons & self.lost_mounts)
        if boxed := items - unmarkable:
            for mark in mark_mounts(design, boxed, self.lost_mounts, marked, listed):
                self.marks[mark.key] = mark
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
        bins = stocks_by_bin(self.design).items()
        gone = (index for index, stock in bins if index in self.lost_mounts or left.get(stock.key) == 0)
        return frozenset((*self.spent_bins, *gone))

    def describe_unboxed_damage(self, known: Iterable[str] = ()) -> None:
        """Word the criticals and the supplies that no markable took."""
        hits = self.hits + Counter(doors=self._unboxed_doors)
        if unplaced := {system: hits[system] for system in sorted(hits.keys() - self._placed_systems)}:
            self.say_criticals(unplaced, {*SYSTEMS, CREW, *known})
        supplies = dict(self._supplies)
        if isinstance(self.design, Mech | Craft) and self.heat_sinks_left is not None:
            supplies.pop("heat_sinks", None)
            self.say(f"{self.heat_sinks_left:,} of {self.design.heat_sinks:,} heat sinks work")
        self.say_left(supplies)

    def build(self, members: Sequence[Condition] = (), thrust_lost: int = 0) -> BattleTechCondition:
        """Give the condition, with what is left of the design."""
        condition = BattleTechCondition(
            **vars(super().build(members)), thrust_lost=thrust_lost, to_hit=self.to_hit
        )
        if self.unit.damage == NO_DAMAGE:
            return condition
        marks = [*self.marks.values(), *self.elsewhere]
        armor = points_left(marks, "armor_left", self.native.armor_left)
        structure = points_left(marks, "structure_left", self.native.structure_left)
        remains = Remains(
            armor=armor | {name: 0 for name, left in structure.items() if not left and name != "si"},
            structure=structure,
            lost_mounts=frozenset(self.lost_mounts),
            heat_sinks=self.heat_sinks_left,
            engine_hits=max(self.hits["engine"], self.crossed("engine")),
            mp_lost=self.mp_lost + thrust_lost,
            can_jump=self.can_jump,
            spent_bins=frozenset(self.spent_bins),
            rounds_left=limit_to_unspent_bins(self.design, rounds_left(self.marks), self.spent_bins),
        )
        fatal_hits = {system: hits for system, hits in self.hits_to_destroy.items() if self.gone(system)}
        return replace(condition, remains=remains, system_hits=self.hits, fatal_hits=fatal_hits)

    def _lose_heat_sinks(self, mech: Mech) -> None:
        """A roster's total may count the lost mounts already."""
        if lost := sum(not mech.mounts[i].item.flags.isdisjoint(HEAT_SINKS) for i in self.lost_mounts):
            left = max(mech.heat_sinks - lost, 0)
            self.heat_sinks_left = left if self.heat_sinks_left is None else min(self.heat_sinks_left, left)

    def _highlight_equipment(self, lost: set[int], bays: int) -> None:
        if bays:
            self.highlights.append(f"{pluralize(bays, 'bay')} lost")
        if weapons := describe_lost_weapons(self.design, lost):
            self.highlights.append(weapons)
        if gear := describe_lost_gear(self.design, lost.intersection(self.native.listed_mounts)):
            self.say(gear)


def _is_count(value: Any) -> bool:
    return str(value).isdecimal() and len(str(value)) <= limits.DIGITS
