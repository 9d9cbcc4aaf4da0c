"""Where designs are drawn from: a faction's weights, a random assignment table or a player's collection."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from math import inf

from generator.formats import readers
from generator.formats.assignment_table import Table
from generator.games.battletech.factions.availability import Availability, Fielded, Filter
from generator.games.battletech.factions.era_reader import NAVAL, ChassisKey
from generator.games.battletech.factions.faction import Faction, Rating
from generator.games.battletech.generation.assignment_tables import TableReader, read_table
from generator.games.battletech.generation.pools import Choice, Lot
from generator.games.battletech.kinds import BattleTechKind
from generator.model.design import Design
from generator.model.errors import CardwrightError, Place
from generator.model.messages import join_sentences
from generator.model.roster import Reference, RosterEntry
from generator.pipeline.conversion.job import Job
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.library.entries import LibraryEntry, loose_key

# The mission roles of designs that no ordinary formation has.
SPECIAL_ROLES = frozenset(
    {"support", "civilian", "cargo", "tug", "training", "field_gun", "artillery", "missile_artillery"}
)
# Miners' and dockers' suits, to which older era files give no such role.
WORK_SUIT = "Exoskeleton"
# The end of a chassis that only says what sort it is. Players call a Manticore Heavy Tank a Manticore.
_SORT = re.compile(
    r"( (Light|Medium|Heavy|Assault|Attack|Scout|Strike|Combat|Support|Hover|Wheeled|Tracked))*"
    r" (Tank|Hovertank|Hovercraft|Vehicle|VTOL|Helicopter|Gunship|Battle Armor)$"
)
# Where no faction weighs a chassis's variants, each step of oddness leaves this share of a design's weight.
RARITY, STANDARD_LEVEL = 0.25, 2
_KINDS = frozenset(BattleTechKind)

# Gives the lots of a kind of unit.
Pool = Callable[[str], list[Lot]]
# Gives how common a design is, which is 0 for one that may not be drawn.
Weigher = Callable[[LibraryEntry], float]


class FactionPool:
    """What a faction fields in a year, at a rating."""

    def __init__(self, availability: Availability, faction: Faction, year: int, rating: Rating) -> None:
        self._availability, self._asked = availability, (faction, year, rating)

    def __call__(self, kind: str) -> list[Lot]:
        """Give a lot for each chassis. Special designs count only where a kind has nothing else."""
        fielded = self._list_fielded(kind, _is_ordinary) or self._list_fielded(kind)
        return _group_in_lots((each.chassis.name, Choice(each.entry, each.weight)) for each in fielded)

    def _list_fielded(self, kind: str, is_wanted: Filter | None = None) -> list[Fielded]:
        fielded = self._availability.weigh_designs(*self._asked, kind, is_wanted)
        return self._scale_omnis([each for each in fielded if each.entry.kind == kind and each.entry.bv])

    def _scale_omnis(self, fielded: list[Fielded]) -> list[Fielded]:
        """Scale the weights so that the faction has its share of Omnis, if it has both sorts of design."""
        totals: dict[bool, float] = defaultdict(float)
        for each in fielded:
            totals[bool(each.chassis.omni)] += each.weight
        if len(totals) < 2:
            return fielded
        share = self._availability.find_omni_share(*self._asked, fielded[0].chassis.unit_type)
        if share is None:
            return fielded
        factors = {True: share / totals[True], False: (1 - share) / totals[False]}
        scaled = [each._replace(weight=each.weight * factors[bool(each.chassis.omni)]) for each in fielded]
        return [each for each in scaled if each.weight]


class FilePool:
    """What a file lists: a table's designs by its weights, or a collection's as often as it has each."""

    def __init__(self, file: LazyFile, job: Job, weigh: Weigher) -> None:
        self._file, self._report, self._weigh = file, job.report, weigh
        self._resolver, self._library = job.quietly().resolver, job.resolver.library
        source = file.read()
        if table := read_table(source):
            self._lots = self._read_table(table)
            return
        roster = readers.read(source)
        job.report.fail(*roster.problems)
        self._lots = self._read_collection(entry for entry in roster.all_entries() if not entry.is_squadron)

    def __call__(self, kind: str) -> list[Lot]:
        """Give the lots of a kind."""
        return [lot for lot in self._lots if lot.choices[0].design.kind == kind]

    def _read_table(self, table: Table) -> list[Lot]:
        choices = []
        for name, share, place in TableReader(table, self._library.folders, self._report).list_designs():
            try:
                design = self._library.find(Reference(name), place)
            except CardwrightError as error:
                self._warn_of_missing(error, place)
                continue
            if self._is_usable(design, place) and self._weigh(design):
                choices.append(((design.kind, design.title), Choice(design, share)))
        return _group_in_lots(choices)

    def _read_collection(self, entries: Iterable[RosterEntry]) -> list[Lot]:
        """Give a lot for each different miniature, whose designs share the weight of its number."""
        counts: dict[tuple[LibraryEntry, ...], int] = defaultdict(int)
        written = {}
        for entry in entries:
            choices = [choice for choice in self._list_choices(entry) if choice.weight]
            designs = tuple(choice.design for choice in choices)
            counts[designs] += entry.count
            written[designs] = choices
        lots = []
        for designs, count in counts.items():
            if total := sum(choice.weight for choice in written[designs]):
                shared = [each._replace(weight=count * each.weight / total) for each in written[designs]]
                lots.append(Lot(shared, count))
        return lots

    def _list_choices(self, entry: RosterEntry) -> list[Choice]:
        """List what a miniature may be: the design that is named, or else any variant of a bare chassis."""
        from generator.pipeline.library.indexing import make_full_entry

        name = entry.design.name if isinstance(entry.design, Reference) else ""
        variants = self._by_chassis.get(loose_key(name), [])
        variants = [each for each in variants if each.kind == variants[0].kind]
        as_variants = [Choice(each, self._weigh(each)) for each in variants]
        try:
            design = self._resolver.designs.follow(entry, (self._file.name,))[0].design
        except CardwrightError as error:
            if not variants:
                self._warn_of_missing(error, entry.place)
            return as_variants
        assert isinstance(design, Design)
        named = make_full_entry(design, design.place.file)
        if variants and not (named.kind in _KINDS and self._weigh(named)):
            return as_variants
        return [Choice(named, self._weigh(named), entry)] if self._is_usable(named, entry.place) else []

    @cached_property
    def _by_chassis(self) -> Mapping[str, list[LibraryEntry]]:
        """The library's designs under each name of their chassis. 'Mechs lead where a ship shares one."""
        ranks: dict[str, int] = {kind: rank for rank, kind in enumerate(BattleTechKind)}
        usable = [entry for entry in self._library.entries if entry.kind in ranks and entry.bv]
        by_chassis, by_short_name = defaultdict(list), defaultdict(list)
        for entry in sorted(usable, key=lambda entry: ranks[entry.kind]):
            for name in _list_chassis_names(entry):
                by_chassis[loose_key(name)].append(entry)
            if sort := _SORT.search(entry.title):
                by_short_name[loose_key(entry.title[: sort.start()])].append(entry)
        # A short name counts only if it is no chassis's whole name, and is short for just one.
        clear = {key: found for key, found in by_short_name.items() if len({e.title for e in found}) == 1}
        return clear | by_chassis

    def _is_usable(self, design: LibraryEntry, place: Place) -> bool:
        if not (is_usable := design.kind in _KINDS and bool(design.bv)):
            self._report.warn(f"{design.name} has no Battle Value, so it is not drawn.", place)
        return is_usable

    def _warn_of_missing(self, error: CardwrightError, place: Place) -> None:
        cause, remedy, _ = error.problems[0]
        self._report.warn(join_sentences(cause, "It is not drawn.", remedy), place)


def guess_commonness(design: LibraryEntry) -> float:
    """Weigh a design by its own facts. Higher rules levels are rarer, and so is a famous pilot's 'Mech."""
    level = int(design.find_fact("level") or STANDARD_LEVEL)
    is_one_off = design.kind == BattleTechKind.MECH and "(" in design.name.removeprefix(design.title)
    return float(RARITY ** (max(level - STANDARD_LEVEL, 0) + 2 * is_one_off))


def _is_ordinary(chassis: ChassisKey, roles: tuple[str, ...]) -> bool:
    """Tell whether a design belongs in a line formation. A boat cannot keep up with a lance of tanks."""
    return chassis.unit_type != NAVAL and WORK_SUIT not in chassis.name and SPECIAL_ROLES.isdisjoint(roles)


def _list_chassis_names(entry: LibraryEntry) -> Iterator[str]:
    """Yield a chassis's title, and each of its parts if it holds a 'Mech's Clan name."""
    yield entry.title
    chassis, _, clan_name = entry.title.removesuffix(")").partition(" (")
    if clan_name and entry.kind == BattleTechKind.MECH:
        yield from (chassis, clan_name)


def _group_in_lots(choices: Iterable[tuple[Hashable, Choice]]) -> list[Lot]:
    by_chassis = defaultdict(list)
    for chassis, choice in choices:
        by_chassis[chassis].append(choice)
    return [Lot(each, inf) for each in by_chassis.values()]
