"""What the template of a loadout card sees."""

from generator.model.text import join_with_dots, within_sentence
from generator.rules.at2_missiles.odds import TABLED_NUMBERS
from generator.rules.at2_missiles.profile import Carried, Loadout
from generator.rules.condition import FIRED
from generator.rules.profile import Profile
from generator.rules.view import CardView


class LoadoutView(CardView[Loadout]):
    """The view of a loadout card."""

    odds_heads = TABLED_NUMBERS

    @property
    def verdict(self) -> str:
        """The craft's own card gives it."""
        return ""

    @property
    def armed(self) -> bool:
        """Whether any store has target numbers."""
        return any(row.bands for row in self.profile.carried)

    @property
    def state(self) -> str:
        """What the craft's own card records, which the target numbers here leave out."""
        condition = self.profile.condition
        in_bay = "in bay" if self.profile.unit.status == "in_bay" else ""
        return join_with_dots([in_bay, within_sentence(condition.summary), *condition.effects])

    def key_of(self, row: Carried) -> str:
        """Give the key of a store's boxes. On a card that is filled in by hand, they stand for `stores`."""
        return f"{FIRED if self.profile.counts else 'stores'}.{row.store}"

    def fired(self, row: Carried) -> int:
        """Count those of a store's boxes that are crossed off."""
        return self.profile.condition.crossed(self.key_of(row))


def view_of(profile: Profile) -> LoadoutView:
    """Give the view of one of this ruleset's profiles."""
    assert isinstance(profile, Loadout)
    return LoadoutView(profile)
