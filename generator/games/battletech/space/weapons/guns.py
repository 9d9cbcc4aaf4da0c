"""A craft's weapons as they are mounted: their arcs, and the equipment linked to them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from generator.games.battletech.common.weapon_profiles import find_official_profile
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.aids import link_aids_to_weapons
from generator.games.battletech.model.arcs import find_arc
from generator.games.battletech.model.equipment import Ammo, Weapon
from generator.model.text import join_counts

# Full and short, by the flag of the linked equipment.
AID_NAMES = {
    "ppc_capacitor": ("capacitor", "Cap"),
    "artemis": ("Artemis IV", "AIV"),
    "artemis_proto": ("Artemis IV", "AIV"),
    "artemis_v": ("Artemis V", "AV"),
    "apollo": ("Apollo", "Apollo"),
}
ARTEMIS_ROUNDS = {
    "artemis": "artemis_capable",
    "artemis_proto": "artemis_capable",
    "artemis_v": "artemis_v_capable",
}
# Rounds carried.
Magazine = Mapping[Ammo, int]


class GunType(NamedTuple):
    """A type of weapon, with the aid that is linked to it, such as Artemis. Equal guns are identical."""

    weapon: Weapon
    # A key of AID_NAMES.
    aid: str = ""

    @property
    def name(self) -> str:
        """The weapon's name, with its aid."""
        name = self.weapon.short_name
        return f"{name} + {AID_NAMES[self.aid][0]}" if self.aid else name

    @property
    def short_name(self) -> str:
        """The weapon's name and aid, as an Override card abbreviates them."""
        profile = None if "one_shot" in self.weapon.flags else find_official_profile(self.weapon.id)
        name = profile.card_name if profile else self.weapon.short_name
        return f"{name} ({AID_NAMES[self.aid][1]})" if self.aid else name


class MountedGun(NamedTuple):
    """One weapon, with its arc and its bay."""

    gun: GunType
    arc: str
    bay: int | None
    destroyed: bool
    # Its place in the design's mounts.
    mount: int


# How many there are of each gun in a bay, a row or a squadron's group.
Battery = Mapping[GunType, int]


def list_mounted_guns(design: Craft, destroyed: Collection[int]) -> list[MountedGun]:
    """List every weapon, in the order of the design file. `destroyed` holds indexes of its mounts."""
    aids = link_aids_to_weapons(design.mounts, destroyed, _classify_for_aids)
    magazines = count_rounds_by_bay(design)
    mounted = []
    for index, mount in enumerate(design.mounts):
        if isinstance(mount.item, Weapon):
            aid = _keep_aid_if_usable(aids.get(index, ""), mount.item, magazines[mount.bay])
            gun, arc = GunType(mount.item, aid), find_arc(mount, design)
            mounted.append(MountedGun(gun, arc, mount.bay, index in destroyed, index))
    return mounted


def _classify_for_aids(weapon: Weapon) -> str:
    """Name the sort of weapon that an aid can be linked to, or give "" if this one takes none."""
    if "artemis_capable" in weapon.flags:
        return "launcher"
    if weapon.bay_class == "mrm":
        return "mrm"
    return "ppc" if weapon.bay_class == "ppc" else ""


def _keep_aid_if_usable(aid: str, weapon: Weapon, magazine: Magazine) -> str:
    """Give a weapon's aid, or "" for an Artemis that has no rounds to guide.

    A one-shot launcher is taken to be loaded with such a round.
    """
    if aid not in ARTEMIS_ROUNDS or "one_shot" in weapon.flags:
        return aid
    return aid if any(a.fits(weapon) and ARTEMIS_ROUNDS[aid] in a.munition for a in magazine) else ""


def count_rounds_by_bay(design: Craft) -> defaultdict[int | None, Counter[Ammo]]:
    """Add up the rounds in each bay. A fighter's are all under None."""
    found: defaultdict[int | None, Counter[Ammo]] = defaultdict(Counter)
    for mount in design.mounts:
        if isinstance(mount.item, Ammo):
            found[mount.bay][mount.item] += mount.rounds
    return found


def count_guns(mounted: Iterable[MountedGun]) -> Counter[GunType]:
    """Count the weapons of each type."""
    return Counter(each.gun for each in mounted)


def name_battery(guns: Battery) -> str:
    """Name weapons with their counts: "PPC, 2× Medium Laser"."""
    return join_counts((gun.name, count) for gun, count in guns.items())
