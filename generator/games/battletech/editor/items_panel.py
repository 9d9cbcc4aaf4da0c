"""The editor's panel of weapons and equipment: its rows, its search, and what its buttons do."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from string import ascii_uppercase
from typing import NamedTuple

from generator.games.battletech.editor import fittings
from generator.games.battletech.editor.fittings import AmmunitionOffer, FittedItem, MountPoint
from generator.games.battletech.editor.search import search_items
from generator.games.battletech.kinds import FIGHTERS, LANDERS, BattleTechKind
from generator.games.battletech.model.designs import BattleTech, Mech
from generator.games.battletech.model.equipment import Ammo, Item, Weapon, find
from generator.model import limits
from generator.model.errors import CardwrightError, KeyPath
from generator.model.nested import value_at
from generator.model.roster import RosterEntry
from generator.model.text import format_number, humanize, join_with_dots, pluralize
from generator.pipeline.customising.controls import (
    Control,
    join_path,
    label_keyword,
)
from generator.pipeline.customising.editable import (
    DesignData,
    EditableDesign,
)
from generator.pipeline.customising.form import OUTDATED, ActionRequest, EditorPanel

# What was searched for, and where it is to be added.
ADDRESS_KEYS = ("item", "site")
# By each key that gives ammunition: what it counts, and the most that it can be.
AMMUNITION_FIELDS = {"ammo": ("bins", limits.ITEMS), "shots": ("shots", limits.FIGURE)}
TECH_LABELS = {"IS": "Inner Sphere", "Clan": "Clan"}
SIDES_OF_CRAFT = ("left_wing", "right_wing", "left", "right")
MOST_FOUND = 40
MOST_UNFOLDED = 30


class ItemRow(NamedTuple):
    """One line of weapons or equipment, as the panel shows it."""

    fitting: FittedItem
    name: str
    detail: str
    number: Control
    # Its ammunition and its size.
    amounts: list[Control]
    # Ammunition to offer it, and whether it is ammunition that nothing fires.
    offer: AmmunitionOffer | None
    is_spare: bool
    # On a large craft, the name of its bay.
    bay: str

    @property
    def key(self) -> str:
        """The name by which a request refers to this row."""
        return join_path(self.fitting.path)


class ItemsPanel(EditorPanel):
    """Lists a design's weapons and equipment, and the places where one can be added."""

    template = "designer-items.html"

    def __init__(self, editable: EditableDesign[BattleTech]) -> None:
        self._design, self._fittings = editable.design, fittings.list_fittings(editable)
        self._bay_names = _name_bays(editable.data, self._fittings)

    @cached_property
    def rows(self) -> list[ItemRow]:
        """The weapons and equipment, by location."""
        return [self._build_row(fitting) for fitting in self._fittings]

    @cached_property
    def mount_points(self) -> dict[str, tuple[str, MountPoint]]:
        """Each place where an item can be added, with its label, by the name that a request has for it."""
        if self._design.kind is BattleTechKind.INFANTRY:
            return {key: (label_keyword(key), MountPoint(key)) for key in fittings.PLATOON_LISTS}
        points = {}
        for location in fittings.find_locations(self._design).names:
            points.update(self._list_mount_points(location))
        return points

    @property
    def usual_location(self) -> str:
        """Where an item is added until the player chooses: beside the first weapon."""
        return next((fitting.location for fitting in self._fittings if isinstance(fitting.item, Weapon)), "")

    @property
    def is_large(self) -> bool:
        """Whether the design has so many lines that its locations start folded."""
        return len(self._fittings) > MOST_UNFOLDED

    def group_by_location(self) -> Iterator[tuple[str, str, list[ItemRow]]]:
        """Give each location that has rows, with its label and those rows."""
        for location, rows in groupby(self.rows, key=lambda row: row.fitting.location):
            yield location, label_keyword(location), list(rows)

    def search(self, text: str) -> list[tuple[Item, str]]:
        """Give the first of the items that a search finds, each with its figures."""
        return [(item, _describe_item(item)) for item in search_items(self._design, text)[:MOST_FOUND]]

    def list_controls(self) -> list[Control]:
        """List the fields of every row."""
        return [control for row in self.rows for control in (row.number, *row.amounts)]

    def _build_row(self, fitting: FittedItem) -> ItemRow:
        name = fitting.item.name if fitting.item else fitting.keys["name"]
        path, count = (*fitting.path, "count"), fitting.keys.get("count", "1")
        return ItemRow(
            fitting,
            name,
            detail=_describe_fitting(fitting, self._design),
            number=Control(path, name, "whole", count, least=1, most=limits.ITEMS, required=True),
            amounts=_list_amount_controls(fitting),
            offer=fittings.offer_ammunition(fitting, self._fittings, self._design),
            is_spare=fittings.is_spare_ammunition(fitting, self._fittings),
            bay=self._bay_names.get(fitting.bay, ""),
        )

    def _list_mount_points(self, location: str) -> dict[str, tuple[str, MountPoint]]:
        """List the places in one location: facing forward, facing rear, and in each bay that it has."""
        design, place = self._design, label_keyword(location)
        opens_bay = design.kind in fittings.WITH_BAYS and location != "hull"
        label = f"{place}, new bay" if opens_bay else place
        points = {location: (label, MountPoint(location))}
        if isinstance(design, Mech) or (design.kind in (*FIGHTERS, *LANDERS) and location in SIDES_OF_CRAFT):
            points[f"{location}_rear"] = f"{label}, facing rear", MountPoint(location, rear=True)
        for fitting in self._fittings:
            if fitting.location == location and fitting.bay in self._bay_names:
                # A bay is known by its first item.
                label = f"{place}, {self._bay_names[fitting.bay]}: {fitting.keys['name']}"
                points.setdefault(join_path(fitting.bay), (label, MountPoint(location, bay=fitting.bay)))
        return points


def fit_item(request: ActionRequest[BattleTech]) -> RosterEntry:
    """Add an item that the search found."""
    item = find(request.sent.get("item", ""))
    place = ItemsPanel(request.editable).mount_points.get(request.sent.get("to", ""))
    if item is None or place is None:
        raise CardwrightError(*OUTDATED)
    _, point = place
    return request.customise(fittings.add_item(request.editable, item, point))


def strip_item(request: ActionRequest[BattleTech]) -> RosterEntry:
    """Remove a row."""
    return request.customise(fittings.remove_item(request.editable, _find_row(request).fitting))


def load_weapon(request: ActionRequest[BattleTech]) -> RosterEntry:
    """Give a weapon the ammunition that it was offered."""
    row = _find_row(request)
    if row.offer is None:
        return request.entry
    return request.customise(fittings.add_ammunition(request.editable, row.fitting, row.offer))


ACTIONS = {"fit": fit_item, "strip": strip_item, "load": load_weapon}


def _find_row(request: ActionRequest[BattleTech]) -> ItemRow:
    """Find the row that a request means. It gives the name too, as a removed row's key passes to the next."""
    for row in ItemsPanel(request.editable).rows:
        if (row.key, row.name) == (request.sent.get("line"), request.sent.get("name")):
            return row
    raise CardwrightError(*OUTDATED)


def _name_bays(data: DesignData, fitted: list[FittedItem]) -> dict[KeyPath, str]:
    """Name each bay of a location by a letter, as the card's numbers run in an order of their own."""
    names = {}
    for path, members in groupby(fitted, key=lambda fitting: fitting.bay):
        if path and any(isinstance(member.item, Weapon) for member in members):
            rear = ", facing rear" if value_at(data, *path, "rear") else ""
            laps, letter = divmod(int(path[-1]), len(ascii_uppercase))
            names[path] = f"bay {ascii_uppercase[letter] * (laps + 1)}{rear}"
    return names


def _describe_fitting(fitting: FittedItem, design: BattleTech) -> str:
    """Say what is unusual about a line's item, or about how it is mounted."""
    keys, item, remarks = fitting.keys, fitting.item, []
    if item is None:
        remarks.append("unknown")
    elif fittings.is_foreign(item, design):
        remarks.append(TECH_LABELS[item.tech])
    if "rear" in keys and not fitting.bay:
        remarks.append("rear")
    remarks += [flag for flag in ("turret", "armored") if flag in keys]
    if "trooper" in keys:
        remarks.append(f"trooper {keys['trooper']}")
    remarks.append(humanize(keys.get("mount", "")))
    return join_with_dots(remarks)


def _list_amount_controls(fitting: FittedItem) -> list[Control]:
    """List the fields for each munition on a line, and for its size if that varies."""
    controls = []
    for key, (unit, most) in AMMUNITION_FIELDS.items():
        for munition, amount in fitting.keys.get(key, {}).items():
            label = unit if munition == "standard" else f"{humanize(munition)} {unit}"
            controls.append(Control((*fitting.path, key, munition), label, "whole", amount, most=most))
    if "size" in fitting.keys or (fitting.item and "variable_size" in fitting.item.flags):
        controls.append(Control((*fitting.path, "size"), "size", "figure", fitting.keys.get("size", "")))
    return controls


def _describe_item(item: Item) -> str:
    """Give the few figures that tell an item from its namesakes."""
    figures = [TECH_LABELS.get(item.tech, "")]
    if isinstance(item, Ammo):
        figures.append(pluralize(item.shots, "shot"))
    elif isinstance(item, Weapon):
        if item.damage_kind == "fixed" and item.damage:
            figures.append(f"damage {format_number(item.damage)}")
        if item.heat:
            figures.append(f"heat {item.heat}")
        if item.ranges and item.ranges[-1]:
            figures.append(f"range {item.ranges[-1]}")
    return join_with_dots(figures)
