"""A ship or a commander as our own YAML would give it, with every option that it may take."""

from collections.abc import Iterator
from typing import Any

from generator.games.gothic.model.changes import Change, Effect, Requirement
from generator.games.gothic.model.designs import (
    HULL_FIGURES,
    Commander,
    Hull,
    NamedRule,
    Option,
    Ship,
    Weapon,
)

Data = dict[str, Any]


def design_data(design: Ship | Commander) -> Data:
    """Give the keys of a design's YAML file."""
    head = {"kind": design.kind.value, "name": design.name, "faction": design.faction}
    if isinstance(design, Commander):
        figures = {"leadership": design.leadership, "rerolls": design.rerolls, "upgrades": [*design.upgrades]}
        own = _OptionWriter(design.fit).contents(design.fit)
        return (
            head | {"points": design.fit.points} | _filled(own | figures | {"fleet_list": design.fleet_list})
        )
    fit = _with_one_hull(design.fit)
    own = {"role": design.role, "fleet_list": design.fleet_list, **_OptionWriter(fit).contents(fit)}
    return head | {"points": fit.points} | _figures(fit.hull) | _filled(own)


class _OptionWriter:
    """Writes the options of one design, with only those ids that its changes ask about."""

    def __init__(self, fit: Option) -> None:
        self.asked_about: set[str] = set()
        for option in fit.walk():
            for change in [*_own_changes(option), *(c for line in option.weapons for c in line.changes)]:
                self.asked_about |= change.causes

    def contents(self, option: Option) -> Data:
        """Write what a design and an option have in common."""
        return {
            "points": option.points,
            "leadership": option.leadership,
            "commander": option.commander,
            "ids": [each for each in option.ids if each in self.asked_about],
            "armament": [*map(_weapon, option.weapons)],
            "special_rules": [*map(_rule, option.rules)],
            "effects": [*map(_effect, option.effects)],
            "changes": [*map(_change, _own_changes(option))],
            "errata": [*option.errata],
            "options": [*map(self._option, option.members)],
        }

    def _option(self, option: Option) -> Data:
        flags = {
            "is_group": option.is_group,
            "fitted": option.least == 1 and not option.is_group,
            "least": option.least if option.is_group or option.least > 1 else 0,
            "standard": option.standard,
            "hidden": option.hidden,
            "not_applied": option.unknown,
            "not_in": [*option.not_in],
        }
        most = {} if option.most == 1 else {"most": option.most or 0}
        head = {"name": option.name or "Option"} | _filled(flags) | most
        return head | _figures(option.hull) | _filled(self.contents(option))


def _with_one_hull(fit: Option) -> Option:
    """In our YAML a ship has the hull, with all its changes, and an option only sets figures."""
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


def _own_changes(option: Option) -> Iterator[Change]:
    yield from option.hull.changes if option.hull else ()
    yield from (change for change in option.changes if change.figure == "points")


def _figures(hull: Hull | None) -> Data:
    return {key: getattr(hull, key) or "-" for key in HULL_FIGURES} if hull else {}


def _weapon(weapon: Weapon) -> Data:
    return {"name": "Weapon"} | _filled(weapon._asdict() | {"changes": [*map(_change, weapon.changes)]})


def _rule(rule: NamedRule) -> Data:
    return {"name": "Rule"} | _filled(rule._asdict())


def _effect(effect: Effect) -> Data:
    return _filled(effect._asdict() | {"only": [*effect.only], "unless": [*effect.unless]})


def _change(change: Change) -> Data:
    return _filled(change._asdict() | {"when": _requirement(change.when)})


def _requirement(when: Requirement) -> Data:
    if when.test in ("and", "or") and len(when.parts) == 1:
        return _requirement(when.parts[0])
    parts = [*map(_requirement, when.parts)]
    return _filled({"test": when.test, "option": when.option, "value": when.value, "parts": parts})


def _filled(values: Data) -> Data:
    return {key: value for key, value in values.items() if value}
