"""What sets MekBay's export apart from a sheet made by hand."""

from typing import Literal

Export = Literal["classic", "alpha strike"] | None

# Battle Value is computed, and the rest describe the design, which is read from the library.
_CLASSIC_COLUMNS = """
    bv tagbv c3bv externalstoresbv pilotbv totalbv mulid year cost tonnage weightclass level techbase
    techrating type subtype omni engine enginerating source publishedrs tags role armortype structuretype
    armor armorper structure heat dissipation dissipationefficiency movetype walk maxwalk jump umu c3 dpt
    firepower firepowernooneshots maxrange components quirks cargo dropshipcapacity escapepods lifeboats
    gravdecks sailintegrity kfintegrity
"""
CLASSIC_COLUMNS = frozenset(_CLASSIC_COLUMNS.split())


def tell_export(keys: list[str]) -> Export:
    """Tell by the keys of a table's headings which of MekBay's exports it is, if either."""
    if {"chassis", "skill", "adjustedpv"}.issubset(keys):
        return "alpha strike"
    if {"chassis", "totalbv"}.issubset(keys) and not {"mulid", "pilotbv"}.isdisjoint(keys):
        return "classic"
    return None


def is_passed_over(key: str, export: Export) -> bool:
    """Tell whether a column that we do not use is the export's own, and so needs no warning."""
    return export == "alpha strike" or (export == "classic" and key in CLASSIC_COLUMNS)


def name_group(text: str) -> str:
    """Tidy a group's name, which MekBay follows with its formation (often the same) and a verdict."""
    text = text.removesuffix(" (Invalid Formation)")
    group, _, formation = text.partition(" - ")
    return group if group == formation else text
