"""Spelling out a design's shorthand, such as `arms` for both arms, so that each can be changed alone."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from generator.games.battletech.editor.fittings import LOCATED_LISTS, PLATOON_LISTS, WITH_BAYS, find_locations
from generator.games.battletech.formats.yaml.item_export import write_number
from generator.games.battletech.formats.yaml.ships import BaySchema
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.designs import BattleTech, ProtoMech
from generator.games.battletech.model.troops import BattleArmor
from generator.pipeline.customising.editable import DesignData, dump_given_keys


def spell_out_design(design: BattleTech, checked: Any) -> DesignData:
    """Give a design's armor, weapons and equipment, with each location apart and each item as a mapping."""
    if design.kind is BattleTechKind.INFANTRY:
        return {key: [_dump(item) for item in getattr(checked, key)] for key in PLATOON_LISTS}
    data: DesignData = {key: _spell_out_locations(getattr(checked, key), design) for key in LOCATED_LISTS}
    if isinstance(design, ProtoMech):
        # MegaMek gives a quad's missing arms armor values of 0.
        data["armor"] = {name: points for name, points in design.armor.items() if name in design.structure}
    elif not isinstance(design, BattleArmor):
        data["armor"] = dict(design.armor)
    return data


def _spell_out_locations(given: dict[str, Sequence[BaseModel]], design: BattleTech) -> DesignData:
    """Give the lines of `weapons` or of `equipment` under each location that their key stands for."""
    by_location: DesignData = {}
    for key, entries in given.items():
        lines = [line for entry in entries for line in _spell_out_entry(entry, design)]
        for location in find_locations(design).resolve(key):
            by_location[location] = [*by_location.get(location, ()), *lines]
    return by_location


def _spell_out_entry(entry: BaseModel, design: BattleTech) -> list[DesignData]:
    """Give the lines for an item or a bay. On a Small Craft, a bay is just its items."""
    if not isinstance(entry, BaySchema):
        return [_dump(entry)]
    faces_rear = entry.rear or (len(entry.bay) == 1 and entry.bay[0].rear)
    facing = {"rear": True} if faces_rear else {}
    if design.kind in WITH_BAYS:
        return [_dump(entry) | facing]
    return [_dump(item) | facing for item in entry.bay]


def _dump(checked: BaseModel) -> DesignData:
    return dump_given_keys(checked, write_number)
