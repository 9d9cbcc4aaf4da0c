"""What the templates of Gothic cards see."""

from generator.rules.bfg.condition import order_key
from generator.rules.bfg.profile import GothicProfile
from generator.rules.profile import Profile
from generator.rules.view import CardView


class GothicView(CardView[GothicProfile]):
    """The view of a ship, a squadron or a commander."""

    @property
    def order_boxes(self) -> list[str]:
        """The label of each special order's box."""
        return [order.box for order in self.profile.orders]

    @property
    def order_keys(self) -> list[str]:
        """The key of each of those boxes."""
        return [order_key(order) for order in self.profile.orders]


def view_of(profile: Profile) -> GothicView:
    """Give the view of one of this ruleset's profiles."""
    assert isinstance(profile, GothicProfile)
    return GothicView(profile)
