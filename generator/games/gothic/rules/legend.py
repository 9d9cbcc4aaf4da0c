"""The rules of a ship's own weapons, defences and fleet, its Leadership roll and its victory points."""

from generator.games.gothic.model.designs import Rule
from generator.games.gothic.rules.command import work_out_leadership
from generator.games.gothic.rules.effects import on_figure
from generator.games.gothic.rules.tables import TABLES, faction_rules
from generator.games.gothic.rules.vessel import Vessel
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog

SPEEDS, LEADERSHIP_ROLL, VICTORY = "Speeds:", "Ld on a D6:", "Victory points:"


def victory_share(points: int, state: str) -> int:
    """Give what the enemy gains for a unit that is crippled, disengaged or a hulk."""
    return ceil_div(points * TABLES["victory"][state], 100)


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
        notes.append(Rule(VICTORY, _victory(ship, points, working)))
    else:
        notes.append(Rule(VICTORY, f"destroyed {points}, disengaged {victory_share(points, 'disengaged')}."))
    return tuple(notes)


def _victory(ship: Vessel, points: int, working: CalculationLog) -> str:
    worth = [f"destroyed {points}"]
    for state, share in TABLES["victory"].items():
        if state == "crippled" and not ship.can_be_crippled:
            continue
        value = victory_share(points, state)
        working.note(f"Victory points, {state}", value, f"{share}% of {points}", "Victory points: rounded up")
        worth.append(f"{state} {value}")
    return f"{', '.join(worth)}."
