"""Chooses the notes of legend.yaml that apply to a craft, and fills in the figures that they quote."""

from collections.abc import Container, Iterable
from functools import cache

from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.space.craft.condition import STATION_KEEPING
from generator.games.battletech.space.craft.profile import SpaceProfile
from generator.games.battletech.space.tables.constants import Constants
from generator.games.battletech.space.tables.play import play_tables
from generator.games.battletech.space.weapons.ammunition import Volleys
from generator.model.resources import data_file
from generator.model.text import format_number
from generator.rules.wording import Rule


def list_notations(unit: SpaceProfile) -> set[str]:
    """Name what applies to this craft, so that it has the notes for that and no more."""
    present = _about_craft(unit) | _about_attacks(unit) | _about_bays(unit)
    classes = {each.bay_class for each in unit.bays or unit.weapons or ()}
    return {"always", f"{unit.scale}_target", *classes, *(name for name, shown in present.items() if shown)}


def _about_craft(unit: SpaceProfile) -> dict[str, bool]:
    is_keeping_station = STATION_KEEPING in unit.condition.marks
    has_thrust = unit.thrust is not None and not is_keeping_station
    return {
        "sheet": unit.kind != BattleTechKind.FIGHTER,
        "fighter": unit.kind == BattleTechKind.FIGHTER,
        "card": unit.bays is None,
        "large": unit.bays is not None,
        "thrust": has_thrust,
        "no_thrust": not has_thrust,
        "keeping": is_keeping_station,
        "station": unit.thrust is None,
        "variable": unit.variable_thresholds,
    }


def _about_attacks(unit: SpaceProfile) -> dict[str, bool]:
    armament = unit.bays or unit.weapons or ()
    attacks = [option.attack for bay in unit.bays or () for option in bay.options]
    attacks += [option for row in unit.weapons or () for option in row.options]
    scales = {each.scale for each in armament if any(each.damage)}
    return {
        "armed": bool(scales),
        "capital_damage": "capital" in scales,
        "standard_damage": "standard" in scales,
        unit.capital_ranges: "capital" in scales,
        "m_dice": any(attack.has_dice for attack in attacks),
        "playtest": any(attack.playtest for attack in attacks),
        "rounds": len(attacks) > len(armament),
        "defence": bool(unit.point_defence) or any(each.bay_class == "ams" for each in armament),
    }


def _about_bays(unit: SpaceProfile) -> dict[str, bool]:
    bays = unit.bays or ()
    options = [option for bay in bays for option in bay.options]
    volleys = [each for option in options for each in option.volleys]
    return {
        "bays": bool(bays),
        "tight_heat": sum(unit.arc_heat.values()) > unit.dissipation,
        "nuclear": any(option.nuclear for option in options),
        "tele_operated": any(option.tele_operated for option in options),
        "volleys": bool(volleys),
        "part_volley": any(each.rounds % each.rounds_each for each in volleys),
        "mixed_volleys": any(_differ(option.volleys) for option in options),
        "capital_guns": any(bay.direct_fire and bay.scale == "capital" for bay in bays),
        "capital_missiles": any(option.missile_armor for option in options),
        "bracketing": bool(unit.bracketing),
        "unconfirmed": any(row.unconfirmed for row in unit.weapon_ranges),
        "once_a_turn": any(each.once_a_turn for each in unit.point_defence),
        "lone_defence": any(not each.engages_capital for each in unit.point_defence),
    }


def _differ(volleys: Iterable[Volleys]) -> bool:
    return len({each.whole for each in volleys}) > 1


def legend_for(shown: Container[str], rules: Constants) -> list[Rule]:
    """Explain at length the notations that are `shown`."""
    return notes_for("legend", shown, rules)


def notes_for(part: str, shown: Container[str], rules: Constants, **own: object) -> list[Rule]:
    """Give the notes of one part of legend.yaml that apply. `own` has the unit's figures, to quote."""
    figures = (
        play_tables() | rules._asdict() | {"damage_divisor": format_number(rules.divisors.damage), **own}
    )
    return [
        Rule(term.format_map(figures), meaning.format_map(figures).replace(" -", " −"))
        for when, term, meaning in _notes()[part]
        if when in shown
    ]


@cache
def _notes() -> dict[str, list[list[str]]]:
    return dict(data_file(__package__, "legend.yaml"))


def caveats_for(shown: Container[str], rules: Constants) -> list[Rule]:
    """Give the notes that are printed however crowded the sheet is."""
    return notes_for("caveats", shown, rules)
