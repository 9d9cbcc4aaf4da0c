"""Words the notes on a ship's card: its legend, its particulars and its special rules."""

import re
from collections.abc import Sequence

from generator.games.gothic.fitting.commanders import (
    compute_leadership,
    describe_bonuses,
    describe_odd_rerolls,
)
from generator.games.gothic.fitting.ship_stats import ShipStats
from generator.games.gothic.model.designs import NamedRule
from generator.games.gothic.rules.effects import apply_to_number, list_effects_on
from generator.games.gothic.rules.refit_prices import ORBITAL_MINES
from generator.games.gothic.rules.tables import TABLES, look_up_faction
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog

SPEEDS, LEADERSHIP_ROLL, VICTORY = "Speeds:", "Ld on a D6:", "Victory points:"


def build_legend(
    ship: ShipStats, points: int, leadership: int | None, working: CalculationLog
) -> tuple[NamedRule, ...]:
    """Gather the notes on a ship's weapons, defences and faction, its Leadership roll and its worth."""
    faction = look_up_faction(ship.faction)
    words = " ".join([ship.equipped.hull.shields, *(line.name for line in ship.armament)]).lower()
    notes = [NamedRule(f"{term}:", text) for key, (term, text) in TABLES["notations"].items() if key in words]
    barred = {order["name"] for order in TABLES["orders"] if order["box"] in ship.barred_orders}
    notes += [NamedRule(f"{term}:", text) for term, text in faction.notes.items() if term not in barred]
    if len(ship.speeds) > 1:
        notes.append(NamedRule(SPEEDS, "with the sun ahead, astern and abeam."))
    effects = ship.equipped.effects
    crews = [each.effect.value for each in list_effects_on(effects, "leadership_table")]
    table = look_up_faction(crews[-1]).leadership if crews else faction.leadership
    rolls = [compute_leadership(roll, effects) for roll in table]
    if rolls and not leadership:
        bonus = "" if rolls == table else ", with its bonus"
        notes.append(NamedRule(LEADERSHIP_ROLL, f"{', '.join(map(str, rolls))}{bonus}."))
    if ship.hits > 1:
        notes.append(NamedRule(VICTORY, _describe_victory_points(ship, points, working)))
    else:
        notes.append(
            NamedRule(
                VICTORY, f"destroyed {points}, disengaged {compute_victory_points(points, 'disengaged')}."
            )
        )
    return tuple(notes)


def _describe_victory_points(ship: ShipStats, points: int, working: CalculationLog) -> str:
    """Word what the enemy gains for a ship in each state, and note the working."""
    worth = [f"destroyed {points}"]
    for state, share in TABLES["victory"].items():
        if state == "crippled" and not ship.can_be_crippled:
            continue
        value = compute_victory_points(points, state)
        working.note(f"Victory points, {state}", value, f"{share}% of {points}", "Victory points: rounded up")
        worth.append(f"{state} {value}")
    return f"{', '.join(worth)}."


def list_particulars(ship: ShipStats, quadrants: Sequence[str]) -> tuple[NamedRule, ...]:
    """List a ship's commanders, crew skills and errata, and the figures that have no other place."""
    own, effects = ship.equipped, ship.equipped.effects
    renowns = [own.renown, *(each.renown for each in own.commanders)]
    texts = {f"Quadrant {number} now:": text for number, text in enumerate(quadrants, 1)}
    texts["Flagship of:"] = "; ".join(each.label for each in own.commanders)
    texts["Renown:"] = "; ".join(str(renown) for renown in renowns if renown)
    texts["Leadership:"] = describe_bonuses(effects)
    texts["Re-rolls:"] = describe_odd_rerolls(effects)
    if list_effects_on(effects, "boarding_value"):
        texts["Boarding value:"] = f"× {compute_boarding_multiple(ship)}"
    if list_effects_on(effects, "turn_distance"):
        texts["Run before a turn:"] = f"{compute_turn_distance(ship)} cm"
    texts["Catalogue corrected:"] = "; ".join(own.errata)
    notes = [NamedRule(lead, f"{text}.") for lead, text in texts.items() if text]
    skills = [NamedRule(f"{award.name}:", award.rule) for award in own.awards if not award.is_refit]
    return (*notes, *skills)


def compute_turn_distance(ship: ShipStats) -> int:
    """Work out the straight run that a ship needs before a turn."""
    return apply_to_number(TABLES["turn_distance"].get(ship.type, 0), "turn_distance", ship.equipped.effects)


def compute_boarding_multiple(ship: ShipStats) -> int:
    """Work out what a ship's options and commanders multiply its boarding value by."""
    return apply_to_number(1, "boarding_value", ship.equipped.effects)


def list_special_rules(ship: ShipStats) -> tuple[NamedRule, ...]:
    """List a ship's special rules. A mine layer's leave out those of the attack craft that it gave up."""
    rules = ship.equipped.rules
    if ORBITAL_MINES not in ship.candidate.refits:
        return rules
    return tuple(rule for rule in rules if not re.fullmatch(TABLES["craft_rules"], rule.name, re.I))


def compute_victory_points(points: int, state: str) -> int:
    """Work out what the enemy gains for a unit that is crippled, disengaged or a hulk."""
    return ceil_div(points * TABLES["victory"][state], 100)
