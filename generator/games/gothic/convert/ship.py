"""Converts one ship into the profile of its card."""

import re
from dataclasses import replace

from generator.games.gothic.convert.notes import (
    build_legend,
    compute_boarding_multiple,
    compute_turn_distance,
    list_particulars,
    list_special_rules,
)
from generator.games.gothic.damage.condition import (
    HULL,
    add_harmless_boxes,
    build_ship_condition,
    list_hull_keys,
)
from generator.games.gothic.damage.crippled import (
    build_crippled_stats,
    describe_catastrophe,
    describe_crippling,
)
from generator.games.gothic.damage.criticals import (
    describe_critical_roll,
    describe_repair,
    describe_table_note,
    describe_table_title,
    list_ship_rows,
    list_weakened_lines,
    warn_of_unplaced_hits,
)
from generator.games.gothic.damage.current_stats import CurrentStats, build_current_stats
from generator.games.gothic.fitting.commanders import build_reroll_tracks, compute_leadership, count_rerolls
from generator.games.gothic.fitting.options import list_option_names
from generator.games.gothic.fitting.refits import (
    SALVO_FIRED,
    Refit,
    fit_refits,
    list_non_refit_options,
    quote_every_refit,
)
from generator.games.gothic.fitting.ship_stats import ShipStats, build_ship_stats, list_ship_orders
from generator.games.gothic.model.designs import FACTIONS, GothicShip
from generator.games.gothic.profile import HullTrack, ShipProfile, StatLine
from generator.games.gothic.rules import notation
from generator.games.gothic.rules.armament import AttackCraft, WeaponLine
from generator.games.gothic.rules.gunnery import build_gunnery_table
from generator.games.gothic.rules.refit_prices import ORBITAL_MINES, TORPEDO_BOMBERS, quote_refit
from generator.games.gothic.rules.tables import REFITS, TABLES
from generator.model.text import join_with_dots
from generator.model.unit import Unit
from generator.rules.calculation_log import CalculationLog
from generator.rules.condition import Condition
from generator.rules.condition_builder import ConditionBuilder
from generator.rules.zones import Track

# Free options that add nothing to what the profile shows.
UNREMARKABLE = re.compile(
    r"standard|regular|normal|^(fury|swiftdeath) fighters|^\+1 turret$|^armour \d", re.I
)


def convert_ship(unit: Unit[GothicShip], shares_price: bool = False) -> ShipProfile:
    """Convert one ship. With `shares_price`, another has paid for what their squadron buys once."""
    working, builder, design = CalculationLog(), ConditionBuilder(unit), unit.design
    ship = build_ship_stats(unit, working, builder.rejections, shares_price)
    fitted, warnings = fit_refits(unit, ship.equipped, ship.candidate, working, builder.rejections)
    # A refit that was refused is no longer one that the ship wants.
    ship = ship._replace(candidate=ship.candidate._replace(refits=frozenset(refit.key for refit in fitted)))
    points, price = _add_up_points(ship, fitted, working)
    crippled = build_crippled_stats(ship, working)
    table = list_ship_rows(unit, ship, fitted)
    tracks, orders = _build_tracks(ship, fitted), list_ship_orders(ship)
    add_harmless_boxes(builder, tracks, orders, fitted)
    condition = build_ship_condition(builder, ship, table)
    now = build_current_stats(ship, crippled, condition, unit.damage.criticals)
    hull = _build_hull_tracks(ship, condition, working)
    rolled = unit.choices.get("leadership") or ship.equipped.leadership or _find_fixed_leadership(ship)
    leadership = compute_leadership(rolled, ship.equipped.effects)
    victory_points = points + sum(each.points for each in ship.equipped.commanders)
    craft = tuple(_list_refitted_craft(ship))
    return ShipProfile(
        unit=replace(unit, points=points),
        condition=condition,
        rejections=builder.rejections.problems,
        template="bfg/ship.yaml",
        subtitle=_build_subtitle(unit, ship),
        faction=ship.faction,
        points=points,
        price=price,
        leadership=leadership and _reduce_leadership(leadership, ship, now, condition),
        type=ship.type,
        hits=ship.hits,
        shields=now.shields,
        turrets=now.turrets,
        launch_bays=now.launch_bays,
        torpedoes=now.torpedoes,
        craft_limit=0 if any("mines" in kind.name for kind in craft) else now.craft_limit,
        refits={key: _quote_one_off_price(key, ship, working) for key in REFITS},
        fitted=tuple(fitted),
        refit_quotes=quote_every_refit(unit, ship.candidate, fitted),
        recipient=ship.equipped.recipient,
        options=list_option_names(design.fit),
        taken=tuple(option.name for option in ship.equipped.options),
        not_offered=ship.equipped.not_offered,
        rerolls=count_rerolls(ship.equipped.effects),
        particulars=list_particulars(ship, now.quadrants),
        turn_distance=compute_turn_distance(ship),
        boarding_multiple=compute_boarding_multiple(ship),
        band=_build_stat_line(ship, now),
        armament=tuple(_refit_line(line, fitted) for line in now.armament),
        attack_craft=craft,
        craft=join_with_dots(map(str, craft)),
        special_rules=list_special_rules(ship),
        hull=hull,
        crippled=describe_crippling(ship, crippled),
        critical_table=ship.critical_table,
        critical_title=describe_table_title(ship),
        critical_roll=describe_critical_roll(ship),
        critical_note=describe_table_note(ship, fitted),
        repair=describe_repair(ship),
        criticals=tuple(row._replace(crossed=condition.crossed(f"criticals.{row.key}")) for row in table),
        catastrophe=describe_catastrophe(ship),
        other_damage=", ".join(condition.unboxed),
        gunnery=build_gunnery_table([now.armament], working) if ship.type == "Escort" else None,
        tracks=tuple(track.crossed_off(condition) for track in tracks),
        orders=orders,
        legend=build_legend(ship, victory_points, leadership, working),
        renown=ship.equipped.renown,
        crew_skills=tuple(award.name for award in ship.equipped.awards if not award.is_refit),
        victory_points=victory_points,
        weakened_keys={index: key for index, key, _ in list_weakened_lines(ship)},
        warnings=(*ship.warnings, *warnings, *warn_of_unplaced_hits(unit, ship, table)),
        working=tuple(working.steps),
    )


def _add_up_points(ship: ShipStats, fitted: list[Refit], working: CalculationLog) -> tuple[int, str]:
    """Add up a ship's points, and word their parts where there is anything to say."""
    own = ship.equipped
    paid, free = [], []
    for option in list_non_refit_options(own):
        if option.points:
            paid.append((option.label, option.points))
        elif not (option.shown or UNREMARKABLE.search(option.label)):
            free.append(option.label)
    paid += [(refit.name, refit.points) for refit in fitted]
    total = own.base_points + sum(points for _, points in paid)
    parts = [f"{'−' if points < 0 else '+'} {abs(points)} {name}" for name, points in paid]
    formula = " ".join([str(own.base_points), *parts])
    working.note("Points", total, formula, "The class, its options and its refits")
    sentences = [
        f"{formula} = {total} pts." if paid else "",
        f"Has {', '.join(free)}." if free else "",
        f"Corrected in the roster: {', '.join(own.corrected)}." if own.corrected else "",
    ]
    return total, " ".join(filter(None, sentences))


def _build_tracks(ship: ShipStats, fitted: list[Refit]) -> tuple[Track, ...]:
    """Build the boxes for a ship's ordnance, its awards that are used once, and its re-rolls."""
    sorts = {line.sort for line in ship.armament}
    labels = {}
    if "torpedoes" in sorts:
        labels["tubes_loaded"] = "Torpedoes loaded"
    if "bay" in sorts and ORBITAL_MINES in ship.candidate.refits:
        labels["mines_loaded"] = "Mines loaded"
    elif "bay" in sorts:
        labels["craft_loaded"] = "Craft loaded"
    if any(refit.single_salvo for refit in fitted):
        labels[SALVO_FIRED] = "Special salvo fired"
    labels |= {award.key: award.name for award in ship.equipped.awards if award.once}
    single_boxes = [Track(label, ("",), key=key) for key, label in labels.items()]
    return (*single_boxes, *build_reroll_tracks(ship.equipped.effects))


def _build_hull_tracks(
    ship: ShipStats, condition: Condition, working: CalculationLog
) -> tuple[HullTrack, ...]:
    """Build a ship's row of hits, or one for each quadrant of a star fort."""
    crippled_at = 0
    if ship.can_be_crippled:
        working.note(
            "Damage that cripples", ship.crippling_damage, f"{ship.hits} / 2", "Crippled: rounded up"
        )
        crippled_at = ship.hits - ship.crippling_damage
    boxes = tuple(range(ship.hits, 0, -1))
    tracks = []
    for key in list_hull_keys(ship):
        mark = condition.marks[key]
        label = mark.label if ship.quadrants > 1 else ""
        tracks.append(HullTrack(label, boxes, mark.crossed, crippled_at, key))
    return tuple(tracks)


def _find_fixed_leadership(ship: ShipStats) -> int | None:
    """Find the Leadership of a ship that does not roll for it."""
    fixed: dict[str, int] = TABLES["fixed_leadership"]
    if ship.automated_leadership:
        return ship.automated_leadership
    if ship.is_ork_hulk:
        return fixed["ork_hulk"]
    if ship.is_planetary_defence:
        return fixed["planetary_defence"]
    return fixed["sepulchre"] if ship.equipped.find_options("sepulchre") else None


def _build_subtitle(unit: Unit[GothicShip], ship: ShipStats) -> str:
    least = TABLES["large_base"]
    base = "large base" if ship.shields >= least["shields"] or ship.hits >= least["hits"] else ""
    ship_class = unit.design.name if unit.name else ""
    return join_with_dots([ship_class, unit.design.role, FACTIONS[ship.faction], base])


def _reduce_leadership(leadership: int, ship: ShipStats, now: CurrentStats, condition: Condition) -> int:
    """Reduce a ship's Leadership for its damage.

    An automated ship loses Leadership with its hits, and none to its bridge.
    """
    if not ship.automated_leadership:
        return max(leadership - now.leadership_lost, 1)
    least: int = TABLES["automated"]["least"]
    return max(leadership - condition.crossed(HULL), min(least, leadership))


def _list_refitted_craft(ship: ShipStats) -> list[AttackCraft]:
    """List what a ship's bays launch: torpedo bombers beside its craft, or mines in their place."""
    mines, bombers = REFITS[ORBITAL_MINES], REFITS[TORPEDO_BOMBERS]
    if ORBITAL_MINES in ship.candidate.refits:
        # A bay that can fire torpedoes still does.
        torpedoes = [kind for kind in ship.craft if re.fullmatch("torpedoe?s", kind.name, re.I)]
        return [AttackCraft(mines["name"], mines["speed"]), *torpedoes]
    if TORPEDO_BOMBERS in ship.candidate.refits:
        return [*ship.craft, AttackCraft(bombers["name"], bombers["speed"])]
    return ship.craft


def _quote_one_off_price(key: str, ship: ShipStats, working: CalculationLog) -> int | None:
    """Price a refit for a single game, or return None if it is barred, and note the working."""
    points, reason = quote_refit(key, ship.candidate)
    working.note(f"{REFITS[key]['name']}, if asked for:", points or "barred", reason, "Refits, one-off game")
    return points


def _refit_line(line: WeaponLine, fitted: list[Refit]) -> WeaponLine:
    """Take the range off a bay that now holds mines."""
    mines = any(refit.key == ORBITAL_MINES for refit in fitted)
    return line._replace(range=None, bare_range="") if mines and line.sort == "bay" else line


def _build_stat_line(ship: ShipStats, now: CurrentStats) -> StatLine:
    """Write the profile line. A figure that damage has not changed stays as its author wrote it."""
    hull = ship.equipped.hull
    hits = f"{ship.quadrants} × {ship.hits}" if ship.quadrants > 1 else str(ship.hits or hull.hits)
    speed = (
        notation.format_distance(hull.speed)
        if now.speeds == ship.speeds
        else notation.format_centimetres(now.speeds)
    )
    turns = notation.format_turns(hull.turns)
    if now.turns is not None:
        own = notation.parse_number(hull.turns)
        turns = f"{now.turns if own is None else min(now.turns, own)}°"
    shields = _update_count(hull.shields, ship.shields, now.shields)
    if now.shields_lost and not ship.shields and not notation.is_nothing(hull.shields):
        shields = "0"
    if notation.is_nothing(hull.shields) and "spores" in hull.turrets.lower():
        shields = "Spores"
    turrets = _update_count(hull.turrets, ship.turrets, now.turrets)
    armour, facings = notation.format_armour(hull.armour)
    printed = (f"{ship.type} / {hits}", speed, turns, shields, armour, turrets)
    return StatLine._make([*("–" if text in ("", "-") else text for text in printed), facings])


def _update_count(written: str, whole: int, left: int) -> str:
    """Put the number that is left into a figure for shields or turrets, keeping its author's words."""
    text = re.sub(r"(?i) \(?(per )?quadrant\)?", " each", written)
    return text.replace(str(whole), str(left), 1)
