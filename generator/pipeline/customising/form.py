"""What a game may add to the design editor: its labels, sections, lists, panels and actions."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Generic, NamedTuple

from generator.formats.yaml.writer import to_yaml
from generator.games.registry import GAMES, game_of
from generator.model.errors import CardwrightError, KeyPath, Problem
from generator.model.house import HouseRules
from generator.model.kinds import Kind
from generator.model.messages import MessageCode
from generator.model.nested import put, value_at
from generator.model.roster import RosterEntry
from generator.pipeline.customising.controls import (
    Control,
    ControlSection,
    EditorLabels,
    RecordList,
    build_control,
    offer_choices,
)
from generator.pipeline.customising.editable import D, DesignData, EditableDesign
from generator.rules.profile import Profile

# The keys that stand at the top of the editor, under no heading.
NAME_KEYS = ("name", "model", "points")
# The title of the folded section that has the keys which a game places in none of its own.
MORE = "More"
# The title of the one section of a game that has none of its own.
FIGURES = "Figures"
# The note for a cross on something that a refit removed.
LEFT_OVER = "These were crossed off before its refit: {}."
# The cause and the remedy for a request that names something which the design does not have.
OUTDATED = (
    "The design had changed since this page showed it.",
    "The page now shows it as it is, so make your change again.",
)


class ActionRequest(NamedTuple, Generic[D]):
    """One use of a control of the editor, and the entry that it is to change."""

    # The action's name under `do`, and whatever else the control sent.
    sent: Mapping[str, str]
    entry: RosterEntry
    editable: EditableDesign[D]
    # None if the entry has no card.
    profile: Profile | None
    house: HouseRules
    # Gives the entry with a design of these keys.
    customise: Callable[[DesignData], RosterEntry]

    def read_index(self, name: str, items: Sequence[object]) -> int:
        """Read what was sent under `name` as the index of one of these items."""
        if self.sent.get(name, "") not in map(str, range(len(items))):
            raise CardwrightError(*OUTDATED)
        return int(self.sent[name])


class EditorPanel:
    """A part of the editor that a game lays out itself."""

    # The name of the Jinja template that shows it, and that sees it as `panel`.
    template: str

    def list_controls(self) -> list[Control]:
        """List the panel's fields, so that a request can set them."""
        return []


class DesignForm(Generic[D]):
    """Says how a game's designs are edited. A game overrides what it needs.

    This one gives a field for each plain key of a design's schema.
    """

    labels = EditorLabels()
    # The editor's own wordings of the messages that the game's schemas give.
    wordings: Mapping[MessageCode, str] = {}
    # The keys that stand under each heading. A kind of design shows those that its schema has.
    sections: Mapping[str, Sequence[str]] = {}
    # Keys that would make it another sort of unit, or are not the player's to set.
    hidden_keys: Sequence[str] = ()
    # By a key: those that are cleared when it changes, as they were only right for its old value.
    dependent_keys: Mapping[str, Sequence[str]] = {}
    # Keys that are true of the published design alone, and that a customised one loses.
    uninherited_keys: Sequence[str] = ()
    # What to do with a design of a kind that has no YAML form.
    no_yaml_remedy = "Edit it in the program that made it."

    # The folder with the `templates/` of its panels, and their `static/` style sheets and scripts.
    # Every game's files are served together, so each needs a name of its own.
    panel_folder: Path | None = None
    # By name, what each button of its panels does. An action gives the changed entry, or raises why not.
    actions: Mapping[str, Callable[[ActionRequest[D]], RosterEntry]] = {}
    # The keys that its panels keep in the page's address until the editor is closed.
    address_keys: Sequence[str] = ()
    # Those that are kept only until the next change, each with the place where a refusal spares it.
    selection_keys: Mapping[str, str] = {}

    # Opening a design.

    def spell_out(self, editable: EditableDesign[D], checked: Any) -> DesignData:
        """Give the design's keys without any shorthand. `checked` is what its schema makes of them."""
        return editable.data

    def keep_asked_name(self, editable: EditableDesign[D], name: str) -> EditableDesign[D]:
        """Give the design under the one of its names by which a roster asks for it."""
        return editable

    # What the editor shows.

    def list_sections(self, editable: EditableDesign[D]) -> list[ControlSection]:
        """List the sections that a design has fields for. The first has its names, and no title."""
        own_keys = editable.schema.model_fields
        layout = {"": NAME_KEYS, **self.sections}
        taken = {"kind", *self.hidden_keys}.union(*layout.values())
        layout[MORE if self.sections else FIGURES] = [key for key in own_keys if key not in taken]
        sections = []
        for title, keys in layout.items():
            controls = []
            for key in keys:
                if key in own_keys:
                    controls += self.list_controls(editable, key)
            if controls or not title:
                sections.append(ControlSection(title, controls, is_folded=title == MORE))
        return sections

    def list_controls(self, editable: EditableDesign[D], key: str) -> list[Control]:
        """List the fields for one key of the design: one if its value is plain, and otherwise none."""
        control = build_control(editable.schema, (key,), editable.data, self.labels)
        if control is None:
            return []
        choices = self.list_choices(editable, key)
        return [offer_choices(control, choices) if choices else control]

    def list_choices(self, editable: EditableDesign[D], key: str) -> Mapping[str, str]:
        """Give the values, with their labels, of a key that the schema checks without listing them."""
        return {}

    def list_record_lists(self, editable: EditableDesign[D]) -> list[RecordList]:
        """Give the design's lists whose items can be added, changed and removed."""
        return []

    def list_panels(
        self, editable: EditableDesign[D], profile: Profile | None, house: HouseRules
    ) -> list[EditorPanel]:
        """List the game's own panels for a design, which stand below the sections."""
        return []

    # Changing a design.

    def set_value(self, editable: EditableDesign[D], path: KeyPath, value: str | None) -> DesignData:
        """Give the design's keys with one value changed. None takes it out."""
        data = put(editable.data, path, value)
        if value != value_at(editable.data, *path):
            for key in self.dependent_keys.get(str(path[0]), ()):
                data = put(data, (key,), None)
        return data

    def check_change(self, request: ActionRequest[D], after: Profile) -> list[Problem]:
        """List any reasons to refuse a change, although the unit still has a card after it."""
        return []

    def follow_refit(
        self, entry: RosterEntry, before: Profile, after: Profile, house: HouseRules
    ) -> RosterEntry:
        """Give a refitted entry whose own keys name the same parts as before, and none that is gone."""
        return entry

    def choose_name_key(self, data: DesignData) -> str:
        """Choose the key that is marked when a customised design has the name of a published one."""
        return "model" if "model" in data else "name"

    def name_numbered_marks(self, profile: Profile) -> dict[str, str]:
        """By its key, name each markable whose damage is recorded under a number that a refit may change."""
        return {}

    # Writing a design's file.

    def write_copy(self, design: D) -> str:
        """Write a design from another program's file as our YAML, as its game describes it."""
        describe = game_of(design.kind).describe_design
        assert describe is not None
        return to_yaml(describe(design))

    def list_copy_warnings(self, design: D) -> list[str]:
        """List the ways in which that copy differs from the design."""
        return []

    def write_edited(self, editable: EditableDesign[D], entry: RosterEntry) -> str:
        """Write the design of an entry, as it stands in the editor, as a YAML file."""
        return to_yaml(editable.data)


def form_for(kind: Kind) -> DesignForm[Any]:
    """Give the form of the game that has a kind of unit."""
    return _make_form(game_of(kind).design_form or DesignForm)


def list_forms() -> list[DesignForm[Any]]:
    """List the forms of the games that have their own."""
    return [_make_form(game.design_form) for game in GAMES if game.design_form]


@cache
def _make_form(make: Callable[[], DesignForm[Any]]) -> DesignForm[Any]:
    return make()
