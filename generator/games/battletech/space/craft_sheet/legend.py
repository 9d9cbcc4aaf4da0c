"""Chooses the notes of legend.yaml that apply to a craft, and fills in the figures that they quote."""

from collections.abc import Container, Iterable
from functools import cache

from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.space.craft.condition import STATION_KEEPING
from generator.games.battletech.space.craft.profile import SpaceProfile
from generator.games.battletech.space.tables.constants import SpaceConstants
from generator.games.battletech.space.tables.play import load_play_tables
from generator.games.battletech.space.weapons.ammunition import VolleyCount
from generator.model.resources import data_file
from generator.model.text import format_number
from generator.rules.wording import Rule

# It follows the name of a weapon whose figures are a playtest profile, and leads the note that says so.
PLAYTEST_MARK = "*"


def list_notations(profile: SpaceProfile) -> set[str]:
    """Give the names in legend.yaml that apply to a craft, so that it has those notes and no others."""
    present = _flag_craft_notations(profile) | _flag_attack_notations(profile) | _flag_bay_notations(profile)
    classes = {each.bay_class for each in profile.armament}
    return {
        "always",
        f"{profile.scale}_target",
        *classes,
        *(name for name, shown in present.items() if shown),
    }


def _flag_craft_notations(profile: SpaceProfile) -> dict[str, bool]:
    is_keeping_station = STATION_KEEPING in profile.condition.marks
    has_thrust = profile.thrust is not None and not is_keeping_station
    return {
        "sheet": profile.kind != BattleTechKind.FIGHTER,
        "fighter": profile.kind == BattleTechKind.FIGHTER,
        "card": profile.bays is None,
        "large": profile.bays is not None,
        "thrust": has_thrust,
        "no_thrust": not has_thrust,
        "keeping": is_keeping_station,
        "station": profile.thrust is None,
        "variable": profile.variable_thresholds,
    }


def _flag_attack_notations(profile: SpaceProfile) -> dict[str, bool]:
    armament = profile.armament
    attacks = [option.attack for bay in profile.bays or () for option in bay.options]
    attacks += [option for row in profile.weapons or () for option in row.options]
    scales = {each.scale for each in armament if any(each.damage)}
    return {
        "armed": bool(scales),
        "capital_damage": "capital" in scales,
        "standard_damage": "standard" in scales,
        profile.capital_ranges: "capital" in scales,
        "m_dice": any(attack.has_dice for attack in attacks),
        "playtest": any(attack.playtest for attack in attacks),
        "rounds": len(attacks) > len(armament),
        "defence": bool(profile.point_defence) or any(each.bay_class == "ams" for each in armament),
    }


def _flag_bay_notations(profile: SpaceProfile) -> dict[str, bool]:
    bays = profile.bays or ()
    options = [option for bay in bays for option in bay.options]
    volleys = [each for option in options for each in option.volleys]
    return {
        "bays": bool(bays),
        "tight_heat": sum(profile.arc_heat.values()) > profile.dissipation,
        "nuclear": any(option.nuclear for option in options),
        "tele_operated": any(option.tele_operated for option in options),
        "volleys": bool(volleys),
        "part_volley": any(each.rounds % each.rounds_each for each in volleys),
        "mixed_volleys": any(_have_unequal_volleys(option.volleys) for option in options),
        "capital_guns": any(bay.direct_fire and bay.scale == "capital" for bay in bays),
        "capital_missiles": any(option.missile_armor for option in options),
        "bracketing": bool(profile.bracketing),
        "unconfirmed": any(row.unconfirmed for row in profile.weapon_ranges),
        "once_a_turn": any(each.once_a_turn for each in profile.point_defence),
        "lone_defence": any(not each.engages_capital for each in profile.point_defence),
    }


def _have_unequal_volleys(volleys: Iterable[VolleyCount]) -> bool:
    return len({each.whole for each in volleys}) > 1


def list_notes(part: str, shown: Container[str], rules: SpaceConstants, **own: object) -> list[Rule]:
    """Give the notes of one part of legend.yaml that apply. `own` has the unit's figures, to quote."""
    figures = (
        load_play_tables() | rules._asdict() | {"damage_divisor": format_number(rules.divisors.damage), **own}
    )
    return [
        Rule(term.format_map(figures), meaning.format_map(figures).replace(" -", " −"))
        for when, term, meaning in _load_notes()[part]
        if when in shown
    ]


@cache
def _load_notes() -> dict[str, list[list[str]]]:
    return dict(data_file(__package__, "legend.yaml"))
