"""A craft's figures in words, which templates call `sheet`."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from generator.games.battletech.common.armor import special_armor
from generator.games.battletech.common.heat_scale import HeatStep, heat_scale
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.space.craft.condition import HEAT, STATION_KEEPING
from generator.games.battletech.space.craft.profile import SpaceProfile
from generator.games.battletech.space.craft_sheet.legend import build_wording, list_notations
from generator.games.battletech.space.craft_sheet.lines import TableLine, list_bay_lines, list_row_lines
from generator.games.battletech.space.tables.constants import SpaceConstants, load_constants
from generator.games.battletech.space.tables.rules_in_use import RulesInUse
from generator.games.battletech.space.weapons.ammunition import describe_rounds
from generator.model.text import format_number, format_runs, humanize, join_with_dots, pluralize
from generator.rules.wording import Rule

# Those who are counted in the crew, and the head counts that are printed even when they are 0.
OF_THE_CREW = ("officers", "gunners")
ALWAYS_COUNTED = ("crew", "marines", "lifeboats", "escape_pods")


class FacingRow(NamedTuple):
    """A line of the table of facings."""

    label: str
    threshold: int
    native: int
    # None unless the roster records the native armor that is left.
    native_left: int | None
    carry: int
    carry_key: str


class RecordLine(NamedTuple):
    """A line of the native record, with a cell for each facing and for SI."""

    label: str
    cells: list[str]


@dataclass
class CraftSheet:
    """A craft's figures in words. Each field is worked out when a template first reads it."""

    unit: SpaceProfile

    @cached_property
    def rules(self) -> SpaceConstants:
        """The rules' figures, as the house rules leave them."""
        return load_constants()._replace(divisors=self.unit.divisors)

    @property
    def thrust(self) -> str:
        """Safe and maximum thrust, with the craft's stores aboard."""
        loadout = self.unit.loadout
        return f"{loadout.thrust} / {loadout.max_thrust}" if loadout else self._empty_thrust

    @property
    def thrust_note(self) -> str:
        """Safe and maximum thrust without the stores, if they slow the craft."""
        return "" if self.thrust == self._empty_thrust else f"{self._empty_thrust} empty"

    @property
    def _empty_thrust(self) -> str:
        thrusts = (self.unit.thrust, self.unit.max_thrust)
        return " / ".join(format_number(value) for value in thrusts if value is not None)

    @property
    def station_keeping(self) -> list[Fraction]:
        """The thrust that a station-keeping drive has built up after each turn."""
        has_track = STATION_KEEPING in self.unit.condition.marks
        return _list_steps_to_one(self.rules.station_keeping) if has_track else []

    @property
    def fuel_left(self) -> int | None:
        """The fuel that is left, if the roster records any as spent."""
        fuel = self.unit.condition.marks["fuel_left"]
        return fuel.left if fuel.crossed else None

    @property
    def si_left(self) -> int | None:
        """The native SI that is left, if the roster records it."""
        return (self.unit.native_left or {}).get("si")

    @property
    def heat(self) -> int | None:
        """The craft's heat, if the roster records any."""
        return self.unit.condition.crossed(HEAT) or None

    @property
    def total_heat(self) -> int:
        """The native heat of firing every bay. Only stored templates read it."""
        return sum(self.unit.arc_heat.values())

    @property
    def native_heats(self) -> list[Rule]:
        """Each native heat after the bays that make it, for a ship that cannot fire them all."""
        if not self.wording.bears("close_budget"):
            return []
        numbers = defaultdict(list)
        for bay in self.unit.bays or ():
            heats = dict.fromkeys(format_number(option.attack.native_heat) for option in bay.options)
            numbers[" or ".join(heats)].append(bay.number)
        return [Rule(name_bays(bays), f"{heat}.") for heat, bays in numbers.items()]

    @property
    def heat_scale(self) -> tuple[HeatStep, ...]:
        """The heat scale of a fighter or a Small Craft. It leaves out TMM, which space does not have."""
        return () if self.unit.sinks is None else heat_scale("thrust", self.heat or 0, has_tmm=False)

    @property
    def special_armor(self) -> str:
        """The name of the craft's armor, if that is not standard."""
        return special_armor(self.unit.unit.of(Craft).design)

    @property
    def most_pips(self) -> int:
        """The most armor pips on any one facing. Only stored templates read it."""
        return max(self.unit.armor.values(), default=0)

    @property
    def facings(self) -> list[FacingRow]:
        """Each facing's native figures."""
        unit, left = self.unit, self.unit.native_left or {}
        return [
            FacingRow(
                label=humanize(key).capitalize(),
                threshold=unit.thresholds[key],
                native=native,
                native_left=left.get(key),
                carry=unit.condition.crossed(f"carry.{key}"),
                carry_key=f"carry.{key}",
            )
            for key, native in unit.native_armor.items()
        ]

    @property
    def native_heads(self) -> list[str]:
        """The columns of the native record."""
        return [*(facing.label for facing in self.facings), "SI"]

    @property
    def native_record(self) -> list[RecordLine]:
        """The native points of each facing and of SI: those that it starts with, and those left."""
        starts = [*(facing.native for facing in self.facings), self.unit.native_si]
        left = [*(facing.native_left for facing in self.facings), self.si_left]
        pairs = zip(starts, left, strict=True)
        cells = [f"{start}: {'' if now is None else f'{now} left'}" for start, now in pairs]
        return [RecordLine("Points", cells)]

    @property
    def rounds(self) -> str:
        """The ammunition that is in no bay."""
        return describe_rounds(self.unit.ammunition)

    @property
    def aboard(self) -> str:
        """The ship's people, lifeboats and escape pods."""
        return _describe_aboard(self.unit.aboard)

    @cached_property
    def wording(self) -> RulesInUse:
        """The rules in words, with the craft's own figures."""
        return build_wording(self.unit, self.rules)

    @property
    def legend(self) -> list[Rule]:
        """The notes under a plain table of weapons. A template adds the colon after each lead."""
        return [
            Rule(rule.lead.removesuffix(":"), rule.text)
            for rule in self.wording.list_part("plain_table", "legend")
        ]

    @property
    def caveats(self) -> list[Rule]:
        """The footnotes of the tables by range bracket."""
        return self.wording.list_rules(("playtest", "unconfirmed"))

    @cached_property
    def lines(self) -> list[TableLine]:
        """The craft's weapons as the lines of a plain table, by range bracket."""
        unit = self.unit
        lines = [
            *list_bay_lines(unit.bays or (), unit.arc_heat, self.rules),
            *list_row_lines(unit.weapons or ()),
        ]
        return [line._replace(ticked=tuple(map(unit.condition.gone, line.keys))) for line in lines]

    @cached_property
    def shown(self) -> set[str]:
        """What the craft has, and the names of the optional columns of `lines` that are not empty."""
        columns = ("to_hit", "each", "ammunition")
        filled = {name for name in columns if any(getattr(line, name) for line in self.lines)}
        return list_notations(self.unit) | filled

    @cached_property
    def brackets(self) -> list[str]:
        """The head of each range column."""
        rules = self.rules
        return [f"{name} +{plus}" for name, plus in zip(rules.brackets, rules.range_modifiers, strict=True)]

    @cached_property
    def short_brackets(self) -> list[str]:
        """The heads of a card's range columns: short, medium, and any further one that a weapon reaches.

        Only stored templates read it.
        """
        reach = max((i for line in self.lines for i, value in enumerate(line.damage) if value), default=0)
        heads = zip(self.rules.bracket_letters, self.rules.range_modifiers, strict=True)
        return [f"{letter} +{plus}" for letter, plus in heads][: max(reach + 1, 2)]

    @cached_property
    def hexes(self) -> dict[str, str]:
        """The range brackets of each scale that the unit's weapons have."""
        used = {each.scale for each in self.unit.armament}
        return {scale: " / ".join(self.rules.hexes(scale)) for scale in self.rules.ranges if scale in used}

    @cached_property
    def bracketing_steps(self) -> list[str]:
        """The head of each bracketing column. Only stored templates read it."""
        return [f"{step.percent}%, −{-step.to_hit} to hit" for step in self.rules.bracketing]


def name_bays(numbers: Sequence[int]) -> str:
    """Write the lead of a note on some bays: "Bays 1–3, 7:"."""
    return f"{'Bays' if len(numbers) > 1 else 'Bay'} {format_runs(numbers)}:"


def _list_steps_to_one(step: Fraction) -> list[Fraction]:
    return [step * turn for turn in range(1, int(1 / step) + 1)]


def _describe_aboard(counts: dict[str, int]) -> str:
    """Word the head counts. Officers and gunners are part of the crew, so they follow it in brackets."""
    ranks = ", ".join(pluralize(counts[key], key.removesuffix("s")) for key in OF_THE_CREW if counts.get(key))
    parts = []
    for key, count in counts.items():
        if key in ALWAYS_COUNTED or (count and key not in OF_THE_CREW):
            text = f"{humanize(key).capitalize()} {format_number(count)}"
            parts.append(f"{text} ({ranks})" if key == "crew" and ranks else text)
    return join_with_dots(parts)
