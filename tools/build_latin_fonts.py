"""Cut the usual characters out of the two main fonts. The extracts load in a sixth of the time.

Usage: python -m tools.build_latin_fonts
"""

from fontTools.ttLib import TTFont

from generator.render.text.fonts import LATIN_EXTRACTS, get_font_path
from tools.font_extracts import keep_characters, rename

# The letters of Western Europe, punctuation, and the signs that cards use.
CHARACTERS = [*range(0x20, 0x100), *range(0x2010, 0x203B), *map(ord, "−≤≥≈∞√™⅓⅔")]


def main() -> None:
    """Write each extract, under a name of its own and with its copyright and licence notices."""
    for whole, extract in LATIN_EXTRACTS.items():
        font = TTFont(get_font_path(whole), recalcTimestamp=False, recalcBBoxes=False)
        keep_characters(font, CHARACTERS)
        rename(font, extract, "Roboto Condensed, reduced to its Latin characters for cardwright.")
        font.save(get_font_path(extract))


if __name__ == "__main__":
    main()
