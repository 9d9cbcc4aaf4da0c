"""All that the editor shows of one entry, which is also all that a request may change."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from generator.games.battletech.battle_value import design_value
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.model.equipment import Item, Weapon
from generator.games.battletech.override.guns import Gun, list_guns
from generator.games.battletech.override.munitions import takes_special_ammunition
from generator.games.battletech.override.tables import constants, tables_for
from generator.model.design import Design
from generator.model.roster import Force, RosterEntry
from generator.model.text import capitalize_first, humanize, join_counts
from generator.model.unit import WeaponGroup
from generator.pipeline.customising import groups
from generator.pipeline.customising.catalogue import search_items
from generator.pipeline.customising.editable import EditableDesign
from generator.pipeline.customising.fittings import MountPoint
from generator.pipeline.customising.workshop import Workshop, revert
from generator.pipeline.library.entries import format_value
from generator.rules.profile import Profile
from generator.web.designer.controls import Control
from generator.web.designer.lines import ItemRow, describe_item, list_lines, list_sites
from generator.web.designer.records import RecordList, list_records
from generator.web.designer.sections import ControlSection, list_sections
from generator.web.designer.wording import label_of
from generator.web.work.state import AppState
from generator.web.work.tree import Node
from generator.web.work.workspace import Workspace

MOST_FOUND = 40
MOST_UNFOLDED = 30


class ChosenGroup(NamedTuple):
    """A weapon group that the player chose, with the special ammunition that it could take."""

    names: str
    ammunition: str
    choices: dict[str, str]


class DesignEditor:
    """The editor of one entry, whose design is `editable`."""

    def __init__(
        self, state: AppState, entry: RosterEntry, workshop: Workshop, editable: EditableDesign
    ) -> None:
        self.entry, self.workshop, self.editable = entry, workshop, editable
        self.design, self._house = editable.design, state.house

    @classmethod
    def open(cls, state: AppState, work: Workspace, node: Node) -> "DesignEditor | None":
        """Open the editor of a unit whose design can be found."""
        if node.sort != "unit" or isinstance(node.item, Force):
            return None
        workshop = Workshop(state.uploads(work), state.library(work), _find_catalogue(node))
        editable = workshop.open(node.item)
        return cls(state, node.item, workshop, editable) if editable else None

    @cached_property
    def original(self) -> Design | None:
        """The design that was customised, if it was and can still be found."""
        editable = self.workshop.open(revert(self.entry)) if self.entry.original is not None else None
        return editable.design if editable else None

    @cached_property
    def sections(self) -> list[ControlSection]:
        """The fields, under their headings."""
        return list_sections(self.editable)

    @cached_property
    def records(self) -> list[RecordList]:
        """The lists whose items have fields."""
        return list_records(self.editable)

    @cached_property
    def lines(self) -> list[ItemRow]:
        """The weapons and equipment."""
        return list_lines(self.editable)

    @cached_property
    def sites(self) -> dict[str, tuple[str, MountPoint]]:
        """Where an item can be added."""
        return list_sites(self.editable)

    @property
    def usual_site(self) -> str:
        """Where an item is added until the player chooses: beside the first weapon."""
        armed = (line.fitting.location for line in self.lines if isinstance(line.fitting.item, Weapon))
        return next(armed, "")

    @property
    def is_large(self) -> bool:
        """Whether it has so many lines that its locations start folded."""
        return len(self.lines) > MOST_UNFOLDED

    def by_location(self) -> Iterator[tuple[str, str, list[ItemRow]]]:
        """Give each location that has lines, with its label and those lines."""
        for location, here in groupby(self.lines, key=lambda line: line.fitting.location):
            yield location, capitalize_first(humanize(location)), list(here)

    def find_control(self, key: str) -> Control | None:
        """Find the field that a request names."""
        fields = [control for section in self.sections for control in section.controls]
        fields += [control for records in self.records for row in records.rows for control in row.controls]
        fields += [control for line in self.lines for control in (line.number, *line.amounts)]
        return next((control for control in fields if control.key == key), None)

    def search(self, text: str) -> list[tuple[Item, str]]:
        """Give the first of the items that a search finds, each with its figures."""
        found = search_items(self.design, text) if isinstance(self.design, BattleTech) else []
        return [(item, describe_item(item)) for item in found[:MOST_FOUND]]

    def group_weapons(self, profile: Profile | None) -> tuple[list[ChosenGroup], list[Gun]]:
        """Give the chosen groups, and the weapons that could make another on this card."""
        if profile is None or not isinstance(self.design, BattleTech):
            return [], []
        chosen = profile.unit.groups
        has_groups = profile.rules == "override" and self.design.kind is not BattleTechKind.DROPSHIP
        guns = list_guns(self.design, tables_for(self._house)) if has_groups else []
        assigned, free = groups.assign_guns(chosen, guns, self.design)
        return list(map(_describe_group, chosen, assigned)), free


def describe_value(design: Design | None) -> str:
    """Write a BattleTech design's Battle Value."""
    if not isinstance(design, BattleTech):
        return ""
    value = design_value(design)
    return format_value(value.bv, bool(value.unknown))


def _describe_group(group: WeaponGroup, guns: list[Gun]) -> ChosenGroup:
    choices = {}
    if group.ammunition or (guns and all(map(takes_special_ammunition, guns))):
        choices = {"": "Standard"} | {key: label_of(key) for key in constants()["special_ammunition"]}
    names = join_counts(Counter(f"{gun.profile.name} ({gun.label})" for gun in guns).items())
    return ChosenGroup(names, group.ammunition, choices)


def _find_catalogue(node: Node | None) -> str:
    """Give the catalogue that an entry has, or takes from what holds it."""
    return (node.item.catalogue or _find_catalogue(node.parent)) if node else ""
