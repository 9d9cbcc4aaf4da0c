"""Which weapon each Artemis, Apollo and capacitor serves. No design file says."""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Sequence

from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import Weapon

# Each aid's flag, and the sort of weapon that it takes.
AIDED_SORTS = {
    "artemis": "launcher",
    "artemis_proto": "launcher",
    "artemis_v": "launcher",
    "apollo": "mrm",
    "ppc_capacitor": "ppc",
}
# These serve the laser that is listed nearest to them, and not the first free one.
LASER_AIDS = frozenset({"laser_insulator", "risc_laser_pulse_module"})
AIDS = LASER_AIDS.union(AIDED_SORTS)


def link_aids_to_weapons(
    mounts: Sequence[Mount], lost: Collection[int], sort_of: Callable[[Weapon], str]
) -> dict[int, str]:
    """Give each aid's flag by the index of its weapon: the first of its sort in that location that has none.

    A `lost` aid keeps its weapon from the others, and gives "". `sort_of` is the caller's, since the rules
    differ on which PPCs take a capacitor.
    """
    free: defaultdict[tuple[str, str], deque[int]] = defaultdict(deque)
    aids = []
    for index, mount in enumerate(mounts):
        if isinstance(mount.item, Weapon):
            free[mount.location, sort_of(mount.item)].append(index)
        else:
            aids += [(index, mount.location, flag) for flag in mount.item.flags if flag in AIDED_SORTS]
    links = {}
    for index, location, aid in aids:
        if weapons := free[location, AIDED_SORTS[aid]]:
            links[weapons.popleft()] = "" if index in lost else aid
    return links
