"""Cards for 'Mechs, vehicles and fighters."""

from typing import Any

from generator.model.battletech import BattleTech, Craft, Mech, Vehicle
from generator.model.mech_structure import LIMBS, QUAD
from generator.model.unit import Unit
from generator.rules.arithmetic import up
from generator.rules.override.card import OverrideCard, condition_monitor, pips_of, subtitle
from generator.rules.override.equipment_line import equipment_line
from generator.rules.override.grouping import groups_of
from generator.rules.override.guns import guns_of
from generator.rules.override.heat import sinks_left, sinks_of
from generator.rules.override.joining import Joining
from generator.rules.override.legend import caveats_for
from generator.rules.override.movement import Speed, mech_speeds, move_and_tmm, vehicle_speeds
from generator.rules.override.profiles import five_ranges
from generator.rules.override.rows import Row, rows_of
from generator.rules.override.tables import Tables
from generator.rules.override.zones import craft_zones, mech_zones, threshold_of, vehicle_zones
from generator.rules.state import Track, destroyed_mounts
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


def armament(unit: Unit[BattleTech], tables: Tables, work: Working, sinks: int, heat: bool) -> dict[str, Any]:
    guns, destroyed = guns_of(unit.design, tables), destroyed_mounts(unit)
    rows = rows_of(groups_of(unit, guns, Joining(tables, sinks)), destroyed, tables, work, heat)
    equipment = equipment_line(unit.design, guns, destroyed)
    return {"weapons": tuple(rows), "equipment": equipment, "caveats": caveats_for(rows)}


def mech_card(unit: Unit[Mech], tables: Tables, work: Working) -> OverrideCard:
    mech = unit.design
    move, tmm = move_and_tmm(mech_speeds(mech), tables, work)
    sinks = sinks_of(mech, mech.heat_sinks, tables, work)
    melee = " / ".join(
        str(work.divide(attack, mech.tons, tables.divisors[attack], "Melee, from tons", rounding=up))
        for attack in ("punch", "kick")
    )
    kind = (
        "OmniMech" if mech.omni else "IndustrialMech" if mech.structure_type == "industrial" else "BattleMech"
    )
    systems = [
        Track(name, ("", ""), unit.damage.criticals.get(name.lower(), 0)) for name in ("Engine", "Gyro")
    ]
    return OverrideCard(
        entry=unit,
        template=CARD,
        subtitle=subtitle(f"{kind} ({CONFIGS[mech.config]})" if mech.config in CONFIGS else kind, mech),
        move=move,
        tmm=tmm,
        sinks=sinks_left(unit, sinks, tables, work),
        melee=melee,
        innate=(Row("Punch / Kick", "Punch / Kick", melee, None, None, five_ranges([0])),),
        art="quad" if LIMBS[mech.config] == QUAD else "biped",
        tracks=(condition_monitor(unit, "Pilot"), *systems),
        **pips_of(mech_zones(unit, tables, work)),
        **armament(unit, tables, work, sinks, heat=True),
        working=tuple(work.steps),
    )


def vehicle_card(unit: Unit[Vehicle], tables: Tables, work: Working) -> OverrideCard:
    vehicle = unit.design
    move, tmm = move_and_tmm(vehicle_speeds(vehicle), tables, work)
    kind = "Omni-Vehicle" if vehicle.omni else "Support Vehicle" if vehicle.support else "Combat Vehicle"
    motive = MOTIVES.get(vehicle.motive, vehicle.motive.capitalize())
    return OverrideCard(
        entry=unit,
        template=CARD,
        subtitle=subtitle(f"{kind} ({motive})", vehicle),
        move=move or None,
        tmm=tmm or None,
        art=VEHICLE_ART.get(vehicle.motive, "vehicle"),
        art_parts=(vehicle.motive,),
        tracks=(condition_monitor(unit, "Crew"),),
        **pips_of(vehicle_zones(unit, tables, work)),
        **armament(unit, tables, work, 0, heat=False),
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
    aerospace = craft.kind == "fighter"
    figures = flight(unit, tables, work)
    # A conventional fighter prints no Sinks, but they still steer its grouping.
    sinks = sinks_of(craft, craft.heat_sinks, tables, work if aerospace else Working())
    kind = f"{'Aerospace' if aerospace else 'Conventional'} {'OmniFighter' if craft.omni else 'Fighter'}"
    return OverrideCard(
        entry=unit,
        template=CARD,
        subtitle=subtitle("Fixed-Wing Support" if craft.support else kind, craft),
        sinks=sinks_left(unit, sinks, tables, work) if aerospace else None,
        art="fighter",
        tracks=(condition_monitor(unit, "Pilot"),),
        **figures,
        **armament(unit, tables, work, sinks, heat=aerospace),
        working=tuple(work.steps),
    )
