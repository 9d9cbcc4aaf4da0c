"""What a template sees as `unit`: a profile's figures, and wording made from them."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from generator.model.text import join_with_dots
from generator.rules.condition import State
from generator.rules.profile import Profile

P = TypeVar("P", bound=Profile, covariant=True)


@dataclass(frozen=True)
class CardView(Generic[P]):
    """It adds only wording and arrangement. docs/development/fields.md lists each view's fields."""

    profile: P

    def __getattr__(self, name: str) -> Any:
        if hasattr(type(self), name):
            # Python also comes here when a property raises AttributeError. Reading it again raises that.
            return object.__getattribute__(self, name)
        return getattr(self.profile, name)

    @property
    def posting(self) -> str:
        """The pilot's callsign, the unit's own force, and the ship that it is aboard."""
        callsign, unit = self.profile.pilot.callsign, self.profile.unit
        aboard = unit.carrier and f"aboard {unit.carrier}"
        return join_with_dots([callsign and f"“{callsign}”", *unit.force[-1:], aboard])

    @property
    def crew_label(self) -> str:
        """The label of a line for the crew's name, on a card that has such a line."""
        return ""

    @property
    def skills_note(self) -> str:
        """What damage has made of the crew's skills, on a card that says so under them."""
        return ""

    @property
    def house_badge(self) -> str:
        """What its heading says if it is under house rules."""
        return "house rules" if self.profile.house_rules else ""

    @property
    def house_credit(self) -> str:
        """The sentence that names those rules in its foot."""
        return f"House rules: {self.profile.house_rules}." if self.profile.house_rules else ""

    @property
    def warnings(self) -> tuple[str, ...]:
        """The values that are left out, then the profile's warnings."""
        return (*self.profile.errors, *self.profile.warnings)

    @property
    def notes(self) -> tuple[str, ...]:
        """The roster's notes, and what the unit's further cards have to say."""
        cues = (added.cue for added in self.profile.supplements.values() if isinstance(added, Profile))
        return (*self.profile.notes, *filter(None, cues))

    @property
    def bv(self) -> str | None:
        """What it counts for, with a plus if unknown equipment leaves that short."""
        return str(self.profile.worth) if self.profile.valuation else None

    @property
    def bv_label(self) -> str:
        """What sort of figure that is."""
        valuation = self.profile.valuation
        if self.profile.worth.is_given:
            return "BV, given"
        return "BV, adjusted" if valuation and valuation.adjusted != valuation.base else "BV"

    @property
    def verdict(self) -> str:
        """Damaged, Crippled or Destroyed. Empty for a unit that is fit."""
        state = self.profile.condition.state
        return "" if state is State.FIT else state.capitalize()

    @property
    def verdict_details(self) -> str:
        """What follows the verdict: why, what it does in play, and what the unit is worth now."""
        condition = self.profile.condition
        sentences = [condition.details]
        if condition.effects:
            sentences.append(f"In play: {'; '.join(condition.effects)}")
        if (left := self.profile.worth.worn) is not None:
            sentences.append(f"BV now {left:,}")
        return " ".join(f"{sentence}." for sentence in sentences if sentence)
