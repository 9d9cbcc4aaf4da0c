"""What the templates of a modern vehicle's cards see."""

from functools import cached_property
from typing import NamedTuple

from generator.games.real_world.firing_view import FiringView
from generator.games.real_world.penetration import ENDLESS, penetration_value, roll_needed
from generator.games.real_world.profile import FiringCard, VehicleCard
from generator.rules.profile import Profile
from generator.rules.view import CardView
from generator.rules.wording import Rule
from generator.rules.zones import Zone


class IncomingFire(NamedTuple):
    """A line of the grid of incoming fire."""

    name: str
    armor: int
    rolls: tuple[int | None, ...]


class IncomingGrid(NamedTuple):
    """The damage over each column, and the lines below."""

    damages: list[str]
    lines: list[IncomingFire]


def _merge_lines(same: list[IncomingFire]) -> IncomingFire:
    names = ", ".join(line.name for line in same).replace("left, right", "sides")
    return same[0]._replace(name=names.capitalize())


class VehicleView(CardView[VehicleCard]):
    """The view of the vehicle's own card."""

    @property
    def grid(self) -> list[IncomingFire]:
        """The rolls that penetrate each location."""
        damages = self.profile.table.incoming_damage
        return [
            IncomingFire(name, self.profile.armor[name], tuple(map(rolls.get, damages)))
            for name, rolls in self.profile.penetration.items()
        ]

    @cached_property
    def incoming(self) -> IncomingGrid:
        """The grid, with one line for equal armor, and no columns after the rolls stop changing."""
        alike: dict[int, list[IncomingFire]] = {}
        for line in self.grid:
            alike.setdefault(line.armor, []).append(line)
        lines = [_merge_lines(same) for same in alike.values()]
        damages = list(map(str, self.profile.table.incoming_damage))
        count = max(map(self._count_columns, lines))
        if count <= len(damages):
            damages[count - 1 :] = [f"{damages[count - 1]}+"]
        return IncomingGrid(damages, [line._replace(rolls=line.rolls[:count]) for line in lines])

    def _count_columns(self, line: IncomingFire) -> int:
        """Count a line's columns up to the roll that holds for all more damage: one too many if none does."""
        if not line.armor:
            return 1
        figures = self.profile.table
        last = roll_needed(penetration_value(ENDLESS, line.armor, figures), figures.cap_real_armor, figures)
        return (*line.rolls, last).index(last) + 1

    @property
    def silhouette(self) -> list[Zone]:
        """Real armor is a figure, not pips. Even where it wears, only structure is in the picture."""
        return [
            zone._replace(armor=0, armor_lost=0, note=f"Armor {self.profile.armor[zone.key]}")
            for zone in self.profile.zones
        ]

    @property
    def reminders(self) -> list[Rule]:
        """The rules of its own mounts and smoke."""
        card, rules = self.profile, []
        if "coaxial" in self.mounts:
            rules.append(Rule("Coaxial:", "the main gun’s target, or fires alone."))
        if "exposed" in self.mounts:
            moving = f"{card.table.exposed_moving:+} to hit if moving"
            rules.append(Rule("Exposed:", f"any arc; {moving}; no fire at flank speed."))
        if card.smoke_tubes:
            placed = "" if card.smoke_lands else ", placed as agreed"
            smoke = f"{card.table.smoke_hexes} hexes of heavy smoke{placed}"
            rules.append(Rule("Smoke tube:", f"{smoke}; reload off the map."))
        if card.engine_smoke:
            rules.append(Rule("Engine smoke:", "light smoke in each hex left."))
        return rules

    @property
    def mounts(self) -> set[str]:
        """Every mount that has a weapon."""
        return {weapon.mount for weapon in self.profile.weapons}


def view_of(profile: Profile) -> CardView[Profile]:
    """Give the view of one of this ruleset's profiles."""
    if isinstance(profile, FiringCard):
        return FiringView(profile)
    assert isinstance(profile, VehicleCard)
    return VehicleView(profile)
