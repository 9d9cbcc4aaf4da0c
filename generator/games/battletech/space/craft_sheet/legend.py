"""Finds which rules of wording.yaml bear on a craft, and the figures of its own that they quote."""

from collections.abc import Iterable

from generator.games.battletech.kinds import CAPITAL_SHIPS, BattleTechKind
from generator.games.battletech.model.stores import BOOK_STORES
from generator.games.battletech.space.craft.condition import STATION_KEEPING
from generator.games.battletech.space.craft.profile import SpaceProfile
from generator.games.battletech.space.tables.constants import SpaceConstants
from generator.games.battletech.space.tables.play import load_play_tables
from generator.games.battletech.space.tables.rules_in_use import ALWAYS, RulesInUse
from generator.games.battletech.space.weapons.ammunition import VolleyCount
from generator.rules.condition import CREW

# It follows the name of a weapon whose figures are a playtest profile, and leads the note that says so.
PLAYTEST_MARK = "*"


def build_wording(profile: SpaceProfile, rules: SpaceConstants) -> RulesInUse:
    """Give the rules in words, with this craft's own figures in them."""
    tracks = profile.criticals
    control, crew = (tracks.get("cic") or tracks["fcs"]).label, tracks[CREW].label
    return RulesInUse(
        rules,
        list_notations(profile),
        native_si=profile.native_si,
        evasion=load_play_tables()["evading"].get(profile.kind),
        penalties=f"last crossed Sensors, {control} and {crew} boxes",
    )


def list_notations(profile: SpaceProfile) -> set[str]:
    """Give the names in placement.yaml that apply to a craft, so that it has those notes and no others."""
    present = _flag_craft_notations(profile) | _flag_attack_notations(profile) | _flag_bay_notations(profile)
    classes = {each.bay_class for each in profile.armament}
    return {
        ALWAYS,
        "craft",
        f"{profile.scale}_target",
        *classes,
        *(name for name, shown in present.items() if shown),
    }


def _flag_craft_notations(profile: SpaceProfile) -> dict[str, bool]:
    is_keeping_station = STATION_KEEPING in profile.condition.marks
    has_thrust = profile.thrust is not None and not is_keeping_station
    return {
        "fighters": profile.kind == BattleTechKind.FIGHTER,
        "capital_ship": profile.kind in CAPITAL_SHIPS,
        "fcs": "fcs" in profile.criticals,
        "thrusters": has_thrust and "left_thruster" in profile.criticals,
        "jump_drive": "kf_drive" in profile.jump,
        "launches": any(hangar.launches is not None for hangar in profile.hangars),
        "bombs": bool(profile.loadout and BOOK_STORES.keys() & profile.loadout.counts),
        "sheet": profile.kind != BattleTechKind.FIGHTER,
        "fighter": profile.kind == BattleTechKind.FIGHTER,
        "card": profile.bays is None,
        "large": profile.bays is not None,
        "thrust": has_thrust,
        "moves": profile.thrust is not None,
        "evades_unarmed": has_thrust and profile.bays is None,
        "evades_armed": has_thrust and profile.bays is not None,
        "stress": (profile.max_thrust or 0) > profile.native_si,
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
        "wing_arcs": any("wing" in each.arc for each in armament),
        "broadsides": any("broadside" in each.arc for each in armament),
        "mixed_scales": len(scales) > 1,
        profile.capital_ranges: "capital" in scales,
        "m_dice": any(attack.has_dice for attack in attacks),
        "playtest": any(attack.playtest for attack in attacks),
        "rounds": len(attacks) > len(armament),
        "defense": bool(profile.point_defence) or any(each.bay_class == "ams" for each in armament),
    }


def _flag_bay_notations(profile: SpaceProfile) -> dict[str, bool]:
    bays = profile.bays or ()
    options = [option for bay in bays for option in bay.options]
    guns = [bay for bay in bays if bay.direct_fire and bay.scale == "capital"]
    volleys = [each for option in options for each in option.volleys]
    return {
        "bays": bool(bays),
        "tight_heat": sum(profile.arc_heat.values()) > profile.dissipation,
        "nuclear": any(option.nuclear for option in options),
        "tele_operated": any(option.tele_operated for option in options),
        "volleys": bool(volleys),
        "part_volley": any(each.rounds % each.rounds_each for each in volleys),
        "mixed_volleys": any(_have_unequal_volleys(option.volleys) for option in options),
        "capital_guns": bool(guns),
        "capital_gun": any(not bay.sub_capital for bay in guns),
        "sub_capital_gun": any(bay.sub_capital for bay in guns),
        "capital_missiles": any(option.missile_armor for option in options),
        "bracketing": bool(profile.bracketing),
        "unconfirmed": any(row.unconfirmed for row in profile.weapon_ranges),
        "once_a_turn": any(each.once_a_turn for each in profile.point_defence),
        "defense_bays": bool(profile.point_defence),
        "defense_capital": any(each.engages_capital for each in profile.point_defence),
    }


def _have_unequal_volleys(volleys: Iterable[VolleyCount]) -> bool:
    return len({each.whole for each in volleys}) > 1
