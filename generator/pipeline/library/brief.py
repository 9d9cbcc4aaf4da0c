"""One design in brief, in its own game's figures, for `cardwright library show`."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from generator.games.air_strike.design import AirUnit
from generator.games.battletech.battle_value import design_value
from generator.games.battletech.model import aerospace, designs, troops
from generator.games.gothic.model import designs
from generator.games.gothic.rules.commander import commander_profile
from generator.games.gothic.rules.equip import equip
from generator.games.gothic.rules.ship_options import OptionRow, describe_hull, describe_weapon, list_options
from generator.games.real_world.design import Vehicle as RealWorldVehicle
from generator.model.design import Design
from generator.model.text import format_number, humanize, join_counts, join_with_dots
from generator.model.unit import Unit
from generator.pipeline.library.entries import format_value
from generator.rules.slips import Slips

# A label and its text.
Fact = tuple[str, str]


class Brief(NamedTuple):
    """What is shown of a design."""

    name: str
    facts: list[Fact]
    options: list[OptionRow]


def make_brief(design: Design) -> Brief:
    """Gather a design's facts, leaving out those that it lacks, and a Gothic ship's options."""
    options = []
    facts = [
        ("Kind", design.kind.label),
        ("Catalogue", design.catalogue),
        ("Tonnage", format_number(design.tons) if design.tons else ""),
        ("Year", str(design.year or "")),
        *_list_game_facts(design),
        ("File", design.place.file),
    ]
    if isinstance(design, designs.Ship | designs.Commander):
        options = list_options(design)
        facts.insert(-1, ("Fleet lists", "; ".join(_list_fleet_lists(design))))
    name = f"{design.title} {design.model}".strip()
    return Brief(name, [(label, text) for label, text in facts if text], options)


def _list_game_facts(design: Design) -> Iterator[Fact]:
    match design:
        case designs.BattleTech():
            yield from _list_battletech_facts(design)
        case designs.Ship():
            yield from _list_ship_facts(design)
        case designs.Commander():
            yield "Faction", designs.FACTIONS[design.faction]
            profile = commander_profile(Unit(design=design, place=design.place))
            yield "Leadership", str(profile.leadership or "")
            yield "Re-rolls", design.rerolls or str(profile.rerolls or "")
            yield "Points", str(profile.points)
        case RealWorldVehicle():
            yield "Movement", _join_figures({"Cruise": design.cruise, "Flank": design.flank})
            yield "Armor", _join_points(design.armor)
            yield "Weapons", join_counts(Counter(weapon.name for weapon in design.weapons).items())
        case AirUnit():
            platform = design.platform
            figures = {"DEF": platform.defence, "AGI": platform.agility, "Hits": platform.hits}
            yield "Figures", _join_figures(figures)
            yield "Weapons", join_counts((each.weapon.name, each.number or 1) for each in platform.weapons)


def _list_battletech_facts(design: designs.BattleTech) -> Iterator[Fact]:
    yield "Tech base", design.tech_base
    yield "Movement", _describe_movement(design)
    if design.armor:
        total = format_number(sum(design.armor.values()))
        yield "Armor", f"{total} {humanize(design.armor_type)}: {_join_points(design.armor)}"
    if isinstance(design, troops.BattleArmor):
        yield "Troopers", str(design.troopers)
    if isinstance(design, troops.Infantry):
        yield "Troopers", str(design.squad_size * design.squads)
        yield "Armor", design.armor_kit
    yield "Weapons", join_counts(_count_weapons(design).items())
    yield "Quirks", ", ".join(_list_quirks(design))
    value = design_value(design)
    short = f", without the unknown {', '.join(value.unknown)}" if value.unknown else ""
    yield "Battle Value", format_value(value.bv, bool(value.unknown)) + short


def _describe_movement(design: designs.BattleTech) -> str:
    """Give the movement points that the design is built with, before any equipment changes them."""
    match design:
        case designs.Mech() | designs.ProtoMech():
            return _join_figures({"Walk": design.walk, "Jump": design.jump or None})
        case designs.Vehicle():
            figures = _join_figures({"Cruise": design.cruise, "Jump": design.jump or None})
            return f"{figures} ({design.motive})"
        case aerospace.Craft():
            return f"Safe thrust {design.safe_thrust}"
        case troops.BattleArmor():
            motive = design.motive.upper() if design.motive in ("vtol", "umu") else "Jump"
            return _join_figures({"Ground": design.ground, motive: design.jump or None})
        case troops.Infantry():
            return design.beast or humanize(design.motive).capitalize()
    return ""


def _count_weapons(design: designs.BattleTech) -> Counter[str]:
    counts: Counter[str] = Counter()
    if isinstance(design, troops.Infantry):
        secondaries = design.secondaries_per_squad * design.squads if design.secondary else 0
        if design.primary:
            counts[design.primary.name] += design.squad_size * design.squads - secondaries
        if design.secondary:
            counts[design.secondary.name] += secondaries
    # MegaMek lists troops' leg and swarm attacks among their weapons.
    counts.update(weapon.name for _, weapon in design.weapons() if "infantry_attack" not in weapon.flags)
    return +counts


def _list_quirks(design: designs.BattleTech) -> list[str]:
    quirks = list(map(humanize, design.quirks))
    for mount in design.mounts:
        quirks += [f"{humanize(quirk)} ({mount.item.name})" for quirk in mount.quirks]
    return list(dict.fromkeys(quirks))


def _list_ship_facts(ship: designs.Ship) -> Iterator[Fact]:
    """Give the figures of the ship with its standard options."""
    unit = Unit(design=ship, place=ship.place)
    equipped = equip(unit, Slips(unit))
    yield "Faction", designs.FACTIONS[ship.faction]
    yield "Profile", describe_hull(equipped.hull)
    yield "Weapons", "; ".join(map(describe_weapon, equipped.weapons))
    yield "Special rules", "; ".join(rule.name for rule in equipped.rules)
    yield "Catalogue corrected", "; ".join(equipped.errata)
    yield "Points", str(equipped.base_points + sum(option.points for option in equipped.options))


def _list_fleet_lists(design: designs.Ship | designs.Commander) -> list[str]:
    return [each.name for each in design.fleet_rules.lists if each.name not in design.fit.not_in]


def _join_figures(figures: Mapping[str, int | None]) -> str:
    return join_with_dots(f"{label} {figure}" for label, figure in figures.items() if figure is not None)


def _join_points(armor: Mapping[str, int]) -> str:
    return ", ".join(f"{humanize(location)} {points}" for location, points in armor.items())
