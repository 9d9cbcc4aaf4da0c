"""Rosters of samples and of Gothic ships, their counters, and measuring what is drawn."""

from collections import Counter
from math import hypot

import yaml

from generator.games.registry import RULESETS
from generator.model.errors import raise_any
from generator.model.source import Source
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.job import Job
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.printing.counters import counter_sheets
from generator.pipeline.printing.renderer import CardRenderer
from generator.pipeline.report import Report
from generator.pipeline.rosters.sides import Side, tell_apart
from generator.render.marks import MM, Art
from generator.rules.counters import is_in_play
from tests.support.cards import LAYOUT
from tests.support.paths import DESIGNS


def sample(stem, **keys):
    return {"design": str(next(DESIGNS.rglob(f"{stem}.yaml"))), **keys}


def roster_text(*units, **keys):
    return yaml.safe_dump({"kind": "roster", **keys, "units": list(units)})


def side_of(*units, name="Blue"):
    source = Source("side.yaml", roster_text(*units, name=name).encode())
    job = Job.on_disk(Converter(), (), Report())
    side = Side.of(job.read(LazyFile(source.name, lambda: source)), job)
    raise_any(job.report.problems)
    return side


def pieces_of(rules, *units):
    profiles = list(filter(is_in_play, side_of(*units).profiles))
    return {each.key: each.pieces for each in RULESETS[rules].counters(profiles)}


def tally(pieces):
    """How many there are of each name and figure."""
    counts = Counter()
    for piece in pieces:
        counts[piece.name, piece.figure] += piece.copies
    return dict(counts)


def sheets_of(*sides):
    return counter_sheets(tell_apart(sides), CardRenderer(Report(), layout=LAYOUT))[0]


def pictures(sheets, name):
    return [m for sheet in sheets for m in sheet.marks if isinstance(m, Art) and f"{name}.svg" in m.key]


def outline(art, shape):
    """The points that a shape passes through, in millimetres on its sheet."""
    ends = [step[-1] for contour in shape.contours for step in contour if step]
    return [((art.x + x * art.scale) / MM, (art.y + y * art.scale) / MM) for x, y in ends]


def extent(art, shape):
    across, down = zip(*outline(art, shape), strict=True)
    return max(across) - min(across), max(down) - min(down)


def distance(point, line):
    """From a point to the nearest part of a line, in millimetres."""
    (x, y), (x1, y1, x2, y2) = point, (value / MM for value in line[:4])
    along = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2)
    along = min(max(along, 0), 1)
    return hypot(x - x1 - along * (x2 - x1), y - y1 - along * (y2 - y1))


TUBES = {"name": "Prow torpedoes", "range": "30cm", "strength": 6, "arc": "Front"}
NOVA = {"name": "Prow nova cannon", "range": "30-150cm", "strength": 1, "arc": "Front"}
HULL = {"type": "Cruiser", "hits": 8, "speed": 20, "turns": 45, "shields": 2, "armour": "5+", "turrets": 2}


def bays(strength, craft=None):
    return {"name": "Port launch bays", "strength": strength, **({"range": craft} if craft else {})}


def ship(*weapons, faction="imperial_navy", hull=HULL, **keys):
    design = {"kind": "bfg_ship", "name": "Test", "faction": faction, "points": 100, **hull}
    return {"design": design | {"armament": list(weapons)}, **keys}
