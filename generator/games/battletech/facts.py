"""What `cardwright library show` says of a BattleTech design."""

from collections import Counter
from collections.abc import Iterator

from generator.games.battletech.battle_value.design import compute_design_value
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import RULES_LEVELS, BattleTech, Mech, ProtoMech, Vehicle
from generator.games.battletech.model.troops import BattleArmor, Infantry
from generator.model.design import Design
from generator.model.text import format_number, humanize, join_counts, join_figures, join_points
from generator.pipeline.library.entries import format_value


def list_facts(design: Design) -> Iterator[tuple[str, str]]:
    """Yield each label and its text, in Total Warfare figures."""
    if not isinstance(design, BattleTech):
        return
    yield "Tech base", design.tech_base
    yield "Role", design.role
    if design.rules_level:
        yield "Rules level", f"{design.rules_level} ({RULES_LEVELS[design.rules_level - 1]})"
    yield "Movement", _describe_movement(design)
    if design.armor:
        total = format_number(sum(design.armor.values()))
        yield "Armor", f"{total} {humanize(design.armor_type)}: {join_points(design.armor)}"
    if isinstance(design, BattleArmor):
        yield "Troopers", str(design.troopers)
    if isinstance(design, Infantry):
        yield "Troopers", str(design.squad_size * design.squads)
        yield "Armor", design.armor_kit
    yield "Weapons", join_counts(_count_weapons(design).items())
    yield "Quirks", ", ".join(_list_quirks(design))
    value = compute_design_value(design)
    short = f", without the unknown {', '.join(value.unknown)}" if value.unknown else ""
    yield "Battle Value", format_value(value.bv, bool(value.unknown)) + short


def _describe_movement(design: BattleTech) -> str:
    """Give the movement points that the design is built with, before any equipment changes them."""
    match design:
        case Mech() | ProtoMech():
            return join_figures({"Walk": design.walk, "Jump": design.jump or None})
        case Vehicle():
            figures = join_figures({"Cruise": design.cruise, "Jump": design.jump or None})
            return f"{figures} ({design.motive})"
        case Craft():
            return f"Safe thrust {design.safe_thrust}"
        case BattleArmor():
            motive = design.motive.upper() if design.motive in ("vtol", "umu") else "Jump"
            return join_figures({"Ground": design.ground, motive: design.jump or None})
        case Infantry():
            return design.beast or humanize(design.motive).capitalize()
    return ""


def _count_weapons(design: BattleTech) -> Counter[str]:
    counts: Counter[str] = Counter()
    if isinstance(design, Infantry):
        secondaries = design.secondaries_per_squad * design.squads if design.secondary else 0
        if design.primary:
            counts[design.primary.name] += design.squad_size * design.squads - secondaries
        if design.secondary:
            counts[design.secondary.name] += secondaries
    # MegaMek lists troops' leg and swarm attacks among their weapons.
    counts.update(weapon.name for _, weapon in design.weapons() if "infantry_attack" not in weapon.flags)
    return +counts


def _list_quirks(design: BattleTech) -> list[str]:
    quirks = list(map(humanize, design.quirks))
    for mount in design.mounts:
        quirks += [f"{humanize(quirk)} ({mount.item.name})" for quirk in mount.quirks]
    return list(dict.fromkeys(quirks))
