"""How a unit takes damage, and what cripples and destroys it."""

from collections.abc import Iterator

from generator.games.battletech.kinds import FIGHTERS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import Mech, ProtoMech, Vehicle
from generator.games.battletech.model.mech_structure import LIMBS, QUAD
from generator.games.battletech.override.back.subject import Subject
from generator.rules.wording import Rule


def loss_rules(unit: Subject) -> Iterator[Rule]:
    """Give them, ending with what destroys it."""
    ammo = "ammo, " if unit.ammunition_places else ""
    match design := unit.design:
        case Mech():
            leg = unit.rule("quad_leg" if LIMBS[design.config] == QUAD else "biped_leg")
            yield unit.rule("mech_behind")
            yield unit.rule("limb_lost", leg=leg.text)
            yield unit.rule("crippled", front="torso", systems="a system is hit")
            vitals = "torso" if "torso" in design.cockpit else "head or torso"
            yield unit.rule("mech_destroyed", vitals=vitals, ammo=ammo)
        case ProtoMech():
            yield unit.rule("limb_lost", leg=unit.rule("protomech_legs").text)
            yield unit.rule("protomech_destroyed")
        case Vehicle():
            yield unit.rule("vehicle_behind")
            yield unit.rule("crippled", front="front", systems="it has a motive hit")
            yield unit.rule("vehicle_destroyed", ammo=ammo)
        case Craft():
            yield unit.rule("facings")
            engine = "2 engine hits, " if unit.kind in FIGHTERS else ""
            yield unit.rule("fighter_destroyed", engine=engine, ammo=ammo)
        case _:
            yield unit.rule("platoon_damage" if unit.kind is BattleTechKind.INFANTRY else "squad_damage")
            yield unit.rule("troop_moves")
            yield unit.rule("troops_destroyed")
