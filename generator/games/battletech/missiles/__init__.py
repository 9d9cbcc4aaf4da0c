"""External missiles for AeroTech 2 fighters."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from generator.model.kinds import FIGHTERS, Kind
from generator.rules.ruleset import Ruleset

if TYPE_CHECKING:
    from collections.abc import Mapping

    from generator.model.design import Design
    from generator.model.house import HouseRules
    from generator.model.schema import Schema
    from generator.model.unit import Unit
    from generator.rules.condition import Condition
    from generator.rules.form import Section
    from generator.rules.profile import Profile
    from generator.rules.view import CardView


class Missiles(Ruleset):
    """The ruleset, whose code loads when it is first used."""

    name = "at2-missiles"
    title = "Fighter missiles"
    kinds = (*FIGHTERS, Kind.SMALL_CRAFT, Kind.SQUADRON)
    supplement_key = "stores"

    def view(self, profile: Profile) -> CardView[Profile]:
        from generator.games.battletech.missiles.view import view_of

        return view_of(profile)

    def reference_tables(self, house: HouseRules) -> Mapping[str, Any]:
        from generator.games.battletech.missiles.reference import reference_tables

        return reference_tables(house)

    def house_schema(self) -> type[Schema]:
        from generator.games.battletech.missiles.house import MissileHouseRules

        return MissileHouseRules

    def supplement(
        self, unit: Unit[Design], house: HouseRules, host: Condition, asked: bool
    ) -> Profile | None:
        if not (asked or unit.stores):
            return None
        from generator.games.battletech.missiles.convert import loadout_card

        return loadout_card(unit, house, host, asked)

    def form_sections(self, profile: Profile, house: HouseRules) -> list[Section]:
        from generator.games.battletech.missiles.form import sections

        return sections(profile.unit, house)


RULESET = Missiles()
