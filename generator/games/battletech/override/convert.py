"""From a unit to its Override card."""

from dataclasses import replace

from generator.games.battletech.common.transport import check_room
from generator.games.battletech.model.aerospace import Craft, Ship
from generator.games.battletech.model.designs import BattleTech, Mech, ProtoMech, Vehicle
from generator.games.battletech.model.equipment import describe_unknown_item
from generator.games.battletech.model.troops import BattleArmor, Infantry
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.machines import fighter_card, mech_card, vehicle_card
from generator.games.battletech.override.shape import WALKERS
from generator.games.battletech.override.tables import Tables, tables_for
from generator.model.design import Design
from generator.model.house import HouseRules
from generator.model.unit import Unit
from generator.rules.calculation_log import CalculationLog

NO_LEGS = 'Only a \'Mech or a ProtoMech is drawn by its "legs". Remove that key.'


def convert(unit: Unit[Design], house: HouseRules) -> list[OverrideCard]:
    """Make the card that suits the unit's design."""
    tables = tables_for(house)
    card = _make_card(unit, house, tables)
    warnings = list(card.warnings)
    if "legs" in unit.choices and unit.design.kind not in WALKERS:
        warnings.append(NO_LEGS)
    if unit.passengers:
        warnings += check_room(card.unit.of(BattleTech), house)
    return [replace(card, tables=tables, warnings=tuple(warnings))]


def _make_card(unit: Unit[Design], house: HouseRules, tables: Tables) -> OverrideCard:
    """Convert a unit by its kind. The rarer kinds are imported late, to save start-up time."""
    work = CalculationLog()
    unit = _with_new_weapons_known(unit, tables)
    match unit.design:
        case Mech():
            return mech_card(unit.of(Mech), tables, work)
        case Vehicle():
            return vehicle_card(unit.of(Vehicle), tables, work)
        case ProtoMech():
            from generator.games.battletech.override.protomech import protomech_card

            return protomech_card(unit.of(ProtoMech), tables, work)
        case Ship():
            from generator.games.battletech.override.landers import lander_card

            return lander_card(unit.of(Ship), house, work)
        case Craft():
            return fighter_card(unit.of(Craft), house, work)
        case BattleArmor():
            from generator.games.battletech.override.battle_armor import battle_armor_card

            return battle_armor_card(unit.of(BattleArmor), tables, work)
        case _:
            from generator.games.battletech.override.infantry import infantry_card

            return infantry_card(unit.of(Infantry), tables, work)


def _with_new_weapons_known(unit: Unit[Design], tables: Tables) -> Unit[Design]:
    design = unit.design
    if not (tables.weapons and design.warnings):
        return unit
    defined = tuple(describe_unknown_item(name).lower() for name in tables.weapons)
    warnings = tuple(text for text in design.warnings if not text.lower().startswith(defined))
    return replace(unit, design=replace(design, warnings=warnings))
