"""A roster as the plain data of our YAML, which reads back as the same roster."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from generator.formats.readers import DESIGN_TEXTS, SUFFIXES, YAML
from generator.formats.yaml.loadout import describe_groups
from generator.model.damage import Damage
from generator.model.design import Design
from generator.model.errors import KeyPath, Place
from generator.model.nested import value_at, with_value
from generator.model.roster import Embedded, Force, Reference, Roster, RosterEntry
from generator.model.unit import Pilot, Squadron

DESIGN_FILES = (*DESIGN_TEXTS, *YAML)
Data = dict[str, Any]


def describe_roster(roster: Roster, folder: Path | None = None) -> Data:
    """Give the data of a `kind: roster` file. With a `folder`, paths are rewritten to start from it."""
    side = {"name": roster.name, "faction": roster.faction, "year": roster.year, "color": roster.color}
    head = _drop_empty({"kind": "roster", **side, "notes": list(roster.notes)})
    if () in roster.rejected:
        unread = roster.rejected[()]
        return head | unread if isinstance(unread, dict) else head
    data: Data = _restore_rejected(head | _describe_force_keys(roster, folder), roster.rejected)
    return data


def describe_squadron(squadron: RosterEntry) -> Data:
    """Give the data of a `kind: squadron` file."""
    data = dict(describe_entry(squadron))
    name = data.pop("squadron", Squadron.chassis)
    named = {} if name == Squadron.chassis else {"name": name}
    return {"kind": "squadron", **named, **data}


def describe_force(force: Force, folder: Path | None = None) -> Any:
    """Give the data of an item of `forces`."""
    return _restore_rejected(_describe_force_keys(force, folder), force.rejected)


def describe_entry(entry: RosterEntry, folder: Path | None = None) -> Any:
    """Give the data of an item of `units`."""
    damage = entry.damage if isinstance(entry.damage, Damage) else entry.damage.as_damage()
    design, members = entry.design, {}
    if isinstance(design, Squadron):
        head = {"squadron": entry.name or design.name, "catalogue": entry.catalogue}
        members[design.kind.members_key] = [describe_entry(member, folder) for member in entry.members]
    else:
        head = _describe_unit_keys(entry, folder)
    state = {
        "pilot": _describe_pilot(entry.pilot),
        "network": entry.network,
        "quirks": list(entry.quirks),
        "munitions": {weapon: _one_or_list(loads) for weapon, loads in entry.munitions.items()},
        "damage": _describe_damage(damage),
        "rules": entry.rules,
        "status": None if entry.status == "active" else entry.status,
        "points": entry.points,
        "aboard": entry.aboard,
        "picture": _rebase_path(entry.picture, entry.place, folder),
        "notes": list(entry.notes),
        "warnings": list(entry.warnings),
    }
    data = _drop_empty(head | state)
    # Unlike other keys, these two mean something when they are empty.
    if entry.stores is not None:
        data["stores"] = dict(entry.stores)
    if entry.groups is not None:
        data["groups"] = describe_groups(entry.groups)
    return _restore_rejected(data | dict(entry.choices) | _drop_empty(members), entry.rejected)


def _describe_damage(damage: Damage) -> Data:
    """Give the value of an entry's `damage`."""
    native = {
        "armor_left": dict(damage.armor_left),
        "structure_left": dict(damage.structure_left),
        "criticals": dict(damage.criticals),
        **{f"{supply}_left": amount for supply, amount in damage.left.items()},
        "weapons": [weapon.as_written() for weapon in damage.weapons],
        "empty_bins": [each.as_written() for each in damage.empty_bins],
        "other": list(damage.other),
        "notes": list(damage.notes),
    }
    return {**damage.marks, **_drop_empty(native)}


def _describe_pilot(pilot: Pilot) -> Data:
    return _drop_empty(pilot._asdict() | {"hits": pilot.hits or None, "abilities": list(pilot.abilities)})


def _one_or_list(items: tuple[str, ...]) -> str | list[str]:
    return items[0] if len(items) == 1 else list(items)


def _describe_force_keys(force: Force, folder: Path | None) -> Data:
    entries = []
    for entry in force.entries:
        # A squadron has no key for its count.
        repeats = entry.count if entry.is_squadron else 1
        entries += [describe_entry(entry, folder)] * repeats
    forces = [describe_force(inner, folder) for inner in force.forces]
    head = {
        "name": force.name,
        "budget": force.budget,
        "catalogue": force.catalogue,
        "fleet_list": force.fleet_list,
        "insignia": _rebase_path(force.insignia, force.place, folder),
    }
    lists = (
        {"forces": forces, "units": entries} if force.forces_first else {"units": entries, "forces": forces}
    )
    return _drop_empty(
        head | lists | {"spare_pilots": [_describe_pilot(pilot) for pilot in force.spare_pilots]}
    )


def _describe_unit_keys(entry: RosterEntry, folder: Path | None) -> Data:
    design, catalogue = entry.design, entry.catalogue
    written: Any = None
    if isinstance(design, Embedded):
        written = dict(design.data)
    elif isinstance(design, Reference):
        written = _rebase_design_name(design.name, entry, folder)
    elif isinstance(design, Design):
        file = Path(entry.place.file)
        has_own_file = file.suffix.lower() in DESIGN_FILES and file.is_file()
        written = _rebase_design_name(file.name, entry, folder) if has_own_file else design.name
        catalogue = design.catalogue
    count = entry.count if entry.count > 1 else None
    designs = {"design": written, "original": entry.original}
    return designs | {"catalogue": catalogue, "count": count, "name": entry.name}


def _rebase_design_name(name: str, entry: RosterEntry, folder: Path | None) -> str:
    """Rebase a design's name if it is a path, and else leave it as it is."""
    return _rebase_path(name, entry.place, folder) if name.lower().endswith(SUFFIXES) else name


def _rebase_path(name: str, written_at: Place, folder: Path | None) -> str:
    """Rewrite a path that starts from the file in which it is written, to start from `folder`."""
    if folder is None or not name:
        return name
    path = Path(written_at.file).parent / name
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:
        # On Windows, no relative path leads to another drive.
        return path.absolute().as_posix()


def _restore_rejected(data: Any, rejected: Mapping[KeyPath, Any]) -> Any:
    """Put back the values that could not be read, so that saving loses nothing."""
    for path, value in rejected.items():
        # The value of a spare pilot who has been taken out goes with them.
        is_orphan = path[:1] == ("spare_pilots",) and len(path) > 2 and value_at(data, *path[:2]) is None
        if not is_orphan:
            data = with_value(data, path, value)
    return data


def _drop_empty(pairs: Mapping[str, Any]) -> Data:
    """Leave out the keys whose values are empty. 0 is a value."""
    return {key: value for key, value in pairs.items() if value or value == 0}
