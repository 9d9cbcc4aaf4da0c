"""Writes a ship or a commander as the keys of our own YAML, with every option that it may take."""

from collections.abc import Iterator
from typing import Any

from generator.games.gothic.model.changes import Change, Effect, Requirement
from generator.games.gothic.model.designs import (
    HULL_FIGURES,
    Commander,
    GothicHull,
    GothicShip,
    GothicWeapon,
    Option,
    SpecialRule,
)

Data = dict[str, Any]


def build_design_data(design: GothicShip | Commander) -> Data:
    """Build the keys of a design's YAML file."""
    head = {"kind": design.kind.value, "name": design.name, "faction": design.faction}
    if isinstance(design, Commander):
        figures = {"leadership": design.leadership, "rerolls": design.rerolls, "upgrades": [*design.upgrades]}
        own = _OptionWriter(design.fit).write_contents(design.fit)
        return (
            head
            | {"points": design.fit.points}
            | _drop_empty(own | figures | {"fleet_list": design.fleet_list})
        )
    fit = _merge_hulls(design.fit)
    own = {"role": design.role, "fleet_list": design.fleet_list, **_OptionWriter(fit).write_contents(fit)}
    return head | {"points": fit.points} | _write_hull(fit.hull) | _drop_empty(own)


class _OptionWriter:
    """Writes the options of one design, with only those ids that its changes ask about."""

    def __init__(self, fit: Option) -> None:
        self.asked_about: set[str] = set()
        for option in fit.walk():
            of_weapons = [change for weapon in option.weapons for change in weapon.changes]
            of_rules = [change for rule in option.rules for change in rule.changes]
            for change in [*_list_own_changes(option), *of_weapons, *of_rules]:
                self.asked_about |= change.causes

    def write_contents(self, option: Option) -> Data:
        """Write what a design and an option have in common."""
        return {
            "points": option.points,
            "leadership": option.leadership,
            "commander": option.commander,
            "ids": [each for each in option.ids if each in self.asked_about],
            "armament": [*map(_write_weapon, option.weapons)],
            "special_rules": [*map(_write_rule, option.rules)],
            "effects": [*map(_write_effect, option.effects)],
            "changes": [*map(_write_change, _list_own_changes(option))],
            "errata": [*option.errata],
            "options": [*map(self._write_option, option.members)],
        }

    def _write_option(self, option: Option) -> Data:
        flags = {
            "is_group": option.is_group,
            "fitted": option.least == 1 and not option.is_group,
            "least": option.least if option.is_group or option.least > 1 else 0,
            "most_in_force": option.most_in_force,
            "most_in_roster": option.most_in_roster,
            "standard": option.standard,
            "hidden": option.hidden,
            "not_applied": option.unknown,
            "not_in": [*option.not_in],
        }
        most = {} if option.most == 1 else {"most": option.most or 0}
        head = {"name": option.name or "Option"} | _drop_empty(flags) | most
        return head | _write_hull(option.hull) | _drop_empty(self.write_contents(option))


def _merge_hulls(fit: Option) -> Option:
    """Move the first hull and the changes of every hull to the ship itself.

    In our YAML only the ship has a hull, and an option sets figures.
    """
    holders = [option for option in fit.walk() if option.hull]
    if not holders or (len(holders) == 1 and fit.hull):
        return fit
    changes = []
    for holder in holders:
        assert holder.hull
        taken = [Requirement("atLeast", id_, 1) for id_ in holder.ids[:1]]
        changes += [
            each._replace(when=Requirement(parts=(*taken, each.when))) for each in holder.hull.changes
        ]
    bare = fit.mapped(lambda option: option._replace(hull=option.hull and option.hull._replace(changes=())))
    assert holders[0].hull
    return bare._replace(hull=holders[0].hull._replace(changes=tuple(changes)))


def _list_own_changes(option: Option) -> Iterator[Change]:
    """Yield the changes that are written under an option: those of its hull and of its price."""
    yield from option.hull.changes if option.hull else ()
    yield from (change for change in option.changes if change.figure == "points")


def _write_hull(hull: GothicHull | None) -> Data:
    return {key: getattr(hull, key) or "-" for key in HULL_FIGURES} if hull else {}


def _write_weapon(weapon: GothicWeapon) -> Data:
    return {"name": "Weapon"} | _drop_empty(
        weapon._asdict() | {"changes": [*map(_write_change, weapon.changes)]}
    )


def _write_rule(rule: SpecialRule) -> Data:
    return {"name": "Rule"} | _drop_empty(rule._asdict() | {"changes": [*map(_write_change, rule.changes)]})


def _write_effect(effect: Effect) -> Data:
    return _drop_empty(effect._asdict() | {"only": [*effect.only], "unless": [*effect.unless]})


def _write_change(change: Change) -> Data:
    return _drop_empty(change._asdict() | {"when": _write_requirement(change.when)})


def _write_requirement(when: Requirement) -> Data:
    if when.test in ("and", "or") and len(when.parts) == 1:
        return _write_requirement(when.parts[0])
    parts = [*map(_write_requirement, when.parts)]
    return _drop_empty({"test": when.test, "option": when.option, "value": when.value, "parts": parts})


def _drop_empty(values: Data) -> Data:
    return {key: value for key, value in values.items() if value}
