"""Arranges a loadout for the templates of its card. A squadron's sheet prints its stores in the same way."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.battletech.missiles.attack import TABLED_NUMBERS
from generator.games.battletech.missiles.profile import CarriedStore, LoadoutProfile, RuleText, ThrustStep
from generator.games.battletech.missiles.wording import (
    FOOTNOTE,
    TARGET_LABELS,
    describe_launch,
    describe_load,
)
from generator.model.text import (
    format_number,
    format_signed,
    join_with_dots,
    within_sentence,
)
from generator.rules.condition import FIRED
from generator.rules.profile import Profile
from generator.rules.view import CardView

NO_SHOT = "–"
BLANK = "____"


class StoreBoxes(NamedTuple):
    """The boxes of one craft's stores of one sort."""

    label: str
    key: str
    boxes: int
    crossed: int


class StoreEntry(NamedTuple):
    """One sort of store, as a `bands` block takes it."""

    name: str
    hint: str
    racks: Sequence[StoreBoxes]
    # The hexes of each band, and the numbers against each sort of target. Each list starts with its label.
    heads: list[str]
    lines: list[list[str]]
    damage: int | None
    native: str
    rules: list[RuleText]


class Readout(NamedTuple):
    """One panel of a `readouts` block. In its note, `; ` breaks the line."""

    label: str
    value: str
    note: str = ""
    outlined: bool = False
    alarming: bool = False


class LoadoutView(CardView[LoadoutProfile]):
    """The view of a loadout card."""

    odds_heads = TABLED_NUMBERS

    @property
    def verdict(self) -> str:
        """No verdict, since the craft's own card gives it."""
        return ""

    @property
    def armed(self) -> bool:
        """Whether any store has target numbers."""
        return any(row.bands for row in self.profile.carried)

    @property
    def state(self) -> str:
        """The status and the damage that the craft's own card records."""
        condition = self.profile.condition
        in_bay = "in bay" if self.profile.unit.status == "in_bay" else ""
        return join_with_dots([in_bay, within_sentence(condition.summary), *condition.effects])

    @property
    def loading(self) -> str:
        """The load and the missile slots. A card that is filled in by hand has blanks."""
        profile = self.profile
        used, load = (profile.slots_used, profile.load) if profile.counts else (BLANK, BLANK)
        slots = f"missile slots {used} of {profile.slots}" if profile.slots else ""
        return join_with_dots([f"Load {load} of at most {profile.capacity}", slots])

    @property
    def footnote(self) -> str:
        """The note on our interpretations, if a step has its mark."""
        return FOOTNOTE if any(FOOTNOTE[0] in step.says for step in self.profile.sequence) else ""

    @property
    def back_rules(self) -> list[RuleText]:
        """What the load costs in thrust and in money, and the table's rulings."""
        profile = self.profile
        prices = [f"{row.name} {format_number(row.cost)}" for row in profile.carried if row.cost]
        total = f" Those aboard cost {format_number(profile.cost)} in all." if profile.cost else ""
        return [
            RuleText(
                "Load:", describe_load(profile.load, profile.capacity) if profile.thrust_by_load else ""
            ),
            RuleText("C-bills each:", f"{'; '.join(prices)}.{total}" if prices else ""),
            *(RuleText(f"{topic}:", text) for topic, text in profile.rulings.items()),
        ]

    @property
    def thrusts(self) -> list[Readout]:
        """The thrust at each load, with that of the present load outlined."""
        profile = self.profile
        if profile.thrust_by_load:
            return [self._build_readout(step, _describe_loads(step)) for step in profile.thrust_by_load]
        figures = profile.thrust, profile.max_thrust, profile.ground_thrust, profile.tmm
        return [self._build_readout(ThrustStep(0, profile.capacity, *figures), "Any load")]

    def _build_readout(self, step: ThrustStep, label: str) -> Readout:
        notes = [] if step.tmm is None else [f"TMM {step.tmm}"]
        if step.ground_thrust not in (None, step.safe):
            notes.append(f"Thrust {step.ground_thrust} on its card")
        is_now = bool(self.profile.counts) and step.least_load <= self.profile.load <= step.most_load
        return Readout(label, f"{step.safe} / {step.maximum}", "; ".join(notes), is_now, not step.safe)

    @property
    def launch_hint(self) -> str:
        """The heat of a launch on the craft's own scale, and how to load a blank card."""
        launch = describe_launch(self.profile.override_heat)
        return launch if self.profile.counts else f"Circle a box for each one loaded. {launch}"

    def entry_of(self, row: CarriedStore) -> StoreEntry:
        """Give one sort of store as the card prints it."""
        rack = StoreBoxes("", self.key_of(row), row.boxes, self.fired(row))
        return build_store_entry(row, [rack], with_gunnery=True, strikes=self.profile.tmm is not None)

    def key_of(self, row: CarriedStore) -> str:
        """Give the key of a store's boxes. On a card that is filled in by hand, they stand for `stores`."""
        return f"{FIRED if self.profile.counts else 'stores'}.{row.store}"

    def fired(self, row: CarriedStore) -> int:
        """Count those of a store's boxes that are crossed off."""
        return self.profile.condition.crossed(self.key_of(row))


def build_view(profile: Profile) -> LoadoutView:
    """Give the view of one of this ruleset's profiles."""
    assert isinstance(profile, LoadoutProfile)
    return LoadoutView(profile)


def build_store_entry(
    row: CarriedStore, racks: Sequence[StoreBoxes], *, with_gunnery: bool, strikes: bool
) -> StoreEntry:
    """Arrange one sort of store for a `bands` block. `strikes` adds the column for a ground strike.

    Without `with_gunnery`, the numbers leave out the pilot's skill and hits, since its carriers differ in
    those.
    """
    less = 0 if with_gunnery else (row.gunnery or 0) + row.for_hits
    finished = row.finished and (with_gunnery or row.gunnery is None)
    # Every missile lacks a shot at range 0, so that alone gets no column.
    bands = [band for band in row.bands if band.last]
    strikes = strikes and bool(bands)
    lines = []
    for index, target in enumerate(row.targets):
        numbers = [band.numbers[index] if band.numbers else None for band in bands]
        numbers += [row.strike[index]] if strikes else []
        cells = [NO_SHOT if n is None else _format_number(n - less, finished) for n in numbers]
        lines.append([_label_target(target) or ("You need" if finished else "Add"), *cells])
    rules = [RuleText("", row.restrictions)]
    if row.bands:
        rules.append(
            RuleText("", f"On a capital target, {row.override_damage} damage marks {row.capital_pips}.")
        )
    return StoreEntry(
        name=row.name,
        hint=join_with_dots([f"load {row.load} each", _describe_skill(row, finished, with_gunnery)]),
        racks=racks,
        heads=["Range in hexes", *(band.hexes for band in bands), *(["Ground"] if strikes else [])],
        lines=lines,
        damage=row.override_damage,
        native=f"top AV {row.damage} / {row.capital_damage}",
        rules=rules,
    )


def _format_number(number: int, finished: bool) -> str:
    """Write a target number as "7+" if it is `finished`, or else as a modifier to add to Gunnery."""
    return f"{number}+".replace("-", "−") if finished else format_signed(number)


def _label_target(target: str) -> str:
    return TARGET_LABELS.get(target, target)


def _describe_skill(row: CarriedStore, finished: bool, with_gunnery: bool) -> str:
    """Say whether a store's numbers include the pilot's Gunnery and hits."""
    if not (finished or with_gunnery):
        return "add to the pilot’s Gunnery and penalties"
    hits = f"+{row.for_hits} for damage" if row.for_hits else ""
    if not finished:
        return f"includes {hits}; add to Gunnery" if hits else "add to Gunnery"
    return "" if row.gunnery is None else f"includes Gunnery {row.gunnery} {hits}".strip()


def _describe_loads(step: ThrustStep) -> str:
    return f"Load {step.loads}" if step.most_load else "Empty"
