"""Each ruleset's whole reference as a PDF. A browser cannot run WeasyPrint, but finds them cached."""

import sys
from itertools import product
from pathlib import Path

from generator.games.registry import REFERENCES
from generator.model.errors import Place
from generator.pipeline.files.output import MemoryWriter, Writer
from generator.pipeline.files.user_folders import cache_folder
from generator.pipeline.printing.options import PrintOptions
from generator.pipeline.printing.references import References
from generator.pipeline.report import Report
from generator.pipeline.workers import map_in_workers
from generator.render.layout.cards import Layout
from generator.render.output.reference import PangoMissingError, hash_reference, import_weasyprint

CACHE = "references"
# Where `cache_folder` is, with the home that the worker gives Python.
FOLDER = f"cardwright/{CACHE}"


def print_all(root: Path) -> None:
    """Print every sheet on each paper, in colour and in black ink."""
    try:
        import_weasyprint()
    except PangoMissingError:
        print("warning: Without Pango, the site's reference sheets are HTML, and not PDF.", file=sys.stderr)
        return
    choices = list(product(REFERENCES, Layout().theme.papers, (False, True)))
    for printed in map_in_workers(_print, choices, Report(), 1, lambda _: Place()):
        for name, cached in printed:
            Writer().write(root / FOLDER / name, cached)


def _print(choice: tuple[str, str, bool]) -> list[tuple[str, bytes]]:
    """Print a sheet, and give the name and the bytes of the file that this leaves in the cache."""
    ruleset, paper, mono = choice
    references = References(Layout(), options=PrintOptions.of({"paper": paper, "mono": mono}))
    references.write([ruleset], Path("reference.pdf"), MemoryWriter(), Report())
    cached = cache_folder(CACHE) / f"{hash_reference(references.html([ruleset]))}.pdf"
    return [(cached.name, cached.read_bytes())]
