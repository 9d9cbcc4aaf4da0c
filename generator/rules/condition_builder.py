"""Building a unit's `Condition`: the part of the work that is the same in every ruleset."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from generator.model.damage import LostWeapon
from generator.model.design import Design
from generator.model.errors import KeyPath
from generator.model.text import humanize, pluralize, within_sentence
from generator.model.unit import Unit
from generator.rules.condition import CREW, Condition, Markable, Notation, State, squadron_losses, weapon_key
from generator.rules.mark_sheet import MarkSheet
from generator.rules.rejected_values import RejectedValues

# A word of this many letters may be two slips of the finger away from the one that was meant.
LONG_WORD = 8


class ConditionBuilder(MarkSheet):
    """A ruleset adds its card's markables, crosses them off, says what it makes of them, and builds."""

    def __init__(self, unit: Unit[Design], rejections: RejectedValues | None = None) -> None:
        super().__init__(unit, rejections or RejectedValues(unit))
        self.highlights: list[str] = []
        self.effects: list[str] = []
        self._shares: list[str] = []
        self._unboxed: dict[str, bool] = {}
        self._reasons: dict[State, str] = {}

    def crossed(self, key: str) -> int:
        """Count what is crossed off under a key, which this card need not have."""
        return self.marks[key].crossed if key in self.marks else 0

    def gone(self, key: str) -> bool:
        """Tell whether all is crossed off under a key, which this card need not have."""
        return key in self.marks and self.marks[key].gone

    def add_ticks(self, group: str, labels: Mapping[str, str]) -> None:
        """Add boxes that a roster lists by name, and that mean no harm."""
        for name, label in labels.items():
            self.add(Markable(f"{group}.{name}", label, 1, notation=Notation.LISTED, harmful=False))

    def add_critical(self, system: str, label: str, boxes: int, *, harmful: bool = True) -> None:
        """Add boxes that a roster counts under `criticals`."""
        hits, source = self.unit.damage.criticals.get(system, 0), ("damage", "criticals", system)
        self.add(
            Markable(f"criticals.{system}", label, boxes, harmful=harmful, native=hits, sources=(source,))
        )
        if hits > boxes:
            self.say(f"{humanize(system)} × {hits}")

    def add_weapons(
        self, weapons: Sequence[LostWeapon], is_meant: Callable[[LostWeapon, LostWeapon], bool], names: str
    ) -> None:
        """Add weapons that can be struck out. One that the roster lists is the first whole match.

        `is_meant` is given the roster's item and a weapon. `names` lists the weapons, for a slip.
        """
        listed: dict[int, KeyPath] = {}
        for position, lost in enumerate(self.unit.damage.weapons):
            whole = (i for i, weapon in enumerate(weapons) if i not in listed and is_meant(lost, weapon))
            if (found := next(whole, None)) is None:
                self.rejections.no_such_weapon(position, names)
            else:
                listed[found] = ("damage", "weapons", position)
        for index, weapon in enumerate(weapons):
            sources = (listed[index],) if index in listed else ()
            mark = Markable(weapon_key(index), weapon.name, 1, notation=Notation.WEAPON, weapon=weapon)
            self.add(mark._replace(native=len(sources), sources=sources))

    def say(self, text: str, *, harmful: bool = True) -> None:
        """Record in words what has no box."""
        self._unboxed[text] = harmful

    def say_criticals(self, hits: Mapping[str, int], known: Collection[str]) -> None:
        """Word critical hits that have no boxes. A near miss of a `known` system is a slip instead."""
        for system, count in hits.items():
            if count and system not in known and (meant := _nearly(system, known)):
                cause = f'There is no critical hit "{system}".'
                self.rejections.add(cause, f'Did you mean "{meant}"?', "damage", "criticals", system)
            elif count:
                self.say(f"{humanize(system)} × {count}")

    def say_native_damage(self, placed: Collection[str] = (), known: Collection[str] = ()) -> None:
        """Word what the roster gives in native terms, but for the `placed` keys of `damage`.

        `known` are the systems that `add_critical` has given boxes.
        """
        damage = self.unit.damage
        self.say_wounds()
        self.say_criticals(
            {name: hits for name, hits in damage.criticals.items() if name not in known}, known
        )
        for what, left in (("armor", damage.armor_left), ("structure", damage.structure_left)):
            if f"{what}_left" not in placed:
                self.say_left(left, what)
        self.say_left(damage.left)
        if "weapons" not in placed:
            for weapon in damage.weapons:
                self.say(f"{weapon.name or 'a weapon'} destroyed")

    def say_wounds(self) -> None:
        """Word the pilot's wounds, on a card that has no boxes for them."""
        if self.unit.pilot.hits:
            self.say(f"crew hits × {self.unit.pilot.hits}")

    def say_left(self, left: Mapping[str, int], what: str = "") -> None:
        """Word native points left, on a card that has no use for them."""
        for name, amount in left.items():
            self.say(f"{humanize(name)} {what}".strip() + f" down to {amount}", harmful=name != "fuel")

    def highlight_hits(self, keys: Iterable[str]) -> None:
        """Name those of these tracks that have been hit."""
        for mark in (self.marks[key] for key in keys if self.crossed(key)):
            system = within_sentence(mark.label)
            if mark.key == CREW:
                self.highlights.append(pluralize(mark.crossed, "wound"))
            else:
                self.highlights.append(f"{system} hit" + (f" × {mark.crossed}" if mark.crossed > 1 else ""))

    def highlight_share(self, what: str, keys: Iterable[str]) -> None:
        """Say how much of these is left, which is never rounded to all or to nothing."""
        marks = [self.marks[key] for key in keys]
        whole, left = sum(mark.size for mark in marks), sum(mark.left for mark in marks)
        if left < whole:
            self._shares.append(f"{what} {max(100 * left // whole, bool(left))}%")

    def cripple(self, reason: str) -> None:
        """Give a verdict. The first reason stands."""
        self._reasons.setdefault(State.CRIPPLED, reason)

    def destroy(self, reason: str) -> None:
        """Give a verdict, which wins over any other. The first reason stands."""
        self._reasons.setdefault(State.DESTROYED, reason)

    def build(self, members: Sequence[Condition] = ()) -> Condition:
        """Give the condition. A squadron gives those of its `members`."""
        for text in self.unit.damage.other:
            self.say(text)
        if self.unit.status == "destroyed":
            self.destroy("recorded as lost")
        if members and all(member.is_destroyed for member in members):
            self.destroy(f"no {self.unit.design.kind.members_key} left")
        harm_in_words = [text for text, harmful in self._unboxed.items() if harmful]
        highlights = (*squadron_losses(members), *self.highlights, *harm_in_words)
        state = self._state(harmed=bool(highlights))
        return Condition(
            state=state,
            reason=self._reasons.get(state, ""),
            highlights=highlights,
            shares=tuple(self._shares),
            effects=() if state is State.DESTROYED else tuple(self.effects),
            marks=self.marks,
            unboxed=tuple(self._unboxed),
            read=tuple(self.read),
            stray_items=self.stray_items,
            members=tuple(members),
            members_key=self.unit.design.kind.members_key if members else "",
        )

    def _state(self, harmed: bool) -> State:
        for state in (State.DESTROYED, State.CRIPPLED):
            if state in self._reasons:
                return state
        if harmed or any(mark.crossed and mark.harmful for mark in self.marks.values()):
            return State.DAMAGED
        return State.FIT


def _nearly(word: str, known: Collection[str]) -> str | None:
    """Find the known word that this one is a slip of the finger away from."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    most_edits = 2 if len(word) >= LONG_WORD else 1
    found = process.extractOne(word, list(known), scorer=OSA.distance, score_cutoff=most_edits)
    return found[0] if found else None
