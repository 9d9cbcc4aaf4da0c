"""What every ruleset's profile has. Cards and `stats --json` are both made from it."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from fractions import Fraction
from typing import Any

from generator.model.text import join_with_dots
from generator.model.unit import Pilot, Unit
from generator.rules.form import Boxes, zone_boxes
from generator.rules.state import destroyed_zones
from generator.rules.working import Step

# `table` is a ruleset's own constants, where its templates quote them.
NOT_FIGURES = ("entry", "template", "working", "supplements", "table")


@dataclass(frozen=True, kw_only=True)
class Profile:
    entry: Unit[Any]
    # The card's layout, as a path within the templates.
    template: str
    # What sort of unit this is: "Aerospace Fighter · 90 Tons · Inner Sphere".
    subtitle: str = ""
    working: tuple[Step, ...] = ()
    # The ruleset's own. The pipeline adds those of the design and of the roster.
    warnings: tuple[str, ...] = ()
    # The pipeline fills in these three.
    rules: str = ""
    house_rules: str | None = None
    supplements: Mapping[str, "Profile | tuple[Profile, ...]"] = field(default_factory=dict)

    @property
    def source(self) -> str:
        return str(self.entry.design.place.file)

    @property
    def name(self) -> str:
        return str(self.entry.design.name)

    @property
    def kind(self) -> str:
        return str(self.entry.design.kind)

    @property
    def pilot(self) -> Pilot:
        return self.entry.pilot

    @property
    def title(self) -> str:
        return str(self.entry.name or self.entry.design.title)

    @property
    def variant(self) -> str:
        """What follows the title in lighter type."""
        design, number = self.entry.design, self.entry.number
        model = design.name if self.entry.name and self.entry.name != design.name else design.model
        return f"{model} #{number}".strip() if number else str(model)

    @property
    def label(self) -> str:
        """The whole name, for bookmarks, file names and lists."""
        return f"{self.title} {self.variant}".strip()

    @property
    def posting(self) -> str:
        """The pilot's callsign and the unit's own force."""
        return join_with_dots([self.pilot.callsign and f"“{self.pilot.callsign}”", *self.entry.force[-1:]])

    @property
    def notes(self) -> tuple[str, ...]:
        cues = (added.cue for added in self.supplements.values() if isinstance(added, Profile))
        return (*self.entry.damage.notes, *filter(None, cues))

    @property
    def type_name(self) -> str:
        """What its game calls this sort of unit, where that says more than `kind`."""
        return ""

    @property
    def cue(self) -> str:
        """For a supplement: what the unit's own card should say about it."""
        return ""

    @property
    def wrecked(self) -> bool:
        """Whether the boxes that are crossed off leave nothing to play."""
        return "si" in destroyed_zones(getattr(self, "zones", ()))

    def damage_boxes(self) -> dict[str, Boxes]:
        """What a roster may cross off, by its key under `damage`."""
        return zone_boxes(getattr(self, "zones", ()))

    def critical_boxes(self) -> dict[str, Boxes]:
        """Likewise under `damage.criticals`."""
        return {}

    def with_supplements(self) -> Iterator["Profile"]:
        yield self
        for added in self.supplements.values():
            yield from added if isinstance(added, tuple) else (added,)

    def figures(self) -> dict[str, Any]:
        """The profile as JSON holds it. A field that does not apply is left out."""
        own = {f.name: getattr(self, f.name) for f in fields(self) if f.name not in NOT_FIGURES}
        pilot = None if self.pilot == Pilot() else self.pilot
        head = {"source": self.source, "name": self.name, "kind": self.kind, "rules": self.rules}
        named = {"unit_name": self.entry.name or None, "force": self.entry.force or None, "pilot": pilot}
        result: dict[str, Any] = _plain({**head, **named, **own, **self.supplements})
        return result

    def json(self) -> str:
        return json.dumps(self.figures())


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else float(value)
    if isinstance(value, Profile):
        return value.figures()
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items() if item is not None}
    if hasattr(value, "_asdict"):
        return _plain(value._asdict())
    if is_dataclass(value):
        return _plain({f.name: getattr(value, f.name) for f in fields(value)})
    return [_plain(item) for item in (sorted(value) if isinstance(value, frozenset) else value)]
