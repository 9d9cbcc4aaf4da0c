"""Reads the profiles, rules and costs of one entry, which catalogues and rosters write alike."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple

from generator.formats.xml import Element
from generator.games.gothic.model.changes import Change
from generator.games.gothic.model.designs import (
    HULL_FIGURES,
    MOUNT,
    GothicHull,
    GothicWeapon,
    Option,
    SpecialRule,
)
from generator.model import limits
from generator.model.errors import CardwrightError
from generator.model.resources import data_file
from generator.model.text import alphanumeric_key

# Characteristics are matched by name: some of their ids have been mangled into floats.
FIGURES = {
    **{figure: figure for figure in HULL_FIGURES},
    "armor": "armour",
    "rangespeed": "range",
    "firepowerstr": "strength",
    "firearc": "arc",
}
LEADERSHIP = re.compile(r"(?:Ldr?|Leadership) (10|\d)", re.I)
# The game's own rules, which the card and the reference sheet give in their place.
COMMON_RULES = re.compile(
    r"(fighter|bomber|assaultboat)s?(rules)?|torpedo(e?s|bomber|bommerz)|damage|newrule|(furies|fury|swiftdeath).*"
    r"|(shortburn|guided|seeking|melta|vortex)torpedoes|barragebombs|orkwarlordvalidation"
)
ChangeReader = Callable[[Element], tuple[Change, ...]]


class EntryContents(NamedTuple):
    """What the profiles and rules of one entry say."""

    hull: GothicHull | None
    weapons: tuple[GothicWeapon, ...]
    rules: tuple[SpecialRule, ...]
    # A commander's Leadership and re-rolls.
    command: tuple[str, str] | None

    def build_option(self, name: str, points: int) -> Option:
        """Build an option that has these contents."""
        leadership = LEADERSHIP.fullmatch(name)
        return Option(
            name,
            points,
            hull=self.hull,
            weapons=self.weapons,
            rules=self.rules,
            command=self.command,
            commander=self.command is not None,
            leadership=int(leadership[1]) if leadership else None,
        )


def read_contents(infos: Iterable[Element], changes: ChangeReader = lambda info: ()) -> EntryContents:
    """Sort profiles and rules into a hull, weapons, rules and a commander. Repeats count once."""
    hull, command = None, None
    weapons, rules = [], []
    for info in infos:
        # A short rule is sometimes all name.
        name, profile_type = _clean_figure(info.get("name"), info), info.get("typeName").lower()
        values = _read_characteristics(info)
        figures = {FIGURES[key]: _clean_figure(text, info) for key, text in values.items() if key in FIGURES}
        if is_hull(info):
            hull_figures = [figures.get(key, "") for key in HULL_FIGURES]
            hull = GothicHull._make([*hull_figures, changes(info)])
        elif profile_type == "armament":
            line = (figures.get(key, "") for key in ("range", "strength", "arc"))
            weapons.append(GothicWeapon._make([_shorten_weapon_name(name), *line, changes(info)]))
        elif profile_type == "commander":
            first, second, third = (
                _clean_figure(values.get(k, ""), info) for k in ("leadership", "rerolls", "pg")
            )
            if first.endswith("cm"):  # A weapon, filed as a commander.
                weapons.append(GothicWeapon(_shorten_weapon_name(name), first, second, third))
            else:
                command = first, second.replace("☐", "1")
        elif not COMMON_RULES.fullmatch(alphanumeric_key(name)):
            texts = [text for key, text in values.items() if key != "pg"]
            text = _clean_text(" ".join([info.first("description").text, *texts]))
            rules += shorten_rule(SpecialRule(name, text, changes(info)))
    return EntryContents(hull, tuple(dict.fromkeys(weapons)), tuple(dict.fromkeys(rules)), command)


def _clean_figure(text: str, info: Element) -> str:
    limits.check(len(text), limits.NOTE_LENGTH, "characters in one figure", info.place)
    return " ".join(text.split())


def _read_characteristics(profile: Element) -> dict[str, str]:
    elements = profile.all("characteristics", "characteristic")
    return {alphanumeric_key(element.get("name")): element.text for element in elements}


def _shorten_weapon_name(name: str) -> str:
    """Start a weapon's name at its mount: `Lunar Port Lance Battery` is the `Port lance battery`."""
    mount = MOUNT.search(name)
    return (name[mount.start() :] if mount else name).capitalize()


def _clean_text(text: str) -> str:
    """Remove the tick boxes and stray quotation marks of text that was pasted from the rule books."""
    return " ".join(text.replace("☐", "").replace("‟", "’").split())


def shorten_rule(rule: SpecialRule) -> list[SpecialRule]:
    """Replace a long rule with our brief wording from digests.yaml, as one rule or several.

    A rule that is not known word for word stays as it is.
    """
    for row in _load_digests():
        if len(rule.text) in row["lengths"] and row["has"] in rule.text:
            return [rule._replace(name=name or rule.name, text=text) for name, text in row["says"].items()]
    return [rule]


@cache
def _load_digests() -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = data_file(__package__, "digests.yaml")
    return rows


def read_name(element: Element, key: str = "name") -> str:
    """Read an element's name, with single spaces and within the limit on length."""
    name = " ".join(element.get(key).split())
    limits.check(len(name), limits.NAME_LENGTH, "characters in the name", element.place)
    return name


def read_whole_number(element: Element, key: str, default: int = 0) -> int:
    """Read an attribute as a whole number, dropping any decimals."""
    text = element.get(key) or str(default)
    if not re.fullmatch(r"-?[0-9]{1,8}(\.[0-9]*)?", text):
        cause = f'The {key} of "{element.get("name")[:60] or element.tag}" is "{text[:40]}".'
        raise CardwrightError(cause, "It should be a whole number.", element.place)
    return int(text.partition(".")[0])


def read_points(entry: Element) -> int:
    """Add up an entry's own costs in points."""
    costs = entry.all("costs", "cost")
    in_points = [cost for cost in costs if cost.get("typeId") == "points" or cost.get("name") == "pts"]
    return sum(read_whole_number(cost, "value") for cost in in_points)


def is_marked_hidden(element: Element) -> bool:
    """Tell whether an element is hidden before any modifier."""
    return element.get("hidden").lower() == "true"


def is_hull(profile: Element) -> bool:
    """Tell whether a profile gives a ship's own figures."""
    return profile.get("typeName").lower() == "unit"
