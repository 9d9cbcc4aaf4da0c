"""A Gothic ship's options as rows: each with its group, its price and what it does."""

from collections import defaultdict
from collections.abc import Iterator
from textwrap import shorten
from typing import NamedTuple

from generator.model.gothic import HULL_FIGURES, Change, Hull, Option, Requirement, Weapon
from generator.model.text import join_with_dots
from generator.rules.bfg.equip import TESTS
from generator.rules.bfg.options import Offer, walk_offers

RULE_LENGTH = 240
HOW_WORDS = {"set": "becomes ", "increment": "+", "decrement": "−", "append": "gains "}


class OptionRow(NamedTuple):
    """One option, in words."""

    group: str
    name: str
    points: str
    effect: str


def list_options(fit: Option, standard: list[Option]) -> list[OptionRow]:
    """List what a roster may ask for. `standard` is what the ship takes unasked."""
    offers = list(walk_offers(fit))
    changes = _group_changes([fit, *(offer.option for offer in offers)])
    standard_ids = set(map(id, standard))
    rows = []
    for offer in offers:
        option = offer.option
        # A ship's Leadership is rolled, and has its own key in a roster.
        is_rolled = option.leadership and not option.points and not option.commander
        if is_rolled or (option.least and not offer.parent.is_group):
            continue
        effects = list(_describe_contents(option))
        for option_id in option.ids:
            effects += changes[option_id]
        name = f"{option.name} (standard)" if id(option) in standard_ids else option.name
        effect = "; ".join(dict.fromkeys(effects))
        rows.append(OptionRow(_name_group(fit, offer), name, str(option.points), effect))
    return list(dict.fromkeys(rows))


def describe_hull(hull: Hull) -> str:
    """Write a ship's line of figures."""
    return join_with_dots(f"{figure.capitalize()} {getattr(hull, figure)}" for figure in HULL_FIGURES)


def describe_weapon(weapon: Weapon) -> str:
    """Write a line of armament: "Prow torpedoes (30cm, 6, Front)"."""
    figures = ", ".join(filter(None, (weapon.range, weapon.strength, weapon.arc)))
    return f"{weapon.name} ({figures})" if figures else weapon.name


def _name_group(fit: Option, offer: Offer) -> str:
    """Name the groups and options within which an option lies."""
    names, holder = [], fit
    for index in offer.path[:-1]:
        holder = holder.members[index]
        names.append(holder.name)
    group = " › ".join(names)
    return f"{group} (one of)" if offer.parent.is_group and offer.parent.most == 1 else group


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
    """Give each change with the name of the weapon or option that it changes, or none for the hull."""
    yield from ((option.name, change) for change in option.changes)
    if option.hull:
        yield from (("", change) for change in option.hull.changes)
    for weapon in option.weapons:
        yield from ((weapon.name, change) for change in weapon.changes)


def _list_causes(condition: Requirement, alone: bool = True) -> Iterator[tuple[str, bool]]:
    """Give the ids of the options whose taking meets a condition, and whether each is enough alone."""
    for part in condition.parts:
        yield from _list_causes(part, alone and (condition.test == "or" or len(condition.parts) == 1))
    test = TESTS.get(condition.test)
    if test and not test(0, condition.value):
        yield condition.option, alone and test(1, condition.value)
