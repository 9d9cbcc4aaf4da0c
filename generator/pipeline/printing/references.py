"""One reference file for any set of rulesets."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.games.registry import RULESETS
from generator.model.house import NO_HOUSE_RULES, HouseRules
from generator.pipeline.files.cache import keep_newest, read_cached, write_cached
from generator.pipeline.files.output import Writer
from generator.pipeline.files.user_folders import cache_folder
from generator.pipeline.printing.card_key import build_key
from generator.pipeline.printing.options import USUAL_OPTIONS, USUAL_PAPER, PrintOptions
from generator.pipeline.report import Report
from generator.render.layout.cards import Layout
from generator.render.output.reference import (
    PangoMissingError,
    build_reference_html,
    build_reference_pdf,
    embed_fonts,
    hash_reference,
)
from generator.render.output.signature import sign
from generator.rules.profile import Profile
from generator.rules.ruleset import Ruleset

# What the page's template sees of one ruleset.
Sheet = dict[str, Any]
MOST_KEPT = 24
PRINT_THE_PAGE = (
    "On this machine the reference sheets are a web page, and not a PDF. "
    "Open it in your browser, and print it from there at 100%, without headers and footers."
)


@dataclass(frozen=True)
class References:
    """Reference sheets, under a job's templates, house rules and paper."""

    layout: Layout
    house: HouseRules = NO_HOUSE_RULES
    options: PrintOptions = USUAL_OPTIONS
    # A pack's units, whose rules are all that the sheets need hold. Without them, the sheets hold everything.
    profiles: Sequence[Profile] = ()

    def html(self, names: Iterable[str]) -> str:
        """Write the sheets of these rulesets as one page of HTML, or give "" if none has anything to say."""
        sheets = self._describe_sheets(names)
        return self._fill_page(sheets) if sheets else ""

    def write(self, names: Iterable[str], path: Path, writer: Writer, report: Report) -> None:
        """Write a PDF, unless `path` asks for HTML or this machine cannot make one."""
        if not (sheets := self._describe_sheets(names)):
            return
        html = self._fill_page(sheets)
        if path.suffix.lower() != ".html":
            try:
                writer.write(path, sign(self._make_pdf(html, sheets)))
                return
            except PangoMissingError:
                report.warn(PRINT_THE_PAGE)
        writer.write(path.with_suffix(".html"), sign(embed_fonts(html)))

    def _fill_page(self, sheets: list[Sheet]) -> str:
        theme = self.layout.theme
        size = theme.papers.get(self.options.paper) or theme.papers[USUAL_PAPER]
        paper = f"{size.width:.2f}pt {size.height:.2f}pt"
        scope = {"sheets": sheets, "paper": paper, "rulings": self.house.rulings}
        return build_reference_html(self.layout.files, scope, self.options.mono)

    def _make_pdf(self, html: str, sheets: list[Sheet]) -> bytes:
        """Make the page's PDF, or take it from the cache: it takes seconds, and its text seldom changes."""
        folder = cache_folder("references")
        kept = folder / f"{hash_reference(html)}.pdf"
        if pdf := read_cached(kept):
            return pdf
        cards = {each.svg: each.card for sheet in sheets if sheet["key"] for each in sheet["key"].cards}
        write_cached(kept, pdf := build_reference_pdf(html, cards, self.options.mono))
        keep_newest(folder, MOST_KEPT)
        return pdf

    def _describe_sheets(self, names: Iterable[str]) -> list[Sheet]:
        wanted = set(names)
        described = (self._describe_sheet(ruleset) for ruleset in RULESETS.values() if ruleset.name in wanted)
        return [sheet for sheet in described if sheet]

    def _describe_sheet(self, ruleset: Ruleset) -> Sheet | None:
        """Describe a ruleset's sheet, unless it has nothing to say."""
        parts = [part for profile in self.profiles for part in profile.all_parts()]
        in_use = [part for part in parts if part.rules == ruleset.name] if parts else None
        tables = ruleset.reference_tables(self.house, in_use) if ruleset.reference_tables else None
        if not tables:
            return None
        return {
            "name": ruleset.name,
            "title": ruleset.title,
            "house_rules": self.house.name_under(ruleset.name),
            "tables": tables,
            "key": build_key(ruleset.name, in_use, self.layout, self.options.mono),
        }
