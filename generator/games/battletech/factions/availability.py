"""How common each design is in a faction in a year."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from statistics import fmean
from typing import NamedTuple

from generator.games.battletech.factions.codes import CodeReader, weigh_value
from generator.games.battletech.factions.era_reader import KINDS_BY_TYPE, ChassisKey, Era, load_era
from generator.games.battletech.factions.faction import Faction, FactionList, Rating
from generator.games.battletech.factions.faction_reader import read_factions
from generator.games.battletech.factions.files import FactionFiles, read_once
from generator.games.battletech.kinds import BattleTechKind
from generator.model.text import name_key
from generator.pipeline.library.entries import LibraryEntry
from generator.pipeline.library.names import Library

_KINDS = frozenset(BattleTechKind)


class Listed(NamedTuple):
    """A model that an era file gives to a faction, with its values moved on to the year."""

    model: str
    value: float
    roles: tuple[str, ...]


class Fielded(NamedTuple):
    """A design of the library that a faction fields, and how common it is."""

    entry: LibraryEntry
    chassis: ChassisKey
    weight: float


# Tells whether a model is wanted, by its chassis and its mission roles.
Filter = Callable[[ChassisKey, tuple[str, ...]], bool]


class Availability:
    """MegaMek's factions and eras, joined to the library's designs. Each era is read when it is needed."""

    def __init__(self, files: FactionFiles, library: Library) -> None:
        factions, self.warnings = read_once(files.factions, partial(_read_plainly, files))
        self.factions = FactionList(map(Faction._make, factions))
        self.era_years = list(files.eras)
        self.load_era = cache(lambda year: load_era(year, files.eras[year]))
        self.find_entry = cache(partial(_find_entry, library))

    def weigh_designs(
        self,
        faction: Faction,
        year: int,
        rating: Rating | None = None,
        kind: str = "",
        is_wanted: Filter | None = None,
    ) -> list[Fielded]:
        """List what a faction fields. A chassis's weight is shared among those of its models that exist."""
        fielded = []
        for chassis, chassis_value, models in self.list_chassis(faction, year, rating, kind):
            built = []
            for model, value, roles in models:
                if is_wanted and not is_wanted(chassis, roles):
                    continue
                entry = self.find_entry(chassis, model)
                if entry and (entry.year or 0) <= year:
                    built.append((entry, weigh_value(value)))
            total = sum(weight for _, weight in built)
            fielded += [
                Fielded(entry, chassis, weigh_value(chassis_value) * weight / total)
                for entry, weight in built
            ]
        return fielded

    def list_chassis(
        self, faction: Faction, year: int, rating: Rating | None = None, kind: str = ""
    ) -> Iterator[tuple[ChassisKey, float, list[Listed]]]:
        """Yield each chassis that the year's era file gives a faction, with its value and its models."""
        era = self.find_era(year)
        if era is None:
            return
        later = next((each for each in self.era_years if each > year), None)
        coming = self.load_era(later) if later and year > era.year else era
        progress = (year - era.year) / (coming.year - era.year or 1)
        now = CodeReader(self.factions, faction, year, rating)
        then = CodeReader(self.factions, faction, coming.year, rating) if progress else now

        def move_value(codes: str, coming_codes: str) -> float:
            value = now.find_value(codes)
            return value and value + (then.find_value(coming_codes) - value) * progress

        for chassis, (codes, models) in era.chassis.items():
            if kind and KINDS_BY_TYPE.get(chassis.unit_type) != kind:
                continue
            coming_codes, coming_models = coming.chassis.get(chassis, ("", {}))
            if chassis_value := move_value(codes, coming_codes):
                listed = [
                    Listed(model, move_value(model_codes, coming_models.get(model, ("",))[0]), roles)
                    for model, (model_codes, roles) in models.items()
                ]
                yield chassis, chassis_value, [each for each in listed if each.value]

    def make_key(self, chassis: ChassisKey, model: str) -> str:
        """Give the key of the name that an era file's design goes by today."""
        entry = self.find_entry(chassis, model)
        return name_key(entry.name if entry else chassis.name_design(model))

    def find_era(self, year: int) -> Era | None:
        """Give the last era file that is not after a year."""
        begun = [each for each in self.era_years if each <= year]
        return self.load_era(begun[-1]) if begun else None

    def find_omni_share(self, faction: Faction, year: int, rating: Rating, unit_type: str) -> float | None:
        """Give the share of a faction's units that are Omnis, if the era file gives it or its parents one."""
        era = self.find_era(year)
        given = era.omni_percentages if era else {}

        def find(owner: Faction, heirs: tuple[str, ...]) -> float | None:
            figures = given.get((owner.code, unit_type), ())
            level = 0 if len(owner.ratings) == len(figures) == 1 else rating.level
            if level < len(figures):
                return min(figures[level] / 100, 1)
            parents = [self.factions.get(code) for code in owner.parents if code not in heirs]
            shares = [find(parent, (*heirs, owner.code)) for parent in parents]
            known = [share for share in shares if share is not None]
            return fmean(known) if known else None

        return find(faction, ())


def _read_plainly(files: FactionFiles) -> tuple[list[tuple[object, ...]], list[str]]:
    factions, warnings = read_factions(files.factions)
    return list(map(tuple, factions)), warnings


def _find_entry(library: Library, chassis: ChassisKey, model: str) -> LibraryEntry | None:
    """Find an era file's design, under its name or its new one. A 'Mech may have a DropShip's name."""
    name, kind = chassis.name_design(model), KINDS_BY_TYPE.get(chassis.unit_type)
    namesakes = [entry for entry in library.namesakes(name) if entry.kind in _KINDS]
    return min(namesakes, key=lambda entry: (entry.kind != kind, entry.name != name), default=None)
