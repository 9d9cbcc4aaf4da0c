"""A roster as our YAML, which reads back as the same units."""

import os
from collections.abc import Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import yaml

from generator.formats import SUFFIXES
from generator.formats.yaml.loadout import plain_groups
from generator.model.errors import CardwrightError
from generator.model.unit import SQUADRON_KINDS, Damage, LostWeapon, Pilot, Roster, Squadron, Unit

DESIGN_FILES = (".blk", ".mtf", ".yaml", ".yml")
MEMBERS = {kind: key for key, kind in SQUADRON_KINDS.items()}
# A mapping or a list of plain values stays on one line up to about this many characters.
ONE_LINE = 90


def roster_data(roster: Roster, folder: Path | None = None) -> dict[str, Any]:
    """Plain lists, mappings, text and numbers. With a `folder`, paths are rewritten to start from it."""
    head = _given({"kind": "roster", "name": roster.name, "notes": roster.notes})
    data: dict[str, Any] = _plain(head | _contents(roster.units, 0, folder))
    return data


def roster_yaml(roster: Roster, folder: Path | None = None) -> str:
    return plain_yaml(roster_data(roster, folder))


def plain_yaml(data: Any) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)


def _contents(units: Sequence[Unit[Any]], depth: int, folder: Path | None) -> dict[str, Any]:
    """A force's own units that follow one of its inner forces go into a force without a name."""
    own, forces = [], []
    for name, same in groupby(units, key=lambda unit: unit.force[depth : depth + 1]):
        if name:
            forces.append({"name": name[0], **_contents(list(same), depth + 1, folder)})
        elif forces:
            forces.append({"units": _entries(list(same), folder)})
        else:
            own = _entries(list(same), folder)
    return _given({"units": own, "forces": forces})


def _entries(units: Sequence[Unit[Any]], folder: Path | None) -> list[dict[str, Any]]:
    entries = []
    for entry, same in groupby(_entry(unit, folder) for unit in units):
        count = len(list(same))
        if "design" in entry and count > 1:
            entries.append({"design": entry["design"], "count": count} | entry)
        else:
            entries += [entry] * count
    return entries


def _entry(unit: Unit[Any], folder: Path | None) -> dict[str, Any]:
    design = unit.design
    if unit.record:
        cause = f"The state of {design.name} cannot be saved until its design is found."
        raise CardwrightError(cause, "Add the design to the library.", unit.place)
    status = None if unit.status == "active" else unit.status
    common = _given({"rules": unit.rules, "status": status, "points": unit.points, "warnings": unit.warnings})
    if isinstance(design, Squadron) and unit.written is None:
        members = {MEMBERS[design.kind]: _entries(design.members, folder)}
        return {"squadron": unit.name or design.name, **common, **unit.choices, **members}
    own = {
        "design": _design(unit, folder),
        "catalogue": None if isinstance(unit.written, Mapping) else design.catalogue,
        "name": unit.name,
        "pilot": _pilot(unit.pilot),
        "damage": _damage(unit.damage),
        "stores": unit.stores,
        "groups": plain_groups(unit.groups),
    }
    cleared = {key: own[key] for key in unit.cleared}
    return {**_given(own), **cleared, **common, **unit.choices}


def _design(unit: Unit[Any], folder: Path | None) -> Any:
    listed_in = Path(unit.place.file)
    written = unit.written
    if written is None:
        own_file = (
            getattr(unit.design, "place", None) == unit.place and listed_in.suffix.lower() in DESIGN_FILES
        )
        written = listed_in.name if own_file and listed_in.is_file() else unit.design.name
    if folder is None or not isinstance(written, str) or not written.lower().endswith(SUFFIXES):
        return written
    path = listed_in.parent / written
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:
        # On Windows, no relative path leads to another drive.
        return path.absolute().as_posix()


def _pilot(pilot: Pilot) -> dict[str, Any]:
    return _given(pilot._asdict() | {"hits": pilot.hits or None})


def _damage(damage: Damage) -> dict[str, Any]:
    return _given(
        {
            **damage.boxes,
            "armor_left": damage.armor_left,
            "structure_left": damage.structure_left,
            "criticals": damage.criticals,
            **{f"{supply}_left": amount for supply, amount in damage.left.items()},
            "weapons": [_lost(weapon) for weapon in damage.weapons],
            "notes": damage.notes,
        }
    )


def _lost(weapon: LostWeapon) -> Any:
    return weapon.name if weapon == LostWeapon(weapon.name) else _given(weapon._asdict())


def _given(pairs: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in pairs.items() if value or value == 0}


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [_plain(item) for item in (value if isinstance(value, Sequence) else sorted(value))]
    return value if value is None or isinstance(value, str | int | float) else str(value)


class _Dumper(yaml.SafeDumper):
    """Lays the file out as a person would."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_data(self, data: Any) -> Any:
        if isinstance(data, str):
            return self._text(data)
        node = super().represent_data(data)
        if isinstance(node, yaml.CollectionNode):
            values = data.values() if isinstance(data, dict) else data
            flat = not any(isinstance(value, dict | list) for value in values)
            node.flow_style = flat and len(str(data)) <= ONE_LINE
        return node

    def _text(self, text: str) -> yaml.ScalarNode:
        """Our reader keeps every value as text, so a figure in a design that it read needs no quotes."""
        tag = "int" if text.isascii() and text.isdigit() and str(int(text[:18])) == text else "str"
        style = "|" if "\n" in text else None
        # Unicode's other line breaks survive only between double quotes.
        if set(text) & set("\x85\u2028\u2029"):
            style = '"'
        return self.represent_scalar(f"tag:yaml.org,2002:{tag}", text, style)
