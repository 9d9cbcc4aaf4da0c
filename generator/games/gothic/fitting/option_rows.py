"""Describes each option of a ship or a commander, for the library and the web page."""

from collections import defaultdict
from collections.abc import Iterator
from textwrap import shorten
from typing import NamedTuple

from generator.games.gothic.fitting.equip import equip_ship
from generator.games.gothic.fitting.options import OfferedOption, name_offers
from generator.games.gothic.fitting.purchases import Purchases, make_purchases, price_option
from generator.games.gothic.model.changes import (
    HIDDEN,
    TESTS,
    Change,
    Effect,
    Requirement,
)
from generator.games.gothic.model.designs import (
    HULL_FIGURES,
    Commander,
    GothicHull,
    GothicShip,
    GothicWeapon,
    Option,
)
from generator.model.text import humanize, join_with_dots
from generator.model.unit import Unit
from generator.rules.rejected_values import RejectedValues

RULE_LENGTH = 240
HOW_WORDS = {"set": "becomes ", "increment": "+", "decrement": "−", "append": "gains "}
EFFECT_WORDS = {
    "set": "becomes {}",
    "add": "+{}",
    "multiply": "× {}",
    "halve_up": "halved, rounding up",
    "halve_down": "halved, rounding down",
    "append": "gains {}",
    "remove": "is lost",
    "for_each_bay": "{} for each point of bay strength",
    "once_a_squadron": "paid once for a squadron",
}
FIGURE_WORDS = {"rerolls": "re-rolls", "turn_distance": "run before a turn", "critical_on": "critical roll"}


class OptionRow(NamedTuple):
    """The description of one option. `name` is what a roster writes under `options`."""

    group: str
    name: str
    points: int
    effect: str
    # Whether it is taken unasked, and whether it excludes the others of its group.
    is_standard: bool
    is_exclusive: bool
    # How often it may be taken, if there is a limit.
    most: int | None

    def cells(self) -> tuple[str, str, str, str]:
        """List its group, its name, its price and its effect, as a table shows them."""
        group = f"{self.group} (one of)" if self.is_exclusive else self.group
        name = f"{self.name} (standard)" if self.is_standard else self.name
        repeats = f"Up to {self.most} times" if self.most and self.most > 1 else ""
        return group, name, str(self.points), "; ".join(filter(None, [self.effect, repeats]))


def list_options(design: GothicShip | Commander) -> list[OptionRow]:
    """Describe each option that a roster may ask for, as it is priced for the standard ship."""
    unit = Unit(design=design, place=design.place)
    standard = make_purchases(design.fit, unit, RejectedValues(unit))
    return list(dict.fromkeys(row for _, row in describe_offers(unit, standard)))


def describe_offers(
    unit: Unit[GothicShip | Commander], bought: Purchases
) -> Iterator[tuple[OfferedOption, OptionRow]]:
    """Describe each option, as it is priced for a unit that has `bought` these."""
    fit, bought_ids = unit.design.fit, set(map(id, bought.options))
    circumstances = bought.describe_circumstances(fit.hull.type if fit.hull else "")
    is_ship = isinstance(unit.design, GothicShip)
    bays = equip_ship(unit.of(GothicShip), RejectedValues(unit)).priced_bays if is_ship else 0
    changes = _group_changes(list(fit.walk()))
    for name, offer in name_offers(fit):
        option = offer.option
        effects = [*_describe_effects(option), *_describe_contents(option)]
        for option_id in option.ids:
            effects += changes[option_id]
        is_exclusive = offer.parent.is_group and offer.parent.most == 1
        row = OptionRow(
            group=_name_group(fit, offer),
            name=name,
            points=price_option(option, dict.fromkeys(option.ids, 1) | bought.counts, circumstances, bays),
            effect="; ".join(dict.fromkeys(effects)),
            is_standard=id(option) in bought_ids,
            is_exclusive=is_exclusive,
            most=1 if is_exclusive else option.most,
        )
        yield offer, row


def _group_changes(options: list[Option]) -> defaultdict[str, list[str]]:
    """Word every change to a figure or a price, under the id of each option that brings it about."""
    grouped: defaultdict[str, list[str]] = defaultdict(list)
    for option in options:
        for owner, change in _list_changes(option):
            figure = f"{owner} {change.figure}" if owner else change.figure.capitalize()
            text = f"{figure} {HOW_WORDS[change.how]}{change.value}"
            for option_id, alone in _list_causes(change.when):
                grouped[option_id].append(text if alone else f"{text}, depending on other options")
            if change.per:
                grouped[change.per].append(f"{text} each time")
    return grouped


def _list_changes(option: Option) -> Iterator[tuple[str, Change]]:
    """Yield each change with the name of the weapon or option that it changes, or none for the hull."""
    yield from ((option.name, change) for change in option.changes)
    if option.hull:
        yield from (("", change) for change in option.hull.changes)
    for weapon in option.weapons:
        yield from ((weapon.name, change) for change in weapon.changes if change.figure != HIDDEN)


def _list_causes(condition: Requirement, alone: bool = True) -> Iterator[tuple[str, bool]]:
    """Yield the ids of the options whose taking meets a condition, and whether each is enough alone."""
    for part in condition.parts:
        yield from _list_causes(part, alone and (condition.test == "or" or len(condition.parts) == 1))
    test = TESTS.get(condition.test)
    if test and not test(0, condition.value):
        yield condition.option, alone and test(1, condition.value)


def _describe_effects(option: Option) -> Iterator[str]:
    yield from (_describe_effect(effect) for effect in option.effects if effect.how in EFFECT_WORDS)
    if option.unknown:
        yield "Its effect is not applied"


def _describe_effect(effect: Effect) -> str:
    """Word one effect, with its cap and its conditions."""
    figure = FIGURE_WORDS.get(effect.figure, humanize(effect.figure))
    if effect.weapons:
        figure += f" ({humanize(effect.weapons)})"
    words = [figure.capitalize(), EFFECT_WORDS[effect.how].format(effect.value).replace("+-", "−")]
    if (effect.figure, effect.how) == ("points", "set"):
        words = [f"Costs {effect.value}"]
    elif (effect.figure, effect.how) == ("weapon", "add"):
        words = [f"Gains {effect.value}"]
    if effect.cap:
        words.append(f"up to {effect.cap}")
    if effect.only:
        words.append(f"(with {', '.join(effect.only)})")
    if effect.unless:
        words.append(f"(not with {', '.join(effect.unless)})")
    return " ".join(words).replace(";", ",")


def _describe_contents(option: Option) -> Iterator[str]:
    """Word what an option brings, with the parts that always come with it."""
    if option.hull:
        yield describe_hull(option.hull)
    yield from map(describe_weapon, option.weapons)
    if option.leadership:
        yield f"Leadership {option.leadership}"
    for rule in option.rules:
        yield shorten(f"{rule.name}: {rule.text}" if rule.text else rule.name, RULE_LENGTH, placeholder=" …")
    for member in option.members:
        if member.least and not member.is_group:
            yield from _describe_contents(member)


def _name_group(fit: Option, offer: OfferedOption) -> str:
    """Name the groups and options within which an option lies."""
    names, holder = [], fit
    for index in offer.path[:-1]:
        holder = holder.members[index]
        names.append(holder.name)
    return " › ".join(names)


def describe_hull(hull: GothicHull) -> str:
    """Write a ship's line of figures."""
    return join_with_dots(f"{figure.capitalize()} {getattr(hull, figure)}" for figure in HULL_FIGURES)


def describe_weapon(weapon: GothicWeapon) -> str:
    """Write a line of armament: "Prow torpedoes (30cm, 6, Front)"."""
    figures = ", ".join(filter(None, (weapon.range, weapon.strength, weapon.arc)))
    return f"{weapon.name} ({figures})" if figures else weapon.name
