"""A craft's firing arcs, and the numbers of its weapon bays."""

from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import Weapon
from generator.model.text import humanize

# In the order in which cards list them.
ARCS = (
    "nose",
    "left_wing",
    "right_wing",
    "fore_left",
    "fore_right",
    "left_broadside",
    "right_broadside",
    "left_wing_rear",
    "right_wing_rear",
    "aft_left",
    "aft_right",
    "aft",
    "fuselage",
    "hull",
)
ARC_LABELS = {"left_wing_rear": "Left wing, rear", "right_wing_rear": "Right wing, rear"}


def find_arc(mount: Mount, design: Craft) -> str:
    """Tell which of the `ARCS` a mount fires into."""
    side = mount.location.removesuffix("_wing")
    if side not in ("left", "right"):
        return mount.location
    if design.spheroid:
        return f"aft_{side}" if mount.rear else f"fore_{side}"
    return f"{side}_wing_rear" if mount.rear else f"{side}_wing"


def arc_label(arc: str) -> str:
    """Give an arc's name as a card prints it."""
    return ARC_LABELS.get(arc, humanize(arc).capitalize())


def bay_numbers(design: Craft) -> dict[int, int]:
    """Number the weapon bays from 1, arc by arc, as sheets and rosters do. The keys are `Mount.bay`."""
    arcs: dict[int, int] = {}
    for mount in design.mounts:
        if mount.bay is not None and mount.bay not in arcs and isinstance(mount.item, Weapon):
            arcs[mount.bay] = ARCS.index(find_arc(mount, design))
    in_order = sorted(arcs, key=arcs.__getitem__)
    return {bay: number for number, bay in enumerate(in_order, 1)}
