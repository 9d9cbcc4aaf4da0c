"""BattleTech: Override, by Death From Above Wargaming: ground and atmosphere."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from generator.model.kinds import FIGHTERS, LANDERS, TROOPS, Kind
from generator.rules.ruleset import Ruleset

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from generator.model.design import Design
    from generator.model.house import HouseRules
    from generator.model.schema import Schema
    from generator.model.unit import Unit
    from generator.rules.form import Section
    from generator.rules.profile import Profile
    from generator.rules.view import CardView


class Override(Ruleset):
    """The ruleset, whose code loads when it is first used."""

    name = "override"
    title = "Override"
    default_for = (Kind.MECH, Kind.PROTOMECH, Kind.VEHICLE, Kind.VTOL, *FIGHTERS, *TROOPS)
    kinds = (*default_for, *LANDERS)
    refusals = dict.fromkeys(
        (Kind.GUN_EMPLACEMENT, Kind.HANDHELD_WEAPON, Kind.BUILDING),
        "for which Override has no rules",
    )

    def convert(self, unit: Unit[Design], house: HouseRules) -> Sequence[Profile]:
        from generator.games.battletech.override.convert import convert

        return convert(unit, house)

    def view(self, profile: Profile) -> CardView[Profile]:
        from generator.games.battletech.override.view import view_of

        return view_of(profile)

    def reference_tables(self, house: HouseRules) -> Mapping[str, Any]:
        from generator.games.battletech.override.reference import reference_tables

        return reference_tables(house)

    def house_schema(self) -> type[Schema]:
        from generator.games.battletech.override.house import OverrideHouse

        return OverrideHouse

    def choices_schema(self) -> type[Schema]:
        from generator.games.battletech.override.shape_choices import Choices

        return Choices

    def form_sections(self, profile: Profile, house: HouseRules) -> list[Section]:
        from generator.games.battletech.override.shape import form_sections

        return form_sections(profile)


RULESET = Override()
