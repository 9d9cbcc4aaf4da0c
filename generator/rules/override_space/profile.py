"""The figures of a space card or sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from generator.model.text import dotted, figure
from generator.rules.override.equipment_line import special_armor
from generator.rules.override.heat import HeatStep, heat_scale
from generator.rules.override.legend import Term
from generator.rules.override_space.ammunition import Supply
from generator.rules.override_space.bays import Bay
from generator.rules.override_space.constants import Constants, Divisors, constants, spans
from generator.rules.override_space.details import Bracketed, ByDistance, Defence, WeaponRanges
from generator.rules.override_space.hull import Facing
from generator.rules.override_space.legend import FOOTNOTES, legend_for
from generator.rules.override_space.lines import Line, bay_lines, row_lines
from generator.rules.override_space.rows import WeaponRow
from generator.rules.override_space.systems import Integrity
from generator.rules.profile import Profile
from generator.rules.state import Track, Zone


@dataclass(frozen=True, kw_only=True)
class SpaceProfile(Profile):
    # The scale of the unit as a target.
    scale: str
    armor: dict[str, int]
    structure: dict[str, int]
    native_si: int
    native_armor: dict[str, int]
    thresholds: dict[str, int]
    # None for a station. A station-keeping drive has no maximum.
    thrust: int | Fraction | None
    max_thrust: int | None
    fuel: int
    # Native, after any recorded loss of heat sinks.
    dissipation: int
    # Fighters and Small Craft.
    sinks: int | None = None
    weapons: tuple[WeaponRow, ...] | None = None
    remarks: tuple[str, ...] = ()
    # Large craft.
    bays: tuple[Bay, ...] | None = None
    arc_heat: dict[str, int] = field(default_factory=dict)
    weapon_ranges: tuple[WeaponRanges, ...] = ()
    by_distance: tuple[ByDistance, ...] = ()
    bracketing: tuple[Bracketed, ...] = ()
    point_defence: tuple[Defence, ...] = ()
    # That which is in no bay.
    ammunition: tuple[Supply, ...]
    equipment: tuple[str, ...]
    criticals: dict[str, Track]
    fittings: dict[str, Track]
    jump: dict[str, Integrity]
    # Transport bays, each with a box for each door.
    carried: tuple[Track, ...]
    aboard: dict[str, int]
    # Recorded damage that has no boxes.
    other_damage: tuple[str, ...]
    divisors: Divisors
    art: str
    zones: tuple[Zone, ...]

    directions: ClassVar[str] = "ABCDEF"

    @cached_property
    def book(self) -> Constants:
        return constants()._replace(divisors=self.divisors)

    @property
    def facings(self) -> list[Facing]:
        left = self.entry.damage.armor_left
        return [
            Facing(zone.key, zone.label, zone.armor, native, self.thresholds[zone.key], left.get(zone.key))
            for zone, native in zip(self.zones, self.native_armor.values(), strict=False)
        ]

    @property
    def most_boxes(self) -> int:
        return max(self.armor.values(), default=0)

    @property
    def carry(self) -> Sequence[int]:
        """The tenth point crosses off a box, and clears the track."""
        return range(1, self.book.capital_point)

    @property
    def station_keeping(self) -> list[Fraction]:
        """The steps by which a station-keeping drive builds up one point of thrust."""
        step = self.book.station_keeping
        return [step * turn for turn in range(1, int(1 / step) + 1)] if self.thrust == step else []

    @property
    def thrust_text(self) -> str | None:
        if self.thrust is None:
            return None
        return " / ".join(figure(value) for value in (self.thrust, self.max_thrust) if value is not None)

    @property
    def fuel_left(self) -> int | None:
        return self.entry.damage.left.get("fuel")

    @property
    def si_left(self) -> int | None:
        return self.entry.damage.structure_left.get("si")

    @property
    def total_heat(self) -> int:
        return sum(self.arc_heat.values())

    @property
    def heat_scale(self) -> tuple[HeatStep, ...]:
        return () if self.sinks is None else heat_scale("thrust")

    @property
    def special_armor(self) -> str:
        return special_armor(self.entry.design)

    @cached_property
    def lines(self) -> list[Line]:
        return [*bay_lines(self.bays or (), self.arc_heat, self.book), *row_lines(self.weapons or ())]

    @property
    def brackets(self) -> list[str]:
        """Each range bracket with its modifier."""
        book = self.book
        return [f"{name} +{plus}" for name, plus in zip(book.brackets, book.range_modifiers, strict=True)]

    @property
    def short_brackets(self) -> list[str]:
        """For a card: the standard brackets that some weapon reaches."""
        reach = max((i for line in self.lines for i, value in enumerate(line.damage) if value), default=0)
        heads = zip("SMLX", self.book.range_modifiers, strict=True)
        return [f"{letter} +{plus}" for letter, plus in heads][: max(reach + 1, 2)]

    @property
    def standard_hexes(self) -> str:
        return " / ".join(spans(self.book.ranges["standard"]))

    @property
    def hexes(self) -> str:
        """The range brackets of the scales that the unit's weapons have."""
        used = {line.scale.lower() for line in self.lines}
        ranges = self.book.ranges.items()
        return dotted(f"{scale} weapons {' / '.join(spans(ends))}" for scale, ends in ranges if scale in used)

    @cached_property
    def notations(self) -> set[str]:
        """What appears among the weapons, so that the sheet explains that and no more."""
        options = [option for bay in self.bays or () for option in bay.options]
        attacks = [option.attack for option in options]
        attacks += [option for row in self.weapons or () for option in row.options]
        found = {each.bay_class for each in self.bays or self.weapons or ()}
        present = {
            "bays": bool(self.bays),
            "m_dice": any(isinstance(value, str) for attack in attacks for value in attack.damage),
            "playtest": any(attack.playtest for attack in attacks),
            "nuclear": any(option.nuclear for option in options),
            "tele_operated": any(option.tele_operated for option in options),
            "rounds": any(not line.boxes for line in self.lines),
            "to_hit": any(line.to_hit for line in self.lines),
            "each": any(line.each for line in self.lines),
            "ammunition": any(line.ammunition for line in self.lines),
            "capital_guns": any(bay.direct_fire and bay.scale == "capital" for bay in self.bays or ()),
            "capital_missiles": any(row.missile_armor for row in self.weapon_ranges),
            "unconfirmed": any(row.unconfirmed for row in self.weapon_ranges),
        }
        return found | {name for name, shown in present.items() if shown}

    @property
    def legend(self) -> list[Term]:
        return [note for note in legend_for(self.notations, self.book) if note.term not in FOOTNOTES]

    @property
    def caveats(self) -> list[Term]:
        """Unlike the legend, these are printed however crowded the sheet is."""
        return [note for note in legend_for(self.notations, self.book) if note.term in FOOTNOTES]

    @property
    def bracketing_steps(self) -> list[str]:
        return [f"{step.percent}%, −{-step.to_hit} to hit" for step in self.book.bracketing]
