"""A MekBay link that holds its units. Nothing is ever fetched."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl

from generator.formats.crews import read_name
from generator.formats.forces import ForceKey
from generator.formats.unit_list.entry import UnitText
from generator.model import limits
from generator.model.errors import CardwrightError, Place

LINK = re.compile(r"""(?:https?://|\b(?:\w{1,20}\.)?mekbay\.com/?\?)[^\s<>"]*[^\s<>"().]""", re.IGNORECASE)
# Each parameter that lists units, and how the library is asked for one of its keys.
PREFIXES = {"units": "mekbay:", "mul_ids": "mul:"}
USUAL_SKILLS = {"cbt": ["4", "5"], "as": ["4"]}
EXPORT_REMEDY = "In MekBay, share the link that lists the units, or export the force as CSV or .mul."


class LinkedForce(NamedTuple):
    """What a link holds."""

    name: str
    units: list[tuple[UnitText, ForceKey]]
    warnings: list[str]


def read_link(link: str, place: Place) -> LinkedForce:
    """Read a link's name, groups, units and skills."""
    limits.check(len(link), limits.EMBEDDED_BYTES, "characters in a link", place)
    query = link.partition("?")[2].partition("#")[0].replace("&amp;", "&")
    values = dict(parse_qsl(query))
    given = [key for key in PREFIXES if key in values]
    if not given and "instance" in values:
        cause = "This link names a force on MekBay's server, and cardwright fetches nothing."
        raise CardwrightError(cause, EXPORT_REMEDY, place)
    if not given:
        raise CardwrightError(
            "This link holds no units, and cardwright fetches nothing.", EXPORT_REMEDY, place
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
        warnings.append("Alpha Strike's one skill is taken for Gunnery, and Piloting is left blank.")
    return LinkedForce(read_name(values.get("name", ""), place), units, warnings)


def _read_unit(prefix: str, text: str, usual: list[str], place: Place) -> UnitText:
    key, *skills = (part.strip() for part in text.split(":"))
    gunnery, piloting, *_ = [*skills, *usual[len(skills) :], ""]
    unit = UnitText(place, design=prefix + key, gunnery=gunnery, piloting=piloting)
    if others := ["/".join(skills[seat : seat + 2]) for seat in range(2, len(skills), 2)]:
        unit.notes.append(f"Other crew: {', '.join(others)}")
    return unit
