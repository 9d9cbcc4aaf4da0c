"""One ship's card."""

import re
from dataclasses import replace

from generator.model.gothic import FACTIONS, Ship
from generator.model.text import join_with_dots
from generator.model.unit import Unit
from generator.rules.bfg import criticals, damage, notation, refits
from generator.rules.bfg.armament import AttackCraft, WeaponLine
from generator.rules.bfg.gunnery import gunnery
from generator.rules.bfg.legend import legend
from generator.rules.bfg.options import option_names
from generator.rules.bfg.prices import ORBITAL_MINES, TORPEDO_BOMBERS, quote
from generator.rules.bfg.profile import ShipProfile, StatLine
from generator.rules.bfg.refits import Refit
from generator.rules.bfg.tables import REFITS, TABLES, orders
from generator.rules.bfg.vessel import Vessel, vessel
from generator.rules.state import Track
from generator.rules.working import Working

# Free options that add nothing to what the profile shows.
UNREMARKABLE = re.compile(r"standard|regular|normal|^(fury|swiftdeath) fighters|^\+1 turret$", re.I)


def ship_profile(unit: Unit[Ship]) -> ShipProfile:
    working = Working()
    ship, design = vessel(unit, working), unit.design
    fitted, warnings = refits.fit(unit, ship.equipped, ship.candidate, working)
    points, price = _price(ship, fitted, working)
    armament, changed = damage.crippled(ship, working)
    hull, table = damage.hull_tracks(unit, ship, working), criticals.rows(unit, ship, fitted)
    leadership = unit.choices.get("leadership") or ship.equipped.leadership or _fixed_leadership(ship)
    return ShipProfile(
        entry=replace(unit, points=points),
        template="bfg/ship.yaml",
        subtitle=join_with_dots(
            [design.name if unit.name else "", design.role, FACTIONS[ship.faction], _base(ship)]
        ),
        faction=ship.faction,
        points=points,
        price=price,
        leadership=leadership,
        type=ship.type,
        hits=ship.hits,
        shields=ship.shields,
        turrets=ship.turrets,
        launch_bays=ship.candidate.launch_bays,
        torpedoes=ship.candidate.torpedoes,
        craft_limit=ship.craft_limit,
        refits={key: _offer(key, ship, working) for key in REFITS},
        fitted=tuple(fitted),
        options=option_names(design.fit),
        band=_band(ship),
        armament=damage.lost_weapons(unit, tuple(_refitted(line, fitted) for line in armament)),
        craft=join_with_dots(map(str, _craft(ship))),
        special_rules=ship.equipped.rules,
        hull=hull,
        crippled=_crippled(ship, hull[0].crippled, changed),
        critical_title=criticals.title(ship),
        critical_note=criticals.note(ship, fitted),
        repair=criticals.repair(ship),
        criticals=table,
        catastrophe=damage.catastrophe(design.name, ship),
        other_damage=criticals.unboxed(unit, table),
        gunnery=gunnery([armament], working) if ship.type == "Escort" else None,
        tracks=_tracks(ship, fitted),
        orders=orders(ship.barred_orders),
        legend=legend(ship, points, leadership, working),
        warnings=(*ship.warnings, *warnings),
        working=tuple(working.steps),
    )


def _offer(key: str, ship: Vessel, working: Working) -> int | None:
    points, reason = quote(key, ship.candidate)
    working.note(f"{REFITS[key]['name']}, if asked for:", points or "barred", reason, "Refits, one-off game")
    return points


def _price(ship: Vessel, fitted: list[Refit], working: Working) -> tuple[int, str]:
    """The total, and its parts where there is anything to say."""
    own = ship.equipped
    named = [(f"{o.name} × {o.times}" if o.times > 1 else o.name, o) for o in refits.other_options(own)]
    paid = [(name, o.points) for name, o in named if o.points] + [(r.name, r.points) for r in fitted]
    free = [name for name, o in named if not (o.points or o.shown or UNREMARKABLE.search(name))]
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


def _base(ship: Vessel) -> str:
    least = TABLES["large_base"]
    return "large base" if ship.shields >= least["shields"] or ship.hits >= least["hits"] else ""


def _band(ship: Vessel) -> StatLine:
    hull = ship.equipped.hull
    hits = f"{ship.quadrants} × {ship.hits}" if ship.quadrants > 1 else str(ship.hits or hull.hits)
    shields, turrets = (
        re.sub(r"(?i) \(?(per )?quadrant\)?", " each", t) for t in (hull.shields, hull.turrets)
    )
    speed, turns = notation.distance(hull.speed), notation.turns(hull.turns)
    armour, facings = notation.armour(hull.armour)
    printed = (f"{ship.type} / {hits}", speed, turns, shields, armour, turrets)
    return StatLine._make([*("–" if text in ("", "-") else text for text in printed), facings])


def _refitted(line: WeaponLine, fitted: list[Refit]) -> WeaponLine:
    mines = any(refit.key == ORBITAL_MINES for refit in fitted)
    return line._replace(range=None) if mines and line.sort == "bay" else line


def _craft(ship: Vessel) -> list[AttackCraft]:
    def craft_of(key: str) -> list[AttackCraft]:
        return (
            [AttackCraft(REFITS[key]["name"], REFITS[key]["speed"])] if key in ship.candidate.refits else []
        )

    return craft_of(ORBITAL_MINES) or ship.craft + craft_of(TORPEDO_BOMBERS)


def _crippled(ship: Vessel, left: int, changed: dict[str, str]) -> str:
    if not ship.can_be_crippled:
        return "Never crippled." if ship.hits > 1 else ""
    listed = ", ".join(f"{name} {value}" for name, value in changed.items())
    return f"Crippled at {left} left{': ' if listed else ''}{listed}."


def _fixed_leadership(ship: Vessel) -> int | None:
    fixed: dict[str, int] = TABLES["fixed_leadership"]
    if ship.is_ork_hulk:
        return fixed["ork_hulk"]
    if ship.is_planetary_defence:
        return fixed["planetary_defence"]
    return fixed["sepulchre"] if ship.equipped.having("sepulchre") else None


def _tracks(ship: Vessel, fitted: list[Refit]) -> tuple[Track, ...]:
    sorts = {line.sort for line in ship.armament}
    labels = ["Tubes loaded"] if "torpedoes" in sorts else []
    if "bay" in sorts:
        labels.append("Mines loaded" if ORBITAL_MINES in ship.candidate.refits else "Craft loaded")
    labels += ["Special salvo fired" for refit in fitted if refit.single_salvo]
    return tuple(Track(label, ("",)) for label in labels)
