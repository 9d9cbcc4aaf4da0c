"""BattleTech's answers to the core's questions about factions."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from generator.games.battletech.factions.availability import Availability
from generator.games.battletech.factions.era_reader import ChassisKey
from generator.games.battletech.factions.faction import Faction, describe_spans
from generator.games.battletech.factions.files import FactionFiles, find_faction_files
from generator.model.design import Design
from generator.model.errors import CardwrightError
from generator.model.text import name_key
from generator.pipeline.library.entries import LibraryEntry
from generator.pipeline.library.factions import FactionLine, FactionSupport
from generator.pipeline.library.names import Library
from generator.pipeline.report import Report

NO_DATA = "The library has no faction data. It comes with MegaMek and MekHQ, but not with MegaMekLab."
ADD_DATA = "Add a MegaMek install to the library, or any folder that holds its data/forcegenerator folder."


class MegaMekFactions(FactionSupport):
    """The factions of the MegaMek that is in the library."""

    def __init__(self, library: Library, report: Report) -> None:
        self._library, self._report = library, report

    @cached_property
    def _files(self) -> FactionFiles | None:
        return find_faction_files(self._library.folders)

    @cached_property
    def availability(self) -> Availability:
        """The data itself. Asking for it is an error if the library has none."""
        if self._files is None:
            raise CardwrightError(NO_DATA, ADD_DATA)
        if not self._files.factions:
            cause = "The library has MegaMek's era files, but not its factions."
            remedy = "Put factions.xml among them, or a newer MegaMek's universe folder beside their folder."
            raise CardwrightError(cause, remedy)
        availability = Availability(self._files, self._library)
        for warning in availability.warnings:
            self._report.warn(warning)
        return availability

    def list_era_years(self) -> list[int]:
        """List the years of the era files, without reading any."""
        return list(self._files.eras) if self._files else []

    def find_faction(self, name: str, year: int) -> Faction:
        """Find a faction, and warn if it does not exist in that year, or if the data starts later."""
        faction, first_year = self.availability.factions.find(name, year), self.availability.era_years[0]
        if not faction.exists_in(year):
            lifetime = describe_spans(faction.lifetime)
            self._report.warn(f"{faction.name_in(year)} does not exist in {year}. Its years are: {lifetime}.")
        if year < first_year:
            self._report.warn(f"The faction data starts in {first_year}, so it has no designs for {year}.")
        return faction

    def list_factions(self, text: str = "", year: int | None = None) -> list[FactionLine]:
        """List the factions that have these words in a name or a code, and that exist in the year."""
        factions = self.availability.factions
        return [
            FactionLine(
                code=faction.code,
                name=faction.name_in(year),
                other_names=[name for name in faction.names if name != faction.name_in(year)],
                years=describe_spans(faction.lifetime),
                ratings=factions.choose_rating(faction).scale,
            )
            for faction in factions.search(text)
            if year is None or faction.exists_in(year)
        ]

    def weigh_designs(self, faction: str, year: int) -> dict[LibraryEntry, float]:
        """Give the weight of each design that a faction fields, at any rating."""
        weights: dict[LibraryEntry, float] = defaultdict(float)
        for entry, _, weight in self.availability.weigh_designs(self.find_faction(faction, year), year):
            weights[entry] += weight
        return dict(weights)

    def list_users(self, design: Design) -> list[tuple[str, str]]:
        """Give each span of years with the factions that field a design then."""
        from generator.games.battletech.factions.users import list_users

        keys = set(map(name_key, design.names))
        return list_users(
            self.availability, lambda *listed: self._make_key(*listed) in keys, design.year or 0
        )

    def check_designs(self, faction: str, year: int, designs: Iterable[Design]) -> list[str]:
        """Warn of each design that a faction does not field. It need not be in the library."""
        found = self.find_faction(faction, year)
        listed = self.availability.list_chassis(found, year)
        fielded = {self._make_key(chassis, each.model) for chassis, _, models in listed for each in models}
        missing = [design for design in designs if fielded.isdisjoint(map(name_key, design.names))]
        return [f"{found.name_in(year)} does not field the {design.name} in {year}." for design in missing]

    def _make_key(self, chassis: ChassisKey, model: str) -> str:
        """Give the key of the name that an era file's design goes by today."""
        entry = self.availability.find_entry(chassis, model)
        return name_key(entry.name if entry else chassis.name_design(model))
