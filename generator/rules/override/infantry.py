"""Cards for conventional infantry. Override builds platoons from a menu; we pick the nearest entries."""

from fractions import Fraction
from typing import Any

from generator.model.battletech import Infantry
from generator.model.equipment import Weapon
from generator.model.text import figure, spoken
from generator.model.unit import Unit
from generator.rules.arithmetic import near, up
from generator.rules.override.card import subtitle
from generator.rules.override.machines import armament
from generator.rules.override.movement import Speed, move_and_tmm, running
from generator.rules.override.profiles import five_ranges
from generator.rules.override.rows import Row
from generator.rules.override.tables import Tables, constants
from generator.rules.override.troops import Strength, TroopCard
from generator.rules.state import Zone, boxes_lost, cross_off
from generator.rules.working import Working

NEAREST_MOTIVE = {
    **{"leg": "foot", "beast": "motorized", "motorized_scuba": "motorized"},
    **{"vtol": "hover", "submarine": "tracked"},
}
FULL_PLATOON = 30


def infantry_card(unit: Unit[Infantry], tables: Tables, work: Working) -> TroopCard:
    platoon = unit.design
    motive_name = NEAREST_MOTIVE.get(platoon.motive, platoon.motive)
    motive = constants()["infantry_motives"][motive_name]
    small_arm = platoon.secondary or platoon.primary
    line = constants()["infantry_weapons"][_nearest_line(small_arm)] if small_arm else None
    slowed = int(line is not None and "heavy" in line["traits"] and motive_name != "tracked")
    move, tmm = move_and_tmm(_speeds(motive, slowed), tables, work)
    troops = platoon.squads * platoon.squad_size
    each = Fraction(motive["tons"])
    mass = work.note("tons", up(troops * each), f"{troops} × {figure(each)}", "Infantry mass, rounded up")
    strengths = range(platoon.squads, 0, -1)
    damage: list[tuple[str, ...]] = [
        (_damage(line, left * platoon.squad_size, tables, work),) if line else () for left in strengths
    ]
    rows = []
    if line:
        name, carried = line["name"], tuple(w.name for w in (platoon.primary, platoon.secondary) if w)
        tags = ("AI",) if "(AI)" in name else ()
        row = Row(
            name, name, damage[0][0], None, None, five_ranges(line["ranges"]), carried, tags, derived=True
        )
        rows.append(row._replace(note=f"Stands for: {', '.join(carried)}"))
    field_guns = armament(unit, tables, work, 0, heat=False)
    mounted = platoon.beast or spoken(platoon.motive)
    stand_in = f" Its movement ({mounted}) is taken as {motive['name'].lower()}."
    derived = "Derived: the nearest Override platoon to this design."
    return TroopCard(
        entry=unit,
        template="override/troops.yaml",
        subtitle=subtitle(f"{motive['name']} Infantry", platoon, f"{mass} Tons"),
        move=move,
        tmm=tmm,
        troopers=troops,
        squads=platoon.squads,
        anti_mech=motive["anti_mech"],
        armor={},
        structure={"troopers": troops},
        weapons=(*rows, *field_guns["weapons"]),
        attacks=tuple(row.name for row in rows),
        strengths=tuple(map(Strength, strengths, _squads(unit, troops), damage)),
        equipment=field_guns["equipment"],
        caveats=(
            derived + (stand_in if platoon.motive not in ("leg", motive_name) else ""),
            *field_guns["caveats"],
        ),
        art="trooper",
        working=tuple(work.steps),
    )


def _nearest_line(weapon: Weapon) -> str:
    if "flamer" in weapon.flags or "flamer" in weapon.name.lower():
        return "flamer"
    if "missile" in weapon.flags:
        return "lrm" if "lrm" in weapon.name.lower() else "srm"
    if "energy" in weapon.flags:
        return "laser"
    return "machine_gun" if "infantry_support" in weapon.flags else "rifle"


def _speeds(motive: dict[str, Any], slowed: int) -> list[Speed]:
    def speed(name: str, letter: str = "", bonus: int = 0) -> Speed:
        formula = f"{motive[name]}" + (" − 1 heavy weapon" if slowed else "")
        return Speed(name, motive[name] - slowed, formula, letter, bonus)

    walk = speed("walk")
    run = running("run", walk.mp)
    run = run._replace(mp=max(run.mp, 1), formula=f"{run.formula}, at least 1", letter=motive["letter"])
    return [walk, run, *([speed("jump", "j", 1)] if motive["jump"] else [])]


def _damage(line: dict[str, Any], troops: int, tables: Tables, work: Working) -> str:
    native, divisor = near(troops * line["damage"], FULL_PLATOON), tables.divisors["damage"]
    damage = up(native, divisor)
    if "missile" in line["traits"]:
        base = up(damage, 2)
        dice = up(damage - base, 3)
        text = f"{base}+M{dice} ({damage})" if dice else str(base)
    else:
        text = ",".join(["2"] * (damage // 2) + ["1"] * (damage % 2)) or "0"
    if "heat" in line["traits"]:
        text += f"+H{max(near(native, tables.divisors['heat']), 1)}"
    formula = (
        f"{troops} × {line['damage']} / {FULL_PLATOON} is {native}; {native} / {figure(divisor)} is {damage}"
    )
    rule = "Infantry damage: in hits of 2, or for missiles half fixed and the rest as dice"
    return work.note(f"{line['name']} damage of {troops} troops", text, formula, rule)


def _squads(unit: Unit[Infantry], troops: int) -> list[Zone]:
    """Losses fill the top line first, so that the first line not crossed off is the platoon's strength."""
    size = unit.design.squad_size
    lost = boxes_lost(troops, {"squad": troops}, unit.damage.structure_left)
    (whole,) = cross_off([Zone("squad", "Troopers", 0, troops, structure_lost=lost)], unit)
    return [
        whole._replace(structure=size, structure_lost=min(max(whole.structure_lost - first, 0), size))
        for first in range(0, troops, size)
    ]
