"""Choosing a unit's ruleset and applying it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.games.registry import DEFAULT_RULESETS, RULESETS, game_of, rulesets_for
from generator.model.design import Design
from generator.model.document import to_keyword
from generator.model.errors import CardwrightError, Place, suggest
from generator.model.house import NO_HOUSE_RULES, HouseRules
from generator.model.roster import repaired
from generator.model.unit import Unit
from generator.pipeline.conversion.squadrons import members_in_force
from generator.rules.calculation_log import Step
from generator.rules.condition import Condition
from generator.rules.profile import Profile
from generator.rules.rejected_values import RejectedValues
from generator.rules.ruleset import Ruleset, load_schema
from generator.rules.view import CardView

SUPPLEMENTS = [ruleset for ruleset in RULESETS.values() if ruleset.supplement_key]


class Converted(NamedTuple):
    """A roster's unit and its profiles: none if it failed, and several if its ruleset split it."""

    unit: Unit[Design]
    profiles: list[Profile]


@dataclass(frozen=True)
class Converter:
    """The options under which a job converts its units."""

    # For units whose roster names none. Without it, the ruleset follows the kind of unit.
    rules: str | None = None
    house: HouseRules = NO_HOUSE_RULES
    clean: bool = False

    def convert(self, unit: Unit[Design]) -> list[Profile]:
        """Give a unit's profile, or several if its ruleset splits it."""
        if self.clean:
            unit = repaired(unit)
        rejections = RejectedValues(unit)
        usual, asked = _usual_ruleset(unit), None
        if unit.rules:
            try:
                asked = _named_ruleset(unit.rules, unit.design, unit.place_of("rules"))
            except CardwrightError as error:
                rejections.include(*(problem.about(unit.design.name) for problem in error.problems))
        elif self.rules:
            asked = _named_ruleset(self.rules, unit.design, unit.place)
        ruleset = asked if asked and not asked.supplement_key else usual
        assert ruleset.convert
        profiles, pricing = [], game_of(unit.design.kind).pricing
        for profile in ruleset.convert(unit, self.house):
            supplements = self._supplements(profile, asked, rejections)
            profile = replace(
                profile,
                warnings=(*_all_warnings(profile, ruleset), *_list_cardless_warnings(supplements.values())),
                rejections=(*rejections.problems, *profile.rejections),
                rules=ruleset.name,
                house_rules=self.house.name_under(ruleset.name),
                rulings=self.house.rulings,
                supplements=supplements,
            )
            profiles.append(pricing.price_alone(profile) if pricing else profile)
        return profiles

    def _supplements(
        self, profile: Profile, asked: Ruleset | None, rejections: RejectedValues
    ) -> dict[str, Profile | tuple[Profile, ...]]:
        """Give the profile's own further cards, and those that other rulesets add."""
        added = dict(profile.supplements)
        for ruleset in SUPPLEMENTS:
            if profile.unit.members:
                if cards := self._member_supplements(ruleset, profile, rejections):
                    added[ruleset.supplement_key] = cards
            elif card := self._supplement(
                ruleset, profile.unit, profile.condition, ruleset is asked, rejections
            ):
                added[ruleset.supplement_key] = card
        return added

    def _member_supplements(
        self, ruleset: Ruleset, squadron: Profile, rejections: RejectedValues
    ) -> tuple[Profile, ...]:
        cards = []
        for member, condition in zip(
            members_in_force(squadron.unit), squadron.condition.members, strict=True
        ):
            if card := self._supplement(ruleset, member, condition, asked=False, rejections=rejections):
                cards.append(card)
        return tuple(cards)

    def _supplement(
        self, ruleset: Ruleset, unit: Unit[Design], host: Condition, asked: bool, rejections: RejectedValues
    ) -> Profile | None:
        """Give the card that a ruleset adds.

        Unless it was asked for, its failure does not cost the unit's own.
        """
        assert ruleset.supplement
        with nullcontext() if asked else rejections.catching():
            if card := ruleset.supplement(unit, self.house, host, asked):
                name = self.house.name_under(ruleset.name)
                return replace(card, rules=ruleset.name, house_rules=name, rulings=self.house.rulings)
        return None


def _all_warnings(profile: Profile, ruleset: Ruleset) -> tuple[str, ...]:
    """Gather a card's warnings: those of its design, its roster entry and its members, and then its own."""
    unit = profile.unit
    warnings = [*unit.design.warnings, *unit.warnings]
    warnings += _member_warnings(unit)
    if unit.choices:
        schema = load_schema(ruleset.choices_schema) if ruleset.choices_schema else None
        unused = [key for key in unit.choices if not schema or key not in schema.model_fields]
        warnings += [f'The {ruleset.name} rules do not use "{key}", so it is ignored.' for key in unused]
    return tuple(dict.fromkeys([*warnings, *profile.warnings]))


def _list_cardless_warnings(supplements: Iterable[Profile | tuple[Profile, ...]]) -> Iterator[str]:
    """Give the warnings of the supplements that the unit's own card stands in for."""
    for added in supplements:
        if isinstance(added, Profile) and added.keys_on_host:
            yield from added.warnings


def _member_warnings(squadron: Unit[Design]) -> Iterator[str]:
    """Name a design once for its own warnings, and the members by their numbers for their entries'."""
    numbers: dict[str, list[str]] = defaultdict(list)
    for number, member in enumerate(squadron.members, 1):
        yield from (f"{member.design.name}: {text}" for text in member.design.warnings)
        for text in member.warnings:
            numbers[f"{member.design.name}: {text}"].append(f"#{number}")
    for warning, members in numbers.items():
        yield f"{', '.join(members)} {warning}"


def _usual_ruleset(unit: Unit[Design]) -> Ruleset:
    if unit.design.kind not in DEFAULT_RULESETS:
        raise _no_card_error(unit)
    return DEFAULT_RULESETS[unit.design.kind]


def _named_ruleset(name: str, design: Design, place: Place) -> Ruleset:
    ruleset = RULESETS.get(to_keyword(name).replace("_", "-"))
    if ruleset is None:
        raise CardwrightError(f'There is no ruleset "{name}".', suggest(name, RULESETS), place)
    if design.kind not in ruleset.kinds:
        why = ruleset.refusals.get(design.kind, "they do not cover its kind")
        others = " or ".join(other.name for other in rulesets_for(design.kind))
        cause = f"{design.name} ({design.kind.label}) has no card under the {ruleset.name} rules: {why}."
        raise CardwrightError(cause, f"Use the {others} rules for it.", place)
    return ruleset


def _no_card_error(unit: Unit[Design]) -> CardwrightError:
    """Say why no ruleset has a card for a unit."""
    kind = unit.design.kind
    why = next(ruleset.refusals[kind] for ruleset in game_of(kind).rulesets if kind in ruleset.refusals)
    cause = f"{unit.design.name} is a {kind.label}, {why}."
    return CardwrightError(
        cause, "Leave it out, or print its sheet from the program that made it.", unit.place
    )


def view_of(profile: Profile) -> CardView[Profile]:
    """Give what a profile's template sees as `unit`."""
    return RULESETS[profile.rules].view(profile)


def list_value_steps(profile: Profile) -> list[Step]:
    """List the steps by which its game worked out what a unit is worth, if it did."""
    pricing = game_of(profile.unit.design.kind).pricing
    return list(pricing.list_steps(profile)) if pricing else []
