"""The equipment in an `.mtf` file's sections of critical slots."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from generator.games.battletech.formats import SAVE_DESIGN_AGAIN
from generator.games.battletech.formats.mounts import read_mount
from generator.games.battletech.formats.mtf.lines import MOST_SLOTS, MtfLines, NumberedLine
from generator.games.battletech.formats.mtf.locations import AS_QUAD, _map_location_codes
from generator.games.battletech.formats.mtf.slots import _join_slots
from generator.games.battletech.formats.quirks import add_weapon_quirks
from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import unknown_warning
from generator.games.battletech.model.mech_structure import QUAD
from generator.model.errors import CardwrightError, Place
from generator.model.text import humanize

# All that Solaris Skunk Werks writes for an item of which it knows no MegaMek name.
NAMELESS = ("is", "cl")


def read_mtf_mounts(
    lines: MtfLines, locations: Sequence[str], clan: bool, superheavy: bool
) -> tuple[Mount, ...]:
    """Read a mount for each item, and add warnings to `lines` about the slots that cannot be used."""
    renamed = AS_QUAD if QUAD[0] in locations else {}
    sections = {renamed.get(name, name): section for name, section in lines.sections.items()}
    _check_complete(lines, sections, locations)
    own = {location: section for location, section in sections.items() if location in locations}
    mounts, uneven = _join_slots(_read_slots(lines, own, clan), superheavy)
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
            unknown.setdefault(slot._replace(slots=()), unknown_warning(slot.spelling, location, line))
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
