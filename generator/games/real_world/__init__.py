"""Real-world armored vehicles for BattleTech."""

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
    from generator.rules.profile import Profile
    from generator.rules.view import CardView


class RealWorld(Ruleset):
    """The ruleset, whose code loads when it is first used."""

    name = "real-world"
    title = "Real-world vehicles"
    kinds = default_for = (Kind.REAL_WORLD_VEHICLE,)

    def convert(self, unit: Unit[Design], house: HouseRules) -> Sequence[Profile]:
        from generator.games.real_world.convert import convert

        return convert(unit, house)

    def view(self, profile: Profile) -> CardView[Profile]:
        from generator.games.real_world.view import view_of

        return view_of(profile)

    def reference_tables(self, house: HouseRules) -> Mapping[str, Any]:
        from generator.games.real_world.reference import reference_tables

        return reference_tables(house)

    def house_schema(self) -> type[Schema]:
        from generator.games.real_world.schema import RealWorldHouse

        return RealWorldHouse


RULESET = RealWorld()
