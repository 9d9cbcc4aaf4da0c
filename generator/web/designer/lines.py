"""A BattleTech design's weapons and equipment as the editor lists them, and the places to add one."""

from collections.abc import Sequence
from itertools import groupby
from string import ascii_uppercase
from typing import NamedTuple

from generator.games.battletech.kinds import FIGHTERS, LANDERS, BattleTechKind
from generator.games.battletech.model.designs import BattleTech, Mech
from generator.games.battletech.model.equipment import Ammo, Item, Weapon
from generator.model import limits
from generator.model.errors import KeyPath
from generator.model.nested import value_at
from generator.model.text import capitalize_first, format_number, humanize, join_with_dots, pluralize
from generator.pipeline.customising.ammunition import AmmunitionOffer, is_spare, offer_ammunition
from generator.pipeline.customising.editable import WITH_BAYS, EditableDesign, find_locations
from generator.pipeline.customising.fittings import FIELD_GUNS, FittedItem, MountPoint, list_fittings
from generator.web.designer.controls import Control, join_path
from generator.web.designer.wording import label_of

AMOUNTS = {"ammo": ("bins", limits.ITEMS), "shots": ("shots", limits.FIGURE)}
TECH = {"IS": "Inner Sphere", "Clan": "Clan"}
SIDES_OF_CRAFT = ("left_wing", "right_wing", "left", "right")


class ItemRow(NamedTuple):
    """One line of the list."""

    fitting: FittedItem
    name: str
    detail: str
    number: Control
    # Its ammunition and its size.
    amounts: Sequence[Control]
    # Ammunition to offer it, and whether it is ammunition that nothing fires.
    load: AmmunitionOffer | None
    is_spare: bool
    # On a large craft, the name of its bay.
    bay: str

    @property
    def key(self) -> str:
        """What a request calls it."""
        return join_path(self.fitting.path)


def list_lines(editable: EditableDesign) -> list[ItemRow]:
    """List the design's lines, by location."""
    design, fittings = editable.design, list_fittings(editable)
    if not isinstance(design, BattleTech):
        return []
    bays = _name_bays(editable, fittings)
    return [_make_line(fitting, fittings, design, bays.get(fitting.bay, "")) for fitting in fittings]


def list_sites(editable: EditableDesign) -> dict[str, tuple[str, MountPoint]]:
    """Give each place where an item can be added, with its label, by what a request calls it."""
    design, fittings = editable.design, list_fittings(editable)
    if design.kind is BattleTechKind.INFANTRY:
        return {key: (label_of(key), MountPoint(key)) for key in (FIELD_GUNS, "equipment")}
    sites, bays = {}, _name_bays(editable, fittings)
    leaders = {fitting.bay: fitting for fitting in reversed(fittings)}
    for location in find_locations(design).names:
        place = capitalize_first(humanize(location))
        new = ", new bay" if design.kind in WITH_BAYS and location != "hull" else ""
        sites[location] = place + new, MountPoint(location)
        if isinstance(design, Mech) or (design.kind in (*FIGHTERS, *LANDERS) and location in SIDES_OF_CRAFT):
            sites[f"{location}_rear"] = f"{place}{new}, facing rear", MountPoint(location, rear=True)
        for path, name in bays.items():
            if leaders[path].location == location:
                sites[join_path(path)] = (
                    f"{place}, {name}: {leaders[path].keys['name']}",
                    MountPoint(location, bay=path),
                )
    return sites


def describe_item(item: Item) -> str:
    """Give the few figures that tell an item from its namesakes."""
    said = [TECH.get(item.tech, "")]
    if isinstance(item, Weapon):
        said.append(
            f"damage {format_number(item.damage)}" if item.damage_kind == "fixed" and item.damage else ""
        )
        said.append(f"heat {item.heat}" if item.heat else "")
        said.append(f"range {item.ranges[-1]}" if item.ranges and item.ranges[-1] else "")
    elif isinstance(item, Ammo):
        said.append(pluralize(item.shots, "shot"))
    return join_with_dots(said)


def _make_line(fitting: FittedItem, fittings: Sequence[FittedItem], design: BattleTech, bay: str) -> ItemRow:
    keys, item = fitting.keys, fitting.item
    name = item.name if item else keys["name"]
    count = Control(
        (*fitting.path, "count"),
        name,
        "whole",
        keys.get("count", "1"),
        least=1,
        most=limits.ITEMS,
        required=True,
    )
    is_foreign = item is not None and item.tech == ("IS" if design.clan else "Clan")
    remarks = [
        "unknown" if item is None else TECH[item.tech] if is_foreign else "",
        "rear" if "rear" in keys and not fitting.bay else "",
        *(flag for flag in ("turret", "armored") if flag in keys),
        f"trooper {keys['trooper']}" if "trooper" in keys else "",
        humanize(keys.get("mount", "")),
    ]
    load, spare = offer_ammunition(fitting, fittings, design), is_spare(fitting, fittings)
    return ItemRow(fitting, name, join_with_dots(remarks), count, _list_amounts(fitting), load, spare, bay)


def _list_amounts(fitting: FittedItem) -> list[Control]:
    controls = []
    for key, (unit, most) in AMOUNTS.items():
        for munition, amount in fitting.keys.get(key, {}).items():
            label = unit if munition == "standard" else f"{humanize(munition)} {unit}"
            controls.append(Control((*fitting.path, key, munition), label, "whole", amount, most=most))
    if "size" in fitting.keys or (fitting.item and "variable_size" in fitting.item.flags):
        controls.append(Control((*fitting.path, "size"), "size", "figure", fitting.keys.get("size", "")))
    return controls


def _name_bays(editable: EditableDesign, fittings: Sequence[FittedItem]) -> dict[KeyPath, str]:
    """Name each bay of a location by a letter, as the card's numbers run in an order of their own."""
    names = {}
    for path, members in groupby(fittings, key=lambda fitting: fitting.bay):
        if path and any(isinstance(member.item, Weapon) for member in members):
            rear = ", facing rear" if value_at(editable.data, *path, "rear") else ""
            rounds, letter = divmod(int(path[-1]), len(ascii_uppercase))
            names[path] = f"bay {ascii_uppercase[letter] * (rounds + 1)}{rear}"
    return names
