"""From all that fills a 'Mech's critical slots to the few items that its file names."""

from collections import defaultdict

from generator.games.battletech.formats.blk.codes import ARMOR_TYPES
from generator.games.battletech.formats.type_names import STRUCTURES, type_name
from generator.games.battletech.formats.yaml.mech_parts import ENGINE
from generator.games.battletech.model.designs import Mech, Mount

# Items with these flags follow from other keys.
IMPLIED_FLAGS = frozenset({"system", "compact_heat_sink", "tsm", "industrial_tsm", "scm"})
# The types of armor and structure, whose slots hold nothing.
FILLERS = frozenset({*ARMOR_TYPES.values(), *STRUCTURES})


def _list_named_mounts(mech: Mech, with_jets: bool) -> list[Mount]:
    """List the mounts that no other key stands for. Only those whose slots matter keep them."""
    implied = IMPLIED_FLAGS | {"double_heat_sink" if mech.double_sinks else "heat_sink"}
    if not with_jets:
        implied |= {"jump_jet"}
    # An engine that lists one slot must list them all.
    lists_engine = any(mount.armored and mount.item.id == ENGINE for mount in mech.mounts)
    named = []
    for mount in mech.mounts:
        item = mount.item
        is_filler = "spreadable" in item.flags and type_name(item.name) in FILLERS
        is_implied = is_filler or not implied.isdisjoint(item.flags)
        if mount.armored or not is_implied or (lists_engine and item.id == ENGINE):
            named.append(mount if _needs_slots(mount) else mount._replace(slots=()))
    return _list_spread_items_once(named)


def _needs_slots(mount: Mount) -> bool:
    """Tell an item whose slots count toward Battle Value and cannot be told from its name."""
    return mount.armored or len(mount.locations) > 1 or "fuel" in mount.item.flags


def _list_spread_items_once(mounts: list[Mount]) -> list[Mount]:
    """Keep one mount of a system that is spread over the whole 'Mech: in the center torso, if it is there."""
    spread = defaultdict(list)
    for mount in mounts:
        if "spreadable" in mount.item.flags and not mount.armored:
            spread[mount.item].append(mount)
    repeats: list[Mount] = []
    for parts in spread.values():
        if len(parts) > 2:
            repeats += sorted(parts, key=lambda part: part.location != "center_torso")[1:]
    return [mount for mount in mounts if mount not in repeats]
