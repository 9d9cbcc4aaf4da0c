"""Every ruleset, by the name that `--rules` takes."""

from typing import TYPE_CHECKING

from generator.games import air_strike, real_world
from generator.games.battletech import missiles, override, space
from generator.games.gothic import rules
from generator.model.errors import CardwrightError
from generator.model.kinds import MEMBER_KEYS, Kind
from generator.rules.ruleset import Ruleset

if TYPE_CHECKING:
    from generator.model.design import Design
    from generator.model.unit import Unit
    from generator.rules.profile import Profile
    from generator.rules.view import CardView

_ALL: tuple[Ruleset, ...] = (
    override.RULESET,
    space.RULESET,
    rules.RULESET,
    missiles.RULESET,
    real_world.RULESET,
    air_strike.RULESET,
)
RULESETS = {ruleset.name: ruleset for ruleset in _ALL}
# The ruleset that converts each kind when none is asked for. Other kinds have no card.
DEFAULT_RULESETS: dict[Kind, Ruleset] = {kind: ruleset for ruleset in _ALL for kind in ruleset.default_for}
# The kinds of design that the library lists.
LISTED_KINDS = [kind for kind in DEFAULT_RULESETS if kind not in MEMBER_KEYS]


def rulesets_for(kind: Kind) -> list[Ruleset]:
    """List the rulesets that have a card for a kind."""
    return [ruleset for ruleset in _ALL if kind in ruleset.kinds]


def view_of(profile: "Profile") -> "CardView[Profile]":
    """Give what a profile's template sees as `unit`."""
    return RULESETS[profile.rules].view(profile)


def no_card_error(unit: "Unit[Design]") -> CardwrightError:
    """Say why no ruleset has a card for a unit."""
    kind = unit.design.kind
    why = next(ruleset.refusals[kind] for ruleset in _ALL if kind in ruleset.refusals)
    cause = f"{unit.design.name} is a {kind.label}, {why}."
    return CardwrightError(cause, "Leave it out, or use its MegaMekLab sheet.", unit.place)
