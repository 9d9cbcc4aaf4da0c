"""Words the notes on a ship's card: its legend, its particulars and its special rules."""

import re
from collections.abc import Sequence
from itertools import groupby

from generator.games.gothic.fitting.commanders import (
    compute_leadership,
    describe_bonuses,
    describe_odd_rerolls,
)
from generator.games.gothic.fitting.ship_stats import ShipStats, list_ship_orders
from generator.games.gothic.model.designs import NamedRule
from generator.games.gothic.rules.effects import apply_to_number, list_effects_on
from generator.games.gothic.rules.play import list_fleet_rules, list_weapon_rules
from generator.games.gothic.rules.refit_prices import ORBITAL_MINES
from generator.games.gothic.rules.tables import TABLES, list_order_differences, look_up_faction
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog

SPEEDS, LEADERSHIP_ROLL, VICTORY = "Speeds:", "Ld:", "Victory points:"
# A hulk's points go to whoever holds the field, so the reference sheet has them.
VICTORY_WORDS = {"crippled": "if crippled", "disengaged": "if it disengages"}


def build_legend(
    ship: ShipStats, points: int, leadership: int | None, working: CalculationLog
) -> tuple[NamedRule, ...]:
    """Gather the notes on a ship's weapons, defences and faction, its Leadership roll and its worth."""
    faction = look_up_faction(ship.faction)
    notes = list_weapon_rules(" ".join([ship.equipped.hull.shields, *(line.name for line in ship.armament)]))
    notes += list_fleet_rules([ship.faction], on_front={line.sort for line in ship.armament})
    if faction.orders:
        notes += list_order_differences(list_ship_orders(ship))
    if len(ship.speeds) > 1:
        notes.append(
            NamedRule(SPEEDS, "Use the first with the sun ahead, the second with it behind, else the third.")
        )
    effects = ship.equipped.effects
    crews = [each.effect.value for each in list_effects_on(effects, "leadership_table")]
    table = look_up_faction(crews[-1]).leadership if crews else faction.leadership
    rolls = [compute_leadership(roll, effects) for roll in table]
    if rolls and not leadership:
        notes.append(NamedRule(LEADERSHIP_ROLL, _describe_leadership_roll(rolls)))
    notes.append(NamedRule(VICTORY, _describe_victory_points(ship, points, working)))
    return tuple(notes)


def _describe_leadership_roll(values: Sequence[int | None]) -> str:
    """Word the Leadership that each roll of a D6 gives. Rolls that give the same stand together."""
    parts = []
    for value, run in groupby(enumerate(values, 1), key=lambda pair: pair[1]):
        first, *others = (roll for roll, _ in run)
        parts.append(f"{first}–{others[-1]} give {value}" if others else f"{first} gives {value}")
    return f"Before the game, roll a D6: {', '.join(parts)}."


def _describe_victory_points(ship: ShipStats, points: int, working: CalculationLog) -> str:
    """Word what the enemy gains for a ship in each state, and note the working."""
    worth = [f"The enemy gains {points} if it is destroyed"]
    for state, share in TABLES["victory"].items():
        if (state == "crippled" and not ship.can_be_crippled) or (state == "hulk" and ship.hits <= 1):
            continue
        value = compute_victory_points(points, state)
        working.note(f"Victory points, {state}", value, f"{share}% of {points}", "Victory points: rounded up")
        if state in VICTORY_WORDS:
            worth.append(f"{value} {VICTORY_WORDS[state]}")
    return f"{', '.join(worth)}."


def list_particulars(ship: ShipStats, quadrants: Sequence[str]) -> tuple[NamedRule, ...]:
    """List a ship's commanders, crew skills and errata, and the figures that have no other place."""
    own, effects = ship.equipped, ship.equipped.effects
    renowns = [own.renown, *(each.renown for each in own.commanders)]
    texts = {f"Quadrant {number} now:": text for number, text in enumerate(quadrants, 1)}
    texts["Flagship of:"] = "; ".join(each.label for each in own.commanders)
    texts["Renown:"] = "; ".join(str(renown) for renown in renowns if renown)
    texts["Ld bonus, already counted:"] = describe_bonuses(effects)
    texts["Re-rolls:"] = describe_odd_rerolls(effects)
    if list_effects_on(effects, "boarding_value"):
        texts["Boarding:"] = f"Multiply its boarding value by {compute_boarding_multiple(ship)}"
    if list_effects_on(effects, "turn_distance"):
        texts["Turning:"] = f"First move {compute_turn_distance(ship)} cm straight"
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
