"""What a 'Mech loses along with a location, in Total Warfare terms."""

from collections.abc import Collection, Mapping
from fractions import Fraction

from generator.games.battletech.model.designs import Mech
from generator.games.battletech.model.mech_structure import TORSOS, fit_slots

HEAT_SINKS = frozenset({"heat_sink", "double_heat_sink", "is_double_heat_sink_prototype"})
# The limb that hangs from each side torso, on a biped and on a quad.
HANGING = {"left_torso": ("left_arm", "front_left_leg"), "right_torso": ("right_arm", "front_right_leg")}
# Engine slots in each side torso, for a design that lists no slots: Inner Sphere, then Clan.
SIDE_ENGINE_SLOTS = {"xl": (3, 2), "light": (2, 2), "xxl": (6, 4)}
CENTER_ENGINE_SLOTS = 6


def lost_locations(mech: Mech, structure_left: Mapping[str, int]) -> set[str]:
    """Give the locations with no structure left, and the limbs that hung from them."""
    lost = {location for location in mech.structure if structure_left.get(location) == 0}
    hanging = {limb for torso in lost for limb in HANGING.get(torso, ()) if limb in mech.structure}
    return lost | hanging


def count_engine_slots(mech: Mech, locations: Collection[str]) -> int:
    """Count the engine's slots in these locations."""
    listed = [mount.location for mount in mech.mounts if mount.item.name == "Engine"]
    if listed:
        return sum(location in locations for location in listed)
    side = SIDE_ENGINE_SLOTS.get(mech.engine, (0, 0))[mech.clan_engine]
    slots = dict(zip(TORSOS, (CENTER_ENGINE_SLOTS, side, side), strict=True))
    return sum(slots.get(location, 0) for location in locations)


def find_heat_sinks(mech: Mech, locations: Collection[str]) -> set[int]:
    """Give the indexes in `mech.mounts` of the heat sinks in these locations."""
    return {index for index in mech.mounts_in(locations) if mech.mounts[index].item.flags & HEAT_SINKS}


def count_usual_engine_slots(engine: str, clan: bool, tons: Fraction) -> int:
    """Count the slots that a type of engine has in each side torso."""
    return fit_slots(SIDE_ENGINE_SLOTS.get(engine, (0, 0))[clan], tons)
