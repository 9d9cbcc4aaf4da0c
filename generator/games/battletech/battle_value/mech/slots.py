"""The critical slots of a 'Mech, which a YAML design leaves out."""

from generator.games.battletech.battle_value.ammunition import count_bins
from generator.games.battletech.model.designs import Mech, Mount
from generator.games.battletech.model.equipment import Ammo
from generator.games.battletech.model.mech_damage import SIDE_ENGINE_SLOTS
from generator.rules.arithmetic import ceil_div

SUPERHEAVY_OVER_TONS = 100
MOST_SIDE_SLOTS = 6
# The items of no fixed size that may be armored: a slot for each so many tons of 'Mech, and so many more.
SLOTS_BY_TONS = {
    "Hatchet": (15, 0),
    "Sword": (15, 0),
    "ISClaw": (15, 0),
    "Mace": (10, 0),
    "IS Lance": (20, 0),
    "Retractable Blade": (20, 1),
}


def _lists_slots(mech: Mech) -> bool:
    """Tell whether the design gives every slot, as an `.mtf` does. YAML has those of a few items at most."""
    return any(mount.slots and "system" in mount.item.flags and not mount.armored for mount in mech.mounts)


def fit_slots(mech: Mech, usual: int) -> int:
    """Give the slots that something of this size fills: half, on a superheavy 'Mech."""
    return ceil_div(usual, 2) if mech.tons > SUPERHEAVY_OVER_TONS else usual


def _count_side_engine_slots(mech: Mech) -> int:
    """Count the engine's slots in one side torso: those that the design lists, or else its type's."""
    listed = [mount.location for mount in mech.mounts if mount.item.id == "Engine"].count("left_torso")
    if listed or _lists_slots(mech):
        return min(listed, MOST_SIDE_SLOTS)
    return fit_slots(mech, SIDE_ENGINE_SLOTS.get(mech.engine, (0, 0))[mech.clan_engine])


def _count_slots(mech: Mech, mount: Mount) -> int:
    """Count an item's slots: those that the design lists, or else the usual number."""
    item = mount.item
    if mount.slots:
        return len(mount.slots)
    if isinstance(item, Ammo):
        return count_bins(mount)
    if item.id in SLOTS_BY_TONS:
        tons_a_slot, more = SLOTS_BY_TONS[item.id]
        return fit_slots(mech, ceil_div(mech.tons, tons_a_slot) + more)
    return fit_slots(mech, item.slots or ceil_div(mount.size or 1))
