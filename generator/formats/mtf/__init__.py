"""MegaMek's `.mtf` files: 'Mechs."""

from collections.abc import Iterator

from generator.formats import SAVE_DESIGN_AGAIN, numbers
from generator.formats.mounts import read_mount
from generator.formats.mtf.lines import MOST_SLOTS, Lines
from generator.formats.mtf.slots import join_slots
from generator.formats.quirks import add_weapon_quirks, read_quirks
from generator.formats.type_names import type_name
from generator.model.battletech import Mech, Mount
from generator.model.equipment import unknown_warning
from generator.model.errors import CardwrightError, Place, suggest
from generator.model.kinds import Kind
from generator.model.mech_structure import BIPED, LIMBS, QUAD, TORSOS, franken_structure, internal_structure
from generator.model.roster import Roster
from generator.model.source import Source
from generator.model.text import humanize

CODES = {
    "head": "hd",
    "center_torso": "ct",
    "left_torso": "lt",
    "right_torso": "rt",
    "center_leg": "cl",
    "left_arm": "la",
    "right_arm": "ra",
    "left_leg": "ll",
    "right_leg": "rl",
    "front_left_leg": "fll",
    "front_right_leg": "frl",
    "rear_left_leg": "rll",
    "rear_right_leg": "rrl",
    "center_torso_rear": "rtc",
    "left_torso_rear": "rtl",
    "right_torso_rear": "rtr",
}
# Some quads' files call the legs arms and legs.
AS_BIPED = dict(zip(QUAD, BIPED, strict=True))
AS_QUAD = dict(zip(BIPED, QUAD, strict=True))


def read(source: Source) -> Roster:
    """Read the file's one 'Mech."""
    lines = Lines(source)
    if "chassis" not in lines.values:
        raise CardwrightError(
            'There is no "chassis:" line, so this is not a MegaMek \'Mech, or it is cut off.',
            "Give an .mtf file that MegaMekLab saved.",
            Place(source.name),
        )
    config = lines.text("config").lower().split()[0]
    if config not in LIMBS:
        raise CardwrightError(f'Unknown config "{config}".', suggest(config, LIMBS), lines.place("config"))
    tons = numbers.number(lines.text("mass"), "mass", lines.place("mass"))
    structure = internal_structure(tons, config, lines.place("mass"))
    donor_tons = {
        location: lines.whole(key)
        for location in structure
        if (key := f"{CODES[location]} structure") in lines.values
    }
    structure |= franken_structure(donor_tons, config, lines.place("config"))
    tech = lines.text("techbase").lower()
    sinks = lines.text("heat sinks").lower()
    # Older files name MASC here as well as in the slots.
    myomer = type_name(lines.text("myomer", ""))
    armored_locations = [*structure, *(f"{torso}_rear" for torso in TORSOS)]
    armor_keys = {location: _armor_key(lines, location) for location in armored_locations}
    slots, unknown = _read_slots(lines, list(structure), clan="clan" in tech)
    mounts, uneven = join_slots(slots, superheavy=tons > 100)
    by_code = {code: location for location, code in CODES.items()}
    quirked, stray = add_weapon_quirks(mounts, lines.repeated["weaponquirk"], by_code, "clan" in tech)
    mech = Mech(
        kind=Kind.MECH,
        chassis=lines.text("chassis"),
        model=lines.text("model", ""),
        clan_name=lines.text("clanname", ""),
        place=Place(source.name),
        tons=tons,
        year=lines.whole("era", "0") or None,
        clan="clan" in tech,
        mixed_tech="mixed" in tech,
        omni="omni" in lines.text("config").lower(),
        config=config,
        walk=lines.whole("walk mp"),
        jump=lines.whole("jump mp", "0"),
        heat_sinks=numbers.whole(sinks.split()[0], "heat sinks", lines.place("heat sinks")),
        double_sinks="double" in sinks or "laser" in sinks,
        armor={name: lines.whole(key) for name, key in armor_keys.items()},
        armor_type=type_name(lines.text("armor", "")),
        armor_types={
            name: type_name(patch)
            for name, key in armor_keys.items()
            if (patch := lines.text(key).rpartition(":")[0])
        },
        structure=structure,
        structure_type=type_name(lines.text("structure", "")),
        clan_structure="clan" in lines.text("structure", "").lower(),
        engine=type_name(lines.text("engine"), "fusion"),
        clan_engine="clan" in lines.text("engine").lower(),
        gyro=type_name(lines.text("gyro", "")),
        cockpit=type_name(lines.text("cockpit", "")),
        myomer="standard" if myomer.endswith("masc") else myomer,
        donor_tons=donor_tons,
        advanced_fire_control="(afc)" in lines.text("cockpit", "").lower(),
        bimodal="bimodal" in lines.text("lam", "").lower(),
        heat_sink_kit=bool(lines.text("heat sink kit", "")),
        mul_id=numbers.identifier(lines.text("mul id", "")),
        quirks=read_quirks(lines.repeated["quirk"]),
        mounts=quirked,
        warnings=(*unknown, *uneven, *stray),
    )
    return Roster.of(mech)


def _armor_key(lines: Lines, location: str) -> str:
    key = f"{CODES[location]} armor"
    if key in lines.values or location not in QUAD:
        return key
    return f"{CODES[AS_BIPED[location]]} armor"


def _read_slots(lines: Lines, locations: list[str], clan: bool) -> tuple[list[Mount], list[str]]:
    """Read a mount for each filled critical slot, and warnings about the slots that cannot be used."""
    renamed = AS_QUAD if QUAD[0] in locations else {}
    sections = {renamed.get(name, name): section for name, section in lines.sections.items()}
    _check_complete(lines, {location: sections.get(location, []) for location in locations})
    by_code = {CODES[location]: location for location in locations}
    entries = []
    for location, section in sections.items():
        for index, (line, text) in enumerate(section, 1):
            # A superheavy 'Mech's slot may hold two items.
            for name in text.split("|", 1):
                entries.append((location, index, line, name.strip()))
    for line, text in lines.repeated["nocrit"]:
        name, _, code = text.rpartition(":")
        entries.append((by_code.get(code.lower(), "center_torso"), 0, line, name or text))
    slots = []
    unknown: dict[Mount, str] = {}
    for location, index, line, name in entries:
        if name.lower() == "-empty-":
            continue
        slot, _ = read_mount(name, location, clan)
        slots.append(slot._replace(slots=((location, index),)))
        if not slot.known and line == lines.unfinished_line:
            cause = f'The file is cut off in the middle of "{name[:40]}".'
            raise CardwrightError(cause, SAVE_DESIGN_AGAIN, Place(lines.file, line))
        if not slot.known:
            unknown.setdefault(slot, unknown_warning(slot.spelling, location, line))
    return slots, [*unknown.values(), *_warn_of_surplus(lines, clan)]


def _warn_of_surplus(lines: Lines, clan: bool) -> Iterator[str]:
    for line, text in lines.surplus[:MOST_SLOTS]:
        slot, _ = read_mount(text, "", clan)
        if slot.known and "system" not in slot.item.flags:
            yield f"{slot.item.name} (line {line}) is past its location's last slot, and is left out."


def _check_complete(lines: Lines, sections: dict[str, list[tuple[int, str]]]) -> None:
    for location, section in sections.items():
        fewest = MOST_SLOTS if location.endswith(("arm", "torso")) else MOST_SLOTS // 2
        if section and section[-1][0] == lines.unfinished_line and location.endswith("leg"):
            # Half a name may be another item's. A file that pads one leg with empty slots pads them all.
            leg_slots = [len(other) for name, other in sections.items() if name.endswith("leg")]
            fewest = max(fewest, *leg_slots)
        if len(section) < fewest:
            cause = f"Slots of the {humanize(location)} are missing, so the file is cut off or incomplete."
            last_line = section[-1][0] if section else None
            raise CardwrightError(cause, SAVE_DESIGN_AGAIN, Place(lines.file, last_line))
