"""How the library finds MegaMek's designs: in an install, under old names, and by other programs' keys.

A MekBay link asks for `mekbay:BMAtlas_AS7D` by its key, or for `mul:140` by its number.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from generator.games.battletech.game import MEKBAY_PREFIX, MUL_PREFIX
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.megamek import install
from generator.games.battletech.model.designs import BattleTech
from generator.model.design import Design
from generator.model.document import to_keyword
from generator.model.source import Source
from generator.pipeline.library.support import Identifier, LibrarySupport, Listing

# A MekBay key starts with the unit's Alpha Strike type.
KINDS_BY_TYPE = {
    **dict.fromkeys(("bm", "im"), (BattleTechKind.MECH,)),
    **dict.fromkeys(("ds", "da"), (BattleTechKind.DROPSHIP,)),
    "pm": (BattleTechKind.PROTOMECH,),
    "cv": (BattleTechKind.VEHICLE, BattleTechKind.VTOL),
    "sv": (BattleTechKind.VEHICLE, BattleTechKind.VTOL, BattleTechKind.CONVENTIONAL_FIGHTER),
    "ba": (BattleTechKind.BATTLE_ARMOR,),
    "ci": (BattleTechKind.INFANTRY,),
    "af": (BattleTechKind.FIGHTER,),
    "cf": (BattleTechKind.CONVENTIONAL_FIGHTER,),
    "sc": (BattleTechKind.SMALL_CRAFT,),
    "js": (BattleTechKind.JUMPSHIP,),
    "ws": (BattleTechKind.WARSHIP,),
    "ss": (BattleTechKind.STATION,),
}
TYPE_LENGTH = 2
# Starts the key of a 'Mech whose chassis holds its Clan name, as MekBay has it without that name.
MEKBAY_BY_CHASSIS = "mekbay-chassis:"
MAY_BE_NEWER = "It may be newer than your MegaMek."
_NOT_IN_MEKBAY_KEY = re.compile(r"[^A-Za-z0-9_]")
PROGRAM_FOLDERS = "[Mm][Ee][GgKk]*"


class MegaMekLibrary(LibrarySupport):
    """BattleTech's part of the library."""

    name_change_files = (install.NAME_CHANGES,)

    def list_files(self, folder: Path, endings: tuple[str, ...]) -> Listing:
        """List the files that MegaMek would load. Any folder may hold its zip of official designs."""
        return install.list_files(folder, endings)

    def is_install(self, folder: Path) -> bool:
        """Tell whether a folder holds MegaMek, MegaMekLab or MekHQ."""
        return install.is_install(folder)

    def find_installs(self, folders: Iterable[Path]) -> list[Path]:
        """Find MegaMek, MegaMekLab and MekHQ."""
        near = [found for folder in folders for found in folder.glob(PROGRAM_FOLDERS)]
        # Unpacking often makes a folder within a folder.
        wrappers = [folder for folder in near if not install.is_install(folder)]
        within = [found for folder in wrappers for found in folder.glob(PROGRAM_FOLDERS)]
        return list(filter(install.is_install, [*near, *within]))

    def read_name_changes(self, source: Source) -> Iterator[tuple[str, str]]:
        """Read the lines of `old|new`."""
        for line in source.text().splitlines():
            old, _, new = line.partition("|")
            if new and not old.startswith("#"):
                yield old, new

    def list_other_names(self, design: Design) -> list[str]:
        """Name the model under each part of a chassis that holds the Clan name."""
        return [f"{chassis} {design.model}" for chassis in list_chassis_names(design)]

    def list_identifiers(self, design: Design) -> list[str]:
        """List MekBay's keys for a design, without the type in front, and its Master Unit List number."""
        names = zip((MEKBAY_PREFIX, MEKBAY_BY_CHASSIS), list_chassis_names(design), strict=False)
        identifiers = [prefix + make_mekbay_key(f"{chassis}_{design.model}") for prefix, chassis in names]
        if isinstance(design, BattleTech) and design.mul_id:
            identifiers.append(f"{MUL_PREFIX}{design.mul_id}")
        return identifiers

    def read_identifier(self, name: str) -> Identifier | None:
        """Read a reference that gives MekBay's key or a Master Unit List number in place of a name."""
        value = name.partition(":")[2].strip()
        if name.lower().startswith(MUL_PREFIX):
            described = f"the Master Unit List number {value}"
            return Identifier(described, (MUL_PREFIX + value.lstrip("0"),), MAY_BE_NEWER, is_inherited=True)
        if not name.lower().startswith(MEKBAY_PREFIX):
            return None
        key, kinds = make_mekbay_key(value[TYPE_LENGTH:]), KINDS_BY_TYPE.get(value[:TYPE_LENGTH].lower(), ())
        return Identifier(
            f'the MekBay key "{value}"', (MEKBAY_PREFIX + key, MEKBAY_BY_CHASSIS + key), MAY_BE_NEWER, kinds
        )

    def value_design(self, design: Design) -> tuple[int | None, bool]:
        """Work out the Battle Value of a design that has more than a name."""
        from generator.games.battletech.battle_value.design import compute_design_value

        if not isinstance(design, BattleTech):
            return None, False
        value = compute_design_value(design)
        return value.bv, bool(value.unknown)

    def list_search_facts(self, design: Design) -> dict[str, object]:
        """Give the tech base, role and rules level; and any fixed Piloting, to value it with a crew."""
        from generator.games.battletech.battle_value.skills import find_fixed_piloting

        if not isinstance(design, BattleTech):
            return {}
        base = "clan" if design.clan else "is"
        return {
            "tech": "mixed" if design.mixed_tech else base,
            "role": to_keyword(design.role),
            "level": design.rules_level,
            "piloting": find_fixed_piloting(design),
        }

    def name_broken_design(self, design: Design, fields: Mapping[str, str]) -> Design:
        """Name a design that cannot be read as a 'Mech, which may have a Clan name too."""
        return BattleTech(
            kind=BattleTechKind.MECH,
            chassis=design.chassis,
            model=design.model,
            clan_name=fields.get("clanname", ""),
            place=design.place,
        )


def list_chassis_names(design: Design) -> list[str]:
    """List the chassis, then its two parts if it holds the Clan name, as in older files."""
    chassis, _, clan_name = design.chassis.removesuffix(")").partition(" (")
    if design.kind == BattleTechKind.MECH and clan_name:
        return [design.chassis, chassis, clan_name]
    return [design.chassis]


def make_mekbay_key(text: str) -> str:
    """Reduce `chassis_model` as MekBay does for its links, and to lower case."""
    parts = _NOT_IN_MEKBAY_KEY.sub("", text).lower().split("_")
    return "_".join(filter(None, parts))
