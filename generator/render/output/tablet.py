"""Writes the tablet file: cards as SVG, the scripts that mark them, and their fonts, in one page of HTML."""

import gzip
import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from fontTools import subset
from fontTools.ttLib import TTFont
from jinja2 import Environment
from markupsafe import Markup

from generator.render.output.signature import sign
from generator.render.output.svg import CARD_STYLE, TAPPING, SvgPainter
from generator.render.templates.expressions import as_text
from generator.render.text import fonts

FOLDER = Path(__file__).parent / "static"
SCRIPTS = (FOLDER / "unpacking.js", TAPPING, FOLDER / "marks.js", FOLDER / "saving.js", FOLDER / "page.js")
# A larger body is compressed, to be fit for e-mail. A smaller one can be read even where no script runs.
PLAIN_CHARACTERS = 1_350_000


class TabletUnit(NamedTuple):
    """One unit in the tablet file's list."""

    label: str
    # The names of its side and its forces.
    group: str
    # Each side of each card, as SVG.
    cards: Sequence[str]
    # The numbers of all its tracks, and of those that are a figure without boxes.
    tracks: Sequence[int] = ()
    figures: Sequence[int] = ()


def build_tablet_html(
    title: str, units: Sequence[TabletUnit], game: Mapping[str, Any], painter: SvgPainter
) -> bytes:
    """Write the page. `painter` drew the cards, and `game` is the data that the scripts read."""
    data = json.dumps({**game, "units": [unit.tracks for unit in units]}, separators=(",", ":"))
    body = _render(
        "body.html",
        title=as_text(title),
        units=[unit._replace(label=as_text(unit.label), group=as_text(unit.group)) for unit in units],
        tracks=game["tracks"],
        sides=game["sides"],
        definitions=Markup(painter.definitions()),
        # With no "<" left in it, no text of a user's can end its element.
        game=Markup(data.replace("<", "\\u003c")),
    )
    is_large = len(body) > PLAIN_CHARACTERS
    script = "\n".join(path.read_text("utf-8") for path in SCRIPTS)
    styles = [_embed_font(font, characters) for font, characters in sorted(painter.characters.items())]
    styles += [path.read_text("utf-8") for path in (CARD_STYLE, FOLDER / "page.css")]
    page = _render(
        "page.html",
        title=as_text(title),
        body=Markup(body),
        packed=is_large and b64encode(gzip.compress(body.encode(), compresslevel=6)).decode(),
        style=Markup("\n".join(styles)),
        script=Markup(script),
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )
    return sign(page.encode())


def _render(name: str, **values: Any) -> str:
    environment = Environment(autoescape=True, trim_blocks=True)
    return environment.from_string((FOLDER / name).read_text("utf-8")).render(values)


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
