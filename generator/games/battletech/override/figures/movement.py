"""Works out the speeds of each kind of design, and what damage does to them."""

from collections.abc import Sequence
from fractions import Fraction

from generator.games.battletech.common.movement import Speed
from generator.games.battletech.model.designs import BattleTech, Mech, ProtoMech, Vehicle
from generator.games.battletech.model.mech_structure import LIMBS, QUAD
from generator.games.battletech.model.troops import BattleArmor
from generator.games.battletech.override.tables import Readings, constants, load_troop_constants
from generator.model.text import format_number
from generator.rules.arithmetic import ceil_div, round_half_up

# The letter that follows a jump figure.
JUMP = "j"


def list_machine_speeds(design: BattleTech) -> list[Speed]:
    """List the speeds of a 'Mech, a vehicle or a ProtoMech. Any other design gives none."""
    match design:
        case Mech():
            return list_mech_speeds(design)
        case Vehicle():
            return list_vehicle_speeds(design)
        case ProtoMech():
            return list_protomech_speeds(design)
    return []


def list_mech_speeds(mech: Mech) -> list[Speed]:
    """List a 'Mech's speeds, the two on the ground first."""
    umus = len(mech.with_flag("umu"))
    underwater = [Speed("underwater", umus, f"{umus} UMUs", "u")] if umus else []
    return (
        _list_ground_speeds(mech, ("walk", "run"), mech.walk)
        + _list_jump_speed(mech, mech.jump, _get_wing_lift(mech))
        + underwater
    )


def _list_ground_speeds(design: BattleTech, names: tuple[str, str], native: int) -> list[Speed]:
    """List the two ground speeds from the `native` MP, with any burden and boosters."""
    burden = _count_burden(design)
    # MASC, a supercharger and a jet booster share one flag.
    boosts = {"super" in mount.item.id.lower() for mount in design.with_flag("masc")}
    factor = Fraction(constants()["walk_factors"][len(boosts)])
    formula = f"({native} − {burden} burden)" if burden else str(native)
    formula += f" × {format_number(factor)}" if boosts else ""
    walk = ceil_div(max(native - burden, 0) * factor)
    return [
        Speed(names[0], walk, formula),
        make_run_speed(names[1], walk, int(design.armor_type == "hardened")),
    ]


def _count_burden(design: BattleTech) -> int:
    """Count the MP lost to each medium or large shield, and once to modular armor."""
    shields = sum(mount.item.id in ("ISMediumShield", "ISLargeShield") for mount in design.mounts)
    return shields + bool(design.with_flag("modular_armor"))


def _list_jump_speed(design: BattleTech, native: int, wing: int = 0) -> list[Speed]:
    """List the jump speed, with the lift of any `wing`, or nothing if the design cannot jump."""
    burden = _count_burden(design)
    grounded = any(mount.item.id == "ISLargeShield" for mount in design.mounts)
    if native <= burden or grounded:
        return []
    formula = f"{native} − {burden} burden" if burden else str(native)
    formula += f" + {wing} partial wing" if wing else ""
    return [make_jump_speed(native - burden + wing, formula)]


def _get_wing_lift(mech: Mech | ProtoMech) -> int:
    if not mech.with_flag("partial_wing"):
        return 0
    wing: dict[str, int] = constants()["partial_wing"]
    return wing["light_jump"] if mech.tons <= wing["light_tons"] else wing["jump"]


def list_protomech_speeds(proto: ProtoMech) -> list[Speed]:
    """List a ProtoMech's speeds, the two on the ground first. A glider moves as a WiGE does."""
    walk, run = _list_ground_speeds(proto, ("walk", "run"), proto.walk)
    if proto.glider:
        walk = walk._replace(tmm_bonus=1)
        run = run._replace(tmm_bonus=1, letter=constants()["move_letters"]["wige"])
    if proto.with_flag("umu"):
        return [walk, run, Speed("underwater", proto.jump, str(proto.jump), "u")]
    return [walk, run, *_list_jump_speed(proto, proto.jump, _get_wing_lift(proto))]


def list_vehicle_speeds(vehicle: Vehicle) -> list[Speed]:
    """List a vehicle's speeds. A trailer has none."""
    if not vehicle.cruise:
        return []
    bonus, letter = int(vehicle.motive in ("vtol", "wige")), constants()["move_letters"][vehicle.motive]
    cruise, flank = _list_ground_speeds(vehicle, ("cruise", "flank"), vehicle.cruise)
    ground = [cruise._replace(tmm_bonus=bonus), flank._replace(tmm_bonus=bonus, letter=letter)]
    return ground + _list_jump_speed(vehicle, vehicle.jump)


def list_suit_speeds(suit: BattleArmor) -> list[Speed]:
    """List battle armor's speeds. Each has 1 more TMM than a machine's would."""
    boost = int(bool(suit.with_flag("mechanical_jump_booster")))
    if suit.with_flag("masc"):
        boost = load_troop_constants()["battle_armor_classes"][suit.weight_class]["myomer"]
    walk = suit.ground + boost
    formula = f"{suit.ground} + {boost} booster" if boost else str(walk)
    speeds = [Speed("walk", walk, formula), make_run_speed("run", walk), *_list_third_speed(suit)]
    return [speed._replace(tmm_bonus=speed.tmm_bonus + 1) for speed in speeds]


def _list_third_speed(suit: BattleArmor) -> list[Speed]:
    """List a suit's speed for jumping, flying or swimming, if it has one."""
    if not suit.jump:
        return (
            [make_jump_speed(1, "mechanical jump booster")]
            if suit.with_flag("mechanical_jump_booster")
            else []
        )
    if suit.motive == "vtol":
        return [Speed("vtol", suit.jump, str(suit.jump), letter="v", tmm_bonus=1)]
    if suit.motive == "umu":
        return [Speed("umu", suit.jump, str(suit.jump), letter="u")]
    if suit.with_flag("jump_booster") or suit.with_flag("partial_wing"):
        return [make_jump_speed(suit.jump + 1, f"{suit.jump} + 1 booster or wing")]
    return [make_jump_speed(suit.jump, str(suit.jump))]


def make_run_speed(name: str, walk: int, penalty: int = 0) -> Speed:
    """Make the faster of the two ground speeds from the slower."""
    formula = f"{walk} × 1.5" + (" − 1 hardened armor" if penalty else "")
    return Speed(name, max(round_half_up(3 * walk, 2) - penalty, 0), formula)


def make_jump_speed(mp: int, formula: str) -> Speed:
    """Make a jump speed, which has 1 more TMM."""
    return Speed("jump", mp, formula, letter=JUMP, tmm_bonus=1)


def count_hits_to_stop(ground_move: int) -> int:
    """Count the actuator or motive hits that bring a unit to a stop."""
    return ceil_div(ground_move, constants()["slowing_hit"])


def apply_movement_hits(speeds: list[Speed], hits: int) -> list[Speed]:
    """Apply actuator or motive hits to the two ground figures. They leave jumping alone."""
    if not hits:
        return speeds
    (ground, sprint, *others), lost = speeds, hits * constants()["slowing_hit"]
    mp = max(ground.mp - lost, 0)
    formula = f"{ground.formula} − {lost} for hits"
    ground = ground._replace(mp=mp, formula=formula, before_hits=ground.mp, hits=hits)
    return [ground, _rebase_sprint(sprint, mp)._replace(before_hits=sprint.mp, hits=hits), *others]


def _rebase_sprint(sprint: Speed, ground: int) -> Speed:
    """Work a sprint out again from a ground speed that damage has lowered."""
    return sprint._replace(mp=ceil_div(3 * ground, 2), formula=f"{ground} × 1.5")


def limit_to_fallen_move(speeds: list[Speed], why: str, most: int) -> list[Speed]:
    """Bring a 'Mech that has fallen for good down to a Move of `most`, unless it is slower already."""
    ground, sprint, *others = speeds
    mp = min(ground.mp, most)
    return [
        Speed(ground.name, mp, f"at most {mp}, with {why}"),
        _rebase_sprint(Speed(sprint.name, 0, ""), mp),
        *others,
    ]


def explain_fall(mech: Mech, lost_zones: Sequence[str], gyro_is_gone: bool) -> str:
    """Say what has brought a 'Mech down for good, or give "" if it stands."""
    if gyro_is_gone:
        return "no gyro"
    has_lost_leg = any(zone.endswith("_leg") for zone in lost_zones)
    return "a lost leg" if has_lost_leg and LIMBS[mech.config] != QUAD else ""


def get_fallen_move(gyro_is_gone: bool, readings: Readings) -> int:
    """Give the Move of a 'Mech that is down for good."""
    return int(constants()["fallen_move"]) if gyro_is_gone else readings.lost_leg_move
