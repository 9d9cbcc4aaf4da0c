"""Works out a ship's current figures: crippled, and less what its critical hits have taken."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from generator.games.gothic.damage.condition import list_hull_keys
from generator.games.gothic.damage.crippled import CrippledStats
from generator.games.gothic.damage.criticals import (
    BASILICA,
    list_quadrant_keys,
    list_table_rows,
    list_weakened_lines,
    weaken_line,
)
from generator.games.gothic.fitting.ship_stats import ShipStats
from generator.games.gothic.model.designs import MOUNTS
from generator.games.gothic.rules import notation
from generator.games.gothic.rules.armament import SIDE_ARCS, SORTS, WeaponLine, list_strengths
from generator.games.gothic.rules.tables import TABLES
from generator.rules.arithmetic import ceil_div
from generator.rules.condition import Condition, State, weapon_key

CriticalEffect = Mapping[str, Any]


class CurrentStats(NamedTuple):
    """A ship's figures as its damage leaves them."""

    speeds: tuple[int, ...]
    shields: int
    # Also for holofields and the like, which have no number to go down.
    shields_lost: bool
    turrets: int
    # The most that it may turn, where a critical hit limits it.
    turns: int | None
    leadership_lost: int
    armament: tuple[WeaponLine, ...]
    launch_bays: int
    torpedoes: int
    # What its working bays add to the fleet's limit of attack craft in play.
    craft_limit: int
    # What differs in each quadrant of a star fort, in words.
    quadrants: tuple[str, ...] = ()


class Quadrant(NamedTuple):
    """The current figures of a quarter of a star fort."""

    is_lost: bool
    shields: int
    turrets: int
    leadership_lost: int
    armament: list[WeaponLine]


def build_current_stats(
    ship: ShipStats, crippled: CrippledStats, condition: Condition, criticals: Mapping[str, int]
) -> CurrentStats:
    """Apply a ship's condition to its figures. `criticals` may count more hits than a row has boxes."""
    is_crippled = condition.state is State.CRIPPLED
    before = crippled if is_crippled else ship
    is_fort = ship.quadrants > 1
    effects = list(
        _list_critical_effects(ship, {BASILICA: criticals.get(BASILICA, 0)} if is_fort else criticals)
    )
    lines = [_apply_criticals(line, effects) for line in _list_lines(ship, crippled, is_crippled, condition)]
    lines = _apply_hulk_hits(ship, lines, effects, condition)
    quadrants = list(_list_quadrants(ship, crippled, condition))
    # Each quadrant of a star fort has its own bays.
    counted = [line for line in lines if not (quadrants and line.mount == "quadrant")]
    counted += [line._replace(mount="") for quadrant in quadrants for line in quadrant.armament]
    slower = sum(effect.get("speed", 0) for effect in effects)
    launch_bays = _sum_working_strength(counted, "bay", effects)
    swarms = ship.faction == "tyranids" or ship.is_ork_hulk
    return CurrentStats(
        speeds=tuple(max(speed - slower, 0) for speed in before.speeds),
        shields=_reduce_figure(before.shields, "shields", effects),
        shields_lost=any(effect.get("shields") == "none" for effect in effects),
        turrets=_reduce_figure(before.turrets, "turrets", effects),
        turns=min((effect["turns"] for effect in effects if "turns" in effect), default=None),
        leadership_lost=sum(effect.get("leadership", 0) for effect in effects),
        armament=tuple(lines),
        launch_bays=launch_bays,
        torpedoes=_sum_working_strength(counted, "torpedoes", effects),
        craft_limit=launch_bays * TABLES["swarm_multiple"] if swarms else launch_bays,
        quadrants=tuple(_describe_quadrant(quadrant, ship) for quadrant in quadrants),
    )


def _list_critical_effects(ship: ShipStats, criticals: Mapping[str, int]) -> Iterator[CriticalEffect]:
    """Yield what each critical result does.

    A result holds once however often it is rolled, unless the table says that it adds up.
    """
    table = TABLES["critical_effects"].get(ship.critical_table, {})
    for row in list_table_rows(ship.critical_table):
        if hits := criticals.get(row.key):
            effect = {"out": row.silences, **table.get(row.key, {})}
            yield effect | {figure: effect[figure] * hits for figure in effect.get("adds_up", ())}


def _apply_criticals(line: WeaponLine, effects: list[CriticalEffect]) -> WeaponLine:
    """Halve a line, take an arc from it or put it out, as the critical results say."""
    # Some catalogues give both broadsides as one line, with no mount.
    is_broadside = not line.mount and set(line.arcs) <= set(SIDE_ARCS.values())
    for effect in effects:
        if _matches_any(effect.get("halves", ()), line):
            line = _halve_line(line)
        if _matches_any(effect["out"], line):
            line = _remove_arc(line, effect["arc"]) if "arc" in effect else line._replace(lost=True)
        elif is_broadside:
            for side in SIDE_ARCS.keys() & effect["out"]:
                line = _remove_arc(line, SIDE_ARCS[side])
    return line


def _remove_arc(line: WeaponLine, lost: str) -> WeaponLine:
    """Take an arc from a line. A line that has no other is lost."""
    if line.arcs == (lost,):
        return line._replace(lost=True)
    return line._replace(arcs=tuple(arc for arc in line.arcs if arc != lost))


def _matches_any(words: Iterable[str], line: WeaponLine) -> bool:
    """Tell whether any word fits a line.

    A word is a mount, a sort of weapon or the start of a word of its name.
    """

    def holds(word: str) -> bool:
        if word.startswith("not_"):
            return not holds(word.removeprefix("not_"))
        if word in MOUNTS or word in SORTS:
            return word in (line.mount, line.sort)
        return word == "all" or bool(re.search(rf"\b{word}", line.name, re.IGNORECASE))

    return any(map(holds, words))


def _sum_working_strength(lines: list[WeaponLine], sort: str, effects: list[CriticalEffect]) -> int:
    return _reduce_figure(sum(list_strengths((line for line in lines if not line.lost), sort)), sort, effects)


def _reduce_figure(value: int, name: str, effects: list[CriticalEffect]) -> int:
    """Reduce a figure by what each critical result takes from it: all, half or a number."""
    for effect in effects:
        change = effect.get(name, 0)
        if change == "none":
            value = 0
        elif change == "half":
            value = ceil_div(value, 2)
        else:
            value = max(value - change, 0)
    return value


def _halve_line(line: WeaponLine) -> WeaponLine:
    if line.value is None:
        return line
    half = ceil_div(line.value, 2)
    if notation.DICE.search(line.formula):
        return line._replace(strength=f"{line.strength}, half", value=half)
    return line.with_strength(half)


def _apply_hulk_hits(
    ship: ShipStats, lines: list[WeaponLine], effects: list[CriticalEffect], condition: Condition
) -> list[WeaponLine]:
    """Weaken a space hulk's lines.

    Hits in an arc are recorded on their lines, and those on lances come off the strongest.
    """
    losses = {index: loss * condition.crossed(key) for index, key, loss in list_weakened_lines(ship)}
    if lances := [index for index, line in enumerate(lines) if _matches_any(["lance"], line)]:
        strongest = max(lances, key=lambda index: lines[index].value or 0)
        losses[strongest] = sum(effect.get("lance", 0) for effect in effects)
    return [weaken_line(line, losses.get(index, 0)) for index, line in enumerate(lines)]


def _list_quadrants(ship: ShipStats, crippled: CrippledStats, condition: Condition) -> Iterator[Quadrant]:
    """Yield the figures of a star fort's quadrants, each of which is struck, crippled and lost by itself."""
    if ship.quadrants == 1:
        return
    results = [row.key for row in list_table_rows(ship.critical_table) if row.key != BASILICA]
    for index, hull in enumerate(condition.marks[key] for key in list_hull_keys(ship)):
        hits = {key: condition.crossed(list_quadrant_keys(ship, key)[index]) for key in results}
        effects, is_crippled = list(_list_critical_effects(ship, hits)), hull.crossed >= ship.crippling_damage
        before = crippled if is_crippled else ship
        lines = _list_lines(ship, crippled, is_crippled, condition)
        own = [_apply_criticals(line, effects) for line in lines if line.mount == "quadrant"]
        yield Quadrant(
            is_lost=hull.gone,
            shields=_reduce_figure(before.shields, "shields", effects),
            turrets=_reduce_figure(before.turrets, "turrets", effects),
            leadership_lost=sum(effect.get("leadership", 0) for effect in effects),
            armament=[] if hull.gone else own,
        )


def _describe_quadrant(now: Quadrant, ship: ShipStats) -> str:
    """Word the figures that are no longer those of a whole quadrant."""
    if now.is_lost:
        return "lost"
    changes = [
        f"shields {now.shields}" if now.shields != ship.shields else "",
        f"turrets {now.turrets}" if now.turrets != ship.turrets else "",
        f"Ld −{now.leadership_lost}" if now.leadership_lost else "",
    ]
    whole = [line for line in ship.armament if line.mount == "quadrant"]
    for line, before in zip(now.armament, whole, strict=True):
        if line.lost or line.strength != before.strength:
            name = re.sub(r"(?i)quadrant | \(.*\)", "", line.name).lower()
            changes.append(f"{name} {'out' if line.lost else line.strength}")
    return ", ".join(filter(None, changes))


def _list_lines(
    ship: ShipStats, crippled: CrippledStats, is_crippled: bool, condition: Condition
) -> list[WeaponLine]:
    """List the armament before critical hits, with each line that the roster strikes out as lost.

    Even on a ship that is whole, each line says what its crippled strength would be.
    """
    lines = []
    for index, (whole, reduced) in enumerate(zip(ship.armament, crippled.armament, strict=True)):
        line = reduced if is_crippled else whole._replace(crippled=reduced.crippled)
        lines.append(line._replace(lost=True) if condition.gone(weapon_key(index)) else line)
    return lines
