"""Cut the Hangul syllables out of DroidSansFallback.ttf, which is in Debian's fonts-droid-fallback.

Usage: python tools/build_korean_font.py PATH/TO/DroidSansFallback.ttf
"""

import sys

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from generator.model.resources import TEMPLATES
from generator.render.text.fonts import HANGUL, KOREAN

# Rows of a font's name table: its family, unique, full and PostScript names; and its description.
NAME_IDS, DESCRIPTION_ID = (1, 3, 4, 6), 10


def main(original: str) -> None:
    """Write the font, under a name of its own and with its copyright and licence notices."""
    font = TTFont(original, recalcTimestamp=False)
    options = Options(hinting=False, layout_features=[], name_IDs=["*"], notdef_outline=True)
    options.drop_tables += ["vhea", "vmtx"]
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=HANGUL)
    subsetter.subset(font)
    for record in font["name"].names:
        if record.nameID in NAME_IDS:
            record.string = KOREAN
    changed = "Droid Sans Fallback, reduced to its Hangul syllables for cardwright."
    font["name"].setName(changed, DESCRIPTION_ID, platformID=3, platEncID=1, langID=0x409)
    font.save(TEMPLATES / "fonts" / f"{KOREAN}.ttf")


if __name__ == "__main__":
    main(sys.argv[1])
