"""What a unit carries, in words."""

from collections.abc import Iterable
from fractions import Fraction

from generator.model.battletech import Transport
from generator.model.text import format_number, humanize, pluralize

NAMES = {
    "mech": "'Mechs",
    "protomech": "ProtoMechs",
    "fighter": "Fighters",
    "small_craft": "Small Craft",
    "light_vehicle": "Light vehicles",
    "heavy_vehicle": "Heavy vehicles",
    "superheavy_vehicle": "Superheavy vehicles",
    "dropshuttle": "DropShuttles",
}


def describe_transports(transports: Iterable[Transport]) -> list[str]:
    """Bays of one kind are added up, as in "'Mechs 12 (4 doors)". Quarters and seats are left out."""
    totals: dict[str, Transport] = {}
    for bay in transports:
        if bay.size and not bay.kind.endswith(("quarters", "seats")):
            so_far = totals.get(bay.kind, bay._replace(size=Fraction(0), doors=0))
            totals[bay.kind] = so_far._replace(size=so_far.size + bay.size, doors=so_far.doors + bay.doors)
    return [_described(bay) for bay in totals.values()]


def _described(bay: Transport) -> str:
    measure = bay.unit.removesuffix("s") if bay.size == 1 else bay.unit
    unit = {"units": "", "tons": " t"}.get(bay.unit, f" {measure}")
    doors = f" ({pluralize(bay.doors, 'door')})" if bay.doors else ""
    return f"{NAMES.get(bay.kind, humanize(bay.kind).capitalize())} {format_number(bay.size)}{unit}{doors}"
