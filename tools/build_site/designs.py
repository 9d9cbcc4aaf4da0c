"""The designs and faction data that are built into the site. `generator/browser/built_in.py` reads them."""

import json
import marshal
import os
import re
import sys
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import Any

from generator.browser import built_in
from generator.browser.built_in import Credit
from generator.formats.readers import CATALOGUES, DESIGN_TEXTS
from generator.model.errors import CardwrightError, Place
from generator.model.resources import DESIGNS
from generator.pipeline.library.factions import list_faction_files
from generator.pipeline.library.index import FolderIndex, list_files
from generator.pipeline.library.indexing import index_files
from generator.pipeline.library.saved_index import PLAIN_FORMAT
from generator.pipeline.report import Report

SAMPLES_IN_BROWSER = "/packages/generator/designs"
MEGAMEK = Credit(
    "The BattleTech designs and faction data, here without their descriptions and pictures,",
    "The MegaMek Team",
    "https://megamek.org",
    "CC BY-NC-SA 4.0",
    "https://creativecommons.org/licenses/by-nc-sa/4.0/",
)
BSDATA = Credit(
    "The Battlefleet Gothic catalogues",
    "BSData",
    "https://github.com/BSData/battlefleetgothic",
    "and carry no licence. The game is Games Workshop's",
)
_PROSE = (
    rb"overview|capabilities|deployment|history|notes|use|fluffimage|icon|imagefile|imagepath|"
    rb"manufacturer|primaryfactory|systemmanufacturers?|systemmodels?|systemmode"
)
PROSE_PATTERNS = {
    # A key's line, and the lines that it runs on over.
    ".mtf": [rb"(?im)^[ \t]*(?:%b)[ \t]*:.*(?:\n(?![\w ]{1,30}:|#).*)*\n?" % _PROSE],
    # A block; and one that was never opened.
    ".blk": [rb"(?ims)^[ \t]*<(%b)>.*?</\1>\s*" % _PROSE, rb"(?i)(?<=>)[^<>]*</(?:%b)>" % _PROSE],
}


def build_in(libraries: list[Path], root: Path) -> None:
    """Write the samples, these libraries' designs and their faction data into `root`, with the index."""
    folder = root / built_in.FOLDER.name
    folder.mkdir(parents=True)
    (folder / built_in.TEXTS).touch()
    listing, names = [_pack(DESIGNS, SAMPLES_IN_BROWSER, folder / built_in.SAMPLE_TEXTS)], []
    for number, library in enumerate(libraries, 1):
        layers, index = _pack(library, f"{built_in.FOLDER}/{number}", folder / built_in.TEXTS)
        if not index and not list_faction_files([library.resolve()]):
            remedy = "Give a MegaMek install, or a folder or zip of designs or of faction data."
            raise CardwrightError("There are no designs here.", remedy, Place(str(library)))
        listing.append((layers, index))
        names += map(str.lower, index)
    factions = list_faction_files([library.resolve() for library in libraries])
    for path, file in factions.items():
        copy = folder / built_in.DATA.name / path
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.read().data)
    credits = [MEGAMEK] if factions or any(name.endswith(DESIGN_TEXTS) for name in names) else []
    credits += [BSDATA] if any(name.endswith(CATALOGUES) for name in names) else []
    (folder / built_in.LISTING).write_bytes(marshal.dumps(listing, PLAIN_FORMAT))
    (folder / built_in.CREDITS).write_text(json.dumps(credits))


def strip_prose(name: str, data: bytes) -> bytes:
    """Leave out a MegaMek file's descriptions and pictures. A catalogue's text is rules for the cards."""
    for pattern in PROSE_PATTERNS.get(Path(name).suffix.lower(), ()):
        # The lines stay, as a warning on a card may give a line's number.
        data = re.sub(pattern, lambda prose: b"\n" * prose[0].count(b"\n"), data)
    return data


def _pack(library: Path, in_browser: str, texts: Path) -> tuple[list[list[built_in.Span]], dict[str, Any]]:
    """Add a library's files to `texts`, under names that tell nothing of this machine, and index them."""
    if not library.exists():
        raise CardwrightError("There is no such folder or zip.", "Check the name.", Place(str(library)))
    rename, report = _make_renamer(library.resolve(), in_browser), Report(_warn)
    layers: list[list[built_in.Span]] = []
    with texts.open("ab") as packed:
        for files in list_files(library.resolve()).layers:
            layers.append([])
            for file in files:
                with report.catching():
                    text = strip_prose(file.name, file.read().data)
                    layers[-1].append((rename(file.name), packed.tell(), packed.write(text)))
    listing = built_in.list_packed(texts, layers)
    known = index_files([file for file in chain(*listing.layers) if file.name.lower().endswith(DESIGN_TEXTS)])
    indexed = FolderIndex(listing, known, in_full=True)
    for entry in indexed.broken:
        report.warn(entry.fault)
    return layers, {name: tuple(each) for name, each in indexed.index.items()}


def _make_renamer(library: Path, in_browser: str) -> Callable[[str], str]:
    def rename(name: str) -> str:
        # An install's user directory may lie elsewhere.
        is_within = name.startswith(f"{library}{os.sep}") or name.startswith(f"{library}/")
        within = name[len(str(library)) + 1 :] if is_within else "/".join(Path(name).parts[-2:])
        return f"{in_browser}/{within.replace(os.sep, '/')}"

    return rename


def _warn(_: str, text: str) -> None:
    print(f"warning: {text}", file=sys.stderr)
