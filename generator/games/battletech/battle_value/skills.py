"""The factor for a crew's skills and implants."""

from collections.abc import Iterator
from fractions import Fraction

from generator.games.battletech.battle_value.rating import StepRecorder
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.crew_skills import USUAL_PILOTING, fill_in_skills
from generator.games.battletech.model.designs import Mech, ProtoMech, Vehicle
from generator.games.battletech.model.implants import IMPLANTS, TRIPLE_CORE, Implant
from generator.games.battletech.model.troops import BattleArmor, Infantry
from generator.model.design import Design
from generator.model.unit import Pilot
from generator.rules.arithmetic import round_half_up

WORST_SKILL = 8
# A row for each Gunnery and a column for each Piloting, from 0.
SKILL_HUNDREDTHS = (
    (242, 231, 221, 210, 193, 175, 168, 159, 150),
    (221, 211, 202, 192, 176, 160, 154, 146, 138),
    (193, 185, 176, 168, 154, 140, 135, 128, 121),
    (166, 158, 151, 144, 132, 120, 116, 110, 104),
    (138, 132, 126, 120, 110, 100, 95, 90, 85),
    (131, 119, 113, 108, 99, 90, 86, 81, 77),
    (124, 112, 107, 102, 94, 85, 81, 77, 72),
    (117, 106, 101, 96, 88, 80, 76, 72, 68),
    (110, 99, 95, 90, 83, 75, 71, 68, 64),
)


def find_skill_factor(design: Design, pilot: Pilot, steps: StepRecorder) -> Fraction:
    """Give the factor for a crew. A blank skill is the usual one, and one off the table is the nearest."""
    gunnery, own_piloting = fill_in_skills(pilot)
    piloting, why = _choose_piloting(design, own_piloting)
    if isinstance(design, Mech) and design.config == "lam" and pilot.has_aerospace_skills:
        gunnery, piloting = _mean(gunnery, pilot.aero_gunnery), _mean(piloting, pilot.aero_piloting)
        why = "a LAM has the mean of its ’Mech and aerospace skills, rounded down"
    for implant in dict.fromkeys(_list_implants(design, pilot)):
        if implant.gunnery or implant.piloting:
            gunnery, piloting = gunnery - implant.gunnery, piloting - implant.piloting
            why += f"; better for the {implant.name}"
    row, column = (min(max(skill, 0), WORST_SKILL) for skill in (gunnery, piloting))
    factor = Fraction(SKILL_HUNDREDTHS[row][column], 100)
    return steps.note("Skill factor", factor, why, "Gunnery {}, Piloting {}", row, column)


def apply_skills(value: int, gunnery: int, piloting: int) -> int:
    """Give what a unit without bonuses or implants is worth. `piloting` is the one that counts."""
    return round_half_up(value * SKILL_HUNDREDTHS[gunnery][piloting], 100)


def find_fixed_piloting(design: Design) -> int | None:
    """Give the Piloting that counts for a design whatever its crew's is, if theirs does not count."""
    return _choose_piloting(design, 0)[0] or None


def _mean(skill: int, aerospace: int | None) -> int:
    return skill if aerospace is None else (skill + aerospace) // 2


def _list_implants(design: Design, pilot: Pilot) -> Iterator[Implant]:
    """Yield a crew's implants. A platoon's design may give its troopers some."""
    for key in (*pilot.abilities, *(design.augmentations if isinstance(design, Infantry) else ())):
        if key == TRIPLE_CORE and not _can_aim_by_processor(design):
            yield IMPLANTS[key]._replace(gunnery=0, piloting=1)
        elif key in IMPLANTS:
            yield IMPLANTS[key]


def _can_aim_by_processor(design: Design) -> bool:
    is_combat_vehicle = isinstance(design, Vehicle) and not design.support
    return is_combat_vehicle or design.kind in (BattleTechKind.MECH, BattleTechKind.FIGHTER)


def _choose_piloting(design: Design, skill: int) -> tuple[int, str]:
    """Give the Piloting that counts, and why. For troops it is their anti-'Mech skill."""
    unused = USUAL_PILOTING, "a unit that makes no Piloting or anti-’Mech rolls counts as Piloting 5"
    if isinstance(design, ProtoMech):
        return unused
    if isinstance(design, BattleArmor):
        from generator.games.battletech.battle_value import battle_armor

        if not battle_armor.can_attack_mechs(design):
            return unused
    if isinstance(design, Infantry):
        from generator.games.battletech.battle_value import infantry

        if not infantry.can_attack_mechs(design):
            return unused
        if not design.anti_mech_gear:
            return WORST_SKILL, "infantry without anti-’Mech gear count as Piloting 8"
    return skill, "from the table of skills"
