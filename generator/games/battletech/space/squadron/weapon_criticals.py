"""Which of a fighter's weapons the weapon criticals on a squadron's sheet have cost it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.arcs import find_arc
from generator.games.battletech.space.tables.squadron import load_squadron_rules

SQUADRON_ARC = {"left_wing": "wing", "right_wing": "wing", "left_wing_rear": "aft", "right_wing_rear": "aft"}
# The key of an arc's track is its name and this.
TRACK_ENDING = "_weapons"


def count_after_criticals(whole: int, hits: int, boxes: int) -> int:
    """Count what is left of one type of weapon in an arc, whose track of weapon criticals has these boxes."""
    if hits >= boxes:
        return 0
    return whole // 2 if hits else whole


def find_struck_weapons(craft: Craft, working: Iterable[int], hits: Mapping[str, int]) -> list[int]:
    """Give the indexes of those `working` mounts that are lost to the `hits` on each track.

    The sheet does not say which of several like weapons are lost, so they are the last.
    """
    groups = defaultdict(list)
    for index in working:
        if (mount := craft.mounts[index]).is_weapon:
            arc = find_arc(mount, craft)
            groups[SQUADRON_ARC.get(arc, arc), mount.item].append(index)
    struck, tracks = [], load_squadron_rules().weapon_criticals
    for (arc, _), group in groups.items():
        # The fuselage has no track.
        if arc in tracks:
            left = count_after_criticals(len(group), hits.get(arc + TRACK_ENDING, 0), tracks[arc])
            struck += group[left:]
    return struck
