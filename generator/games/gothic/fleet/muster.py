"""Groups a side's units into fleets, one for each fleet list that they name."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from generator.games.gothic.battlescribe.factions import find_faction
from generator.games.gothic.fitting.purchases import find_fleet_list
from generator.games.gothic.model.designs import Commander, GothicShip
from generator.games.gothic.model.fleet_lists import NO_FLEET_RULES, FleetRules
from generator.games.gothic.profile import GothicProfile, ShipProfile, list_singles
from generator.model.resources import data_file
from generator.model.text import alphanumeric_key, capitalize_first
from generator.rules.profile import Profile

FLEETS: dict[str, Any] = data_file(__package__, "fleets.yaml")
Demands = dict[str, Any]
NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class Fleet(NamedTuple):
    """The ships, squadrons and commanders that are chosen from one list."""

    list_name: str
    units: list[GothicProfile]

    @property
    def points(self) -> int:
        """What they all cost. Losses in battle do not change what was chosen."""
        return sum(unit.points for unit in self.units)

    @property
    def singles(self) -> list[GothicProfile]:
        """Each ship and each commander."""
        return [single for unit in self.units for single in list_singles(unit)]

    @property
    def ships(self) -> list[ShipProfile]:
        """Each ship, also those of squadrons."""
        return [single for single in self.singles if isinstance(single, ShipProfile)]

    @property
    def faction(self) -> str:
        """The faction of most of those whose catalogue has its list, or else of most of them all."""
        listed = [single for single in self.singles if get_design(single).fleet_rules.find(self.list_name)]
        return Counter(single.faction for single in listed or self.singles).most_common(1)[0][0]

    @property
    def demands(self) -> Demands:
        """What the rules ask of it, beyond its catalogue's limits."""
        return look_up_demands(self.faction, self.list_name)

    @property
    def race(self) -> str:
        """The race of its list, which decides what it may borrow."""
        designs = (get_design(single) for single in self.singles)
        catalogue = next((each.catalogue for each in designs if each.fleet_rules.find(self.list_name)), "")
        faction = find_faction(catalogue) if catalogue else self.faction
        return str(look_up_demands(faction, self.list_name)["race"])

    @property
    def catalogue_rules(self) -> FleetRules:
        """The rules of the catalogue that has its list, or else of any that its units come from."""
        known = [rules for single in self.singles if (rules := get_design(single).fleet_rules).lists]
        fitting = [rules for rules in known if rules.find(self.list_name)]
        return next(iter(fitting or known), NO_FLEET_RULES)


def look_up_demands(faction: str, list_name: str) -> Demands:
    """Gather the rows of fleets.yaml that hold for a faction's fleet list."""
    demands: Demands = {"race": faction}
    for row in FLEETS["rows"]:
        if row.get("faction", faction) == faction and row.get("list", "") in list_name.lower():
            demands |= row
    return demands


def group_into_fleets(profiles: Sequence[Profile]) -> list[Fleet]:
    """Group units by their fleet lists.

    If only one is named, the units of its faction that name none join it.
    """
    fleets: dict[str, Fleet] = {}
    unlisted = []
    units = list_in_play(profiles)
    names = [find_fleet_list(list_singles(unit)[0].unit) for unit in units]
    for unit, asked in zip(units, names, strict=True):
        if name := asked and _complete_list_name(asked, unit, set(names)):
            fleets.setdefault(alphanumeric_key(name), Fleet(name, [])).units.append(unit)
        else:
            unlisted.append(unit)
    if len(fleets) == 1:
        (fleet,) = fleets.values()
        faction = fleet.faction
        fleet.units.extend(unit for unit in unlisted if unit.faction == faction)
    return list(fleets.values())


def _complete_list_name(asked: str, unit: GothicProfile, names: set[str]) -> str:
    """Name in full the list of a ship from another catalogue, which has it only as the roster wrote it."""
    if get_design(list_singles(unit)[0]).fleet_rules.find(asked):
        return asked
    fuller = [name for name in names if name != asked and alphanumeric_key(asked) in alphanumeric_key(name)]
    return fuller[0] if len(fuller) == 1 else asked


def list_in_play(profiles: Iterable[Profile]) -> list[GothicProfile]:
    """List the Gothic units that are not in reserve."""
    gothic = [each for each in profiles if isinstance(each, GothicProfile)]
    return [each for each in gothic if each.unit.status != "reserve" and list_singles(each)]


def get_design(single: GothicProfile) -> GothicShip | Commander:
    """Return the design of a ship or a commander."""
    design = single.unit.design
    assert isinstance(design, GothicShip | Commander)
    return design


def add_article(noun: str) -> str:
    """Put "a" or "an" before a noun."""
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def describe_shortage(count: int, name: str, needed: int, noun: str, have: int) -> str:
    """Say that `count` ships of a `name` need more of a `noun` than the fleet has."""
    subject = f"{add_article(name)} needs" if count == 1 else f"{spell_number(count, name)} need"
    return capitalize_first(f"{subject} {spell_number(needed, noun)}; this fleet has {spell_number(have)}.")


def spell_number(number: int, noun: str = "") -> str:
    """Write a small number in words, with any noun: "none", "three" or "three cruisers"."""
    word = NUMBERS[number] if 0 <= number < len(NUMBERS) else f"{number:,}"
    if not noun:
        return word
    return f"{word if number else 'no'} {noun}{'' if number == 1 or noun.endswith('s') else 's'}"
