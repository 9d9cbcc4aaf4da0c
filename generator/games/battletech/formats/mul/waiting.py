"""An entity's state as text under `damage.mul`, where a saved roster keeps it until its design is found."""

from dataclasses import replace
from typing import NamedTuple
from xml.etree import ElementTree

from generator.formats import xml
from generator.games.battletech.formats.mul.record import EntityState
from generator.games.battletech.game import WAITING
from generator.model.damage import Damage
from generator.model.design import Design
from generator.model.errors import CardwrightError
from generator.model.roster import RosterEntry

# The roster has its own keys for these.
NOT_STATE = frozenset({"pilot", "crew", "force", "game", "conveyance", "construction_data"})
MEKBAY = "mekbay"


class WaitingState(NamedTuple):
    """An entity's state as a saved roster keeps it, under `damage.mul`. It is an `ImportedState`."""

    written: Damage

    def applied_to(self, entry: RosterEntry, design: Design) -> RosterEntry:
        """Give the entry with the entity's state, and with any other keys of its `damage` on top."""
        marks = dict(self.written.marks)
        try:
            entity = xml.parse_text(str(marks.pop(WAITING)), entry.place.file)
        except CardwrightError:
            cause = f'The "{WAITING}" under this unit\'s damage cannot be read.'
            raise CardwrightError(cause, "Take it out, or save the roster again.", entry.place) from None
        entry = EntityState(entity, (), entity.get("from") == MEKBAY).applied_to(entry, design)
        assert isinstance(entry.damage, Damage)
        return replace(entry, damage=_merge_damage(entry.damage, replace(self.written, marks=marks)))

    def as_damage(self) -> Damage:
        """Give the `damage` as the roster has it."""
        return self.written


def to_waiting(state: EntityState) -> Damage:
    """Give the `damage` that keeps an entity's state."""
    entity = ElementTree.Element("entity", {"from": MEKBAY} if state.from_mekbay else {})
    entity.extend(_copy_element(child) for child in state.entity.children if child.tag not in NOT_STATE)
    marks = {WAITING: ElementTree.tostring(entity, encoding="unicode")} if len(entity) else {}
    return Damage(marks=marks, notes=state.notes)


def _copy_element(element: xml.Element) -> ElementTree.Element:
    copy = ElementTree.Element(element.tag, dict(element.attributes))
    copy.text = " ".join(element.text.split())
    copy.extend(map(_copy_element, element.children))
    return copy


def _merge_damage(below: Damage, above: Damage) -> Damage:
    """Join two records of damage. Where both give a figure, that of `above` counts."""
    return Damage(
        marks={**below.marks, **above.marks},
        armor_left={**below.armor_left, **above.armor_left},
        structure_left={**below.structure_left, **above.structure_left},
        criticals={**below.criticals, **above.criticals},
        left={**below.left, **above.left},
        weapons=(*below.weapons, *above.weapons),
        empty_bins=(*below.empty_bins, *above.empty_bins),
        other=(*below.other, *above.other),
        notes=(*above.notes, *below.notes),
    )
