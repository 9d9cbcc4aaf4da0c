"""The Override space playtest rules. They build on `override`, and take stores from `at2_missiles`."""

from __future__ import annotations

from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from generator.model.kinds import CAPITAL_SHIPS, LANDERS, Kind
from generator.rules.ruleset import Ruleset

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from generator.model.design import Design
    from generator.model.house import HouseRules
    from generator.model.schema import Schema
    from generator.model.unit import Unit
    from generator.rules.counters import CounterSet
    from generator.rules.profile import Profile
    from generator.rules.view import CardView


class OverrideSpace(Ruleset):
    """The ruleset, whose code loads when it is first used."""

    name = "override-space"
    title = "Override space"
    default_for = (*LANDERS, *CAPITAL_SHIPS, Kind.SQUADRON)
    kinds = (Kind.FIGHTER, *default_for)
    numbers_units = True
    refusals = MappingProxyType(
        {Kind.CONVENTIONAL_FIGHTER: "it is atmosphere-only, and has no space profile"}
    )

    def convert(self, unit: Unit[Design], house: HouseRules) -> Sequence[Profile]:
        from generator.games.battletech.space.convert import convert

        return convert(unit, house)

    def view(self, profile: Profile) -> CardView[Profile]:
        from generator.games.battletech.space.view import view_of

        return view_of(profile)

    def reference_tables(self, house: HouseRules) -> Mapping[str, Any]:
        from generator.games.battletech.space.reference import reference_tables

        return reference_tables(house)

    def counters(self, profiles: Sequence[Profile], house: HouseRules) -> Sequence[CounterSet]:
        from generator.games.battletech.space.counters import counter_sets

        return counter_sets(profiles)

    def house_schema(self) -> type[Schema]:
        from generator.games.battletech.space.house import SpaceHouse

        return SpaceHouse


RULESET = OverrideSpace()
