"""The rules of a ship's own weapons, defences and fleet, its Leadership roll and its victory points."""

import re
from collections.abc import Sequence

from generator.games.gothic.fitting.commanders import (
    describe_bonuses,
    describe_odd_rerolls,
    work_out_leadership,
)
from generator.games.gothic.fitting.vessel import Vessel
from generator.games.gothic.model.designs import Rule
from generator.games.gothic.rules.effects import changed_number, on_figure
from generator.games.gothic.rules.refit_prices import ORBITAL_MINES
from generator.games.gothic.rules.tables import TABLES, faction_rules
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog

SPEEDS, LEADERSHIP_ROLL, VICTORY = "Speeds:", "Ld on a D6:", "Victory points:"


def build_legend(
    ship: Vessel, points: int, leadership: int | None, working: CalculationLog
) -> tuple[Rule, ...]:
    """Gather the reminders that bear on a ship."""
    side = faction_rules(ship.faction)
    words = " ".join([ship.equipped.hull.shields, *(line.name for line in ship.armament)]).lower()
    notes = [Rule(f"{term}:", text) for key, (term, text) in TABLES["notations"].items() if key in words]
    barred = {order["name"] for order in TABLES["orders"] if order["box"] in ship.barred_orders}
    notes += [Rule(f"{term}:", text) for term, text in side.notes.items() if term not in barred]
    if len(ship.speeds) > 1:
        notes.append(Rule(SPEEDS, "with the sun ahead, astern and abeam."))
    effects = ship.equipped.effects
    crews = [each.effect.value for each in on_figure(effects, "leadership_table")]
    table = faction_rules(crews[-1]).leadership if crews else side.leadership
    rolls = [work_out_leadership(roll, effects) for roll in table]
    if rolls and not leadership:
        notes.append(
            Rule(
                LEADERSHIP_ROLL,
                f"{', '.join(map(str, rolls))}{'' if rolls == table else ', with its bonus'}.",
            )
        )
    if ship.hits > 1:
        notes.append(Rule(VICTORY, _describe_victory_points(ship, points, working)))
    else:
        notes.append(Rule(VICTORY, f"destroyed {points}, disengaged {victory_share(points, 'disengaged')}."))
    return tuple(notes)


def _describe_victory_points(ship: Vessel, points: int, working: CalculationLog) -> str:
    worth = [f"destroyed {points}"]
    for state, share in TABLES["victory"].items():
        if state == "crippled" and not ship.can_be_crippled:
            continue
        value = victory_share(points, state)
        working.note(f"Victory points, {state}", value, f"{share}% of {points}", "Victory points: rounded up")
        worth.append(f"{state} {value}")
    return f"{', '.join(worth)}."


def list_remarks(ship: Vessel, quadrants: Sequence[str]) -> tuple[Rule, ...]:
    """List those that bear on a ship."""
    own, effects = ship.equipped, ship.equipped.effects
    renowns = [own.renown, *(each.renown for each in own.commanders)]
    remarks = {
        **{f"Quadrant {number} now:": text for number, text in enumerate(quadrants, 1)},
        "Flagship of:": "; ".join(each.label for each in own.commanders),
        "Renown:": "; ".join(str(renown) for renown in renowns if renown),
        "Leadership:": describe_bonuses(effects),
        "Re-rolls:": describe_odd_rerolls(effects),
        "Boarding value:": f"× {boarding_multiple(ship)}" if on_figure(effects, "boarding_value") else "",
        "Run before a turn:": f"{turn_distance(ship)} cm" if on_figure(effects, "turn_distance") else "",
        "Catalogue corrected:": "; ".join(own.errata),
    }
    skills = [Rule(f"{award.name}:", award.rule) for award in own.awards if not award.is_refit]
    return (*(Rule(lead, f"{text}.") for lead, text in remarks.items() if text), *skills)


def turn_distance(ship: Vessel) -> int:
    """Give the straight run that the ship needs before a turn."""
    return changed_number(TABLES["turn_distance"].get(ship.type, 0), "turn_distance", ship.equipped.effects)


def boarding_multiple(ship: Vessel) -> int:
    """Give what its options and commanders multiply its boarding value by."""
    return changed_number(1, "boarding_value", ship.equipped.effects)


def special_rules(ship: Vessel) -> tuple[Rule, ...]:
    """List its special rules. A mine layer has no use for those of the attack craft that it gave up."""
    rules = ship.equipped.rules
    if ORBITAL_MINES not in ship.candidate.refits:
        return rules
    return tuple(rule for rule in rules if not re.fullmatch(TABLES["craft_rules"], rule.name, re.I))


def victory_share(points: int, state: str) -> int:
    """Give what the enemy gains for a unit that is crippled, disengaged or a hulk."""
    return ceil_div(points * TABLES["victory"][state], 100)
