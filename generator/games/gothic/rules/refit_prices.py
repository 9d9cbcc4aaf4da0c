"""Says which ships may have each refit, and at what price."""

from typing import NamedTuple

from generator.games.gothic.rules.notation import CAPITAL_SHIPS
from generator.games.gothic.rules.tables import REFITS, look_up_faction
from generator.rules.arithmetic import ceil_div

SPECIAL_TORPEDOES, TORPEDO_BOMBERS, ORBITAL_MINES = REFITS
PIRATES = "a pirate fleet's cruisers take no refits"


class RefitCandidate(NamedTuple):
    """The facts about an equipped ship that decide which refits it may have, and their prices."""

    faction: str
    type: str
    launch_bays: int = 0
    torpedoes: int = 0
    # With its options, but without a commander or other refits.
    points: int = 0
    refits: frozenset[str] = frozenset()
    star_fort: bool = False
    looted_torpedoes: bool = False
    # Why it has no bombers, if it has none.
    no_bombers: str = ""

    @property
    def pirate_cruiser(self) -> bool:
        """Whether it is a capital ship of a pirate fleet."""
        return self.faction == "pirates" and self.type in CAPITAL_SHIPS


class RefitQuote(NamedTuple):
    """A price and how it was reached, or no price and the rule that bars the refit."""

    points: int | None
    reason: str


def quote_refit(refit: str, ship: RefitCandidate, campaign: bool = False) -> RefitQuote:
    """Price a refit for a ship, or give the rule that bars it."""
    if refit == SPECIAL_TORPEDOES:
        return _quote_special_torpedoes(ship, campaign)
    return _quote_torpedo_bombers(ship) if refit == TORPEDO_BOMBERS else _quote_orbital_mines(ship)


def _find_bar(*cases: tuple[bool, str]) -> RefitQuote | None:
    """Refuse a refit by the first rule that applies, or return None if none does."""
    return next((RefitQuote(None, rule) for applies, rule in cases if applies), None)


def _quote_special_torpedoes(ship: RefitCandidate, campaign: bool) -> RefitQuote:
    barred = _find_bar(
        (SPECIAL_TORPEDOES in ship.refits, "no ship may have more than one special type"),
        (not ship.torpedoes, "it has no torpedoes"),
        (ship.pirate_cruiser, PIRATES),
        (ship.faction == "tau", "the Tau fire their own guided missiles"),
        (ship.faction == "tyranids", "Tyranid torpedoes are living things"),
        (ship.type not in CAPITAL_SHIPS and not ship.star_fort, "escorts and defences may not have them"),
        (ship.faction == "orks" and not ship.looted_torpedoes, "an Ork ship needs Looted Torpedoes first"),
    )
    prices, multiple = REFITS[SPECIAL_TORPEDOES], look_up_faction(ship.faction).torpedo_multiple
    if barred:
        return barred
    if campaign:
        percent = prices["campaign_percent"] * multiple
        return RefitQuote(ceil_div(ship.points * percent, 100), f"{percent}% of {ship.points} in a campaign")
    if ship.faction == "orks":
        return RefitQuote(prices["light"], f"{prices['light']} for an Ork ship, at any strength")
    price = prices["light" if ship.torpedoes <= prices["light_strength"] else "heavy"]
    doubled = f", × {multiple} for Eldar" if multiple > 1 else ""
    return RefitQuote(price * multiple, f"{price} for torpedo strength {ship.torpedoes}{doubled}")


def _quote_torpedo_bombers(ship: RefitCandidate) -> RefitQuote:
    return _find_bar(
        (not ship.launch_bays, "it has no launch bays"),
        (ship.pirate_cruiser, PIRATES),
        (ORBITAL_MINES in ship.refits, "orbital mines replace all of its attack craft"),
        (bool(ship.no_bombers), f"only ships with bombers may have them, and {ship.no_bombers}"),
    ) or _quote_by_bays(ship, look_up_faction(ship.faction).bomber_rate)


def _quote_orbital_mines(ship: RefitCandidate) -> RefitQuote:
    return _find_bar(
        (not ship.launch_bays, "it has no launch bays"),
        (ship.pirate_cruiser, PIRATES),
        (TORPEDO_BOMBERS in ship.refits, "mines replace all attack craft, and it has torpedo bombers"),
        (ship.type not in ("Cruiser", "Grand Cruiser"), "only cruisers may carry them"),
        (ship.faction == "tyranids", "Tyranids have their own mega-spore mines instead"),
    ) or _quote_by_bays(ship, REFITS[ORBITAL_MINES]["rate"])


def _quote_by_bays(ship: RefitCandidate, rate: int) -> RefitQuote:
    return RefitQuote(ship.launch_bays * rate, f"bay strength {ship.launch_bays} × {rate}")
