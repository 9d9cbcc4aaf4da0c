"""BattleTech's equipment tables, and the one way from a name to an item.

`resolve` reads any name in a user's file, and `find` takes only MegaMek's exact names. A card needs a dozen
of the tables' 3,400 rows, so no other is parsed.
"""

import csv
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from operator import call
from typing import Any, NamedTuple

from generator.model import limits
from generator.model.messages import Message, MessageCode
from generator.model.resources import bundled
from generator.model.text import alphanumeric_key, humanize

_TECH = re.compile(r"(is|inner sphere|clan|cl) (.+)|(.+?) ?[(\[](is|inner sphere|clan)[)\]]")
_AMMO = re.compile(r"(.+) ammo(?:nition)?|(.+) ammunition|ammo(?::? | ?\()([^()]+)\)?")
# Solaris Skunk Werks puts the tech base before any name, even one that starts with it already.
_JOINED_TECH = re.compile(r"(is|cl)(?=.)")
_SUIT_GEAR = re.compile(r"(IS|CL)?BA[A-Z]")
# ProtoMech and fan-made items, which share the names of ordinary ones.
_RARE_NAMESAKES = re.compile(r"(cl)?protome|mfuk", re.IGNORECASE)
# Common short forms, without spaces and punctuation, and a name that the tables know.
_SHORT_FORMS = {
    r"uac(\d+)": r"ultraac\1",
    r"rac(\d+)": r"rotaryac\1",
    r"lb(\d+)x": r"lb\1xac",
    r"lbx(?:ac)?(\d+)": r"lb\1xac",
    r"ssrm(\d)": r"streaksrm\1",
    r"rl(\d+)": r"rocketlauncher\1",
    r"(light|heavy|)mg": r"\1machinegun",
    r"(ap|light|heavy|)gauss": r"\1gaussrifle",
    r"(light|medium|heavy)naval(ppc|gauss)": r"\1n\2",
    r"(?:guardian)?ecm(?:suite)?": "ecmsuite|guardianecmsuite",
    r"angelecm": "angelecmsuite",
    r"(artemisi?v)": r"\1fcs",
    r"apollo(?:fcs)?": "apollomrmfcs",
    r"bap|beagle(?:probe)?|activeprobe": "activeprobe|beagleactiveprobe",
    r"c3s(?:lave)?": "c3computerslave",
    r"c3m(?:aster)?": "c3computermaster",
    r"c3i": "improvedc3computerc3i",
    r"aes": "actuatorenhancementsystemaes",
    r".*ppc[rt]?capacitor": "ppccapacitor",
    r"hpg": "ismobilehpg",
}
_SMALL_ARMS = {
    r"(?:ballistic)?rifle": "autorifle",
    r"machinegun|mg": "machinegunportable",
    r"flamer": "flamermanportable",
    r"([sl]rm)launcher": r"infantry\1",
}

_PARSERS: dict[Any, Callable[[str], Any]] = {
    str: str,
    int: lambda cell: int(cell or 0),
    Fraction: lambda cell: Fraction(cell or 0),
    frozenset[str]: lambda cell: frozenset(cell.split()),
    tuple[int, ...]: lambda cell: tuple(map(int, cell.split())),
    tuple[Fraction, ...]: lambda cell: tuple(map(Fraction, cell.split())),
}

FOLDER = bundled(__package__) / "data"
TABLE_NAMES = ("weapons", "ammo", "gear")
# Sorted lines of a key and the rows that have it, such as `erppc weapons:12 weapons:80`.
INDEX_FILE = FOLDER / "names.txt"


class Weapon(NamedTuple):
    """A weapon's figures, on the ground and in space."""

    id: str
    name: str
    short_name: str
    tech: str
    flags: frozenset[str]
    slots: int
    heat: int
    # One of fixed, per_missile, by_range, artillery, infantry, special.
    damage_kind: str
    damage: Fraction
    damage_by_range: tuple[int, ...]
    rack_size: int
    to_hit: int
    min_range: int
    # The last ground hex of the short, medium and long brackets.
    ranges: tuple[int, ...]
    ammo_type: str
    # Aerospace attack values at short, medium, long and extreme range, in the weapon's own scale.
    av: tuple[Fraction, ...]
    aero_max_range: str
    aero_heat: int
    av_artemis_iv: int
    av_artemis_v: int
    scale: str
    bay_class: str
    # The last space hex of each detailed band.
    detailed_ranges: tuple[int, ...]
    missile_armor: int
    infantry_damage: Fraction
    infantry_range: int
    # The figures that the source marks as doubtful.
    unconfirmed: frozenset[str]

    def __hash__(self) -> int:
        """Hash the id alone. A weapon is the key of many caches, and its fractions are slow to hash."""
        return hash(self.id)


class Ammo(NamedTuple):
    """One full bin of ammunition, or a bomb."""

    id: str
    name: str
    short_name: str
    tech: str
    flags: frozenset[str]
    ammo_type: str
    rack_size: int
    munition: frozenset[str]
    shots: int
    missile_av: Fraction
    missile_heat: int
    missile_armor: int
    missile_crit_roll: int
    bomb_slots: int
    to_hit: int
    shots_per_ton: Fraction

    def fits(self, weapon: Weapon) -> bool:
        """Tell whether the weapon can fire this."""
        return (self.ammo_type, self.rack_size) == (weapon.ammo_type, weapon.rack_size)


class Gear(NamedTuple):
    """Any other equipment. The flag `system` marks a 'Mech's engine, gyro, actuators and empty slots."""

    id: str
    name: str
    short_name: str
    tech: str
    flags: frozenset[str]
    # 0 where the number depends on the unit.
    slots: int


Item = Weapon | Ammo | Gear
TABLES: dict[str, type[Item]] = dict(zip(TABLE_NAMES, (Weapon, Ammo, Gear), strict=True))


@lru_cache(maxsize=4096)
def resolve(name: str, *, clan: bool = False, carrier: str = "", by_hand: bool = False) -> Item | None:
    """Find the item that a design means by `name`.

    `carrier` is `battle_armor` or `infantry` for troopers' kit.
    In MegaMek's files each of its own names is one item on any design: `LRM 20` is the Inner Sphere's.
    Other names, and all that are written `by_hand`, follow the design unless they say `IS` or `Clan`.
    """
    if not by_hand and (own := find(name) or find(("Clan " if clan else "IS ") + name)):
        return own
    name = " ".join(name.lower().split())
    bare, asked = _split_tech(name)
    clan = asked == "Clan" if asked else clan
    fitting = [item for item in _find_candidates(bare, carrier) if not asked or item.tech in (asked, "All")]
    exact = find(name)
    preferences: list[Callable[[Item], bool]] = [
        lambda item: _find_carrier(item) == carrier,
        lambda item: "protomech" not in item.flags and not _RARE_NAMESAKES.match(item.id),
        lambda item: (item.tech == "Clan") == clan,
        lambda item: item == exact,
        lambda item: item.tech != "All",
    ]
    items = list(dict.fromkeys([*_find_loosely(name), *fitting]))
    for preference in preferences:
        items = list(filter(preference, items)) or items
    if len(items) == 1 and not isinstance(items[0], Ammo):
        return items[0]
    if ammo := _find_ammo_by_weapon(name, clan, carrier):
        return ammo
    if len(items) == 1:
        return items[0]
    return exact if by_hand else _find_without_tech(name, carrier)


@lru_cache(maxsize=8192)
def find(name: str) -> Item | None:
    """Find the item that MegaMek knows by exactly this name, in any case. Input goes through `resolve`."""
    alias = name.lower()
    return next((_parse_item(row) for row in _find_rows(alias) if alias in row.aliases), None)


@lru_cache(maxsize=1024)
def munitions(weapon: Weapon, clan: bool) -> dict[str, Ammo]:
    """Map keywords such as `cluster` to a full bin of each kind of ammunition that the weapon fires."""
    for_suit = "battle_armor" in weapon.flags
    for_clan = weapon.tech == "Clan" or (clan and weapon.tech == "All")
    ranked = sorted(
        list_ammunition(weapon),
        key=lambda ammo: (
            "protomech" in ammo.flags,
            ("battle_armor" in ammo.flags) != for_suit,
            (ammo.tech == "Clan") != for_clan,
            -ammo.shots,
        ),
    )
    found: dict[str, Ammo] = {}
    for ammo in ranked:
        keyword = "_".join(sorted(ammo.munition)).replace("_capable", "")
        if {"ar10", "tele_operated"} <= ammo.flags:
            keyword += "_t"
        found.setdefault(keyword, ammo)
    # An MML's usual load is LRMs, and a Silver Bullet Gauss rifle fires only cluster rounds.
    usual = next((found[word] for word in ("standard", "lrm", "cluster") if word in found), None)
    return {"standard": usual, **found} if usual else found


def list_ammunition(weapon: Weapon) -> list[Ammo]:
    """List the ammunition that a weapon can fire."""
    # Only the lines with its type and rack size, which are neighbouring columns, are worth parsing.
    rows = _list_rows("ammo", containing=f",{weapon.ammo_type},{weapon.rack_size or ''}")
    return [ammo for ammo in map(_parse_item, rows) if isinstance(ammo, Ammo) and ammo.fits(weapon)]


def find_nearest_name(name: str, carrier: str = "") -> str:
    """Return the known name most like this one, or "" if none is near."""
    from difflib import get_close_matches

    known = _index_printed_names(carrier == "infantry")
    nearest = get_close_matches(alphanumeric_key(name), known, n=1)
    return known[nearest[0]] if nearest else ""


def make_unknown_item(name: str) -> Gear:
    """Make a stand-in for an item that no table has, since house rules may give it figures."""
    return Gear(name, name, name, "All", frozenset({"unknown"}), 0)


def describe_unknown_item(name: str, location: str, line: int | None = None, hint: str = "") -> str:
    """Word the warning about an unknown item."""
    return MessageCode.UNKNOWN_ITEM(
        name=name[: limits.NAME_LENGTH],
        location=humanize(location),
        line=f", line {line}" if line else "",
        hint=hint,
    )


def is_about_unknown_item(warning: str, part: str, values: Collection[str]) -> bool:
    """Tell whether a warning is of an unknown item with one of these lower-case `name`s or `location`s."""
    if isinstance(warning, Message) and warning.code is MessageCode.UNKNOWN_ITEM:
        return warning.parts[part].lower() in values
    return False


def list_all_items() -> list[Item]:
    """List every weapon, bin and piece of gear."""
    return [_parse_item(row) for table in TABLES for row in _list_rows(table)]


def make_index() -> str:
    """Work out the text of `INDEX_FILE`. It is shipped, since that takes a tenth of a card's time."""
    places = defaultdict(list)
    for table in TABLE_NAMES:
        for number, row in enumerate(_list_rows(table)):
            for key in set(map(alphanumeric_key, row.names)):
                places[key].append(f"{table}:{number}")
    return "".join(f"{key} {' '.join(places[key])}\n" for key in sorted(places))


def _find_without_tech(name: str, carrier: str) -> Item | None:
    """Find an item by a name that has a needless tech base: `CLCoolant Pod`, `ISIsiNarc Pods`."""
    joined = _JOINED_TECH.match(name)
    if joined is None:
        return None
    tech, rest = "Clan" if joined[1] == "cl" else "IS", name[joined.end() :]
    for spelling in (rest, rest.replace("(clan)", "")):
        item = resolve(spelling, clan=tech == "Clan", carrier=carrier, by_hand=True)
        # The other side's weapon of that name would have other figures.
        if item and (item.tech in (tech, "All") or not isinstance(item, Weapon)):
            return item
    return None


def _find_carrier(item: Item) -> str:
    if isinstance(item, Gear) and _SUIT_GEAR.match(item.id):
        return "battle_armor"
    return next((troops for troops in ("infantry", "battle_armor") if troops in item.flags), "")


def _split_tech(name: str) -> tuple[str, str]:
    """Split a name into the rest and the tech base that it states, if any."""
    marked = _TECH.fullmatch(name)
    if marked is None:
        return name, ""
    bare_name, tech = marked[2] or marked[3], marked[1] or marked[4]
    return bare_name, "Clan" if tech.startswith("cl") else "IS"


def _find_candidates(name: str, carrier: str) -> list[Item]:
    """List the items that a name may mean, by its short forms and with each tech base in front."""
    letters = alphanumeric_key(name)
    forms = [letters, f"{letters}clan"] if letters else []
    short_forms = _SMALL_ARMS if carrier == "infantry" else _SHORT_FORMS
    for pattern, known in short_forms.items():
        if short := re.fullmatch(pattern, letters):
            forms += short.expand(known).split("|")
    if carrier == "battle_armor":
        forms += [variant for form in forms for variant in (f"ba{form}", f"{form}ba")]
    elif carrier == "infantry":
        forms += [f"infantry{form}" for form in forms]
    items = []
    for form, tech in product(forms, ("", "is", "cl", "clan")):
        items += _find_loosely(tech + form)
    return items


def _find_ammo_by_weapon(name: str, clan: bool, carrier: str) -> Ammo | None:
    """Find ammunition that is named after its weapon: `LB 10-X Ammo`, `Ammo (SRM-6)`."""
    named = _AMMO.fullmatch(name)
    weapon_name = named and (named[1] or named[2] or named[3])
    if not weapon_name or _AMMO.fullmatch(weapon_name):
        return None
    weapon = resolve(weapon_name, clan=clan, carrier=carrier, by_hand=True)
    return munitions(weapon, clan).get("standard") if isinstance(weapon, Weapon) else None


@cache
def _index_printed_names(small_arms: bool) -> dict[str, str]:
    names = {}
    for item in list_all_items():
        if ("infantry" in item.flags) == small_arms:
            names[alphanumeric_key(item.name)] = item.name
            # Ammunition's short name is its weapon's.
            if not isinstance(item, Ammo):
                names[alphanumeric_key(item.short_name)] = item.short_name
    return names


def _find_loosely(name: str) -> list[Item]:
    """List every item that has this name, spaces and punctuation apart."""
    return [_parse_item(row) for row in _find_rows(name)]


class _TableRow(NamedTuple):
    """One line of a table."""

    table: str
    cells: tuple[str, ...]

    @property
    def aliases(self) -> list[str]:
        """MegaMek's names for it, in lower case."""
        return f"{self.cells[0].lower()}|{self.cells[-1]}".rstrip("|").split("|")

    @property
    def names(self) -> list[str]:
        """Its aliases and its printed names, those with its tech base too."""
        _, name, short_name, tech, *_ = self.cells
        # Ammunition's short name is its weapon's.
        printed = [name] if self.table == "ammo" else [name, short_name]
        prefixes = ["", "IS", "Clan"] if tech == "All" else ["", tech]
        return [*self.aliases, *(prefix + name for prefix in prefixes for name in printed)]


@cache
def _parse_item(row: _TableRow) -> Item:
    return TABLES[row.table]._make(map(call, _list_parsers(row.table), row.cells))


@cache
def _list_parsers(table: str) -> list[Callable[[str], Any]]:
    """List the parser of each column. Cells repeat from row to row, so each remembers its answers."""
    return [cache(_PARSERS[annotation]) for annotation in TABLES[table].__annotations__.values()]


def _find_rows(name: str) -> list[_TableRow]:
    """List the rows that have this name, spaces and punctuation apart."""
    index, start = _read_index(), f"{alphanumeric_key(name)} "
    position = bisect_left(index, start)
    if position == len(index) or not index[position].startswith(start):
        return []
    places = (place.split(":") for place in index[position].split()[1:])
    return [_read_row(table, int(number)) for table, number in places]


def _list_rows(table: str, containing: str = "") -> Iterator[_TableRow]:
    """Yield the rows of a table, or just those whose line has this text."""
    return (_read_row(table, number) for number, line in enumerate(_read_lines(table)) if containing in line)


@cache
def _read_index() -> list[str]:
    return INDEX_FILE.read_text("utf-8").splitlines()


@cache
def _read_lines(table: str) -> list[str]:
    return (FOLDER / f"{table}.csv").read_text("utf-8").splitlines()[1:]


@cache
def _read_row(table: str, number: int) -> _TableRow:
    (cells,) = csv.reader([_read_lines(table)[number]])
    return _TableRow(table, tuple(cells))
