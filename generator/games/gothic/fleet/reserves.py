"""Checks the ships that a fleet takes from outside its own list: its reserves and its allies."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from generator.games.gothic.battlescribe.factions import find_faction
from generator.games.gothic.fleet.muster import (
    FLEETS,
    Fleet,
    add_article,
    describe_shortage,
    get_design,
    look_up_demands,
    spell_number,
)
from generator.games.gothic.profile import GothicProfile, ShipProfile
from generator.games.gothic.rules.notation import CAPITAL_SHIPS

# A row of `loans` in fleets.yaml.
Loan = dict[str, Any]
RESERVE_TYPES = {
    "Battleship": "battleship",
    "Grand Cruiser": "cruiser",
    "Cruiser": "cruiser",
    "Escort": "escort",
}
OWN_EARNERS = ("capital ship", *RESERVE_TYPES.values())
# The game system's list, which offers everything and so belongs to no race.
UNBOUND = "Unbound"


def check_reserves(fleet: Fleet, list_name: str) -> Iterator[str]:
    """Warn of each unit that the fleet may not borrow, and of more reserves than its own ships allow."""
    outsiders = [single for single in fleet.singles if not _is_offered(single, list_name)]
    if outsiders:
        yield from _ReserveChecker(fleet, list_name).check(outsiders)


def _is_offered(single: GothicProfile, list_name: str) -> bool:
    """Tell whether a fleet list has a unit. A design that is in no catalogue belongs to any."""
    design = get_design(single)
    names = [each.name for each in design.fleet_rules.lists]
    return list_name not in design.fit.not_in and (not names or list_name in names)


def _list_races(single: GothicProfile) -> set[str]:
    """List the races whose fleet lists offer a unit."""
    design = get_design(single)
    names = [each.name for each in design.fleet_rules.lists if each.name not in (*design.fit.not_in, UNBOUND)]
    races = {look_up_demands(single.faction, name)["race"] for name in names}
    # A list does not pass on its own allies.
    is_ally = find_faction(design.catalogue) != single.faction
    return {look_up_demands(single.faction, "")["race"]} if races and is_ally else races


class _ReserveChecker:
    """Finds the rule under which a fleet borrows each ship, and counts the ships that earn them."""

    def __init__(self, fleet: Fleet, list_name: str) -> None:
        self.list_name, self.race = list_name, fleet.race
        self.ships = fleet.ships
        self.commanders = [single.name for single in fleet.singles if not isinstance(single, ShipProfile)]
        self.loans: list[Loan] = [{"from": [self.race]}, *filter(self._is_open, FLEETS["loans"])]

    def check(self, outsiders: list[GothicProfile]) -> Iterator[str]:
        """Check each unit that the list does not offer, and then their numbers."""
        borrowed: dict[str, list[ShipProfile]] = {}
        uses: Counter[int] = Counter()
        for single in outsiders:
            fitting = [loan for loan in self.loans if _fits(loan, single)]
            loan = next(filter(self._is_met, fitting), None)
            if loan is None:
                if not self._comes_with_a_loan(single):
                    yield self._describe_refusal(single, fitting)
                continue
            assert isinstance(single, ShipProfile)
            uses[id(loan)] += 1
            if uses[id(loan)] > loan.get("most", len(outsiders)):
                yield f"This fleet may borrow at most {spell_number(loan['most'], single.name)}."
            if not loan.get("free"):
                borrowed.setdefault(loan.get("earned_by", RESERVE_TYPES[single.type]), []).append(single)
        for earner, ships in borrowed.items():
            yield from self._check_ratio(earner, ships)

    def _is_open(self, loan: Loan) -> bool:
        """Tell whether a loan is for this race and this list."""
        is_for_race = self.race in loan.get("to", [self.race]) and self.race not in loan.get("not_to", ())
        return is_for_race and loan.get("list", "") in self.list_name.lower()

    def _is_met(self, loan: Loan) -> bool:
        """Tell whether the fleet has the commander that a loan needs, and none of the ships that bar it."""
        if "with" in loan and not any(loan["with"] in name for name in self.commanders):
            return False
        if "led_by" in loan and not (self.commanders and all(loan["led_by"] in n for n in self.commanders)):
            return False
        capital_ships = [ship for ship in self.ships if ship.type in CAPITAL_SHIPS]
        return not any(ship.faction in loan.get("without", ()) for ship in capital_ships)

    def _comes_with_a_loan(self, single: GothicProfile) -> bool:
        """Tell whether a unit is a commander who is borrowed together with his ship, as an Inquisitor is."""
        titles = [loan["with"] for loan in self.loans if loan.get("free") and "with" in loan]
        return not isinstance(single, ShipProfile) and any(title in single.name for title in titles)

    def _describe_refusal(self, single: GothicProfile, fitting: list[Loan]) -> str:
        """Say that a unit is not in the list, and what the fleet lacks if it could otherwise borrow it."""
        refusal = f"The {single.name} is not in the list {self.list_name}."
        if commander := next((loan["with"] for loan in fitting if "with" in loan), ""):
            return f"{refusal} It may join only a fleet that has {add_article(commander)}."
        return refusal

    def _check_ratio(self, earner: str, borrowed: list[ShipProfile]) -> Iterator[str]:
        """Warn if too few ships of the sort `earner` stand behind those that are borrowed."""
        needed, have = len(borrowed) * FLEETS["ships_for_each_reserve"], self._count_earners(earner)
        if have < needed:
            names = list(dict.fromkeys(ship.name for ship in borrowed))
            subject = f"The {' and the '.join(names)} {'is' if len(names) == 1 else 'are'}"
            sort = f"reserve or allied {RESERVE_TYPES[borrowed[0].type]}"
            shortage = describe_shortage(len(borrowed), sort, needed, earner, have).rstrip(".")
            own = " from its own list" if earner in OWN_EARNERS else ""
            yield f"{subject} not in the list {self.list_name}. {shortage}{own}."

    def _count_earners(self, earner: str) -> int:
        """Count the fleet's own ships of a type, or else any that it has of a class or from the Corsairs."""
        own = [ship for ship in self.ships if _is_offered(ship, self.list_name)]
        if earner == "capital ship":
            return sum(ship.type in CAPITAL_SHIPS for ship in own)
        if earner == "Corsair cruiser":
            return sum(ship.type == "Cruiser" and "corsairs" in _list_races(ship) for ship in self.ships)
        if earner in OWN_EARNERS:
            return sum(RESERVE_TYPES.get(ship.type) == earner for ship in own)
        return sum(earner in ship.name.lower() for ship in self.ships)


def _fits(loan: Loan, single: GothicProfile) -> bool:
    """Tell whether a loan covers a unit. Commanders and defences are never lent."""
    if not isinstance(single, ShipProfile) or single.type not in RESERVE_TYPES:
        return False
    is_of_race = "from" not in loan or not _list_races(single).isdisjoint(loan["from"])
    return is_of_race and bool(re.search(loan.get("ships", ""), f"{single.name} {single.type}", re.I))
