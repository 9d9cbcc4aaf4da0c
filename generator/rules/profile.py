"""What every ruleset's profile has: a unit's game figures and its condition."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import field, fields, is_dataclass
from fractions import Fraction
from itertools import zip_longest
from typing import Any

from generator.model.design import Design
from generator.model.errors import Problem
from generator.model.records import record
from generator.model.sides import SideStyle
from generator.model.text import to_unicode
from generator.model.unit import NO_PILOT, Pilot, Unit
from generator.rules.calculation_log import Step
from generator.rules.condition import CREW, Condition
from generator.rules.valuation import PointValue, Valuation, choose_value

# `table` is a ruleset's own constants, where its templates quote them.
NOT_FIGURES = (
    "unit",
    "template",
    "working",
    "supplements",
    "rejections",
    "table",
    "tables",
    "valuation",
    "rulings",
    "side_style",
)


@record
class Profile:
    """A unit's figures under one ruleset, as its damage leaves them. Cards and the JSON are made from it."""

    unit: Unit[Design]
    condition: Condition
    # The card's layout, as a path within the templates.
    template: str
    # What sort of unit this is: "Aerospace Fighter · 90 Tons · Inner Sphere".
    subtitle: str = ""
    working: tuple[Step, ...] = ()
    # The ruleset's own. The pipeline adds those of the design and of the roster.
    warnings: tuple[str, ...] = ()
    # The roster's values that the rules could not use.
    rejections: tuple[Problem, ...] = ()
    # The pipeline fills in the rest.
    valuation: Valuation | None = None
    # The number on its counter, and its side's band if it has one.
    counter: int | None = None
    side_style: SideStyle | None = None
    rules: str = ""
    house_rules: str | None = None
    # The table's own answers, by their topics.
    rulings: Mapping[str, str] = field(default_factory=dict)
    supplements: Mapping[str, "Profile | tuple[Profile, ...]"] = field(default_factory=dict)

    @property
    def source(self) -> str:
        """The design's file."""
        return self.unit.design.place.file

    @property
    def name(self) -> str:
        """The design's name."""
        return self.unit.design.name

    @property
    def kind(self) -> str:
        """The keyword of the design's kind."""
        return self.unit.design.kind.value

    @property
    def pilot(self) -> Pilot:
        """The pilot, with the wounds that the card shows."""
        pilot = self.unit.pilot
        hits = self.condition.crossed(CREW) if CREW in self.condition.marks else pilot.hits
        return pilot if hits == pilot.hits else pilot._replace(hits=hits)

    @property
    def title(self) -> str:
        """The unit's own name, or else its design's title."""
        return self.unit.name or self.unit.design.card_title

    @property
    def variant(self) -> str:
        """What follows the title in lighter type."""
        design, name, number = self.unit.design, self.unit.name, self.unit.number
        model = design.name if name and name != design.name else design.model
        return f"{model} #{number}".strip() if number else model

    @property
    def label(self) -> str:
        """The whole name, for bookmarks, file names and lists."""
        return f"{self.title} {self.variant}".strip()

    @property
    def notes(self) -> tuple[str, ...]:
        """What the roster says of it, and of its damage."""
        return (*self.unit.notes, *self.unit.damage.notes)

    @property
    def type_name(self) -> str:
        """What its game calls this sort of unit."""
        return self.unit.design.kind.short_label

    @property
    def turn_order(self) -> str:
        """The figure by which the unit takes its turn, in a game that has one. A pack's summary lists it."""
        return ""

    @property
    def cue(self) -> str:
        """For a supplement: what the unit's own card should say about it."""
        return ""

    @property
    def keys_on_host(self) -> tuple[str, ...]:
        """For a supplement that needs no card: the keys of its boxes, which the unit's own card has."""
        return ()

    @property
    def members(self) -> tuple["Profile", ...]:
        """A squadron's members, as far as a list of them needs: each with its own unit and condition."""
        valuations = self.valuation.members if self.valuation else ()
        return tuple(
            Profile(unit=unit, condition=condition, template="", valuation=valuation)
            for unit, condition, valuation in zip_longest(
                self.unit.members, self.condition.members, valuations
            )
        )

    @property
    def single_units(self) -> tuple["Profile", ...]:
        """A squadron's members, or else just this profile."""
        return self.members or (self,)

    @property
    def worth(self) -> PointValue:
        """What it counts for in a force, in its kind's currency."""
        surviving = [member.worth for member in self.members if not member.condition.is_destroyed]
        stated = self.unit.design.points if self.unit.points is None else self.unit.points
        return choose_value(stated, self.valuation, surviving)

    @property
    def all_rejections(self) -> tuple[Problem, ...]:
        """Every value of the roster that this card leaves out: those not read, and those not usable."""
        unread = (rejection for unit in (self.unit, *self.unit.members) for rejection in unit.rejections)
        return tuple(dict.fromkeys((*unread, *self.rejections)))

    @property
    def errors(self) -> tuple[str, ...]:
        """Those slips in words."""
        numbers = {
            rejection: f"#{n}: "
            for n, member in enumerate(self.unit.members, 1)
            for rejection in member.rejections
        }
        return tuple(
            f"{numbers.get(rejection, '')}{rejection.cause} {rejection.remedy}"
            + ("" if rejection.fills_track else " That value is left out.")
            for rejection in self.all_rejections
        )

    def with_supplements(self) -> Iterator["Profile"]:
        """Give this profile, and then those of the unit's further cards."""
        return (part for part in self.all_parts() if part is self or not part.keys_on_host)

    def parts_left_out(self, keys: Iterable[str]) -> Iterator["Profile"]:
        """Give the supplements that its own cards should show, if those have no box with a key of theirs."""
        _, *added = self.all_parts()
        if cardless := [part for part in added if part.keys_on_host]:
            printed = set(keys)
            yield from (part for part in cardless if not printed.issuperset(part.keys_on_host))

    def all_parts(self) -> Iterator["Profile"]:
        """Give this profile, and then every supplement, even one that has no card of its own."""
        yield self
        for added in self.supplements.values():
            yield from added if isinstance(added, tuple) else (added,)

    def figures(self) -> dict[str, Any]:
        """Give the profile as JSON holds it. A field that does not apply is left out."""
        unit = self.unit
        head = {"source": self.source, "name": self.name, "kind": self.kind, "rules": self.rules}
        fielded = {
            "unit_name": unit.name or None,
            "force": unit.force or None,
            "status": None if unit.status == "active" else unit.status,
            "pilot": None if self.pilot == NO_PILOT else self.pilot,
            "carrier": unit.carrier or None,
            "notes": self.notes or None,
            "errors": self.errors or None,
            **self.game_figures(),
            **(self.valuation.figures() if self.valuation else {}),
            "bv_given": self.worth.amount if self.worth.is_given else None,
        }
        own = {each.name: getattr(self, each.name) for each in fields(self) if each.name not in NOT_FIGURES}
        result: dict[str, Any] = _plain({**head, **fielded, **own, **self.supplements})
        return result

    def game_figures(self) -> dict[str, Any]:
        """Give what the JSON has for every unit of its game, whichever ruleset converted it."""
        return {}

    def json(self) -> str:
        """Give the figures as one line of JSON."""
        return json.dumps(self.figures())


def _plain(value: Any) -> Any:
    if isinstance(value, str):
        return value if value.isascii() else to_unicode(value)
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else float(value)
    if isinstance(value, Profile):
        return value.figures()
    if isinstance(value, Condition):
        return _plain(value.figures())
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items() if item is not None}
    if hasattr(value, "_asdict"):
        return _plain(value._asdict())
    if is_dataclass(value):
        return _plain({each.name: getattr(value, each.name) for each in fields(value)})
    return [_plain(item) for item in (sorted(value) if isinstance(value, frozenset) else value)]
