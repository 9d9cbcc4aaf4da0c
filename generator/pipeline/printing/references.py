"""One reference file for any set of rulesets."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from generator.games.registry import RULESETS
from generator.model.house import NO_HOUSE_RULES, HouseRules
from generator.pipeline.files.cache import read_cached, write_cached
from generator.pipeline.files.output import Writer
from generator.pipeline.files.user_folders import cache_folder
from generator.pipeline.printing.options import USUAL_OPTIONS, USUAL_PAPER, PrintOptions
from generator.pipeline.report import Report
from generator.render.output.reference import (
    PangoMissingError,
    build_reference_html,
    build_reference_pdf,
    embed_fonts,
    hash_reference,
)
from generator.render.output.signature import sign
from generator.render.templates.files import TemplateFiles
from generator.render.templates.theme import read_theme

MOST_KEPT = 24


@dataclass(frozen=True)
class References:
    """Reference sheets, under a job's templates, house rules and paper."""

    files: TemplateFiles
    house: HouseRules = NO_HOUSE_RULES
    options: PrintOptions = USUAL_OPTIONS

    def html(self, names: Iterable[str]) -> str:
        """Write the sheets of these rulesets as one page of HTML."""
        wanted = set(names)
        sheets = [
            {
                "name": ruleset.name,
                "title": ruleset.title,
                "house_rules": self.house.name_under(ruleset.name),
                "tables": ruleset.reference_tables(self.house),
            }
            for ruleset in RULESETS.values()
            if ruleset.name in wanted and ruleset.reference_tables
        ]
        theme = read_theme(self.files)
        size = theme.papers.get(self.options.paper) or theme.papers[USUAL_PAPER]
        paper = f"{size.width:.2f}pt {size.height:.2f}pt"
        return build_reference_html(self.files, {"sheets": sheets, "paper": paper}, self.options.mono)

    def write(self, names: Iterable[str], path: Path, writer: Writer, report: Report) -> None:
        """Write a PDF, unless `path` asks for HTML or this machine cannot make one."""
        html = self.html(names)
        if path.suffix.lower() != ".html":
            try:
                writer.write(path, sign(_pdf(html)))
                return
            except PangoMissingError as missing:
                report.warn(f"{missing} This one is written as HTML, which a browser can print.")
        writer.write(path.with_suffix(".html"), sign(embed_fonts(html)))


def _pdf(html: str) -> bytes:
    """Make a sheet's PDF, or take it from the cache: it takes seconds, and its text seldom changes."""
    folder = cache_folder("references")
    kept = folder / f"{hash_reference(html)}.pdf"
    if pdf := read_cached(kept):
        return pdf
    write_cached(kept, pdf := build_reference_pdf(html))
    with suppress(OSError):
        for old in sorted(folder.glob("*.pdf"), key=lambda path: path.stat().st_mtime)[:-MOST_KEPT]:
            old.unlink()
    return pdf
