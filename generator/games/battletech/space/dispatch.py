"""The ruleset's entry points, which send a lone craft or a squadron to its own code.

The squadrons and the views are imported late, so that a run loads only what it prints.
"""

from collections.abc import Sequence

from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.space.craft.convert import convert_craft
from generator.games.battletech.space.craft.profile import SpaceProfile
from generator.model.design import Design
from generator.model.house import HouseRules
from generator.model.unit import Unit
from generator.rules.profile import Profile
from generator.rules.view import CardView


def convert(unit: Unit[Design], house: HouseRules) -> Sequence[Profile]:
    """Work out the profile of a craft, or that of each sheet of a squadron."""
    if unit.design.kind is BattleTechKind.SQUADRON:
        from generator.games.battletech.space.squadron.convert import convert_squadron

        return convert_squadron(unit, house)
    return [convert_craft(unit.of(Craft), house)]


def build_view(profile: Profile) -> CardView[Profile]:
    """Give the view of one of this ruleset's profiles."""
    if isinstance(profile, SpaceProfile):
        from generator.games.battletech.space.craft_sheet.view import SpaceView

        return SpaceView(profile)
    from generator.games.battletech.space.squadron.profile import SquadronProfile
    from generator.games.battletech.space.squadron_sheet.view import SquadronView

    assert isinstance(profile, SquadronProfile)
    return SquadronView(profile)
