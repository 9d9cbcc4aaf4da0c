"""Converts a unit to its Override card, by the converter of its kind."""

from dataclasses import replace

from generator.games.battletech.common.transport import list_overload_warnings
from generator.games.battletech.model.aerospace import Craft, Ship
from generator.games.battletech.model.designs import BattleTech, Mech, ProtoMech, Vehicle
from generator.games.battletech.model.equipment import is_about_unknown_item
from generator.games.battletech.model.troops import BattleArmor, Infantry
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.shape import WALKERS
from generator.games.battletech.override.tables import Tables, build_tables
from generator.model.design import Design
from generator.model.house import HouseRules
from generator.model.unit import Unit
from generator.rules.calculation_log import CalculationLog

NO_LEGS = 'Only a \'Mech or a ProtoMech can have "legs", which chooses its outline. Remove that key.'


def convert(unit: Unit[Design], house: HouseRules) -> list[OverrideCard]:
    """Make the card that suits the unit's design."""
    tables = build_tables(house)
    card = _make_card(unit, house, tables)
    warnings = list(card.warnings)
    if "legs" in unit.choices and unit.design.kind not in WALKERS:
        warnings.append(NO_LEGS)
    if unit.passengers:
        warnings += list_overload_warnings(card.unit.of(BattleTech), house)
    return [replace(card, tables=tables, warnings=tuple(warnings))]


def _make_card(unit: Unit[Design], house: HouseRules, tables: Tables) -> OverrideCard:
    """Convert a unit by its kind. Each converter is imported late, so that a card loads only its own."""
    work = CalculationLog()
    unit = _drop_warnings_of_house_weapons(unit, tables)
    match unit.design:
        case Mech():
            from generator.games.battletech.override.converters.mech import convert_mech

            return convert_mech(unit.of(Mech), tables, work)
        case Vehicle():
            from generator.games.battletech.override.converters.vehicle import convert_vehicle

            return convert_vehicle(unit.of(Vehicle), tables, work)
        case ProtoMech():
            from generator.games.battletech.override.converters.protomech import convert_protomech

            return convert_protomech(unit.of(ProtoMech), tables, work)
        case Ship():
            from generator.games.battletech.override.converters.lander import convert_lander

            return convert_lander(unit.of(Ship), house, work)
        case Craft():
            from generator.games.battletech.override.converters.fighter import convert_fighter

            return convert_fighter(unit.of(Craft), house, work)
        case BattleArmor():
            from generator.games.battletech.override.converters.battle_armor import convert_battle_armor

            return convert_battle_armor(unit.of(BattleArmor), tables, work)
        case _:
            from generator.games.battletech.override.converters.infantry import convert_infantry

            return convert_infantry(unit.of(Infantry), tables, work)


def _drop_warnings_of_house_weapons(unit: Unit[Design], tables: Tables) -> Unit[Design]:
    """Remove the design's warnings about unknown items to which house rules give figures."""
    design = unit.design
    if not (tables.weapons and design.warnings):
        return unit
    defined = {name.lower() for name in tables.weapons}
    warnings = tuple(text for text in design.warnings if not is_about_unknown_item(text, "name", defined))
    return replace(unit, design=replace(design, warnings=warnings))
