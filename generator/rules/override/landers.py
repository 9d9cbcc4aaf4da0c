"""Our house conversion for DropShips and Small Craft in a ground action: a fighter's formulas, bay by bay."""

from collections import Counter, defaultdict
from typing import Any

from generator.model.battletech import Mount, Ship
from generator.model.equipment import Ammo, Weapon
from generator.model.text import dotted, multiples
from generator.model.unit import Unit
from generator.rules.craft import KIND_TITLES, arc_label, arc_of
from generator.rules.override.card import OverrideCard, condition_monitor, subtitle
from generator.rules.override.equipment_line import equipment_line
from generator.rules.override.guns import Gun, guns_of, label_and_arc
from generator.rules.override.heat import sinks_left, sinks_of
from generator.rules.override.legend import caveats_for
from generator.rules.override.machines import armament, flight
from generator.rules.override.profiles import five_ranges
from generator.rules.override.rows import Row, write_row
from generator.rules.override.tables import Tables
from generator.rules.state import destroyed_mounts
from generator.rules.transport import carried
from generator.rules.working import Working

HOUSE_CONVERSION = "House conversion: Override has no rule for this craft, so it uses a fighter's formulas."
CAPITAL = "A capital bay's damage is in capital points. Each is ten standard points."


def lander_card(unit: Unit[Ship], tables: Tables, work: Working) -> OverrideCard:
    ship = unit.design
    figures = flight(unit, tables, work)
    sinks = sinks_of(ship, ship.heat_sinks, tables, work)
    dropship = ship.kind == "dropship"
    weapons = _bays(unit, tables, work) if dropship else armament(unit, tables, work, sinks, heat=True)
    weapons["caveats"] = (HOUSE_CONVERSION, *weapons["caveats"])
    shape = "spheroid" if ship.spheroid else "aerodyne"
    return OverrideCard(
        entry=unit,
        template="override/lander.yaml",
        subtitle=subtitle(f"{shape.capitalize()} {KIND_TITLES[ship.kind]}", ship),
        sinks=sinks_left(unit, sinks, tables, work),
        art=shape,
        tracks=(condition_monitor(unit, "Crew"),),
        carried=tuple(carried(ship.transports)),
        **figures,
        **weapons,
        working=tuple(work.steps),
    )


def _bays(unit: Unit[Ship], tables: Tables, work: Working) -> dict[str, Any]:
    ship, destroyed = unit.design, destroyed_mounts(unit)
    guns = {gun.mount: gun for gun in guns_of(ship, tables)}
    bays: dict[int, dict[int, Mount]] = defaultdict(dict)
    for index, mount in enumerate(ship.mounts):
        if mount.bay is not None and mount.known:
            bays[mount.bay][index] = mount
    rows = [
        _bay_row(bay, [guns[index] for index in bay if index in guns], ship, tables, work)._replace(
            # A large craft loses a whole bay at a time.
            destroyed=any(
                index in destroyed and isinstance(mount.item, Weapon) for index, mount in bay.items()
            )
        )
        for bay in bays.values()
    ]
    # A weapon that only house rules know is in no bay of the design's.
    rows += [
        write_row([gun], tables, work)._replace(arc=arc_label(arc_of(mount, ship)))
        for index, gun in guns.items()
        if not (mount := ship.mounts[index]).known
    ]
    arcs = list(dict.fromkeys(row.arc for row in rows))
    capital = any("capital" in row.tags for row in rows)
    return {
        "weapons": tuple(sorted(rows, key=lambda row: arcs.index(row.arc))),
        "equipment": equipment_line(ship, list(guns.values()), destroyed),
        "caveats": (*caveats_for(rows), *([CAPITAL] if capital else [])),
    }


def _bay_row(bay: dict[int, Mount], guns: list[Gun], ship: Ship, tables: Tables, work: Working) -> Row:
    first = next(iter(bay.values()))
    weapons = [mount.item for mount in bay.values() if isinstance(mount.item, Weapon)]
    rounds: Counter[Ammo] = Counter()
    for mount in bay.values():
        if isinstance(mount.item, Ammo):
            rounds[mount.item] += mount.rounds
    if "ar10" in weapons[0].flags and rounds:
        # An AR10 does the damage of the missile that it fires: the row shows the heaviest aboard.
        best = max(rounds, key=lambda ammo: ammo.missile_av)
        guns = [
            g._replace(profile=g.profile._replace(damage=best.missile_av, heat=best.missile_heat))
            for g in guns
        ]
    row = (
        write_row(guns, tables, work)
        if guns
        else _defence_row(weapons, label_and_arc(first, ship)[0], tables, work)
    )
    if weapons[0].scale == "capital":
        row = row._replace(damage=f"{row.damage} capital", tags=(*row.tags, "capital"))
    note = dotted(
        f"{ammo.short_name.removesuffix(' Ammo')}: {count} rounds" for ammo, count in rounds.items()
    )
    return row._replace(arc=arc_label(arc_of(first, ship)), note=note)


def _defence_row(weapons: list[Weapon], location: str, tables: Tables, work: Working) -> Row:
    name = multiples(Counter(weapon.short_name for weapon in weapons).items())
    heat = work.divide(
        f"{name} [{location}] heat", sum(w.heat for w in weapons), tables.divisors["heat"], "Group heat"
    )
    return Row(name, name, "–", heat, location, five_ranges([]), tuple(weapon.name for weapon in weapons))
