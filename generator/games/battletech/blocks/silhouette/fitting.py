"""Finding the best way to draw a build with all its pips in a given room."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from importlib import import_module
from typing import NamedTuple

from generator.games.battletech.blocks.silhouette.labels import LARGE, SMALL
from generator.games.battletech.blocks.silhouette.locations import Location
from generator.games.battletech.blocks.silhouette.panels import move
from generator.games.battletech.blocks.silhouette.sketch import NoRoomError, Sketch, Trial
from generator.games.battletech.model.silhouette_spec import SilhouetteSpec
from generator.render.marks import MM, Mark

# The module that draws each body in full, and the one that draws it as tiles. Each has `draw`.
ARTISTS = {
    "biped": ("biped", "tiles"),
    "protomech": ("protomech", "tiles"),
    "quad": ("quad", "tiles"),
    "vehicle": ("vehicle", "vehicle"),
    "vtol": ("vtol", "vtol"),
    "aircraft": ("aircraft", "aircraft"),
    "spheroid": ("spheroid", "spheroid"),
    "suit": ("troops", "troops"),
    "trooper": ("troops", "troops"),
}
# Largest first. The last is the least that a pen can mark.
PIP_SIZES = tuple(size * MM for size in (3.1, 2.8, 2.52))
# These bodies start one size down, since the largest pips would leave them no outline.
SLENDER = ("vehicle", "aircraft")
TIGHT = 0.65
# A room that is smaller than this either way gets tiles and small type.
FULL_WIDTH, FULL_HEIGHT = 62 * MM, 80 * MM


class Drawing(NamedTuple):
    """Groups of marks, each with its origin; and the keys of the locations whose pips they lack."""

    groups: Sequence[tuple[float, float, Sequence[Mark]]]
    crowded: frozenset[str]

    def draw(self, marks: list[Mark], center: float, top: float) -> None:
        """Draw it from the middle of its top edge."""
        for x, y, group in self.groups:
            marks += move(group, center + x, top + y)


@lru_cache(maxsize=256)
def fit_silhouette(
    build: SilhouetteSpec, locations: tuple[Location, ...], width: float, height: float
) -> Drawing:
    """Draw as many locations' pips as fit, leaving out those with the most. Failing all, draw nothing."""
    by_size = sorted(locations, key=lambda location: -location.armor.number - location.structure.number)
    for count in range(len(locations) + 1):
        crowded = frozenset(location.key for location in by_size[:count])
        shown = [each.without_pips() if each.key in crowded else each for each in locations]
        for trial in _list_trials(build, width, height):
            sketch = Sketch(build, shown, width, height, trial)
            if _try_to_draw(sketch):
                unplaced = sketch.locations.keys() - sketch.used
                return Drawing([(0, 0, sketch.art), *sketch.writing], crowded | unplaced)
    return Drawing((), frozenset(location.key for location in locations))


def _list_trials(build: SilhouetteSpec, width: float, height: float) -> Iterator[Trial]:
    sizes = PIP_SIZES[build.body in SLENDER :]
    if width >= FULL_WIDTH and height >= FULL_HEIGHT:
        yield from (Trial(LARGE, size) for size in sizes)
        yield Trial(LARGE, sizes[-1], trim=TIGHT)
        yield from (Trial(LARGE, size, tiled=True) for size in sizes[1:])
    yield from (Trial(SMALL, size, tiled=True) for size in sizes[1:])
    yield Trial(SMALL, sizes[-1], tiled=True, trim=TIGHT)


def _try_to_draw(sketch: Sketch) -> bool:
    artist = ARTISTS[sketch.build.body][sketch.trial.tiled]
    draw: Callable[[Sketch], None] = import_module(f"{__package__}.{artist}").draw
    try:
        draw(sketch)
    except NoRoomError:
        return False
    return True
