"""Reading an `<entity>` of a `.mul` or a campaign: its design, its options, its forces and its network."""

import base64
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import PurePath

from generator.formats.embedded import FORMATS, read_embedded
from generator.formats.forces import ForceKey
from generator.formats.rejected import UnreadValues, read_name
from generator.formats.xml import Element
from generator.games.battletech.model.designs import BattleTech
from generator.model import limits
from generator.model.errors import CardwrightError, KeyPath, Place
from generator.model.roster import Embedded, Reference, RosterEntry
from generator.model.source import Source
from generator.model.unit import spell_trait

# What MegaMek calls people who have left their unit. They have no design.
_STRANDED = re.compile(
    r"pilot|me(ch|k)warrior|vehicle crew|(spacecraft crew|pods/lifeboats)( from.*)?|combat vehicle escape pod"
)
GZIP = 16 + zlib.MAX_WBITS
SAVE_AGAIN = "Save the file again from MegaMek or MekHQ."

# The lists that hold a pilot's abilities.
ABILITY_LISTS = ("advantages", "implants", "eiImplants")
EDGE_POINTS = range(limits.FIGURE + 1)

NAVAL_C3 = "Naval C3"
# The path to each sort of link, and what its networks are called. A plain C3 unit names its master instead.
LINKS = {("c3iset", "c3i_link"): "C3i", ("nc3set", "nc3_link"): NAVAL_C3}


def is_asset(element: Element) -> bool:
    """Tell whether an entity is a Battlefield Support Asset, which only borrows a unit's name."""
    return element.get("entityform").lower() == "battlefieldsupportasset"


def explain_no_card(element: Element) -> str:
    """Say why an entity is no unit, if it is a support asset or only people who have left their unit."""
    name = read_design_name(element)[: limits.NAME_LENGTH]
    if is_asset(element):
        return f"{name} is a Battlefield Support Asset, not the unit of that name, so it has no card."
    if _STRANDED.fullmatch(element.get("chassis").lower()) and not element.all("construction_data"):
        person = " ".join(element.first("pilot").get("name").split())[: limits.NAME_LENGTH]
        return f"{person or name} has ejected, and gets no card."
    return ""


def read_design_name(element: Element) -> str:
    """Give an entity's chassis and model."""
    return " ".join(f"{element.get('chassis')} {element.get('model')}".split())


def read_entity(element: Element, rejected: UnreadValues) -> RosterEntry:
    """Read an entity's design and quirks."""
    place = element.place
    chassis, model = (read_name(element.get(key), place) for key in ("chassis", "model"))
    if not chassis:
        raise CardwrightError("This unit has no chassis.", SAVE_AGAIN, place)
    name = read_design_name(element)
    design: Reference | Embedded = Reference(name, otherwise=f"{model} {chassis}" if model else "")
    if (data := element.first("construction_data")).text:
        with _blaming_stored_design(name, place):
            text = _unpack(data)
        design = read_stored_design(name, text, PurePath(data.get("filename")).suffix.lower()[1:], place)
    quirks = read_traits(("quirks",), [element.get("quirks")], place, rejected)
    return RosterEntry(design=design, place=place, quirks=quirks)


def read_stored_design(name: str, text: str, suffix: str, place: Place) -> Embedded:
    """Read the text of a custom design. Without a `suffix` that we know, the text tells its format."""
    with _blaming_stored_design(name, place):
        limits.check(len(text), limits.EMBEDDED_BYTES, "characters in it", place)
        if suffix not in FORMATS:
            suffix = "blk" if "<unittype>" in text.lower() else "mtf"
        return read_embedded(suffix, "\n".join(map(str.rstrip, text.strip().splitlines())) + "\n", place)


@contextmanager
def _blaming_stored_design(name: str, place: Place) -> Iterator[None]:
    """Reword an error as one about a unit's stored design.

    The unit fails, since a catalogue's design of the same name would not be this one.
    """
    try:
        yield
    except CardwrightError as error:
        cause, remedy, _ = error.problems[0]
        raise CardwrightError(
            f"The design stored for {name} cannot be read. {cause}", remedy, place
        ) from None


def _unpack(data: Element) -> str:
    """Unpack a design's text from the base64 of its gzip."""
    unpacker = zlib.decompressobj(GZIP)
    try:
        packed = base64.b64decode(data.text)
        # Real designs shrink about tenfold; the bound keeps a whole file's designs in step with its size.
        most = min(len(packed) * limits.UNPACKED_RATIO, limits.EMBEDDED_BYTES)
        design = unpacker.decompress(packed, most + 1)
    except (ValueError, zlib.error):
        raise CardwrightError("It is damaged.", SAVE_AGAIN, data.place) from None
    limits.check(len(design), most, "bytes once it is unpacked", data.place)
    if not unpacker.eof:
        raise CardwrightError("It is cut off.", SAVE_AGAIN, data.place)
    return Source("", design).text()


def read_forces(entity: Element) -> tuple[ForceKey, ...]:
    """Give an entity's forces, from the top down."""
    text = entity.first("force").get("force")
    levels = [level for level in text.split("||" if "||" in text else "\\") if level.strip("| ")]
    # One level is kept for the part of a battle's record.
    limits.check(len(levels), limits.FORCE_LEVELS - 1, "forces within one another", entity.place)
    forces = []
    for level in levels:
        name, number, *_ = *level.lstrip("| ").split("|"), ""
        forces.append(ForceKey(read_name(name, entity.place) or "Force", number))
    return tuple(forces)


def is_set(element: Element, *attributes: str) -> bool:
    """Tell whether any of these attributes is true."""
    return any(element.get(attribute).lower() == "true" for attribute in attributes)


def split_options(text: str) -> list[str]:
    """Give the items of one list."""
    return [item.strip() for item in text.split("::") if item.strip()]


def read_traits(keys: KeyPath, lists: Iterable[str], place: Place, rejected: UnreadValues) -> tuple[str, ...]:
    """Read lists of quirks or abilities, which our YAML has under `keys`."""
    items = list(dict.fromkeys(split_options("::".join(lists))))
    with rejected.catching(keys, ", ".join(items)):
        limits.check(len(items), limits.NOTES, str(keys[-1]), place)
        sound = [rejected.read_name((*keys, index), item, place) for index, item in enumerate(items)]
        return tuple(map(spell_trait, filter(None, sound)))
    return ()


def find_edge_points(text: str) -> str:
    """Give the points in a list of Edge. Its other items only say when to spend them."""
    for item in split_options(text):
        key, _, points = item.partition(" ")
        if key.lower() == "edge":
            return points.strip()
    return ""


def read_edge(points: str, place: Place, rejected: UnreadValues) -> int | None:
    """Read points of Edge. MegaMek gives 0 to everyone who has none."""
    return rejected.read_number(("pilot", "edge"), points, "Edge", EDGE_POINTS, place) or None


def name_networks(entities: Sequence[Element]) -> list[str]:
    """Give the name of each entity's network, such as `C3i 1`. It is empty for one that is linked to none."""
    neighbours = _find_neighbours(entities)
    names = [""] * len(entities)
    numbers: Counter[str] = Counter()
    for first, entity in enumerate(entities):
        if names[first] or not neighbours[first]:
            continue
        sort = next((name for path, name in LINKS.items() if entity.all(path[0])), "C3")
        numbers[sort] += 1
        waiting = [first]
        while waiting:
            index = waiting.pop()
            if not names[index]:
                names[index] = f"{sort} {numbers[sort]}"
                waiting += neighbours[index]
    return names


def name_network_for(design: BattleTech, name: str) -> str:
    """Put a network's name right once its design is known. A file links Nova CEWS as it does naval C3."""
    return name.replace(NAVAL_C3, "Nova CEWS") if design.with_flag("nova") else name


def _find_neighbours(entities: Sequence[Element]) -> dict[int, set[int]]:
    """Give the indexes of the entities that each one is linked to, in either direction."""
    by_id = {entity.get("c3uuid"): index for index, entity in enumerate(entities) if entity.get("c3uuid")}
    neighbours: dict[int, set[int]] = defaultdict(set)
    for index, entity in enumerate(entities):
        links = [link.get("link") for path in LINKS for link in entity.all(*path)]
        for link in (entity.get("c3masteris"), *links):
            if (other := by_id.get(link, index)) != index:
                neighbours[index].add(other)
                neighbours[other].add(index)
    return neighbours
