"""Damage, as it is gathered from an entity's elements."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from generator.formats import numbers
from generator.formats.xml import Element
from generator.model import limits
from generator.model.damage import Damage, LostWeapon
from generator.model.errors import CardwrightError


class DamageBuilder:
    """The parts of a `Damage`, to be filled in."""

    def __init__(self, notes: Iterable[str]) -> None:
        self.armor: dict[str, int] = {}
        self.structure: dict[str, int] = {}
        self.criticals: Counter[str] = Counter()
        self.left: dict[str, int] = {}
        # By their index among the design's mounts.
        self.weapons: dict[int, LostWeapon] = {}
        self.empty_bins: dict[int, LostWeapon] = {}
        # Rounds left, by their keys under `ammunition`.
        self.ammunition: dict[tuple[str, ...], int] = {}
        # Lost doors, by their kind of bay.
        self.doors: Counter[str] = Counter()
        # No damage, but found along with it: the entry's `munitions`.
        self.munitions: dict[str, tuple[str, ...]] = {}
        self.other: list[str] = []
        self.notes = list(notes)
        # The locations in the file that the design lacks.
        self.unplaced: list[str] = []

    def read_figure(self, element: Element, attribute: str = "") -> int | None:
        """Read an attribute's figure, or the element's own, without any fraction."""
        amount = self.read_amount(element, attribute)
        return None if amount is None else int(amount)

    def read_amount(self, element: Element, attribute: str = "") -> Fraction | None:
        """Read an attribute's number, or the element's own. One that makes no sense becomes a note."""
        text = element.get(attribute) if attribute else element.text
        if text.lower() in ("", "n/a"):
            return None
        if text.lower() == "destroyed":
            return Fraction(0)
        try:
            return numbers.read_decimal(text, attribute, element.place)
        except CardwrightError:
            self.notes.append(
                f'Not understood in the roster: {element.tag} {attribute or "of"} "{text[:40]}"'
            )
            return None

    def warnings(self) -> list[str]:
        """Warn of damage that could not be marked."""
        if not self.unplaced:
            return []
        names = ", ".join(dict.fromkeys(self.unplaced))[: limits.NAME_LENGTH]
        return [f"The roster records damage to location {names}, which this design lacks, so it is left out."]

    def build(self) -> Damage:
        """Give all that was gathered."""
        marks: dict[str, Any] = {}
        for (*bay, last_key), rounds in self.ammunition.items():
            holder = marks
            for key in ("ammunition", *bay):
                holder = holder.setdefault(key, {})
            holder[last_key] = str(rounds)
        if self.doors:
            marks["doors"] = {kind: str(lost) for kind, lost in self.doors.items()}
        return Damage(
            marks=marks,
            armor_left=self.armor,
            structure_left=self.structure,
            criticals={system: min(hits, limits.FIGURE) for system, hits in (+self.criticals).items()},
            left=self.left,
            weapons=tuple(lost for _, lost in sorted(self.weapons.items())),
            empty_bins=tuple(empty for _, empty in sorted(self.empty_bins.items())),
            other=_limit_notes(self.other),
            notes=_limit_notes(self.notes),
        )


def _limit_notes(texts: list[str]) -> tuple[str, ...]:
    """Give the notes without repeats, cut to the limits on their length and their number."""
    notes = list(dict.fromkeys(text[: limits.NOTE_LENGTH] for text in texts))
    if len(notes) <= limits.NOTES:
        return tuple(notes)
    kept = notes[: limits.NOTES - 1]
    return (*kept, f"{len(notes) - len(kept):,} more notes are left out")
