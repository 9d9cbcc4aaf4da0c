"""What the templates of space cards and sheets see."""

from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from generator.model.aerospace import Craft
from generator.model.kinds import Kind
from generator.model.text import format_number, humanize, join_with_dots, pluralize
from generator.rules.override.equipment_line import special_armor
from generator.rules.override.heat import heat_scale
from generator.rules.override_space.ammunition import list_rounds
from generator.rules.override_space.condition import HEAT, STATION_KEEPING
from generator.rules.override_space.constants import constants
from generator.rules.override_space.flight import FlightRecord
from generator.rules.override_space.legend import caveats_for, legend_for
from generator.rules.override_space.lines import TableLine, bay_lines, row_lines
from generator.rules.override_space.profile import SpaceProfile
from generator.rules.profile import Profile
from generator.rules.view import CardView

# Those who are counted in the crew, and the head counts that are printed even when they are 0.
OF_THE_CREW = ("officers", "gunners")
ALWAYS_COUNTED = ("crew", "marines", "lifeboats", "escape_pods")


class FacingRow(NamedTuple):
    """A line of the table of facings."""

    label: str
    threshold: int
    native: int
    # Where the roster records it.
    native_left: int | None
    carry: int
    carry_key: str

    @property
    def native_now(self) -> int:
        """The native points that it has now."""
        return self.native if self.native_left is None else self.native_left


class Sheet:
    """A craft's figures as its card or sheet prints them."""

    def __init__(self, unit: SpaceProfile) -> None:
        self.rules = rules = constants()._replace(divisors=unit.divisors)
        left, condition = unit.native_left or {}, unit.condition
        self.thrust = " / ".join(
            format_number(value) for value in (unit.thrust, unit.max_thrust) if value is not None
        )
        self.station_keeping = (
            _steps_to_one(rules.station_keeping) if STATION_KEEPING in condition.marks else []
        )
        self.fuel_left = condition.marks["fuel_left"].left if condition.crossed("fuel_left") else None
        self.si_left = left.get("si")
        self.total_heat = sum(unit.arc_heat.values())
        self.heat_scale = () if unit.sinks is None else heat_scale("thrust", unit.condition.crossed(HEAT))
        self.special_armor = special_armor(unit.unit.of(Craft).design)
        self.most_pips = max(unit.armor.values(), default=0)
        self.facings = [
            FacingRow(
                label=humanize(key).capitalize(),
                threshold=unit.thresholds[key],
                native=native,
                native_left=left.get(key),
                carry=condition.crossed(f"carry.{key}"),
                carry_key=f"carry.{key}",
            )
            for key, native in unit.native_armor.items()
        ]
        lines = [*bay_lines(unit.bays or (), unit.arc_heat, rules), *row_lines(unit.weapons or ())]
        self.lines = [line._replace(ticked=tuple(map(condition.gone, line.keys))) for line in lines]
        self.heat = condition.crossed(HEAT) or None
        self.rounds = list_rounds(unit.ammunition)
        self.aboard = _aboard(unit.aboard)
        self.shown = _notations(unit, self.lines)
        self.legend, self.caveats = legend_for(self.shown, rules), caveats_for(self.shown, rules)

    @property
    def brackets(self) -> list[str]:
        """The head of each range column."""
        rules = self.rules
        return [f"{name} +{plus}" for name, plus in zip(rules.brackets, rules.range_modifiers, strict=True)]

    @property
    def short_brackets(self) -> list[str]:
        """For a card: short, medium, and any further bracket that a weapon reaches."""
        reach = max((i for line in self.lines for i, value in enumerate(line.damage) if value), default=0)
        heads = zip(self.rules.bracket_letters, self.rules.range_modifiers, strict=True)
        return [f"{letter} +{plus}" for letter, plus in heads][: max(reach + 1, 2)]

    @property
    def hexes(self) -> dict[str, str]:
        """The range brackets of each scale that the unit's weapons have."""
        used = {line.scale.lower() for line in self.lines}
        return {scale: " / ".join(self.rules.hexes(scale)) for scale in self.rules.ranges if scale in used}

    @property
    def bracketing_steps(self) -> list[str]:
        """The head of each bracketing column."""
        return [f"{step.percent}%, −{-step.to_hit} to hit" for step in self.rules.bracketing]


class SpaceView(CardView[SpaceProfile]):
    """The view of a single craft."""

    @cached_property
    def sheet(self) -> Sheet:
        """Its tables, and the notes that they need."""
        return Sheet(self.profile)

    @property
    def flight(self) -> FlightRecord:
        """Its facing and vectors."""
        return FlightRecord.of(self.profile.condition)


def view_of(profile: Profile) -> CardView[Profile]:
    """Give the view of one of this ruleset's profiles."""
    if isinstance(profile, SpaceProfile):
        return SpaceView(profile)
    from generator.rules.override_space.squadron.profile import SquadronProfile
    from generator.rules.override_space.squadron.view import SquadronView

    assert isinstance(profile, SquadronProfile)
    return SquadronView(profile)


def _steps_to_one(step: Fraction) -> list[Fraction]:
    return [step * turn for turn in range(1, int(1 / step) + 1)]


def _aboard(counts: dict[str, int]) -> str:
    ranks = ", ".join(pluralize(counts[key], key.removesuffix("s")) for key in OF_THE_CREW if counts.get(key))
    return join_with_dots(
        f"{humanize(key).capitalize()} {format_number(count)}"
        + (f" ({ranks})" if key == "crew" and ranks else "")
        for key, count in counts.items()
        if key in ALWAYS_COUNTED or (count and key not in OF_THE_CREW)
    )


def _notations(unit: SpaceProfile, lines: list[TableLine]) -> set[str]:
    """What appears on the sheet, so that it has the columns and notes for that and no more."""
    options = [option for bay in unit.bays or () for option in bay.options]
    attacks = [option.attack for option in options]
    attacks += [option for row in unit.weapons or () for option in row.options]
    present = {
        "sheet": unit.kind != Kind.FIGHTER,
        "card": unit.kind == Kind.FIGHTER,
        "bays": bool(unit.bays),
        "m_dice": any(isinstance(value, str) for attack in attacks for value in attack.damage),
        "playtest": any(attack.playtest for attack in attacks),
        "nuclear": any(option.nuclear for option in options),
        "tele_operated": any(option.tele_operated for option in options),
        "rounds": any(not line.boxes for line in lines),
        "to_hit": any(line.to_hit for line in lines),
        "each": any(line.each for line in lines),
        "ammunition": any(line.ammunition for line in lines),
        "capital_guns": any(bay.direct_fire and bay.scale == "capital" for bay in unit.bays or ()),
        "capital_missiles": any(row.missile_armor for row in unit.weapon_ranges),
        "unconfirmed": any(row.unconfirmed for row in unit.weapon_ranges),
    }
    classes = {each.bay_class for each in unit.bays or unit.weapons or ()}
    return classes | {name for name, shown in present.items() if shown}
