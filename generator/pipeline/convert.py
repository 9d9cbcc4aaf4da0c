"""Choosing a unit's ruleset and applying it."""

from dataclasses import dataclass, replace
from typing import Any

from generator.model.document import to_keyword
from generator.model.errors import CardwrightError, suggest
from generator.model.house import NO_HOUSE_RULES, HouseRules
from generator.model.kinds import Kind
from generator.model.text import humanize
from generator.model.unit import Damage, Squadron, Unit
from generator.pipeline.squadrons import members_of, posted_members
from generator.rules.profile import Profile
from generator.rules.registry import PRINTABLE_KINDS, RULESETS
from generator.rules.ruleset import Ruleset


@dataclass(frozen=True)
class Converter:
    # For units whose roster names none. Without it, the ruleset follows the kind of unit.
    rules: str | None = None
    house: HouseRules = NO_HOUSE_RULES
    clean: bool = False

    def convert(self, unit: Unit[Any]) -> list[Profile]:
        unit = repaired(unit) if self.clean else unit
        asked = _ruleset_for(unit, unit.rules or self.rules)
        ruleset = _ruleset_for(unit, None) if asked.supplement else asked
        profiles = [_warned(profile, ruleset) for profile in self._apply(ruleset, unit)]
        return [self._supplemented(profile, asked) for profile in profiles]

    def _apply(self, ruleset: Ruleset, unit: Unit[Any]) -> list[Profile]:
        house = self.house.name_under(ruleset.name)
        profiles = ruleset.load("convert:convert")(unit, self.house)
        return [replace(profile, rules=ruleset.name, house_rules=house) for profile in profiles]

    def _supplemented(self, profile: Profile, asked: Ruleset) -> Profile:
        design = profile.entry.design
        added: dict[str, Profile | tuple[Profile, ...]] = {}
        for ruleset in RULESETS.values():
            if ruleset.supplement is None:
                continue
            key, applies = ruleset.supplement
            if isinstance(design, Squadron):
                units = filter(applies, posted_members(profile.entry))
                if cards := tuple(card for unit in units for card in self._apply(ruleset, unit)):
                    added[key] = cards
            elif applies(profile.entry) or ruleset is asked:
                added[key] = self._apply(ruleset, profile.entry)[0]
        return replace(profile, supplements=added) if added else profile


def default_ruleset(kind: Kind) -> Ruleset:
    return next(ruleset for ruleset in RULESETS.values() if kind in ruleset.default_for)


def _warned(profile: Profile, ruleset: Ruleset) -> Profile:
    """A card carries the warnings of its design, its roster entry and its members, before its own."""
    unit = profile.entry
    warnings = [*unit.design.warnings, *unit.warnings]
    for member in members_of(unit):
        warnings += [f"{member.design.name}: {text}" for text in (*member.design.warnings, *member.warnings)]
    warnings += _misspelt_criticals(profile) if unit.damage.criticals else []
    if not ruleset.choices:
        warnings += [f'The {ruleset.name} rules make no use of "{key}".' for key in unit.choices]
    if not warnings:
        return profile
    return replace(profile, warnings=tuple(dict.fromkeys([*warnings, *profile.warnings])))


def _misspelt_criticals(profile: Profile) -> list[str]:
    """Any system may be hit, but one that nearly has boxes on the card is likelier a slip."""
    from difflib import get_close_matches

    boxed = profile.critical_boxes()
    unboxed = (system for system in profile.entry.damage.criticals if system not in boxed)
    return [
        f'The critical hit "{system}" is not crossed off. Did you mean "{nearest}"?'
        for system in unboxed
        for nearest in get_close_matches(system, boxed, n=1, cutoff=0.85)
    ]


def _ruleset_for(unit: Unit[Any], name: str | None) -> Ruleset:
    kind = unit.design.kind
    if kind not in PRINTABLE_KINDS:
        cause = f"{unit.design.name} is a {kind.label}, for which Override has no rules."
        raise CardwrightError(cause, "Leave it out, or use its MegaMekLab sheet.", unit.place)
    if name is None:
        return default_ruleset(kind)
    ruleset = RULESETS.get(to_keyword(name).replace("_", "-"))
    if ruleset is None:
        raise CardwrightError(f'There is no ruleset "{name}".', suggest(name, RULESETS), unit.place)
    if kind not in ruleset.kinds:
        why = ruleset.refusals.get(kind, f"the {ruleset.name} rules have no card for one")
        others = " or ".join(other.name for other in RULESETS.values() if kind in other.kinds)
        cause = f"{unit.design.name} is of the kind {humanize(kind)}: {why}."
        raise CardwrightError(cause, f"Print it under {others}.", unit.place)
    return ruleset


def repaired(unit: Unit[Any]) -> Unit[Any]:
    design = unit.design
    if isinstance(design, Squadron):
        design = replace(design, members=tuple(map(repaired, design.members)))
    status = "active" if unit.status == "destroyed" else unit.status
    return replace(
        unit, design=design, damage=Damage(), pilot=unit.pilot._replace(hits=0), status=status, record=None
    )
