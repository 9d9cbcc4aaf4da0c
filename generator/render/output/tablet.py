"""Writes the tablet file: the play screen, the cards as SVG, and their fonts, in one page of HTML."""

import gzip
import json
import re
import string
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from io import BytesIO
from typing import Any

from fontTools import subset
from fontTools.ttLib import TTFont
from markupsafe import Markup

from generator.render.output.screen import FOLDER, SCRIPTS, STYLES, render_file, render_screen
from generator.render.output.signature import sign
from generator.render.output.svg import SvgPainter
from generator.render.templates.expressions import as_text
from generator.render.text import fonts

# A larger body is compressed, to be fit for e-mail. A smaller one can be read even where no script runs.
PLAIN_CHARACTERS = 1_300_000
NO_SCRIPT = (
    "To mark these cards, open this file in a web browser on an Android device or a computer. "
    "An iPhone or an iPad only previews a local file, and cannot mark it. "
    "There, use Play on a cardwright site: ask your game master for its link."
)
_IMPORT = re.compile(r"^import .*;\n", re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:function|const|class) (\w+))", re.MULTILINE)


def build_tablet_html(
    title: str, game: Mapping[str, Any], cards: Mapping[str, str], painter: SvgPainter
) -> bytes:
    """Write the page. The scripts read `game`. `painter` drew the `cards`, which go by their units' ids."""
    screen = render_screen(title, game, render_file("saving.html", sides=game["sides"]))
    definitions = Markup(painter.definitions())
    body = render_file("body.html", screen=screen, cards=cards, definitions=definitions, no_script=NO_SCRIPT)
    script = _join_modules([*SCRIPTS, "saving.js", "file.js"])
    styles = [(FOLDER / name).read_text("utf-8") for name in STYLES]
    on_screen = {
        *string.printable,
        *title,
        *script,
        *"".join(styles),
        *json.dumps(game["units"], ensure_ascii=False),
    }
    used = {**painter.characters}
    used |= {font: used.get(font, set()) | on_screen for font in (fonts.REGULAR, fonts.BOLD)}
    is_large = len(body) > PLAIN_CHARACTERS
    page = render_file(
        "page.html",
        title=as_text(title),
        body=body,
        packed=is_large and b64encode(gzip.compress(body.encode(), compresslevel=6)).decode(),
        no_script=NO_SCRIPT,
        style=Markup("\n".join([*(_embed_font(font, used[font]) for font in sorted(used)), *styles])),
        script=Markup(script),
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )
    return sign(page.encode())


def _join_modules(names: list[str]) -> str:
    """Make one script of modules that import only from those before them. Each keeps a scope of its own."""
    joined = []
    for name in names:
        text = _IMPORT.sub("", (FOLDER / name).read_text("utf-8"))
        exports = ", ".join(found[2] for found in _EXPORT.finditer(text))
        body = _EXPORT.sub(r"\1", text)
        joined.append(f"const {{ {exports} }} = await (async () => {{\n{body}return {{ {exports} }};\n}})();")
    return "\n".join(joined)


def _embed_font(font: str, characters: set[str]) -> str:
    """Embed as much of a font as the cards use, under the name that `cards.css` has for it."""
    options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"])
    options.drop_tables.append("FFTM")
    cut = TTFont(BytesIO(fonts.get_font_path(font).read_bytes()), recalcTimestamp=False, lazy=True)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(characters))
    subsetter.subset(cut)
    cut.flavor, out = "woff", BytesIO()
    cut.save(out)
    family = "Cards" if font in (fonts.REGULAR, fonts.BOLD) else font
    weight = "bold" if font == fonts.BOLD else "normal"
    address = f"data:font/woff;base64,{b64encode(out.getvalue()).decode()}"
    return f"@font-face {{ font-family: {family}; font-weight: {weight}; src: url({address}); }}"
