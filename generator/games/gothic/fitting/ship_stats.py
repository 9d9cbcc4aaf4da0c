"""Reads an equipped ship's figures as numbers, and finds which tables and orders apply to it."""

import re
from typing import NamedTuple

from generator.games.gothic.fitting.equip import EquippedShip, equip_ship
from generator.games.gothic.fitting.refits import list_non_refit_options, list_wanted_refits
from generator.games.gothic.model.designs import GothicHull, GothicShip
from generator.games.gothic.rules import notation
from generator.games.gothic.rules.armament import (
    QUADRANTS,
    THUNDERHAWK,
    AttackCraft,
    WeaponLine,
    read_craft,
    read_lines,
    sum_strength,
    warn_of_unread_strengths,
)
from generator.games.gothic.rules.effects import apply_to_craft
from generator.games.gothic.rules.refit_prices import RefitCandidate
from generator.games.gothic.rules.tables import (
    TABLES,
    ShipTraits,
    SpecialOrder,
    list_orders,
    look_up_faction,
    look_up_traits,
)
from generator.model import limits
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog
from generator.rules.rejected_values import RejectedValues

AHEAD = TABLES["all_ahead_full"]
NO_SHIELDS = re.compile(r"holofield|shadowfield|save|spores|special", re.I)
NO_NEW_HEADING = re.compile(
    r"(may not|cannot|can not) (use|take|employ|be given)[^.]{0,40}come to (a )?new heading", re.I
)


class ShipStats(NamedTuple):
    """The figures of an equipped ship that has no damage."""

    equipped: EquippedShip
    faction: str
    type: str
    hits: int
    quadrants: int
    shields: int
    turrets: int
    speeds: tuple[int, ...]
    critical_table: str
    traits: ShipTraits
    armament: list[WeaponLine]
    craft: list[AttackCraft]
    candidate: RefitCandidate
    warnings: list[str]

    @property
    def is_ork_hulk(self) -> bool:
        """Whether it is an Ork space hulk."""
        return (self.faction, self.critical_table) == ("orks", "hulk")

    @property
    def is_planetary_defence(self) -> bool:
        """Whether it is a defence that cannot move."""
        return self.critical_table == "defence" and not any(self.speeds)

    @property
    def automated_leadership(self) -> int | None:
        """The Leadership with which a Demiurg ship starts."""
        starts: dict[str, int] = TABLES["automated"]["leadership"]
        rules = (rule.text.lower() for rule in self.equipped.rules if self.faction == "demiurg")
        return next((start for text in rules for words, start in starts.items() if words in text), None)

    @property
    def barred_orders(self) -> set[str]:
        """The boxes of the special orders that it cannot take."""
        barred = {*look_up_faction(self.faction).barred_orders}
        if any(NO_NEW_HEADING.search(f"{rule.name} {rule.text}") for rule in self.equipped.rules):
            barred.add("Turn")
        return barred | {*TABLES["movement_orders"]} if self.type == "Defence" else barred

    @property
    def can_be_crippled(self) -> bool:
        """Whether it can be crippled. Ships of one hit and space hulks cannot."""
        return self.hits > 1 and self.critical_table != "hulk"

    @property
    def crippling_damage(self) -> int:
        """The damage that cripples it, which is half its hits, rounded up."""
        return ceil_div(self.hits, 2)


def build_ship_stats(
    unit: Unit[GothicShip], working: CalculationLog, rejections: RejectedValues, shares_price: bool = False
) -> ShipStats:
    """Equip a ship, and read its figures."""
    ship, design = equip_ship(unit, rejections, shares_price), unit.design
    hull, faction = ship.hull, unit.choices.get("faction") or design.faction
    ship_type, hits = notation.parse_ship_type(hull.type) or hull.type, _read_hits(hull)
    limits.check(hits or 0, limits.ARMOR_POINTS, "hits", unit.place)
    lines = read_lines(ship.weapons, splits_broadsides=faction == "tyranids")
    traits = look_up_traits(design.name, ship_type)
    quadrants = QUADRANTS if "quadrant" in hull.hits.lower() else 1
    craft = _list_craft(ship, faction) if any(line.sort == "bay" for line in lines) else []
    return ShipStats(
        equipped=ship,
        faction=faction,
        type=ship_type,
        hits=hits or 0,
        quadrants=quadrants,
        shields=notation.parse_number(hull.shields) or 0,
        turrets=notation.parse_number(hull.turrets) or 0,
        speeds=notation.parse_speeds(hull.speed) or (),
        critical_table="star_fort" if quadrants > 1 else _choose_critical_table(traits, faction, ship_type),
        traits=traits,
        armament=lines,
        craft=craft,
        candidate=RefitCandidate(
            faction=faction,
            type=ship_type,
            launch_bays=sum_strength(lines, "bay", working),
            torpedoes=sum_strength(lines, "torpedoes", working),
            points=ship.base_points + sum(o.points for o in list_non_refit_options(ship) if not o.commander),
            refits=frozenset(list_wanted_refits(unit, ship)),
            star_fort=traits.refits_torpedoes,
            looted_torpedoes=bool(ship.find_options("looted torp")),
            no_bombers=traits.no_bombers or _explain_no_bombers(faction, craft),
        ),
        warnings=[*ship.warnings, *_warn_of_unread_figures(hull), *warn_of_unread_strengths(lines)],
    )


def _read_hits(hull: GothicHull) -> int | None:
    """Read a hull's hits. Some files leave a tick box there, and write the type as "Escort/1"."""
    return notation.parse_number(hull.hits) or notation.parse_number(hull.type.partition("/")[2].strip())


def _list_craft(ship: EquippedShip, faction: str) -> list[AttackCraft]:
    """List the craft that a ship's bays launch, apart from those of a refit."""
    thunderhawks = [AttackCraft(*pair) for pair in look_up_faction("space_marines").craft.items()]
    usual = [AttackCraft(*pair) for pair in look_up_faction(faction).craft.items()]
    converted = faction in ("space_marines", "grey_knights") or ship.find_options("thunderhawk gunship")
    craft = thunderhawks if converted else read_craft(ship.weapons) or usual
    craft = apply_to_craft(craft, ship.effects)
    if ship.find_options("annihilator") or (
        faction == "space_marines" and "crusade" in ship.fleet_list.lower()
    ):
        craft = [*craft, AttackCraft("Annihilators", thunderhawks[0].speed)]
    return [kind for kind in craft if not re.match("torpedo bom", kind.name, re.I)]


def _choose_critical_table(traits: ShipTraits, faction: str, ship_type: str) -> str:
    """Name a ship's critical table. An escort has none."""
    if ship_type == "Escort":
        return ""
    return traits.critical_table or (
        "defence" if ship_type == "Defence" else look_up_faction(faction).criticals
    )


def _explain_no_bombers(faction: str, craft: list[AttackCraft]) -> str:
    """Say why a ship has no bombers, if it has none."""
    if faction == "tyranids":
        return "Tyranids have none"
    return "it carries only Thunderhawks" if craft and all(THUNDERHAWK.match(c.name) for c in craft) else ""


def _warn_of_unread_figures(hull: GothicHull) -> list[str]:
    """Warn of each figure of the hull that the rules need, and that cannot be read."""

    def is_readable(text: str) -> bool:
        return (
            notation.parse_greatest(text) is not None
            or notation.is_nothing(text)
            or bool(NO_SHIELDS.search(text))
        )

    checks = [
        ("type", notation.parse_ship_type(hull.type), "a known one, so it is not taken for a capital ship"),
        ("hits", _read_hits(hull), "a number, so there is no hull track"),
        ("speed", notation.parse_speeds(hull.speed) is not None, "a distance, so it has no crippled value"),
        ("shields", is_readable(hull.shields), "a number, so it has no crippled value"),
        ("turrets", is_readable(hull.turrets), "a number, so it has no crippled value"),
    ]
    return [
        f'The figure for {key}, "{getattr(hull, key)}", is not {why}.'
        for key, read, why in checks
        if not read
    ]


def list_ship_orders(ship: ShipStats) -> tuple[SpecialOrder, ...]:
    """List the special orders that a ship may take, with its own dice for All Ahead Full."""
    orders = list_orders(ship.barred_orders, ship.faction)
    if (dice := _count_own_ahead_dice(ship)) is None:
        return orders
    move = AHEAD["move"].format(dice)
    return tuple(order._replace(move=move) if order.box == "Ahead" else order for order in orders)


def _count_own_ahead_dice(ship: ShipStats) -> int | None:
    """Count a ship's dice for All Ahead Full, or return None if no rule of its own changes its faction's."""
    usual: int | None = AHEAD["fleets"].get(ship.faction, AHEAD["dice"])
    if usual is None:
        return None
    texts = [f"{rule.name}: {rule.text}" for rule in ship.equipped.rules]
    texts += [award.rule for award in ship.equipped.awards]
    dice = max(_find_dice(AHEAD["in_all"], texts), default=usual) + sum(_find_dice(AHEAD["more"], texts))
    return None if dice == usual else dice


def _find_dice(patterns: list[str], texts: list[str]) -> list[int]:
    """Find the number of dice in each text that fits a pattern. Each text counts once."""
    found = (re.search("|".join(patterns), text, re.IGNORECASE) for text in dict.fromkeys(texts))
    return [int(each[each.lastindex or 0]) for each in found if each]
