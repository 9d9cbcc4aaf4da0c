"""Lists a design's weapons as guns, each with its profile, its place and the aids that it gets."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from generator.games.battletech.common.craft import shape_of
from generator.games.battletech.common.weapon_profiles import WeaponProfile, find_official_profile, pad_ranges
from generator.games.battletech.model import equipment
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech, Mount, ProtoMech, Vehicle
from generator.games.battletech.model.equipment import Gear, Item, Weapon
from generator.games.battletech.override.tables import Tables, constants
from generator.games.battletech.override.weapons.derived import derive_profile
from generator.rules.arithmetic import ceil_div

B = TypeVar("B", bound=BattleTech)
NOT_FIRED_FLAGS = frozenset({"ams", "tag", "c3_master", "mg_array", "infantry_attack"})
PODS = ("ISBPod", "ISMPod")
FIRE_CONTROL = {"artemis_iv": "artemis", "artemis_v": "artemis_v", "apollo": "apollo"}
TURRET = "TU"
TURRETS = frozenset({TURRET, "FTU", "RTU"})
_ONE_SHOT = re.compile(r"OS\)?$")


class Gun(NamedTuple):
    """One mounted weapon, with all that grouping and its row need to know of it."""

    profile: WeaponProfile
    # Its location's label, such as `LA`, and whether it is mounted there facing the rear.
    place: str = ""
    is_reversed: bool = False
    arc: str = "free"
    # The aids that serve it: any of those that its profile can use, and `aes`.
    aids: frozenset[str] = frozenset()
    # Its index in the design's mounts.
    mount: int = 0
    # Special ammunition, chosen by hand.
    ammunition: str = ""

    @property
    def label(self) -> str:
        """Its location as a card prints it."""
        return format_places([self.place], self.is_reversed)


class MountPlace(NamedTuple):
    """Where a mount is on a card. The fields are those of `Gun`."""

    place: str
    is_reversed: bool
    arc: str

    @property
    def label(self) -> str:
        """The location as a card prints it."""
        return format_places([self.place], self.is_reversed)


def list_guns(design: BattleTech, tables: Tables) -> list[Gun]:
    """List the weapons that get a row, each with its aids and add-ons."""
    guns = {}
    for index, mount in enumerate(design.mounts):
        profile = _find_profile(mount, design, tables)
        if profile and (is_fired(mount) or profile.origin == "house"):
            guns[index] = Gun(profile, *place_mount(mount, design), mount=index)
    fitted = design.flags
    for index, aid in list(_assign_aids(design, guns, fitted)):
        guns[index] = guns[index]._replace(aids=guns[index].aids | {aid})
    for flag, (suits, change) in ADD_ONS.items():
        if flag in fitted:
            suitable = [index for index in guns if suits in design.mounts[index].item.flags]
            for index in _link_weapons(design, flag, suitable, nearest=suits == "laser"):
                guns[index] = guns[index]._replace(profile=change(guns[index].profile))
    return list(guns.values())


def is_fired(mount: Mount) -> bool:
    """Tell whether a weapon gets a row. Some are equipment on a card, as are troops' own small arms."""
    item = mount.item
    small_arm = "infantry" in item.flags and mount.location == "squad"
    return not (item.flags & NOT_FIRED_FLAGS or item.id in PODS or small_arm)


def _find_profile(mount: Mount, design: BattleTech, tables: Tables) -> WeaponProfile | None:
    """Give a mount's profile under the house rules, or None if it makes no attack."""
    item = mount.item
    profile = _find_usual_profile(item, design.clan)
    if profile and profile.tons_per_damage:
        profile = profile._replace(damage=ceil_div(design.tons or 0, profile.tons_per_damage))
    if profile and (profile.missile_dice or profile.cluster_base):
        profile = profile._replace(
            missile_base=tables.rescale(profile.missile_base),
            missile_dice=tables.rescale(profile.missile_dice),
            missile_load=tables.rescale(profile.missile_load),
            cluster_base=tables.rescale(profile.cluster_base),
        )
    return _apply_house_rules(profile, mount, tables) if tables.weapons else profile


@lru_cache(maxsize=4096)
def _find_usual_profile(item: Item, clan: bool) -> WeaponProfile | None:
    """Find an item's official profile, or else derive one."""
    profile = find_official_profile(item.id, clan) or derive_profile(item)
    if profile and isinstance(item, Weapon) and "one_shot" in item.flags and _ONE_SHOT.search(item.id):
        return profile._replace(traits=profile.traits | {"one_shot"})
    return profile


def _apply_house_rules(profile: WeaponProfile | None, mount: Mount, tables: Tables) -> WeaponProfile | None:
    """Change a mount's profile, or make one, as the house rules say for any of its names."""
    item = mount.item
    names = (profile.name.lower(), profile.card_name.lower()) if profile else (item.name.lower(),)
    for name, changes in tables.weapons.items():
        if name in names or equipment.resolve(name) == item:
            changed = (profile or WeaponProfile(item.name, item.short_name))._replace(**changes)
            profile = changed._replace(ranges=pad_ranges(changed.ranges), origin="house")
    return profile


def _assign_aids(
    design: BattleTech, guns: dict[int, Gun], fitted: frozenset[str]
) -> Iterator[tuple[int, str]]:
    """Give the mount index of each gun that an aid serves, with that aid."""

    def list_able(aid: str) -> list[int]:
        return [index for index, gun in guns.items() if aid in gun.profile.aids]

    if "targcomp" in fitted:
        yield from ((index, "targeting_computer") for index in list_able("targeting_computer"))
    aided: set[int] = set()
    for aid, flag in FIRE_CONTROL.items():
        if flag in fitted:
            launchers = [index for index in list_able(aid) if index not in aided]
            # With too few systems, each aids one launcher in its own location.
            enough = len(design.with_flag(flag)) >= len(launchers)
            chosen = launchers if enough else _link_weapons(design, flag, launchers)
            aided.update(chosen)
            yield from ((index, aid) for index in chosen)
    if "actuator_enhancement_system" in fitted:
        arms = {place_mount(m, design).label for m in design.with_flag("actuator_enhancement_system")}
        yield from ((index, "aes") for index, gun in guns.items() if gun.label in arms & {"LA", "RA"})


def _link_weapons(design: BattleTech, flag: str, candidates: list[int], nearest: bool = False) -> list[int]:
    """Link each item with `flag` to a free candidate in its location, and give those candidates.

    It takes the first, or with `nearest` the one that is mounted just before it.
    """
    linked: list[int] = []
    for position, mount in enumerate(design.mounts):
        if flag in mount.item.flags:
            free = [i for i in candidates if i not in linked and design.mounts[i].location == mount.location]
            before = [index for index in free if index < position] if nearest else []
            linked += before[-1:] or free[:1]
    return linked


def _add_capacitor(profile: WeaponProfile) -> WeaponProfile:
    boost = constants()["capacitor_boost"]
    return profile._replace(
        damage=profile.damage + boost,
        heat=profile.heat + boost,
        variable=tuple(damage + boost for damage in profile.variable),
    )


def _add_insulator(profile: WeaponProfile) -> WeaponProfile:
    return profile._replace(heat=max(profile.heat - 1, 1), origin=_name_changed_origin(profile))


def _add_pulse_module(profile: WeaponProfile) -> WeaponProfile:
    ranges = tuple(None if modifier is None else modifier - 2 for modifier in profile.ranges)
    return profile._replace(heat=profile.heat + 2, ranges=ranges, origin=_name_changed_origin(profile))


def _name_changed_origin(profile: WeaponProfile) -> str:
    """Give the origin of a profile that an add-on has changed, which is no longer official."""
    return "house" if profile.origin == "house" else "derived"


# An add-on's flag: the flag of the weapons that it suits, and what it does to one.
ADD_ONS = {
    "ppc_capacitor": ("ppc", _add_capacitor),
    "laser_insulator": ("laser", _add_insulator),
    "risc_laser_pulse_module": ("laser", _add_pulse_module),
}


def place_mount(mount: Mount, design: BattleTech) -> MountPlace:
    """Give a mount's location on a card, and its firing arc."""
    if mount.detachable:
        return MountPlace("DWP", False, "free")
    if mount.turret:
        return MountPlace(TURRET, False, "free")
    place, arc = constants()["locations"][_name_location_table(design)][mount.position or mount.location]
    if mount.rear and arc != "rear" and not isinstance(design, Vehicle):
        # A spheroid's two aft quarters face different ways.
        return MountPlace(place, True, "rear" if arc in ("front", "free") else f"rear_{arc}")
    return MountPlace(place, False, arc)


def format_places(places: Iterable[str], is_reversed: bool) -> str:
    """Write locations as the weapon table does: "LA, RA", or "(R) T" for weapons that face the rear."""
    return ("(R) " if is_reversed else "") + ", ".join(places)


def get_location_labels(design: BattleTech) -> dict[str, str]:
    """Give the short label that a card has for each of the design's locations."""
    return _read_labels(_name_location_table(design))


@cache
def _read_labels(table: str) -> dict[str, str]:
    return {location: label for location, (label, _) in constants()["locations"][table].items()}


def _name_location_table(design: BattleTech) -> str:
    """Name the table of `locations` in constants.yaml that suits a design."""
    if isinstance(design, Mech):
        return "mech"
    if isinstance(design, Vehicle):
        return "vehicle"
    if isinstance(design, ProtoMech):
        return "protomech"
    return shape_of(design) if isinstance(design, Craft) else "troops"


def disable_lost_gear(design: B, destroyed: frozenset[int]) -> B:
    """Give the design with its destroyed equipment made inert, so that it aids no weapon."""
    lost = {index for index in destroyed if isinstance(design.mounts[index].item, Gear)}
    if not lost:
        return design
    mounts = list(design.mounts)
    for index in lost:
        if (mount := mounts[index]).known:
            mounts[index] = mount._replace(item=mount.item._replace(flags=frozenset()))
    return replace(design, mounts=tuple(mounts))
