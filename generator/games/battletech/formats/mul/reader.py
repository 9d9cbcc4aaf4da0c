"""Reading a `.mul`: an entry for each entity, in its force, its squadron and its side of a battle."""

import re
from collections.abc import Iterator
from dataclasses import replace

from generator.formats import xml
from generator.formats.forces import EntryInForces, build_roster
from generator.formats.rejected import UnreadValues
from generator.games.battletech.formats.mul.conveyances import board_carriers, form_squadrons
from generator.games.battletech.formats.mul.crew import read_crew
from generator.games.battletech.formats.mul.entity import (
    explain_no_card,
    is_asset,
    name_networks,
    read_design_name,
    read_entity,
    read_forces,
)
from generator.games.battletech.formats.mul.listed_entity import (
    OWN_NAME,
    OWN_STATUS,
    ListedEntity,
)
from generator.games.battletech.formats.mul.sides import separate_sides
from generator.games.battletech.formats.mul.state import EntityState
from generator.model import limits
from generator.model.errors import CardwrightError, Place, Problem, raise_any
from generator.model.roster import Roster
from generator.model.source import Source

_NAMES = "chassis|model|name|nick|force|killed|filename|camoCategory|camoFileName|portraitCat|portraitFile"
# A value ends at the first quote mark that is followed by another attribute or by the end of the tag.
# One that never ends takes the rest of its line, so that no line is searched twice.
_NAME = re.compile(
    rf"""(\s(?:{_NAMES})=")(.*?)("(?=\s+[\w:.-]+\s*=\s*["']|\s*/?>)|$)""", re.IGNORECASE | re.MULTILINE
)
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)")


def read(source: Source) -> Roster:
    """Read every entity, into its force, its network and its squadron."""
    root = xml.parse_text(_escape_names(source.text()), source.name)
    entities = list(_list_entities(root))
    limits.check(len(entities), limits.UNITS, "units", Place(source.name))
    from_mekbay = root.get("version").lower().startswith("mekbay")
    networks = name_networks([element for _, element in entities])
    listed, notes = [], []
    problems: list[Problem] = []
    for (section, element), network in zip(entities, networks, strict=True):
        if reason := explain_no_card(element):
            notes.append(reason)
            continue
        try:
            listed.append(
                ListedEntity(element, _read_entry_in_forces(element, network, from_mekbay), section)
            )
        except CardwrightError as error:
            name = read_design_name(element) if element.get("chassis") else ""
            problems += [problem.about(name) for problem in error.problems]
    warnings = [explain_no_card(element) for _, element in entities if is_asset(element)]
    listed = board_carriers(list(separate_sides(listed, root, warnings)))
    posted = list(form_squadrons(listed, notes))
    if not posted:
        raise_any(problems)
        cause = " ".join(("There are no units here.", *notes[:1]))
        raise CardwrightError(cause, "Save the list again with some in it.", Place(source.name))
    return replace(
        build_roster(posted),
        problems=tuple(problems),
        notes=tuple(notes),
        warnings=tuple(warnings),
    )


def _read_entry_in_forces(element: xml.Element, network: str, from_mekbay: bool) -> EntryInForces:
    rejected = UnreadValues()
    entry = read_entity(element, rejected)
    pilot, notes = read_crew(element, rejected)
    entry = replace(
        entry,
        name=rejected.read_name(("name",), element.get(OWN_NAME), element.place),
        status="in_bay" if element.get(OWN_STATUS) == "in_bay" else "active",
        pilot=pilot,
        network=network,
        damage=EntityState(element, notes, from_mekbay),
    )
    return EntryInForces(rejected.added_to(entry), read_forces(element))


def _list_entities(root: xml.Element) -> Iterator[tuple[str, xml.Element]]:
    """Yield each `<entity>`, after the tag of the part of the file that holds it."""
    if root.tag not in ("unit", "record", "entity"):
        cause = f"This is not a MegaMek unit list: it starts with <{root.tag[:40]}>."
        raise CardwrightError(cause, "Give a .mul file that MegaMek, MekHQ or MekBay saved.", root.place)
    for child in [root] if root.tag == "entity" else root.children:
        for element in [child] if child.tag == "entity" else child.all("entity"):
            yield child.tag, element


def _escape_names(text: str) -> str:
    """Escape what MegaMek leaves bare in names. Valid XML keeps its meaning, and every line its number."""
    return _NAME.sub(_escape_name, text)


def _escape_name(found: re.Match[str]) -> str:
    start, value, end = found.groups()
    if not end:
        return found[0]
    return start + _BARE_AMPERSAND.sub("&amp;", value).replace('"', "&quot;").replace("<", "&lt;") + end
