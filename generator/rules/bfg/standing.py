"""A ship's figures as they now stand: crippled, and less what its critical hits have taken."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from generator.model.gothic import MOUNTS
from generator.rules.arithmetic import ceil_div
from generator.rules.bfg import notation
from generator.rules.bfg.armament import SORTS, WeaponLine
from generator.rules.bfg.condition import damage_that_cripples, hull_keys
from generator.rules.bfg.crippled import CANNOT_FIRE, Crippled
from generator.rules.bfg.criticals import table_rows
from generator.rules.bfg.tables import TABLES
from generator.rules.bfg.vessel import Vessel
from generator.rules.condition import Condition, State, weapon_key

Effect = Mapping[str, Any]


class Standing(NamedTuple):
    """The figures that damage changes."""

    speeds: tuple[int, ...]
    shields: int
    turrets: int
    # The most that it may turn, where a critical hit limits it.
    turns: int | None
    leadership_lost: int
    armament: tuple[WeaponLine, ...]
    # What its working bays add to the fleet's limit of attack craft in play.
    craft_limit: int

    def total(self, sort: str) -> int:
        """Add up the strength of one sort of weapon."""
        return sum(line.value or 0 for line in self.armament if line.sort == sort and not line.lost)


def standing_figures(ship: Vessel, crippled: Crippled, condition: Condition) -> Standing:
    """Apply a ship's condition to its figures."""
    is_crippled = condition.state is State.CRIPPLED
    speeds, shields, turrets = crippled[1:] if is_crippled else (ship.speeds, ship.shields, ship.turrets)
    effects = list(_effects(ship, condition))
    slower = sum(effect.get("speed", 0) for effect in effects)
    lines = []
    for index, line in enumerate(crippled.armament):
        line = _crippled_line(line) if is_crippled else line
        if any(_covers(effect.get("halves", ()), line) for effect in effects):
            line = _halved(line)
        is_out = any(_covers(effect.get("out", ()), line) for effect in effects)
        lines.append(line._replace(lost=line.lost or is_out or condition.gone(weapon_key(index))))
    return Standing(
        speeds=tuple(max(speed - slower, 0) for speed in speeds),
        shields=_reduced(shields, "shields", effects),
        turrets=_reduced(turrets, "turrets", effects),
        turns=min((effect["turns"] for effect in effects if "turns" in effect), default=None),
        leadership_lost=sum(effect.get("leadership", 0) for effect in effects),
        armament=tuple(lines),
        craft_limit=_craft_limit(ship, lines, crippled, condition),
    )


def _effects(ship: Vessel, condition: Condition) -> Iterator[Effect]:
    """A result holds once however often it is rolled, unless the table says that it adds up."""
    # A star fort's results are each for one quadrant, and a roster does not say which.
    if ship.quadrants > 1:
        return
    table = TABLES["critical_effects"].get(ship.critical_table, {})
    for row in table_rows(ship.critical_table):
        if hits := condition.crossed(f"criticals.{row.key}"):
            effect = {"out": row.silences, **table.get(row.key, {})}
            yield effect
            yield from [{key: effect[key] for key in effect.get("adds_up", ())}] * (hits - 1)


def _covers(words: Iterable[str], line: WeaponLine) -> bool:
    """Each word is a mount, a sort of weapon or the start of a word of its name."""

    def holds(word: str) -> bool:
        if word.startswith("not_"):
            return not holds(word.removeprefix("not_"))
        if word in MOUNTS or word in SORTS:
            return word in (line.mount, line.sort)
        return word == "all" or bool(re.search(rf"\b{word}", line.name, re.IGNORECASE))

    return any(map(holds, words))


def _reduced(value: int, name: str, effects: list[Effect]) -> int:
    for effect in effects:
        change = effect.get(name, 0)
        value = (
            {"none": 0, "half": ceil_div(value, 2)}[change]
            if isinstance(change, str)
            else max(value - change, 0)
        )
    return value


def _crippled_line(line: WeaponLine) -> WeaponLine:
    if line.crippled is None:
        return line
    if line.crippled == CANNOT_FIRE:
        return line._replace(lost=True)
    if line.crippled.isdecimal():
        return line._replace(strength=line.crippled, value=int(line.crippled))
    return _halved(line)._replace(strength=f"{line.strength}, {line.crippled}")


def _halved(line: WeaponLine) -> WeaponLine:
    if line.value is None:
        return line
    half = ceil_div(line.value, 2)
    is_rolled = notation.DICE.search(line.strength or "")
    return line._replace(strength=f"{line.strength}, half" if is_rolled else str(half), value=half)


def _craft_limit(ship: Vessel, lines: list[WeaponLine], crippled: Crippled, condition: Condition) -> int:
    strength = 0
    for line, fresh in zip(lines, crippled.armament, strict=True):
        if line.sort != "bay" or line.lost:
            continue
        if line.mount != "quadrant":
            strength += line.value or 0
            continue
        for hull in (condition.marks[key] for key in hull_keys(ship)):
            is_crippled = hull.crossed >= damage_that_cripples(ship)
            strength += 0 if hull.gone else (_crippled_line(fresh) if is_crippled else fresh).value or 0
    swarms = ship.faction == "tyranids" or ship.is_ork_hulk
    return strength * int(TABLES["swarm_multiple"]) if swarms else strength
