"""How the library finds MegaMek's designs: in an install, under old names, and by other programs' keys."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.megamek import identifiers, install
from generator.games.battletech.model.designs import BattleTech
from generator.model.design import Design
from generator.model.source import Source
from generator.pipeline.library.support import Identifier, LibrarySupport, Listing


class MegaMekLibrary(LibrarySupport):
    """BattleTech's part of the library."""

    name_change_files = (install.NAME_CHANGES,)

    def list_files(self, folder: Path, endings: tuple[str, ...]) -> Listing:
        """List the files that MegaMek would load. Any folder may hold its zip of official designs."""
        return install.list_files(folder, endings)

    def find_installs(self, folders: Iterable[Path]) -> list[Path]:
        """Find MegaMek, MegaMekLab and MekHQ."""
        near = (found for folder in folders for found in folder.glob("[Mm][Ee][GgKk]*"))
        return list(filter(install.is_install, near))

    def read_name_changes(self, source: Source) -> Iterator[tuple[str, str]]:
        """Read the lines of `old|new`."""
        for line in source.text().splitlines():
            old, _, new = line.partition("|")
            if new and not old.startswith("#"):
                yield old, new

    def list_other_names(self, design: Design) -> list[str]:
        """Name the model under each part of a chassis that holds the Clan name."""
        return [f"{chassis} {design.model}" for chassis in identifiers.list_chassis_names(design)]

    def list_identifiers(self, design: Design) -> list[str]:
        """List MekBay's keys and the Master Unit List's number."""
        return identifiers.list_identifiers(design)

    def read_identifier(self, name: str) -> Identifier | None:
        """Read `mekbay:KEY` or `mul:NUMBER`."""
        return identifiers.read_identifier(name)

    def value_design(self, design: Design) -> tuple[int | None, bool]:
        """Work out the Battle Value of a design that has more than a name."""
        from generator.games.battletech.battle_value import design_value

        if not isinstance(design, BattleTech):
            return None, False
        value = design_value(design)
        return value.bv, bool(value.unknown)

    def name_broken_design(self, design: Design, fields: Mapping[str, str]) -> Design:
        """Name a design that cannot be read as a 'Mech, which may have a Clan name too."""
        return BattleTech(
            kind=BattleTechKind.MECH,
            chassis=design.chassis,
            model=design.model,
            clan_name=fields.get("clanname", ""),
            place=design.place,
        )
