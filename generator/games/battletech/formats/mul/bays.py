"""An entity's `<transportBay>` elements: lost doors and lost room."""

from collections import Counter
from collections.abc import Mapping

from generator.formats.xml import Element
from generator.games.battletech.formats.mul.damage_builder import DamageBuilder
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import Transport


def number_transport_bays(craft: Craft) -> dict[int, Transport]:
    """Give the bays that have doors, by MegaMek's numbers. Without any, they count from 1."""
    if len(craft.transport_numbers) != len(craft.transports):
        return dict(enumerate((bay for bay in craft.transports if bay.doors), 1))
    numbered = zip(craft.transport_numbers, craft.transports, strict=True)
    return {number: bay for number, bay in numbered if bay.doors}


def _read_transport_bays(elements: list[Element], craft: Craft, builder: DamageBuilder) -> None:
    """Record the lost doors by their kind of bay, or only their number if the bays are not the design's."""
    working = {}
    for element in elements:
        number = builder.read_figure(element, "index") or 0
        if (count := builder.read_figure(element.first("doors"))) is not None:
            working[number] = count
        if damage := builder.read_figure(element.first("damage")):
            builder.other.append(f"transport bay {number} has lost {damage:,} of its capacity")
    bays = number_transport_bays(craft)
    lost: Counter[str] = Counter()
    for number, bay in bays.items():
        lost[bay.kind if bay.size else ""] += max(bay.doors - working.get(number, bay.doors), 0)
    if not _are_same_bays(working, bays):
        is_whole_list = len(working) >= len(bays)
        total = sum(bay.doors for bay in bays.values()) - sum(working.values())
        builder.criticals["doors"] = max(total, 0) if is_whole_list else lost.total()
        return
    # A bay with no room has no boxes on a sheet.
    builder.criticals["doors"] = lost.pop("", 0)
    builder.doors.update(+lost)


def _are_same_bays(working: Mapping[int, int], bays: Mapping[int, Transport]) -> bool:
    """Tell whether no bay in the file has more doors than the design's bay of that number."""
    return all(doors <= (bays[number].doors if number in bays else 0) for number, doors in working.items())
