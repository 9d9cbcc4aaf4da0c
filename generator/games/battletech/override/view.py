"""The view that the templates of Override cards see as `unit`."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from generator.games.battletech.common.armor import special_armor
from generator.games.battletech.common.heat_scale import HeatStep, heat_scale
from generator.games.battletech.kinds import TROOPS, BattleTechKind
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.condition import HEAT
from generator.games.battletech.override.front import (
    CardFront,
    build_front,
    build_legend,
    list_trait_names,
    word_short_subtitle,
    word_skills,
)
from generator.games.battletech.override.play.front_rules import reword_for_front
from generator.games.battletech.override.shape import UnitShape, build_unit_shape
from generator.games.battletech.override.tables import constants
from generator.games.battletech.override.weapons.rows import WeaponRow
from generator.model.text import join_with_dots
from generator.rules.condition import CREW
from generator.rules.profile import Profile
from generator.rules.view import CardView
from generator.rules.wording import Rule

if TYPE_CHECKING:
    from generator.games.battletech.override.back import CardBack


class OverrideView(CardView[OverrideCard]):
    """The view of every Override card."""

    @property
    def table(self) -> tuple[WeaponRow, ...]:
        """The rows of the weapon table."""
        return self.profile.all_rows

    @property
    def brackets(self) -> Sequence[str]:
        """The heads of the range columns. Troops have extreme range only if a weapon reaches it."""
        brackets: list[str] = constants()["brackets"]
        if self.profile.kind in TROOPS and all(row.ranges[-1] is None for row in self.profile.weapons):
            return brackets[:-1]
        return brackets

    @cached_property
    def shape(self) -> UnitShape:
        """The design's silhouette, and the words that go round it."""
        return build_unit_shape(self.profile)

    @cached_property
    def back(self) -> "CardBack":
        """The unit's own rules, for the back of its card."""
        from generator.games.battletech.override.back import build_back

        return build_back(self.profile)

    @cached_property
    def front(self) -> CardFront:
        """The wording on the front of its card."""
        return build_front(self.profile)

    @property
    def thrust(self) -> int | None:
        """A craft's Thrust with its stores aboard."""
        return self.profile.loaded_thrust

    @property
    def tmm(self) -> str | None:
        """The unit's TMM, with any stores aboard."""
        return self.profile.loaded_tmm

    @property
    def equipment(self) -> str:
        """The official equipment line, and then whatever else bears on play."""
        return ", ".join(filter(None, (self.profile.equipment, *self.profile.other_equipment)))

    @property
    def title(self) -> str:
        """The unit's own name, or else its chassis by the name that it was asked for."""
        design = self.profile.unit.design
        return design.chassis if self.profile.title == design.title else self.profile.title

    @property
    def subtitle(self) -> str:
        """What sort of unit this is, after any other name that its chassis has."""
        return join_with_dots([self._other_name, self.profile.subtitle])

    @property
    def short_subtitle(self) -> str:
        """The subtitle in fewer words, for a compact card."""
        return word_short_subtitle(self.profile, self._other_name)

    @property
    def _other_name(self) -> str:
        """Whichever of a Clan chassis's two names is not the title."""
        design = self.profile.unit.of(BattleTech).design
        return design.chassis if self.title == design.clan_name else design.clan_name

    @property
    def crew_label(self) -> str:
        """The label of the line for a name in the heading: Pilot, Crew or Leader."""
        monitor = self.profile.condition.marks.get(CREW)
        return monitor.label if monitor else "Leader"

    @property
    def skills_note(self) -> str:
        """The skills as wounds leave them."""
        return word_skills(self.profile)

    @property
    def second_skill(self) -> str:
        """The skill that follows Gunnery. A ProtoMech has none."""
        if self.profile.kind == BattleTechKind.PROTOMECH:
            return ""
        return "Anti-Mech" if self.profile.kind in TROOPS else "Piloting"

    @property
    def heat_scale(self) -> tuple[HeatStep, ...]:
        """The steps of the heat scale, or none for a unit that tracks no heat."""
        return self._list_heat_steps(short=False)

    @property
    def short_heat_scale(self) -> tuple[HeatStep, ...]:
        """The heat scale in the fewest words."""
        return self._list_heat_steps(short=True)

    def _list_heat_steps(self, *, short: bool) -> tuple[HeatStep, ...]:
        if HEAT not in self.profile.condition.marks:
            return ()
        slowed = "thrust" if self.profile.move is None else "move"
        steps = heat_scale(slowed, self.profile.condition.crossed(HEAT), short=short)
        if self.profile.kind == BattleTechKind.DROPSHIP:
            # The first step only slows a unit.
            return (steps[0], steps[1]._replace(effect=steps[0].effect), *steps[2:])
        return steps

    @property
    def remarks_and_traits(self) -> tuple[Rule, ...]:
        """The front's remarks, then the abilities and quirks that a back would otherwise give."""
        return (*self.front.remarks, *list_trait_names(self.profile))

    @property
    def own_rules(self) -> tuple[tuple[Rule, ...], ...]:
        """The front's block of rules, as a paragraph for each."""
        return tuple((rule,) for rule in self.front.rules)

    @property
    def further_rules(self) -> tuple[tuple[Rule, ...], ...]:
        """The back's rules for attacks and losses, as a paragraph for each, for a front that has room.

        Only stored templates read it.
        """
        return tuple((rule,) for rule in reword_for_front((*self.back.attacks, *self.back.losses)))

    @property
    def legend(self) -> tuple[Rule, ...]:
        """The notes that explain the card's notation."""
        return build_legend(self.profile)

    @property
    def special_armor(self) -> str:
        """The name of any special armor, for the silhouette's caption."""
        return special_armor(self.profile.unit.of(BattleTech).design)

    @property
    def structure_label(self) -> str:
        """What the silhouette's key calls a square."""
        return "Structural integrity (SI)" if "si" in self.profile.structure else "Structure"

    @property
    def other_damage(self) -> str:
        """The damage that the card has no boxes for, in words."""
        return ", ".join(self.profile.condition.unboxed)


def build_view(profile: Profile) -> OverrideView:
    """Give the view of one of this ruleset's profiles."""
    assert isinstance(profile, OverrideCard)
    return OverrideView(profile)
