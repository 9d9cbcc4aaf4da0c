"""Each kind of unit and the function that makes its card."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from generator.model.equipment import unknown_warning
from generator.model.house import HouseRules
from generator.model.kinds import Kind
from generator.model.unit import Unit
from generator.rules.override.battle_armor import battle_armor_card
from generator.rules.override.infantry import infantry_card
from generator.rules.override.landers import lander_card
from generator.rules.override.machines import fighter_card, mech_card, vehicle_card
from generator.rules.override.tables import Tables, tables_for
from generator.rules.profile import Profile
from generator.rules.working import Working

CARDS: dict[Kind, Callable[[Unit[Any], Tables, Working], Profile]] = {
    Kind.MECH: mech_card,
    Kind.VEHICLE: vehicle_card,
    Kind.VTOL: vehicle_card,
    Kind.FIGHTER: fighter_card,
    Kind.CONVENTIONAL_FIGHTER: fighter_card,
    Kind.BATTLE_ARMOR: battle_armor_card,
    Kind.INFANTRY: infantry_card,
    Kind.SMALL_CRAFT: lander_card,
    Kind.DROPSHIP: lander_card,
}


def convert(unit: Unit[Any], house: HouseRules) -> list[Profile]:
    tables = tables_for(house)
    return [CARDS[unit.design.kind](_with_new_weapons_known(unit, tables), tables, Working())]


def _with_new_weapons_known(unit: Unit[Any], tables: Tables) -> Unit[Any]:
    design = unit.design
    if not (tables.weapons and design.warnings):
        return unit
    defined = tuple(unknown_warning(name).lower() for name in tables.weapons)
    warnings = tuple(text for text in design.warnings if not text.lower().startswith(defined))
    return replace(unit, design=replace(design, warnings=warnings))
