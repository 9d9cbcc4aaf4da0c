"""Cut the Hangul syllables out of DroidSansFallback.ttf, which is in Debian's fonts-droid-fallback.

Usage: python -m tools.build_korean_font PATH/TO/DroidSansFallback.ttf
"""

import sys

from fontTools.subset import Options
from fontTools.ttLib import TTFont

from generator.model.resources import TEMPLATES
from generator.render.text.fonts import HANGUL, KOREAN
from tools.font_extracts import FAMILY_ID, OWN_NAME_IDS, keep_characters, rename


def main(original: str) -> None:
    """Write the font, under a name of its own and with its copyright and licence notices."""
    font = TTFont(original, recalcTimestamp=False)
    keep_characters(font, HANGUL, hinting=False, drop_tables=[*Options().drop_tables, "vhea", "vmtx"])
    changed = "Droid Sans Fallback, reduced to its Hangul syllables for cardwright."
    rename(font, KOREAN, changed, name_ids=(FAMILY_ID, *OWN_NAME_IDS))
    font.save(TEMPLATES / "fonts" / f"{KOREAN}.ttf")


if __name__ == "__main__":
    main(sys.argv[1])
