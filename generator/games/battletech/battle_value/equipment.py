"""What defensive and offensive equipment is worth."""

from collections.abc import Collection

from generator.games.battletech.battle_value.ammunition import LineValue, cap_ammunition, value_by_bin
from generator.games.battletech.battle_value.inventory import Inventory
from generator.games.battletech.battle_value.steps import StepRecorder
from generator.games.battletech.battle_value.weapons import ENHANCED
from generator.rules.arithmetic import Exact

HAND_HELD = frozenset({"club", "hand_weapon"})


def total_defensive_items(
    inventory: Inventory, steps: StepRecorder, line_value: LineValue = value_by_bin
) -> Exact:
    """Add up the defensive items, and the ammunition of those that fire any."""
    systems = inventory.by_role["defensive"]
    if not systems:
        return 0
    terms = [(part.mount.item.name, part.bv) for part in systems]
    for _, value in cap_ammunition(inventory.by_role["defensive_ammo"], systems, line_value):
        terms.append(("ammunition", value))
    return steps.add("Defensive items", terms, "ammunition is worth at most the systems that fire it")


def total_equipment(inventory: Inventory, steps: StepRecorder, enhanced_arms: Collection[str] = ()) -> Exact:
    """Add up the offensive equipment. An actuator enhancement system helps what its arm holds."""
    terms = []
    for part in inventory.by_role["equipment"]:
        item = part.mount.item
        enhanced = part.mount.location in enhanced_arms and not HAND_HELD.isdisjoint(item.flags)
        terms.append((item.name, part.bv * ENHANCED if enhanced else part.bv))
    return steps.add("Offensive equipment", terms, "physical weapons and the like")
