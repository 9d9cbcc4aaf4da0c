"""What the template of a loadout card sees."""

from typing import NamedTuple

from generator.games.battletech.missiles.entries import Rack, StoreEntry, describe_store
from generator.games.battletech.missiles.odds import TABLED_NUMBERS
from generator.games.battletech.missiles.profile import Carried, Loadout, ThrustStep
from generator.model.text import format_number, join_with_dots, within_sentence
from generator.rules.condition import FIRED
from generator.rules.profile import Profile
from generator.rules.view import CardView

BLANK = "____"


class Readout(NamedTuple):
    """What a `readouts` block takes for one panel. In its note, `; ` breaks the line."""

    label: str
    value: str
    note: str = ""
    outlined: bool = False
    alarming: bool = False


class LoadoutView(CardView[Loadout]):
    """The view of a loadout card."""

    odds_heads = TABLED_NUMBERS

    @property
    def verdict(self) -> str:
        """The craft's own card gives it."""
        return ""

    @property
    def armed(self) -> bool:
        """Whether any store has target numbers."""
        return any(row.bands for row in self.profile.carried)

    @property
    def state(self) -> str:
        """What the craft's own card records."""
        condition = self.profile.condition
        in_bay = "in bay" if self.profile.unit.status == "in_bay" else ""
        return join_with_dots([in_bay, within_sentence(condition.summary), *condition.effects])

    @property
    def loading(self) -> str:
        """The slots, the load and the cost. A card that is filled in by hand has blanks."""
        profile = self.profile
        used, load, cost = map(format_number, (profile.slots_used, profile.load, profile.cost))
        if not profile.counts:
            used, load, cost = BLANK, BLANK, BLANK * 2
        unpriced = any(not row.cost for row in profile.carried)
        return join_with_dots(
            [
                f"Load {load} of {profile.capacity}",
                f"slots {used} of {profile.slots}" if profile.slots else "",
                f"{cost} C-bills{' without bombs' if unpriced else ''}"
                if profile.cost or not profile.counts
                else "",
            ]
        )

    @property
    def thrusts(self) -> list[Readout]:
        """The thrust at each load, with that of the present load outlined."""
        profile = self.profile
        if profile.thrust_by_load:
            return [self._readout(step, _describe_loads(step)) for step in profile.thrust_by_load]
        figures = profile.thrust, profile.max_thrust, profile.ground_thrust, profile.tmm
        return [self._readout(ThrustStep(0, profile.capacity, *figures), "Any load")]

    def _readout(self, step: ThrustStep, label: str) -> Readout:
        notes = [] if step.tmm is None else [f"TMM {step.tmm}"]
        if step.ground_thrust not in (None, step.safe):
            notes.append(f"card thrust {step.ground_thrust}")
        is_now = bool(self.profile.counts) and step.least_load <= self.profile.load <= step.most_load
        return Readout(label, f"{step.safe} / {step.maximum}", "; ".join(notes), is_now, not step.safe)

    @property
    def launch_hint(self) -> str:
        """The heat of a launch on the craft's own scale, and how to load a blank card."""
        heat = self.profile.override_heat
        return join_with_dots(
            [
                "" if self.profile.counts else "circle a box for each store loaded",
                "" if heat is None else f"{heat} heat a missile",
                "damage is in pips" if self.armed else "",
            ]
        )

    def entry_of(self, row: Carried) -> StoreEntry:
        """Give one sort of store as the card prints it."""
        rack = Rack("", self.key_of(row), row.boxes, self.fired(row))
        return describe_store(row, [rack], with_gunnery=True, strikes=True)

    def key_of(self, row: Carried) -> str:
        """Give the key of a store's boxes. On a card that is filled in by hand, they stand for `stores`."""
        return f"{FIRED if self.profile.counts else 'stores'}.{row.store}"

    def fired(self, row: Carried) -> int:
        """Count those of a store's boxes that are crossed off."""
        return self.profile.condition.crossed(self.key_of(row))


def _describe_loads(step: ThrustStep) -> str:
    return f"Load {step.loads}" if step.most_load else "Empty"


def view_of(profile: Profile) -> LoadoutView:
    """Give the view of one of this ruleset's profiles."""
    assert isinstance(profile, Loadout)
    return LoadoutView(profile)
