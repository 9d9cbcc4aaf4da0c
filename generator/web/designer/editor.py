"""All that the editor shows of one entry, which is also all that a request may change."""

from functools import cached_property
from typing import Any, Self

from generator.model.design import Design
from generator.model.house import HouseRules
from generator.model.roster import Force, RosterEntry
from generator.pipeline.customising.controls import Control, ControlSection, RecordList
from generator.pipeline.customising.editable import EditableDesign
from generator.pipeline.customising.form import EditorPanel, form_for
from generator.pipeline.customising.workshop import Workshop
from generator.pipeline.library.entries import format_value
from generator.pipeline.library.support import support_for
from generator.rules.profile import Profile
from generator.web.work.state import AppState
from generator.web.work.tree import Node
from generator.web.work.workspace import Workspace


class DesignEditor:
    """The editor of one entry's design, laid out by the form of its game."""

    def __init__(
        self, entry: RosterEntry, editable: EditableDesign[Any], workshop: Workshop, house: HouseRules
    ) -> None:
        self.entry, self.editable, self.workshop, self.house = entry, editable, workshop, house
        self.design: Design = editable.design
        self.form = form_for(self.design.kind)

    @classmethod
    def open(cls, state: AppState, work: Workspace, node: Node) -> Self | None:
        """Open the editor of a unit whose design can be found."""
        if node.sort != "unit" or isinstance(node.item, Force):
            return None
        workshop = Workshop(state.uploads(work), state.library(work), _find_catalogue(node))
        editable = workshop.open(node.item)
        return cls(node.item, editable, workshop, state.house) if editable else None

    @cached_property
    def original(self) -> Design | None:
        """The design that was customised, if it was and can still be found."""
        return self.workshop.open_original(self.entry)

    @cached_property
    def sections(self) -> list[ControlSection]:
        """The fields, under their headings."""
        return self.form.list_sections(self.editable)

    @cached_property
    def record_lists(self) -> list[RecordList]:
        """The lists whose items have fields."""
        return self.form.list_record_lists(self.editable)

    def list_panels(self, profile: Profile | None) -> list[EditorPanel]:
        """List the game's own panels, for the entry whose card has this profile."""
        return self.form.list_panels(self.editable, profile, self.house)

    def find_control(self, key: str, profile: Profile | None) -> Control | None:
        """Find the field that a request names."""
        controls = [control for section in self.sections for control in section.controls]
        for records in self.record_lists:
            controls += [control for row in records.rows for control in row.controls]
        for panel in self.list_panels(profile):
            controls += panel.list_controls()
        return next((control for control in controls if control.key == key), None)


def describe_value(design: Design | None) -> str:
    """Write what a design is worth, in a game that works that out."""
    return format_value(*support_for(design.kind).value_design(design)) if design else ""


def _find_catalogue(node: Node | None) -> str:
    """Give the catalogue that an entry has, or takes from what holds it."""
    if node is None:
        return ""
    return node.item.catalogue or _find_catalogue(node.parent)
