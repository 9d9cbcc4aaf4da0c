"""The `<transporters>` block: bays, quarters, seats and docking collars."""

from itertools import count
from typing import Any

from generator.formats import numbers
from generator.games.battletech.formats.blk.blocks import Blocks
from generator.games.battletech.model.designs import Transport
from generator.model.errors import Place

TRANSPORT_TYPES = {
    "asfbay": ("fighter", "units"),
    "smallcraftbay": ("small_craft", "units"),
    **dict.fromkeys(("mekbay", "battlemekbay"), ("mech", "units")),
    "protomekbay": ("protomech", "points"),
    "lightvehiclebay": ("light_vehicle", "units"),
    "heavyvehiclebay": ("heavy_vehicle", "units"),
    "superheavyvehiclebay": ("superheavy_vehicle", "units"),
    "infantrybay": ("infantry", "platoons"),
    "battlearmorbay": ("battle_armor", "squads"),
    **dict.fromkeys(("cargobay", "cargospace"), ("cargo", "tons")),
    "bay": ("other_bay", "tons"),
    "liquidcargobay": ("liquid_cargo", "tons"),
    "insulatedcargobay": ("insulated_cargo", "tons"),
    "refrigeratedcargobay": ("refrigerated_cargo", "tons"),
    "livestockcargobay": ("livestock", "tons"),
    "troopspace": ("troop_space", "tons"),
    "1stclassquarters": ("first_class_quarters", "tons"),
    "2ndclassquarters": ("second_class_quarters", "tons"),
    "crewquarters": ("crew_quarters", "tons"),
    "steeragequarters": ("steerage_quarters", "tons"),
    "standardseats": ("seats", "seats"),
    "pillionseats": ("pillion_seats", "seats"),
    "ejectionseats": ("ejection_seats", "seats"),
    "dropshuttlebay": ("dropshuttle", "bays"),
    "navalrepairpressurized": ("pressurized_repair", "tons"),
    "navalrepairunpressurized": ("unpressurized_repair", "tons"),
    "reinforcedrepairfacility": ("reinforced_repair", "tons"),
}
# Some versions of MegaMek wrote their own objects here, of items that are listed as equipment too.
NOT_TRANSPORTS = ("dockingcollar", "battlearmorhandles", "megamek.")


def read_transports(blocks: Blocks) -> dict[str, Any]:
    """Read the fields of the bays, quarters and seats, warning of any that are not known."""
    transports, bay_numbers = [], _BayNumbers()
    for line, text in blocks.lines("transporters"):
        name, *fields = text.lower().replace(" ", "").removesuffix(":omni").split(":")
        name = name.removeprefix("arts").replace("mech", "mek")
        if name in TRANSPORT_TYPES and fields:
            place = Place(blocks.file, line)
            kind, unit = TRANSPORT_TYPES[name]
            doors = numbers.read_whole(fields[1], "The number of doors", place) if fields[1:] else 0
            transports.append(
                Transport(kind, numbers.read_decimal(fields[0], "The size", place), unit, doors)
            )
            bay_numbers.add(fields)
        elif not name.startswith(NOT_TRANSPORTS):
            blocks.warnings.append(f'Unknown transport "{text[:60]}" (line {line}) is not on this card.')
    return {"transports": tuple(transports), "transport_numbers": tuple(bay_numbers.given)}


class _BayNumbers:
    """Numbers bays as MegaMek does: a number that is missing or taken becomes the lowest free one."""

    def __init__(self) -> None:
        self.given: list[int] = []
        self._used: set[int] = set()
        self._unasked = count(1)

    def add(self, fields: list[str]) -> None:
        """Number the next transport. One with no field for doors is no bay, and has 0."""
        number = numbers.read_id(fields[2]) if fields[2:] else None
        if fields[1:] and (not number or number in self._used):
            number = next(free for free in self._unasked if free not in self._used)
        self.given.append(number or 0)
        self._used.add(number or 0)


def count_docking_collars(blocks: Blocks) -> int:
    """Count the docking collars, whether they are listed as transporters or given as a number."""
    listed = sum(text.lower().startswith("dockingcollar") for _, text in blocks.lines("transporters"))
    return listed + blocks.whole("docking_collar", 0)
