"""Battlefleet Gothic, with ordnance refits."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from generator.model.kinds import Kind
from generator.rules.ruleset import Ruleset

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from generator.model.design import Design
    from generator.model.house import HouseRules
    from generator.model.schema import Schema
    from generator.model.unit import Unit
    from generator.rules.counters import CounterSet
    from generator.rules.form import Section
    from generator.rules.profile import Profile
    from generator.rules.view import CardView


class Gothic(Ruleset):
    """The ruleset, whose code loads when it is first used."""

    name = "bfg"
    title = "Battlefleet Gothic"
    kinds = default_for = (Kind.BFG_SHIP, Kind.ESCORT_SQUADRON, Kind.BFG_COMMANDER)
    judges_forces = True

    def convert(self, unit: Unit[Design], house: HouseRules) -> Sequence[Profile]:
        from generator.games.gothic.rules.convert import convert

        return convert(unit)

    def view(self, profile: Profile) -> CardView[Profile]:
        from generator.games.gothic.rules.view import view_of

        return view_of(profile)

    def reference_tables(self, house: HouseRules) -> Mapping[str, Any]:
        from generator.games.gothic.rules.reference import reference_tables

        return reference_tables(house)

    def choices_schema(self) -> type[Schema]:
        from generator.games.gothic.rules.schema.choices import Choices

        return Choices

    def form_sections(self, profile: Profile, house: HouseRules) -> list[Section]:
        from generator.games.gothic.rules.form import sections

        return sections(profile)

    def prepare_side(self, units: Sequence[Unit[Design]]) -> list[Unit[Design]]:
        if not any(unit.choices or unit.members for unit in units if unit.design.kind in self.kinds):
            return list(units)
        from generator.games.gothic.rules.campaign.pricing import with_campaign_prices

        return with_campaign_prices(units)

    def force_warnings(self, profiles: Sequence[Profile]) -> list[str]:
        from generator.games.gothic.rules.fleet import fleet_warnings

        return fleet_warnings(profiles)

    def counters(self, profiles: Sequence[Profile], house: HouseRules) -> Sequence[CounterSet]:
        from generator.games.gothic.rules.counters import counter_sets

        return counter_sets(profiles)

    def force_totals(self, profiles: Sequence[Profile]) -> dict[str, int]:
        from generator.games.gothic.rules.campaign.repairs import campaign_totals
        from generator.games.gothic.rules.fleet import fleet_totals

        return fleet_totals(profiles) | campaign_totals(profiles)


RULESET = Gothic()
