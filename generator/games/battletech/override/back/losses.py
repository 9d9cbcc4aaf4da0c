"""How a unit takes damage, and what cripples and destroys it."""

from collections.abc import Iterator

from generator.games.battletech.kinds import FIGHTERS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import Mech, ProtoMech, Vehicle
from generator.games.battletech.model.mech_structure import LIMBS, QUAD
from generator.games.battletech.override.back.subject import CardBackContext
from generator.rules.wording import Rule


def list_loss_rules(context: CardBackContext) -> Iterator[Rule]:
    """Give them, ending with what destroys it."""
    ammo = "ammo, " if context.ammunition_places else ""
    match design := context.design:
        case Mech():
            leg = context.word_rule("quad_leg" if LIMBS[design.config] == QUAD else "biped_leg")
            yield context.word_rule("mech_behind")
            yield context.word_rule("limb_lost", leg=leg.text)
            yield context.word_rule("crippled", front="torso", systems="a system is hit")
            vitals = "torso" if "torso" in design.cockpit else "head or torso"
            yield context.word_rule("mech_destroyed", vitals=vitals, ammo=ammo)
        case ProtoMech():
            yield context.word_rule("limb_lost", leg=context.word_rule("protomech_legs").text)
            yield context.word_rule("protomech_destroyed")
        case Vehicle():
            yield context.word_rule("vehicle_behind")
            yield context.word_rule("crippled", front="front", systems="it has a motive hit")
            yield context.word_rule("vehicle_destroyed", ammo=ammo)
        case Craft():
            yield context.word_rule("facings")
            engine = "2 engine hits, " if context.kind in FIGHTERS else ""
            yield context.word_rule("fighter_destroyed", engine=engine, ammo=ammo)
        case _:
            yield context.word_rule(
                "platoon_damage" if context.kind is BattleTechKind.INFANTRY else "squad_damage"
            )
            yield context.word_rule("troop_moves")
            yield context.word_rule("troops_destroyed")
