"""From a request to a roster."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, cached_property
from itertools import chain
from math import inf
from pathlib import PurePath
from random import Random

from generator.games.battletech.factions.faction import Faction, Rating
from generator.games.battletech.factions.support import MegaMekFactions
from generator.games.battletech.generation.fitting import ForceFitter, OutOfReach
from generator.games.battletech.generation.formations import (
    Formation,
    FormationPlanner,
    choose_formations,
    choose_squadrons,
)
from generator.games.battletech.generation.pools import Choice, Lot, Need, Pick, Picks, Skills, add_values
from generator.games.battletech.generation.rosters import build_entry, build_forces, replace_entries
from generator.games.battletech.generation.sources import (
    FactionPool,
    FilePool,
    Pool,
    Weigher,
    guess_commonness,
)
from generator.games.battletech.kinds import FIGHTERS, BattleTechKind
from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Roster, RosterEntry
from generator.model.text import name_key
from generator.pipeline.conversion.job import Job
from generator.pipeline.library.entries import LibraryEntry
from generator.pipeline.rosters.generating import AskedFormation, ForceRequest, Terms
from generator.pipeline.rosters.sides import total_roster

# A force may be worth this many hundredths less than is asked, and never more.
PERCENT_UNDER = 2
# How often a draw is made again because what its units add to one another has moved its total.
MOST_CORRECTIONS = 30
SMALLEST_BY_SIZE = {4: "lance", 5: "century", 6: "level-ii"}
SIZE_BY_FACTION = {"CS": 6, "WOB": 6, "MH": 5}
COMBINE = "DC"
MOST_SWAPS, NEAR_IN_VALUE = 8, 0.1


class BattleTechGenerator:
    """Answers one request."""

    def __init__(self, request: ForceRequest, job: Job) -> None:
        self._request, self._job, self._random = request, job, Random(request.seed)
        self._library = job.resolver.library
        self._factions = MegaMekFactions(self._library, job.report)
        self._faction: Faction | None = None
        self._lineage: list[Faction] = []
        self._is_clan = False
        if request.faction and request.year is not None:
            self._faction = self._factions.find_faction(request.faction, request.year)
            self._lineage = self._factions.availability.factions.list_lineage(self._faction)
            self._is_clan = self._factions.availability.factions.is_clan(self._faction)
        self._list_lots = cache(self._open_pool())

    def generate(self) -> Roster:
        """Draw a new force."""
        planner = FormationPlanner(is_combine=any(each.code == COMBINE for each in self._lineage))
        formations = list(map(planner.plan, self._request.formations or self._choose_formations()))
        if sum(each.size for each in formations) > limits.GENERATED_UNITS:
            cause = f"Too many units to draw at once: the limit is {limits.GENERATED_UNITS}."
            raise CardwrightError(cause, "Ask for fewer or smaller formations.")
        wanted: Counter[tuple[str, int]] = Counter()
        for formation in (smallest for each in formations for smallest in each.list_smallest()):
            wanted[self._choose_group(formation)] += formation.units
        empty = self._start_roster()

        def build(picks: Picks) -> Roster:
            drawn = dict(zip(wanted, map(iter, picks), strict=True))
            return build_forces(
                empty, formations, lambda each: drawn[self._choose_group(each)], self._library
            )

        return self._draw([self._make_need(*group, units) for group, units in wanted.items()], build)

    def redraw(self, roster: Roster, entry_ids: Collection[int]) -> Roster:
        """Draw these entries of a roster again, each as a unit of its own kind, and keep the rest."""
        groups = self._group_entries(roster, entry_ids)
        limits.check(sum(map(len, groups.values())), limits.GENERATED_UNITS, "units to draw", Place())

        def build(picks: Picks) -> Roster:
            drawn = defaultdict(list)
            for entry_id, pick in zip(chain(*groups.values()), chain(*picks), strict=True):
                drawn[entry_id].append(build_entry(pick, self._library))
            return self._terms.note_on(replace_entries(roster, drawn))

        kept = replace_entries(roster, {entry_id: [] for entry_id in chain(*groups.values())})
        needs = [self._make_need(*group, len(ids)) for group, ids in groups.items()]
        return self._draw(needs, build, total_roster(kept, self._file, self._job).battle_value or 0)

    def list_swaps(self, design: LibraryEntry) -> list[LibraryEntry]:
        """List other designs, one to a chassis: the commonest that are near in value, or the nearest."""
        value = design.bv or 0

        def rank(choice: Choice) -> tuple[float, float]:
            return max(abs((choice.design.bv or 0) - value), value * NEAR_IN_VALUE), -choice.weight

        lots = self._list_lots(design.kind)
        others = [[each for each in lot.choices if each.design.name != design.name] for lot in lots]
        best = sorted((min(choices, key=rank) for choices in others if choices), key=rank)[:MOST_SWAPS]
        return sorted((choice.design for choice in best), key=lambda each: each.bv or 0)

    def _group_entries(self, roster: Roster, entry_ids: Collection[int]) -> dict[tuple[str, int], list[int]]:
        """List the entries' ids, once for each unit, by their kind and by how many are to share a design."""
        groups: dict[tuple[str, int], list[int]] = defaultdict(list)
        holders = [force.entries for force, _ in roster.all_forces()]
        for entries in (*holders, *(entry.members for entry in roster.all_entries())):
            by_kind: dict[str, list[int]] = defaultdict(list)
            for entry in (entry for entry in entries if entry.id in entry_ids):
                by_kind[self._job.resolver.find_design(entry, "").kind] += [entry.id] * entry.count
            for kind, ids in by_kind.items():
                if kind in FIGHTERS and len(ids) % 2 and len(ids) > 1:
                    ids = self._spare_wingmate(ids, entries)
                in_pairs = kind in FIGHTERS and len(ids) % 2 == 0
                groups[kind, 2 if in_pairs else 1] += ids
        return groups

    def _spare_wingmate(self, ids: list[int], entries: Sequence[RosterEntry]) -> list[int]:
        """Leave out the fighter that makes up a pair with one that is kept, so that the rest can be pairs."""
        for entry in entries:
            kept = (each for each in entries if each.id not in ids and each.design == entry.design)
            if ids.count(entry.id) == 1 and sum(each.count for each in kept) % 2:
                return [each for each in ids if each != entry.id]
        return ids

    def _draw(self, needs: Sequence[Need], build: Callable[[Picks], Roster], extra: int = 0) -> Roster:
        """Draw until the roster's own total is right. `extra` is what it has beside the units drawn.

        That includes what TAG adds, which is known only once the whole side is priced.
        """
        fitter, most = ForceFitter(needs, self._random), self._request.battle_value
        if most is None:
            return build(fitter.draw())
        least = most - most * PERCENT_UNDER // 100
        for _ in range(MOST_CORRECTIONS):
            try:
                picks = fitter.fit(least - extra, most - extra)
            except OutOfReach as reach:
                raise _explain_reach(reach, most, extra) from None
            roster = build(picks)
            total = total_roster(roster, self._file, self._job).battle_value or 0
            if least <= total <= most:
                return roster
            extra = total - add_values(picks)
        cause = (
            f"No force was found that comes to {most:,} Battle Value. The last one drawn came to {total:,}."
        )
        raise CardwrightError(cause, "Ask for a slightly different value.")

    @property
    def _file(self) -> str:
        return self._request.source.name if self._request.source else ""

    @cached_property
    def _rating(self) -> Rating:
        assert self._faction
        return self._factions.availability.factions.choose_rating(self._faction, self._request.rating)

    def _open_pool(self) -> Pool:
        if self._request.source:
            return FilePool(self._request.source, self._job, self._make_weigher())
        if self._faction is None or self._request.year is None:
            raise CardwrightError("There is nothing to draw from.", "Choose a faction and a year.")
        return FactionPool(self._factions.availability, self._faction, self._request.year, self._rating)

    def _make_weigher(self) -> Weigher:
        """Make what narrows a file down to the faction, the year and any rating that is asked for."""
        year = self._request.year
        if self._faction is None or year is None:
            return lambda design: guess_commonness(design) if (design.year or 0) <= (year or inf) else 0
        rating = self._rating if self._request.rating else None
        fielded = self._factions.availability.weigh_designs(self._faction, year, rating)
        weights = {name_key(each.entry.name): each.weight for each in fielded}
        return lambda design: weights.get(name_key(design.name), 0)

    def _choose_group(self, formation: Formation) -> tuple[str, int]:
        """Give a formation's kind, and how many units share a design. A collection may have no pairs."""
        is_limited = any(lot.limit < inf for lot in self._list_lots(formation.kind))
        return formation.kind, 1 if is_limited else formation.together

    def _make_need(self, kind: str, together: int, units: int) -> Need:
        lots = self._list_lots(kind)
        if _count_units(lots) < units:
            raise self._explain_shortage(BattleTechKind(kind), units)
        return Need(lots, Skills.of(self._request.skills, kind, self._is_clan), units, together)

    def _choose_formations(self) -> Iterator[AskedFormation]:
        """Choose the faction's usual formations: as many as the value needs, of the other side's kinds."""
        value, smallest = self._request.battle_value, self._find_smallest_formation()
        counts = {kind: count for kind, count in self._request.kinds.items() if self._list_lots(kind)}
        counts = counts or {next(filter(self._list_lots, BattleTechKind), BattleTechKind.MECH): 1}
        usual = sum(count * _find_usual_value(self._make_need(kind, 1, 1)) for kind, count in counts.items())
        for kind, count in counts.items():
            most = int(min(_count_units(self._list_lots(kind)), limits.GENERATED_UNITS))
            units = value and count * value / usual
            if units and kind == BattleTechKind.FIGHTER and self._request.has_squadrons:
                yield from choose_squadrons(units, most)
            else:
                yield from choose_formations(smallest, kind, units, most)

    def _find_smallest_formation(self) -> str:
        if self._is_clan:
            return "star"
        sizes = (each.formation_size or SIZE_BY_FACTION.get(each.code) for each in self._lineage)
        return SMALLEST_BY_SIZE.get(next(filter(None, sizes), 0), "lance")

    @property
    def _terms(self) -> Terms:
        is_rated = self._faction and (self._request.rating or not self._request.source)
        return Terms(self._request.skills, self._rating.name if is_rated else "")

    def _start_roster(self) -> Roster:
        """Make the roster, without units. Its note says how to draw it again."""
        request, title, faction = self._request, f"Drawn from {PurePath(self._file).stem}", ""
        if self._faction:
            name = self._faction.name_in(request.year)
            is_unique = self._factions.availability.factions.is_only_one_called(name)
            title, faction = f"{name}, {request.year}", name if is_unique else self._faction.code
        roster = Roster(name=title, faction=faction, year=request.year, budget=request.battle_value)
        return self._terms.note_on(roster, request.seed)

    def _explain_shortage(self, kind: BattleTechKind, units: int) -> CardwrightError:
        request, count = self._request, int(min(_count_units(self._list_lots(kind)), units))
        faction = self._faction.name_in(request.year) if self._faction else ""
        others = [each.value for each in BattleTechKind if each != kind and self._list_lots(each)]
        remedy = (
            f"It has other kinds: {', '.join(others)}. Ask for one, as in lance:{others[0]}."
            if others
            else ""
        )
        if not request.source:
            cause = f"{faction} has no {kind.label} to draw in {request.year}, at rating {self._rating.name}."
            if ratings := self._list_ratings_with(kind):
                remedy = f"Ask for a rating at which it has some: {', '.join(ratings)}."
            remedy = remedy or "Check the year, and that the library has MegaMek's designs."
            return CardwrightError(cause, remedy)
        condition = f" that {faction} fields in {request.year}" if faction else ""
        condition = condition or (f" built by {request.year}" if request.year else "")
        if not count:
            cause = f"This file has no {kind.label}{condition}."
            return CardwrightError(cause, remedy or "List some.", Place(self._file))
        cause = f"The formations need {units} of the kind {kind.label}, and this file has {count}{condition}."
        return CardwrightError(cause, "Ask for fewer.", Place(self._file))

    def _list_ratings_with(self, kind: str) -> list[str]:
        """Name the ratings at which the faction has any design of a kind."""
        faction, year, scale = self._faction, self._request.year, self._rating.scale
        assert faction
        assert year is not None
        ratings = (Rating(scale, level) for level in range(len(scale)))
        availability = self._factions.availability
        return [each.name for each in ratings if FactionPool(availability, faction, year, each)(kind)]


def _count_units(lots: Sequence[Lot]) -> float:
    return sum(lot.limit for lot in lots)


def _find_usual_value(need: Need) -> float:
    choices = [choice for lot in need.lots for choice in lot.choices]
    weighed = sum(Pick(choice, need.skills).value * choice.weight for choice in choices)
    return max(weighed / sum(choice.weight for choice in choices), 1)


def _explain_reach(reach: OutOfReach, value: int, extra: int) -> CardwrightError:
    cause = f"This force cannot come to {value:,} Battle Value, or within {PERCENT_UNDER}% under it."
    span = f"It can be worth from {reach.least + extra:,} to {reach.most + extra:,}"
    if reach.nearest:
        nearest = " or ".join(f"{total + extra:,}" for total in reach.nearest)
        return CardwrightError(cause, f"{span}, but with gaps. Ask for {nearest}.")
    change = "more units or better skills" if value > reach.most + extra else "fewer units or worse skills"
    return CardwrightError(cause, f"{span}. Ask for a value in that range, or for {change}.")
