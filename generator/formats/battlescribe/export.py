"""A roster's ship as our own YAML would give it, so that the roster can be saved and edited."""

from typing import Any

from generator.model.errors import CardwrightError
from generator.model.gothic import HULL_FIGURES, Commander, Option, Rule, Ship, Weapon
from generator.model.roster import Embedded, RosterEntry


def embed_gothic(entry: RosterEntry) -> Embedded:
    """Write the entry's ship or commander in our YAML."""
    if not isinstance(entry.design, Ship | Commander):
        raise CardwrightError("This is not a design.", "Name one design.", entry.place)
    return Embedded(_design_data(entry.design), RosterEntry(design=entry.design, place=entry.place))


def _design_data(design: Ship | Commander) -> dict[str, Any]:
    head = {"kind": design.kind.value, "name": design.name, "faction": design.faction}
    if isinstance(design, Commander):
        figures = {"leadership": design.leadership, "rerolls": design.rerolls, "upgrades": [*design.upgrades]}
        return head | {"points": design.points} | _filled(figures | {"special_rules": _rules(design.rules)})
    fit = design.fit
    hull = {key: getattr(fit.hull, key) or "-" for key in HULL_FIGURES} if fit.hull else {}
    options = [_fitted_option(option) for option in fit.members]
    own = {"role": design.role, "fleet_list": design.fleet_list, **_option(fit), "options": options}
    return head | {"points": fit.points} | hull | _filled(own)


def _fitted_option(option: Option) -> dict[str, Any]:
    return {"name": option.name or "Option", "fitted": True} | _filled(_option(option))


def _option(option: Option) -> dict[str, Any]:
    return {
        "points": option.points,
        "leadership": option.leadership,
        "commander": option.commander,
        "armament": [*map(_weapon, option.weapons)],
        "special_rules": _rules(option.rules),
    }


def _weapon(weapon: Weapon) -> dict[str, Any]:
    return {"name": "Weapon"} | _filled(weapon._asdict())


def _rules(rules: tuple[Rule, ...]) -> list[dict[str, Any]]:
    return [{"name": "Rule"} | _filled(rule._asdict()) for rule in rules]


def _filled(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}
