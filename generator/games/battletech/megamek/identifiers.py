"""Designs that a MekBay link asks for: `mekbay:BMAtlas_AS7D` by its key, or `mul:140` by its number."""

from collections.abc import Sequence

from generator.model.errors import Place
from generator.model.kinds import Kind
from generator.model.text import name_key
from generator.pipeline.library import errors
from generator.pipeline.library.entries import LibraryEntry
from generator.pipeline.library.keys import mekbay_key
from generator.pipeline.library.tier import Tier

MEKBAY, MUL = "mekbay:", "mul:"
# A MekBay key starts with the unit's Alpha Strike type.
KINDS_BY_TYPE = {
    **dict.fromkeys(("bm", "im"), (Kind.MECH,)),
    **dict.fromkeys(("ds", "da"), (Kind.DROPSHIP,)),
    "pm": (Kind.PROTOMECH,),
    "cv": (Kind.VEHICLE, Kind.VTOL),
    "sv": (Kind.VEHICLE, Kind.VTOL, Kind.CONVENTIONAL_FIGHTER),
    "ba": (Kind.BATTLE_ARMOR,),
    "ci": (Kind.INFANTRY,),
    "af": (Kind.FIGHTER,),
    "cf": (Kind.CONVENTIONAL_FIGHTER,),
    "sc": (Kind.SMALL_CRAFT,),
    "js": (Kind.JUMPSHIP,),
    "ws": (Kind.WARSHIP,),
    "ss": (Kind.STATION,),
}
TYPE_LENGTH = 2


def is_identifier(name: str) -> bool:
    """Tell whether a reference gives MekBay's key or a Master Unit List number in place of a name."""
    return name.lower().startswith((MEKBAY, MUL))


def find_identified(
    identifier: str, tiers: Sequence[Tier], place: Place, *, only_samples: bool
) -> list[LibraryEntry]:
    """List the entries that stand under the one name that an identifier means, or raise an error."""
    value = identifier.partition(":")[2].strip()
    is_mekbay = identifier.lower().startswith(MEKBAY)
    described = f'the MekBay key "{value}"' if is_mekbay else f"the Master Unit List number {value}"
    for tier in tiers:
        fitting = _find_by_mekbay_key(value, tier) if is_mekbay else tier.by_mul_id.get(value.lstrip("0"), [])
        names = sorted({entry.name for entry in fitting})
        if len(names) > 1:
            raise errors.shared_identifier_error(described, names, place)
        if names:
            return _list_standing(fitting, tier)
    raise errors.unknown_identifier_error(described, place, only_samples=only_samples)


def _find_by_mekbay_key(text: str, tier: Tier) -> list[LibraryEntry]:
    kinds = KINDS_BY_TYPE.get(text[:TYPE_LENGTH].lower(), ())
    key = mekbay_key(text[TYPE_LENGTH:])
    fitting = [entry for entry in tier.by_mekbay_key.get(key, []) if entry.kind in (*kinds, "")]
    return [entry for entry in fitting if entry.mekbay_keys.split()[0] == key] or fitting


def _list_standing(fitting: list[LibraryEntry], tier: Tier) -> list[LibraryEntry]:
    """Put the user's own version in the place of a design that it replaces."""
    name = fitting[0].name.casefold()
    namesakes = [entry for entry in tier.by_key.get(name_key(name), fitting) if entry.name.casefold() == name]
    return [entry for entry in namesakes if entry in fitting] or namesakes
