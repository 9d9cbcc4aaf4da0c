"""What a ship's card says of its commanders, and of the figures that its profile line has no place for."""

import re
from collections.abc import Sequence

from generator.games.gothic.model.designs import Rule
from generator.games.gothic.rules import command
from generator.games.gothic.rules.effects import changed_number, on_figure
from generator.games.gothic.rules.prices import ORBITAL_MINES
from generator.games.gothic.rules.tables import TABLES
from generator.games.gothic.rules.vessel import Vessel


def turn_distance(ship: Vessel) -> int:
    """Give the straight run that the ship needs before a turn."""
    return changed_number(TABLES["turn_distance"].get(ship.type, 0), "turn_distance", ship.equipped.effects)


def boarding_multiple(ship: Vessel) -> int:
    """Give what its options and commanders multiply its boarding value by."""
    return changed_number(1, "boarding_value", ship.equipped.effects)


def list_remarks(ship: Vessel, quadrants: Sequence[str]) -> tuple[Rule, ...]:
    """List those that bear on a ship."""
    own, effects = ship.equipped, ship.equipped.effects
    renowns = [own.renown, *(each.renown for each in own.commanders)]
    remarks = {
        **{f"Quadrant {number} now:": text for number, text in enumerate(quadrants, 1)},
        "Flagship of:": "; ".join(each.label for each in own.commanders),
        "Renown:": "; ".join(str(renown) for renown in renowns if renown),
        "Leadership:": command.describe_bonuses(effects),
        "Re-rolls:": command.describe_odd_rerolls(effects),
        "Boarding value:": f"× {boarding_multiple(ship)}" if on_figure(effects, "boarding_value") else "",
        "Run before a turn:": f"{turn_distance(ship)} cm" if on_figure(effects, "turn_distance") else "",
        "Catalogue corrected:": "; ".join(own.errata),
    }
    skills = [Rule(f"{award.name}:", award.rule) for award in own.awards if not award.is_refit]
    return (*(Rule(lead, f"{text}.") for lead, text in remarks.items() if text), *skills)


def special_rules(ship: Vessel) -> tuple[Rule, ...]:
    """List its special rules. A mine layer has no use for those of the attack craft that it gave up."""
    rules = ship.equipped.rules
    if ORBITAL_MINES not in ship.candidate.refits:
        return rules
    return tuple(rule for rule in rules if not re.fullmatch(TABLES["craft_rules"], rule.name, re.I))
