"""The Battle Value of a ProtoMech."""

from fractions import Fraction

from generator.games.battletech.battle_value.inventory import Inventory, apply_formulas, list_working_mounts
from generator.games.battletech.battle_value.rating import (
    Rating,
    StepRecorder,
    apply_defense_factor,
    apply_speed,
    count_points_left,
    find_running_mp,
    find_target_modifier,
)
from generator.games.battletech.battle_value.weapons import (
    WeaponModifiers,
    link_aids,
    rate_weapon,
    total_ammunition,
    total_defensive_items,
    total_equipment,
    total_weapons,
    value_by_shot,
)
from generator.games.battletech.model.designs import ProtoMech
from generator.games.battletech.model.remains import Remains
from generator.rules.arithmetic import ceil_div


def rate_protomech(proto: ProtoMech, remains: Remains, steps: StepRecorder) -> Rating:
    """Rate a ProtoMech. Nothing is halved, and its ammunition counts by the shot."""
    inventory = Inventory(list_working_mounts(proto, remains))
    apply_formulas(inventory, proto.tons)
    run = find_running_mp(max(proto.walk - remains.mp_lost, 0), "masc" in inventory.gear)
    off_the_ground = proto.jump if remains.can_jump else 0
    jump, umu = (0, off_the_ground) if proto.with_flag("umu") else (off_the_ground, 0)
    defenses = [
        ("armor", Fraction(5 * sum(count_points_left(proto.armor, remains.armor).values()), 2)),
        ("structure", Fraction(3 * sum(count_points_left(proto.structure, remains.structure).values()), 2)),
        ("items", total_defensive_items(inventory, steps, value_by_shot)),
    ]
    modifier = find_target_modifier(steps, run, jump, umu, flying=proto.glider and run > 0)
    defense = apply_defense_factor(steps, defenses, Fraction(11 + modifier, 10))
    modifiers = WeaponModifiers(inventory, link_aids(proto, inventory, remains))
    rated = [rate_weapon(part, modifiers) for part in inventory.by_role["weapon"]]
    attacks = [
        ("weapons", total_weapons(rated, steps)),
        ("ammunition", total_ammunition(inventory, steps, value_by_shot)),
        ("equipment", total_equipment(inventory, steps)),
    ]
    return Rating(defense, apply_speed(steps, attacks, run + ceil_div(off_the_ground, 2)))
