"""Working out a design's Battle Value, by the rules of its family of unit."""

from typing import NamedTuple

from generator.games.battletech.battle_value.rating import Rating, StepRecorder
from generator.games.battletech.kinds import FIGHTERS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech, ProtoMech, Vehicle
from generator.games.battletech.model.remains import WHOLE, Remains
from generator.games.battletech.model.troops import BattleArmor, Infantry
from generator.rules.arithmetic import round_half_up
from generator.rules.calculation_log import CalculationLog

# The flags of items whose effect on the value we do not know.
UNVALUED = frozenset({"unknown", "prototype_tsm"})


class DesignValue(NamedTuple):
    """A design's Battle Value, at Gunnery 4 and Piloting 5."""

    bv: int
    # The names of unknown items and types. They add nothing, so that the value may be short.
    unknown: tuple[str, ...] = ()


def compute_design_value(
    design: BattleTech, remains: Remains = WHOLE, working: CalculationLog | None = None
) -> DesignValue:
    """Work out the value of a design, or of what remains of it. It does not judge what is destroyed."""
    steps = StepRecorder(working)
    if design.stated_value is not None:
        return DesignValue(_scale_stated_value(design, design.stated_value, remains, steps))
    rating = _rate_design(design, remains, steps)
    formula = "{} + {}" if rating.final_factor == 1 else "({} + {}) × {}"
    bv = steps.note("Battle Value", round_half_up(rating.total), "to the nearest", formula, *rating)
    return DesignValue(bv, _list_unknown(design))


def _rate_design(design: BattleTech, remains: Remains, steps: StepRecorder) -> Rating:
    """Rate a design by the rules of its family, which alone are loaded."""
    if isinstance(design, Mech):
        from generator.games.battletech.battle_value.mech import rate_mech

        return rate_mech(design, remains, steps)
    if isinstance(design, Vehicle):
        from generator.games.battletech.battle_value.vehicle import rate_vehicle

        return rate_vehicle(design, remains, steps)
    if isinstance(design, Craft) and design.kind in (*FIGHTERS, BattleTechKind.SMALL_CRAFT):
        from generator.games.battletech.battle_value.aerospace import rate_fighter

        return rate_fighter(design, remains, steps)
    if isinstance(design, Craft):
        from generator.games.battletech.battle_value.aerospace import rate_large_craft

        return rate_large_craft(design, remains, steps)
    if isinstance(design, BattleArmor):
        from generator.games.battletech.battle_value.battle_armor import rate_battle_armor

        return rate_battle_armor(design, remains, steps)
    if isinstance(design, Infantry):
        from generator.games.battletech.battle_value.infantry import rate_infantry

        return rate_infantry(design, remains, steps)
    from generator.games.battletech.battle_value.protomech import rate_protomech

    assert isinstance(design, ProtoMech), design.kind
    return rate_protomech(design, remains, steps)


def _scale_stated_value(design: BattleTech, stated: int, remains: Remains, steps: StepRecorder) -> int:
    """Give the value in a design's file. Damage takes the same share of it as of the computed one."""
    steps.note("Battle Value", stated, "it replaces the calculation", "as the design's file states it")
    if remains == WHOLE:
        return stated
    whole, left = (_rate_design(design, state, StepRecorder(None)).total for state in (WHOLE, remains))
    bv = round_half_up(stated * left, whole) if whole else stated
    rule = "the share of the computed value that remains"
    return steps.note("Battle Value left", bv, rule, "{} × {} / {}", stated, left, whole)


def _list_unknown(design: BattleTech) -> tuple[str, ...]:
    names = [mount.item.name for mount in design.mounts if mount.item.flags & UNVALUED]
    names += design.unknown_types
    if isinstance(design, Infantry):
        from generator.games.battletech.battle_value.infantry import list_unknown_kit

        names += list_unknown_kit(design)
    return tuple(dict.fromkeys(names))
