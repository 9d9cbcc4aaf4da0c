"""How a job's cards are to be printed."""

from pathlib import Path
from typing import NamedTuple

from generator.model.errors import CardwrightError, suggest
from generator.model.messages import MessageCode
from generator.model.papers import CARD_SIZE, FULL_SIZE, USUAL_PAPER
from generator.render.theme import Size, Theme


class PrintSetup(NamedTuple):
    """The options of the same names, as the commands, the web page and the API all take them."""

    paper: str = USUAL_PAPER
    size: str = FULL_SIZE
    backs: bool = False
    bleed: bool = False
    mono: bool = False
    templates: Path | None = None

    def check(self, theme: Theme) -> None:
        """Refuse a paper or a size that the theme lacks, or options that do not go together."""
        find_paper(self.paper, theme)
        sizes = [FULL_SIZE, *(name for name in theme.sizes if name not in ("card", "sheet"))]
        if self.size not in sizes:
            raise CardwrightError(f'There is no size "{self.size}".', suggest(self.size, sizes))
        if self.bleed and self.paper != CARD_SIZE:
            raise CardwrightError(
                "Cards that share a page have no room for a bleed.", MessageCode.ADD_CARD_PAPER()
            )


USUAL_SETUP = PrintSetup()


def find_paper(name: str, theme: Theme) -> Size | None:
    """Give a paper's measurements, or None for pages of each card's own size."""
    if name != CARD_SIZE and name not in theme.papers:
        raise CardwrightError(f'There is no paper "{name}".', suggest(name, [*theme.papers, CARD_SIZE]))
    return theme.papers.get(name)
