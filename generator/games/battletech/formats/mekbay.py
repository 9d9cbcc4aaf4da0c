"""MekBay's rosters: links that hold their units, and exported spreadsheets. Nothing is ever fetched."""

from collections.abc import Sequence
from urllib.parse import parse_qsl

from generator.formats.forces import ForceKey
from generator.formats.rejected import read_name
from generator.formats.spreadsheet.row import SheetDialect
from generator.formats.unit_list import LinkedForce
from generator.formats.unit_text import UnitText
from generator.games.battletech.game import MEKBAY_PREFIX, MUL_PREFIX
from generator.model import limits
from generator.model.errors import CardwrightError, Place

# Each parameter that lists units, and how the library is asked for one of its keys.
PREFIXES = {"units": MEKBAY_PREFIX, "mul_ids": MUL_PREFIX}
USUAL_SKILLS = {"cbt": ["4", "5"], "as": ["4"]}
EXPORT_REMEDY = "In MekBay, share the link that lists the units, or export the force as CSV or .mul."
# Battle Value is computed, and the rest describe the design, which is read from the library.
_CLASSIC_COLUMNS = """
    bv tagbv c3bv externalstoresbv pilotbv totalbv mulid year cost tonnage weightclass level techbase
    techrating type subtype omni engine enginerating source publishedrs tags role armortype structuretype
    armor armorper structure heat dissipation dissipationefficiency movetype walk maxwalk jump umu c3 dpt
    firepower firepowernooneshots maxrange components quirks cargo dropshipcapacity escapepods lifeboats
    gravdecks sailintegrity kfintegrity
"""
CLASSIC_COLUMNS = frozenset(_CLASSIC_COLUMNS.split())


def read_link(link: str, place: Place) -> LinkedForce:
    """Read a link's name, groups, units and skills."""
    limits.check(len(link), limits.EMBEDDED_BYTES, "characters in a link", place)
    query = link.partition("?")[2].partition("#")[0].replace("&amp;", "&")
    values = dict(parse_qsl(query))
    given = [key for key in PREFIXES if key in values]
    if not given and "instance" in values:
        cause = "This link names a force on MekBay's server, and cardwright does not go online."
        raise CardwrightError(cause, EXPORT_REMEDY, place)
    if not given:
        raise CardwrightError(
            "This link holds no units, and cardwright does not go online to look for them.",
            EXPORT_REMEDY,
            place,
        )
    usual = USUAL_SKILLS["as" if values.get("gs", "").lower() == "as" else "cbt"]
    units = []
    for index, group in enumerate(values[given[0]].split("|")):
        heading, _, listed = group.rpartition("~")
        name, _, formation = heading.partition(";")
        force = ForceKey(read_name(name or formation.replace("-", " ").title(), place), str(index))
        for text in filter(str.strip, listed.split(",")):
            units.append((_read_unit(PREFIXES[given[0]], text, usual, place), force))
            limits.check(len(units), limits.UNITS, "units", place)
    warnings = [f'The link has "{given[0]}", so its "{key}" is not read.' for key in given[1:]]
    if len(usual) == 1:
        warnings.append("Alpha Strike's single skill is read as Gunnery, and Piloting is left blank.")
    return LinkedForce(read_name(values.get("name", ""), place), units, warnings)


def _read_unit(prefix: str, text: str, usual: list[str], place: Place) -> UnitText:
    key, *skills = (part.strip() for part in text.split(":"))
    gunnery, piloting, *_ = [*skills, *usual[len(skills) :], ""]
    unit = UnitText(place, design=prefix + key, gunnery=gunnery, piloting=piloting)
    if others := ["/".join(skills[seat : seat + 2]) for seat in range(2, len(skills), 2)]:
        unit.notes.append(f"Other crew: {', '.join(others)}")
    return unit


def choose_sheet_dialect(heading_keys: Sequence[str]) -> SheetDialect:
    """Tell by a table's headings whether it is one of MekBay's two exports, or was made by hand."""
    keys = set(heading_keys)
    # A sheet made by hand may have cells that were pasted from an export.
    by_hand = SheetDialect(tidy_force_name=_tidy_group_name)
    export = by_hand._replace(names_every_force=True, damage_unit="Total Warfare points")
    if {"chassis", "skill", "adjustedpv"} <= keys:
        return export._replace(damage_unit="Alpha Strike points", expected_headings=keys)
    if {"chassis", "totalbv"} <= keys and not keys.isdisjoint(("mulid", "pilotbv")):
        return export._replace(ignored_columns=("points",), expected_headings=CLASSIC_COLUMNS)
    return by_hand


def _tidy_group_name(text: str) -> str:
    """Tidy a group's name, which MekBay follows with its formation (often the same) and a verdict."""
    text = text.removesuffix(" (Invalid Formation)")
    group, _, formation = text.partition(" - ")
    return group if group == formation else text
