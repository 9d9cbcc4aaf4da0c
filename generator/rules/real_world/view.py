"""What the templates of a modern vehicle's cards see."""

from typing import NamedTuple

from generator.rules.profile import Profile
from generator.rules.real_world.profile import VehicleCard
from generator.rules.view import CardView
from generator.rules.zones import Zone


class IncomingFire(NamedTuple):
    """A line of the grid of incoming fire."""

    name: str
    armor: int
    rolls: tuple[int | None, ...]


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

    @property
    def silhouette(self) -> list[Zone]:
        """Real armor is a figure, not pips. Even where it wears, only structure is in the picture."""
        return [
            zone._replace(armor=0, armor_lost=0, note=f"Armor {self.profile.armor[zone.key]}")
            for zone in self.profile.zones
        ]

    @property
    def mounts(self) -> set[str]:
        """Every mount that has a weapon."""
        return {weapon.mount for weapon in self.profile.weapons}


def view_of(profile: Profile) -> CardView[Profile]:
    """Give the view of one of this ruleset's profiles."""
    return VehicleView(profile) if isinstance(profile, VehicleCard) else CardView(profile)
