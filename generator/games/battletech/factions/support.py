"""BattleTech's answers to the core's questions about factions."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from generator.games.battletech.factions.availability import Availability
from generator.games.battletech.factions.faction import Faction, describe_spans
from generator.games.battletech.factions.files import FactionFiles, find_faction_files
from generator.model.design import Design
from generator.model.errors import CardwrightError
from generator.model.text import name_key
from generator.pipeline.files.sources import LazyFile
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

    @property
    def availability(self) -> Availability:
        """The data itself. Asking for it is an error if the library has none."""
        availability = _open_availability(self._library)
        for warning in availability.warnings:
            self._report.warn(warning)
        return availability

    def list_era_years(self) -> list[int]:
        """List the years of the era files, without reading any."""
        files = _find_files(self._library)
        return list(files.eras) if files else []

    def list_files(self) -> dict[str, LazyFile]:
        """List the data's files, by the path that each should have in a folder that is to hold a copy."""
        files = _find_files(self._library)
        return files.lay_out() if files else {}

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

        return list_users(self.availability, design)

    def check_designs(self, faction: str, year: int, designs: Iterable[Design]) -> list[str]:
        """Warn of each design that a faction does not field. It need not be in the library."""
        found = self.find_faction(faction, year)
        fielded = _list_fielded_keys(self.availability, found, year)
        missing = [design for design in designs if fielded.isdisjoint(map(name_key, design.names))]
        return [f"{found.name_in(year)} does not field the {design.name} in {year}." for design in missing]


# The web page asks the same at every request, so each of these keeps its last answers.
@lru_cache(maxsize=2)
def _find_files(library: Library) -> FactionFiles | None:
    return find_faction_files(library.folders)


@lru_cache(maxsize=2)
def _open_availability(library: Library) -> Availability:
    files = _find_files(library)
    if files is None:
        raise CardwrightError(NO_DATA, ADD_DATA)
    if not files.factions:
        cause = "The library has MegaMek's era files, but not its factions."
        remedy = "Put factions.xml among them, or a newer MegaMek's universe folder beside their folder."
        raise CardwrightError(cause, remedy)
    return Availability(files, library)


@lru_cache(maxsize=2)
def _list_fielded_keys(availability: Availability, faction: Faction, year: int) -> set[str]:
    listed = availability.list_chassis(faction, year)
    return {availability.make_key(chassis, each.model) for chassis, _, models in listed for each in models}
