"""Cards for 'Mechs, vehicles and fighters."""

from typing import Any

from generator.model.battletech import Craft, Mech, Vehicle
from generator.model.kinds import Kind
from generator.model.mech_structure import LIMBS, QUAD
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div
from generator.rules.override.armament import armament
from generator.rules.override.card import OverrideCard, condition_monitor, pips_of, subtitle
from generator.rules.override.heat import sinks_left, sinks_of
from generator.rules.override.movement import Speed, mech_speeds, move_and_tmm, vehicle_speeds
from generator.rules.override.profiles import five_ranges
from generator.rules.override.rows import WeaponRow
from generator.rules.override.tables import Tables, constants
from generator.rules.override.zones import craft_zones, mech_zones, threshold_of, vehicle_zones
from generator.rules.state import Track
from generator.rules.working import Working

CARD = "override/card.yaml"
CONFIGS = {
    "quad": "Quad",
    "tripod": "Tripod",
    "lam": "LAM, in 'Mech mode",
    "quadvee": "QuadVee, in 'Mech mode",
}
MOTIVES = {"vtol": "VTOL", "wige": "WiGE"}
VEHICLE_ART = {"vtol": "vtol", "naval": "naval", "hydrofoil": "naval", "submarine": "naval"}


def mech_card(unit: Unit[Mech], tables: Tables, work: Working) -> OverrideCard:
    mech = unit.design
    move, tmm = move_and_tmm(mech_speeds(mech), tables, work)
    sinks = sinks_of(mech, mech.heat_sinks, tables, work)
    melee = " / ".join(
        str(work.divide(attack, mech.tons, tables.divisors[attack], "Melee, from tons", rounding=ceil_div))
        for attack in ("punch", "kick")
    )
    hits = unit.damage.criticals
    systems = [
        Track(key.capitalize(), ("",) * boxes, min(hits.get(key, 0), boxes))
        for key, boxes in constants()["mech_criticals"].items()
    ]
    return OverrideCard(
        entry=unit,
        template=CARD,
        subtitle=subtitle(_mech_type(mech), mech),
        move=move,
        tmm=tmm,
        sinks=sinks_left(unit, sinks, tables, work),
        melee=melee,
        innate=(WeaponRow("Punch / Kick", "Punch / Kick", melee, None, None, five_ranges([0])),),
        art="quad" if LIMBS[mech.config] == QUAD else "biped",
        tracks=(condition_monitor(unit, "Pilot"), *systems),
        **pips_of(mech_zones(unit, tables, work)),
        **armament(unit, tables, work, sinks=sinks, heat=True)._asdict(),
        working=tuple(work.steps),
    )


def vehicle_card(unit: Unit[Vehicle], tables: Tables, work: Working) -> OverrideCard:
    vehicle = unit.design
    move, tmm = move_and_tmm(vehicle_speeds(vehicle), tables, work)
    return OverrideCard(
        entry=unit,
        template=CARD,
        subtitle=subtitle(_vehicle_type(vehicle), vehicle),
        move=move or None,
        tmm=tmm or None,
        art=VEHICLE_ART.get(vehicle.motive, "vehicle"),
        art_parts=(vehicle.motive,),
        tracks=(condition_monitor(unit, "Crew"),),
        **pips_of(vehicle_zones(unit, tables, work)),
        **armament(unit, tables, work, heat=False)._asdict(),
        working=tuple(work.steps),
    )


def flight(unit: Unit[Craft], tables: Tables, work: Working) -> dict[str, Any]:
    """What fighters and grounded ships have alike."""
    native = unit.design.safe_thrust
    thrust, tmm = move_and_tmm([Speed("thrust", native, str(native), tmm_bonus=1)], tables, work)
    zones = pips_of(craft_zones(unit, tables, work))
    return {"thrust": int(thrust), "tmm": tmm, "threshold": threshold_of(unit.design, tables, work), **zones}


def fighter_card(unit: Unit[Craft], tables: Tables, work: Working) -> OverrideCard:
    craft = unit.design
    aerospace = craft.kind == Kind.FIGHTER
    figures = flight(unit, tables, work)
    # A conventional fighter prints no Sinks, but they still steer its grouping.
    sinks = sinks_of(craft, craft.heat_sinks, tables, work if aerospace else Working())
    return OverrideCard(
        entry=unit,
        template=CARD,
        subtitle=subtitle(_fighter_type(craft), craft),
        sinks=sinks_left(unit, sinks, tables, work) if aerospace else None,
        art="fighter",
        tracks=(condition_monitor(unit, "Pilot"),),
        **figures,
        **armament(unit, tables, work, sinks=sinks, heat=aerospace)._asdict(),
        working=tuple(work.steps),
    )


def _mech_type(mech: Mech) -> str:
    plain = "IndustrialMech" if mech.structure_type == "industrial" else "BattleMech"
    kind = "OmniMech" if mech.omni else plain
    return f"{kind} ({CONFIGS[mech.config]})" if mech.config in CONFIGS else kind


def _vehicle_type(vehicle: Vehicle) -> str:
    plain = "Support Vehicle" if vehicle.support else "Combat Vehicle"
    kind = "Omni-Vehicle" if vehicle.omni else plain
    return f"{kind} ({MOTIVES.get(vehicle.motive, vehicle.motive.capitalize())})"


def _fighter_type(craft: Craft) -> str:
    if craft.support:
        return "Fixed-Wing Support"
    title = craft.kind.label
    return title.replace("Fighter", "OmniFighter") if craft.omni else title
