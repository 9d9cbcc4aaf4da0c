"""The options that a ship or a commander has taken, with their prices and their effects."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from generator.games.gothic.fitting.options import TakenOption, take_options
from generator.games.gothic.model.changes import apply_price_changes, is_shown, read_first_number
from generator.games.gothic.model.designs import Commander, GothicShip, NamedRule, Option
from generator.games.gothic.rules.effects import AppliedEffect
from generator.model.design import Design
from generator.model.errors import CardwrightError
from generator.model.unit import Unit
from generator.rules.rejected_values import RejectedValues


class PricedOption(NamedTuple):
    """An option that a unit has taken, with its price."""

    name: str
    # For all the times that it is taken.
    points: int
    times: int = 1
    commander: bool = False
    # Whether the card shows it some other way, as weapons or as Leadership.
    shown: bool = False

    @property
    def label(self) -> str:
        """Its name, with how often it is taken."""
        return f"{self.name} × {self.times}" if self.times > 1 else self.name


class Purchases(NamedTuple):
    """The options of one unit. The first is the ship or the commander itself."""

    taken: list[TakenOption]
    fleet_list: str
    # How often each id is taken. The name of the fleet list counts once.
    counts: Counter[str]

    @property
    def options(self) -> list[Option]:
        """Each option, once."""
        return [each.option for each in self.taken]

    @property
    def rules(self) -> tuple[NamedRule, ...]:
        """The special rules of them all."""
        return self.list_rules(self.options)

    @property
    def unknown(self) -> list[str]:
        """The names of those whose effects we do not know."""
        return [option.name for option in self.options if option.unknown]

    @property
    def not_offered(self) -> tuple[str, ...]:
        """The names of those that were asked for, and that the fleet list does not have."""
        return tuple(each.option.name for each in self.taken if each.is_barred)

    def list_rules(self, options: Iterable[Option]) -> tuple[NamedRule, ...]:
        """List the special rules of some of the options, but for those that stay hidden."""
        shown = (rule for option in options for rule in option.rules if is_shown(rule.changes, self.counts))
        return tuple(dict.fromkeys(NamedRule(rule.name, rule.text) for rule in shown))

    def describe_circumstances(self, ship_type: str = "") -> str:
        """Join, in lower case, all the words that an effect's `only` and `unless` look at."""
        return "\n".join([ship_type, self.fleet_list, *(option.name for option in self.options)]).lower()

    def list_effects(self, circumstances: str) -> Iterator[AppliedEffect]:
        """Yield each effect of the options that holds in these circumstances."""
        for each in self.taken:
            holding = (effect for effect in each.option.effects if effect.applies(circumstances))
            yield from (AppliedEffect(effect, each.times, each.option.name) for effect in holding)

    def price_options(
        self, circumstances: str, bays: int = 0, shares_price: bool = False
    ) -> list[PricedOption]:
        """Price each option. With `shares_price`, another ship has paid for what a squadron buys once."""
        fitted = []
        for option, times, commander, _ in self.taken:
            price = price_option(option, self.counts, circumstances, bays, shares_price)
            if any(effect.how == "for_each_bay" for effect in option.effects):
                # No bay is paid for twice.
                bays = 0
            shown = bool(option.weapons or option.leadership)
            fitted.append(PricedOption(option.name, price * times, times, commander, shown))
        return fitted


def price_option(
    option: Option, counts: Mapping[str, int], circumstances: str, bays: int, shares_price: bool = False
) -> int:
    """Work out what one option costs, each time that a ship with so much bay strength takes it."""
    price = apply_price_changes(option.points, option.changes, counts)
    for effect in option.effects:
        if effect.figure != "points" or not effect.applies(circumstances):
            continue
        if effect.how == "for_each_bay":
            price = read_first_number(effect.value) * bays
        elif effect.how != "once_a_squadron":
            price = read_first_number(effect.value) + (price if effect.how == "add" else 0)
        elif shares_price:
            price = 0
    return price


def make_purchases(fit: Option, unit: Unit[Design], rejections: RejectedValues) -> Purchases:
    """Take the options that a unit asks for, and the standard ones."""
    fleet_list = find_fleet_list(unit)
    taken = _take_valid_options(fit, unit, fleet_list, rejections)
    counts = Counter([fleet_list] if fleet_list else [])
    for each in taken:
        counts.update(dict.fromkeys(each.option.ids, each.times))
    return Purchases(taken, fleet_list, counts)


def find_fleet_list(unit: Unit[Design]) -> str:
    """Name a unit's fleet list, in full if its catalogue has it."""
    design = unit.design
    asked: str = unit.choices.get("fleet_list") or unit.fleet_list
    if not isinstance(design, GothicShip | Commander):
        return asked
    asked = asked or design.fleet_list
    found = design.fleet_rules.find(asked) if asked else []
    return found[0].name if len(found) == 1 else asked


def warn_of_unknown_effects(names: list[str]) -> list[str]:
    """Warn of each named option that its effect is left out."""
    return [
        f"The figures do not include the effect of {name}, which cardwright does not know."
        for name in dict.fromkeys(names)
    ]


def _take_valid_options(
    fit: Option, unit: Unit[Design], fleet_list: str, rejections: RejectedValues
) -> list[TakenOption]:
    """Take the options that can be taken.

    One that the design lacks, or that clashes with an earlier one, is rejected.
    """
    name, asked = unit.design.name, unit.choices.get("options", ())
    with suppress(CardwrightError):
        return take_options(fit, asked, name, unit.place, fleet_list)
    sound: list[str] = []
    for index, option in enumerate(asked):
        with rejections.catching():
            take_options(fit, [*sound, option], name, unit.place_of("options", index), fleet_list)
            sound.append(option)
    return take_options(fit, sound, name, unit.place, fleet_list)
