"""The play screen's markup, and its cards. The tablet file and the web page both hold this one screen.

Its style and its scripts are in `static/`. Start at `screen.js`.
"""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from jinja2 import Environment
from markupsafe import Markup

from generator.render.marks import Card
from generator.render.output.svg import SvgPainter, TrackOf
from generator.render.templates.expressions import as_text

FOLDER = Path(__file__).parent / "static"
STYLES = ("cards.css", "screen.css")
# Each comes after those that it imports.
SCRIPTS = (
    *("dom.js", "marks.js", "hits.js", "controls.js", "weapons.js"),
    *("units.js", "board.js", "pads.js", "paper.js", "screen.js"),
)


def render_screen(title: str, game: Mapping[str, Any], actions: Markup) -> Markup:
    """Give the screen's markup. `game` is what its script reads, and `actions` go below the list of units."""
    labels = [as_text(unit["label"]) for unit in game["units"]]
    # With no "<" left in it, no text of a user's can end its element.
    data = json.dumps(game, separators=(",", ":")).replace("<", "\\u003c")
    return render_file("screen.html", title=as_text(title), labels=labels, game=Markup(data), actions=actions)


def draw_faces(cards: Iterable[Card], painter: SvgPainter, label: str, track_of: TrackOf = str) -> str:
    """Draw the front of each card, and any back that it has."""
    drawn = []
    for card in cards:
        for side, face in (("front", card), ("back", card.back)):
            if face:
                classes = f"face {side}" + " sheet" * card.sheet
                drawn.append(f'<div class="{classes}">{painter.draw(face, label, track_of)}</div>')
    return "".join(drawn)


def render_file(name: str, **values: Any) -> Markup:
    """Fill in one of the templates in `static/`."""
    environment = Environment(autoescape=True, trim_blocks=True)
    return Markup(environment.from_string((FOLDER / name).read_text("utf-8")).render(values))
