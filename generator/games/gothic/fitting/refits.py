"""Fits a ship's refits: those bought among its options, and those that its roster entry asks for."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.games.gothic.fitting.equip import EquippedShip
from generator.games.gothic.fitting.purchases import PricedOption
from generator.games.gothic.model.designs import GothicShip
from generator.games.gothic.rules.campaign import CAMPAIGN
from generator.games.gothic.rules.refit_prices import (
    ORBITAL_MINES,
    SPECIAL_TORPEDOES,
    TORPEDO_BOMBERS,
    RefitCandidate,
    RefitQuote,
    quote_refit,
)
from generator.games.gothic.rules.tables import REFITS, TORPEDOES
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div
from generator.rules.calculation_log import CalculationLog
from generator.rules.rejected_values import RejectedValues

TORPEDO_ROLL, SALVO_FIRED = "torpedo_roll", "special_salvo_fired"
ONE_SALVO = "One salvo per game."
ROLLED = {key: key.replace("_", " ") + " (torpedo|bomb)" for key in TORPEDOES}
# As the catalogues name them.
BOUGHT_AS = {
    SPECIAL_TORPEDOES: "|".join([r"(refitted|special) torpedo", *ROLLED.values()]),
    TORPEDO_BOMBERS: r"torpedo bom[bm]|special attack craft",
    ORBITAL_MINES: r"orbital mine",
}


class TorpedoType(NamedTuple):
    """One row of the table of special torpedoes."""

    roll: int
    name: str
    brief: str
    # Of its box, in the condition.
    key: str
    rules: str


class Refit(NamedTuple):
    """A refit that a ship has."""

    key: str
    name: str
    points: int
    # How the price was reached.
    price: str
    # Paid for among the ship's options, and so not added again.
    bought: bool
    rules: str
    # What a critical hit on its mount adds.
    danger: str = ""
    single_salvo: bool = False
    # The D6 table, until the type is rolled.
    types: tuple[TorpedoType, ...] = ()
    # The key of the type, once it is rolled.
    rolled_type: str | None = None


def fit_refits(
    unit: Unit[GothicShip],
    ship: EquippedShip,
    candidate: RefitCandidate,
    working: CalculationLog,
    rejections: RejectedValues,
) -> tuple[list[Refit], list[str]]:
    """Fit and price a ship's refits, and warn of any that is bought against the rules.

    One that is only asked for, and that the rules bar, is rejected.
    """
    refits: list[Refit] = []
    warnings = []
    paid = {}
    for key, options in _find_bought_refits(ship).items():
        paid[key] = sum(option.points for option in options)
    for key in list_wanted_refits(unit, ship):
        name = REFITS[key]["name"]
        # Of two refits that exclude each other, the later one is refused.
        points, reason = _quote_beside(key, [*(refit.key for refit in refits), *paid], unit, candidate)
        if points is None and key not in paid:
            cause = f"{unit.known_as} cannot have {name.lower()}: {reason}."
            rejections.add(cause, f'Take "{key}" out of its refits.', "refits")
            continue
        if points is None:
            warnings.append(f"{name} are among its options, but {reason}.")
        charged = paid.get(key, points or 0)
        price = reason if charged == points else _describe_listed_price(points, reason)
        working.note(name, charged, price, "Refits: already paid" if key in paid else "Refits")
        refit = Refit(key, name, charged, price, key in paid, REFITS[key].get("rules", ""))
        refits.append(_add_rules(refit, unit, ship, candidate, rejections))
    return [*refits, *_price_campaign_refits(ship, candidate, working)], warnings


def quote_every_refit(
    unit: Unit[GothicShip], candidate: RefitCandidate, fitted: list[Refit]
) -> dict[str, RefitQuote]:
    """Give what each refit costs this ship, or would cost beside those that it has, or why it is barred."""
    charged = {refit.key: RefitQuote(refit.points, refit.price) for refit in fitted}
    return {key: charged.get(key) or _quote_beside(key, charged, unit, candidate) for key in REFITS}


def _quote_beside(
    key: str, others: Iterable[str], unit: Unit[GothicShip], candidate: RefitCandidate
) -> RefitQuote:
    beside = candidate._replace(refits=frozenset(others) - {key})
    return quote_refit(key, beside, unit.choices.get("campaign", False))


def _describe_listed_price(by_the_rules: int | None, reason: str) -> str:
    """Word the price of a refit that the catalogue prices otherwise than the rules."""
    differs = "" if by_the_rules is None else f"; the refit rules ask {by_the_rules} ({reason})"
    return f"as listed among its options{differs}"


def _add_rules(
    refit: Refit,
    unit: Unit[GothicShip],
    ship: EquippedShip,
    candidate: RefitCandidate,
    rejections: RejectedValues,
) -> Refit:
    """Complete a refit with the rules and the danger that it has on this ship."""
    if refit.key == SPECIAL_TORPEDOES:
        rolled = _find_torpedo_type(unit, ship, rejections)
        return _add_torpedo_rules(refit, rolled) if rolled else _add_torpedo_table(refit)
    if refit.key == ORBITAL_MINES:
        note = f" {REFITS[ORBITAL_MINES]['grand_cruisers']}" if candidate.type == "Grand Cruiser" else ""
        return refit._replace(rules=refit.rules + note, danger=REFITS[ORBITAL_MINES]["danger"])
    if candidate.faction in ("orks", "space_marines"):
        return refit._replace(rules=f"{refit.rules} {REFITS[TORPEDO_BOMBERS]['fighter_bombers']}")
    return refit


def _add_torpedo_rules(refit: Refit, rolled: str) -> Refit:
    """Complete the refit of special torpedoes with the name and the rules of its type."""
    row = TORPEDOES[rolled]
    is_single = row.get("single", False)
    supply = ONE_SALVO if is_single else "You may fire them all game."
    return refit._replace(
        name=row["name"] if row["name"].endswith("bombs") else f"{row['name']} torpedoes",
        rules=f"{row['rules']} {supply}",
        danger=row.get("danger", ""),
        single_salvo=is_single,
        rolled_type=rolled,
    )


def _add_torpedo_table(refit: Refit) -> Refit:
    """Complete the refit of special torpedoes with all six types, of which the player will roll one."""
    types, dangers = [], []
    for roll, (key, row) in enumerate(TORPEDOES.items(), 1):
        brief, rules = row["brief"], row["rules"]
        if row.get("single"):
            brief, rules = f"{brief}, one salvo", f"{rules} {ONE_SALVO}"
        types.append(TorpedoType(roll, row["name"], brief, f"{TORPEDO_ROLL}.{key}", rules))
        if "danger" in row:
            dangers.append(f"{row['danger']} ({row['name'].lower()})")
    return refit._replace(
        rules="Roll a D6 and tick the type.",
        danger=" or ".join(dangers),
        single_salvo=True,
        types=tuple(types),
    )


def _find_torpedo_type(unit: Unit[GothicShip], ship: EquippedShip, rejections: RejectedValues) -> str | None:
    """Find the special type that a ship's options or its entry name, if any. A second type is rejected."""
    listed = [key for key, pattern in ROLLED.items() if ship.find_options(pattern)]
    types = list(dict.fromkeys(filter(None, [*listed, unit.choices.get("torpedo_type")])))
    if len(types) > 1:
        cause = f"{unit.known_as} cannot have {' and '.join(types[:2])} torpedoes: "
        rejections.add(cause + "no ship may have more than one special type.", "Keep one.", "torpedo_type")
    return types[0] if types else None


def _price_campaign_refits(
    ship: EquippedShip, candidate: RefitCandidate, working: CalculationLog
) -> Iterator[Refit]:
    """Price the refits earned in a campaign.

    Each costs a share of the ship's points, without its commander or other refits.
    """
    percent = CAMPAIGN["refit_percent"]
    points, price = ceil_div(candidate.points * percent, 100), f"{percent}% of {candidate.points}"
    for award in ship.awards:
        if award.is_refit:
            working.note(award.name, points, price, "Campaign refits: rounded up")
            yield Refit(award.key, award.name, points, price, False, award.rule)


def _find_bought_refits(ship: EquippedShip) -> dict[str, list[PricedOption]]:
    """Find the refits among a ship's options."""
    return {key: options for key, pattern in BOUGHT_AS.items() if (options := ship.find_options(pattern))}


def list_non_refit_options(ship: EquippedShip) -> list[PricedOption]:
    """List the options that are not refits."""
    as_refits = {option for options in _find_bought_refits(ship).values() for option in options}
    return [option for option in ship.options if option not in as_refits]


def list_wanted_refits(unit: Unit[GothicShip], ship: EquippedShip) -> list[str]:
    """List the refits that are bought or asked for, in the rules' order."""
    asked = {*unit.choices.get("refits", ()), *_find_bought_refits(ship)}
    if unit.choices.get("torpedo_type"):
        asked.add(SPECIAL_TORPEDOES)
    return [key for key in REFITS if key in asked]
