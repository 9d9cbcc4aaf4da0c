"""Reading a 'Mech's equipment from its critical slots: six lines of `ISERPPC` are two weapons."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache

from generator.games.battletech.formats.design_files import SAVE_DESIGN_AGAIN, add_weapon_quirks, read_mount
from generator.games.battletech.formats.location_codes import MECH_COLUMNS, MECH_LOCATION_CODES
from generator.games.battletech.formats.mtf.lines import MOST_SLOTS, MtfLines, NumberedLine
from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import Ammo, Weapon, describe_unknown_item
from generator.games.battletech.model.mech_structure import BIPED, QUAD, fit_slots
from generator.model.errors import CardwrightError, Place
from generator.model.text import humanize

# All that Solaris Skunk Werks writes for an item of which it knows no MegaMek name.
NAMELESS = ("is", "cl")

_LOCATION_ORDER = {location: index for index, location in enumerate(MECH_COLUMNS)}
# Its place in the file, which no other shares, and what it holds.
_Slot = tuple[int, Mount]

# Some quads' files call the legs arms and legs.
AS_QUAD = dict(zip(BIPED, QUAD, strict=True))


def read_mtf_mounts(
    lines: MtfLines, locations: Sequence[str], clan: bool, tons: Fraction
) -> tuple[Mount, ...]:
    """Read a mount for each item, and add warnings to `lines` about the slots that cannot be used."""
    renamed = AS_QUAD if QUAD[0] in locations else {}
    sections = {renamed.get(name, name): section for name, section in lines.sections.items()}
    _check_complete(lines, sections, locations)
    own = {location: section for location, section in sections.items() if location in locations}
    mounts, uneven = _join_slots(_read_slots(lines, own, clan), tons)
    lines.warnings += uneven
    _warn_left_out(lines, lines.surplus, "past its location's last slot", clan)
    for location, section in sections.items():
        if location not in own:
            _warn_left_out(lines, section, f"in a {humanize(location)}, which this 'Mech lacks", clan)
    quirked, stray = add_weapon_quirks(mounts, lines.repeated["weaponquirk"], _map_location_codes(own), clan)
    lines.warnings += stray
    return quirked


def _read_slots(lines: MtfLines, sections: dict[str, list[NumberedLine]], clan: bool) -> list[Mount]:
    slots = []
    unknown: dict[Mount, str] = {}
    nameless, quad = [], QUAD[0] in sections
    for location, index, line, name in _list_filled_slots(lines, sections):
        slot = _read_slot(name, location, index, clan, quad)
        if line == lines.unfinished_line and not slot.known:
            cause = f'The file is cut off in the middle of "{name[:40]}".'
            raise CardwrightError(cause, SAVE_DESIGN_AGAIN, Place(lines.file, line))
        if name.lower() in NAMELESS:
            nameless.append(f"{humanize(location)}, line {line}")
            continue
        slots.append(slot)
        if not slot.known:
            unknown.setdefault(slot._replace(slots=()), describe_unknown_item(slot.spelling, location, line))
    lines.warnings += unknown.values()
    if nameless:
        where = "; ".join(nameless[:MOST_SLOTS])
        lines.warnings.append(
            f"The file gives an item's tech base but not its name ({where}), so it is left out."
        )
    return slots


@lru_cache(maxsize=8192)
def _read_slot(name: str, location: str, index: int, clan: bool, quad: bool) -> Mount:
    """Read one slot as a mount. It is cached, since most slots hold the same in most 'Mechs."""
    slot, _ = read_mount(_complete_name(name, location, quad), location, clan)
    return slot._replace(slots=((location, index),))


def _list_filled_slots(
    lines: MtfLines, sections: dict[str, list[NumberedLine]]
) -> Iterator[tuple[str, int, int, str]]:
    """Yield each item's location, slot, line and name. One that takes no slot has slot 0."""
    for location, section in sections.items():
        for index, (line, text) in enumerate(section, 1):
            if text == "-Empty-":
                continue
            # A superheavy 'Mech's slot may hold two items.
            for name in map(str.strip, text.split("|", 1)):
                if name.lower() != "-empty-":
                    yield location, index, line, name
    by_code = _map_location_codes(sections)
    for line, text in lines.repeated["nocrit"]:
        name, _, code = text.rpartition(":")
        yield by_code.get(code.strip().lower(), "center_torso"), 0, line, name.strip() or text


def _complete_name(name: str, location: str, quad: bool) -> str:
    """Spell out the two names of Solaris Skunk Werks' that make sense only in a 'Mech's slot."""
    if name.lower() == "interface":
        return "Cockpit"
    if name.lower() != "turret":
        return name
    if location in ("head", "center_torso"):
        return "ISHeadTurret"
    return "ISQuadTurret" if quad else "ISShoulderTurret"


def _warn_left_out(lines: MtfLines, slots: list[NumberedLine], where: str, clan: bool) -> None:
    filled = [(line, text) for line, text in slots if text.lower() != "-empty-"]
    for line, text in filled[:MOST_SLOTS]:
        slot, _ = read_mount(text, "", clan)
        if slot.known and "system" not in slot.item.flags:
            lines.warnings.append(f"{slot.item.name} (line {line}) is {where}, and is left out.")


def _check_complete(
    lines: MtfLines, sections: dict[str, list[NumberedLine]], locations: Sequence[str]
) -> None:
    """Refuse a file that lacks the slots of one of the 'Mech's locations."""
    for location in locations:
        section = sections.get(location)
        if section is None or _is_cut_short(lines, location, sections):
            cause = f"Slots of the {humanize(location)} are missing, so the file is cut off or incomplete."
            last_line = section[-1][0] if section else None
            raise CardwrightError(cause, SAVE_DESIGN_AGAIN, Place(lines.file, last_line))


def _is_cut_short(lines: MtfLines, location: str, sections: dict[str, list[NumberedLine]]) -> bool:
    """Tell whether the file ends in the middle of this location.

    A location may leave out its empty slots. But if only the file's very last lines do, it was cut.
    """
    section = sections[location]
    if not section:
        return location == list(sections)[-1]
    if section[-1][0] != lines.last_line:
        return False
    others = {name: len(slots) for name, slots in sections.items() if name != location}
    if any(count < _count_slots(name) for name, count in others.items()):
        return False
    fewest = _count_slots(location)
    if lines.unfinished_line and location.endswith("leg"):
        # Half a name may be another item's. A file that pads one leg with empty slots pads them all.
        fewest = max([fewest, *(count for name, count in others.items() if name.endswith("leg"))])
    return len(section) < fewest


def _count_slots(location: str) -> int:
    return MOST_SLOTS if location.endswith(("arm", "torso")) else MOST_SLOTS // 2


def _join_slots(slots: list[Mount], tons: Fraction) -> tuple[list[Mount], list[str]]:
    """Join slots into one mount for each item, in the order of their first slots, and give any warnings."""
    by_item: dict[tuple[str, bool], list[_Slot]] = defaultdict(list)
    for order, slot in enumerate(slots):
        by_item[slot.item.id, slot.rear and isinstance(slot.item, Weapon)].append((order, slot))
    items: list[_Slot] = []
    warnings = []
    for item_slots in by_item.values():
        item = item_slots[0][1].item
        size = fit_slots(1 if isinstance(item, Ammo) else item.slots, tons)
        for run in _split_into_items(item_slots, size, spans=isinstance(item, Weapon)):
            order, first = min(run)
            if len(run) > 1:
                filled = tuple(place for _, slot in run for place in slot.slots)
                turret, armored = any(slot.turret for _, slot in run), any(slot.armored for _, slot in run)
                first = first._replace(slots=filled, turret=turret, armored=armored)
            items.append((order, first))
            if isinstance(item, Weapon) and len(run) < size:
                where = humanize(first.location)
                warnings.append(f"{item.name} ({where}) fills {len(run)} of {size} slots; it counts as one.")
    return [mount for _, mount in sorted(items)], warnings


def _split_into_items(slots: list[_Slot], size: int, spans: bool) -> Iterator[list[_Slot]]:
    """Yield the slots of each item. With no fixed size, all those in one location are one item."""
    if size == 1:
        yield from ([slot] for slot in slots)
        return
    run: list[_Slot] = []
    for slot in sorted(slots, key=lambda slot: _LOCATION_ORDER[slot[1].location]):
        if run:
            here, before = slot[1].location, run[-1][1].location
            adjoins = here == before or (spans and MECH_COLUMNS[here] - MECH_COLUMNS[before] == 1)
            if len(run) == size or not adjoins:
                yield run
                run = []
        run.append(slot)
    yield run


def _map_location_codes(locations: Collection[str]) -> dict[str, str]:
    """Map each abbreviation to one of a 'Mech's locations."""
    renamed = AS_QUAD if QUAD[0] in locations else {}
    named = {code: renamed.get(location, location) for location, code in MECH_LOCATION_CODES.items()}
    return {code: location for code, location in named.items() if location in locations}
