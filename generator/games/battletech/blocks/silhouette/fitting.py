"""Finds the best layout in which a silhouette and all its pips fit a given room."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from importlib import import_module
from typing import NamedTuple

from generator.games.battletech.blocks.silhouette.labels import (
    LARGE_LETTERING,
    SMALL_LETTERING,
    Location,
    move_marks,
)
from generator.games.battletech.blocks.silhouette.sketch import LayoutAttempt, NoRoomError, Sketch
from generator.games.battletech.model.silhouette_spec import SilhouetteSpec
from generator.render.marks import MM, Mark

# The function that draws each body, as `module:name` in `bodies`. A card imports only its own.
BODY_DRAWERS = {
    "biped": "walkers:draw_biped",
    "protomech": "walkers:draw_protomech",
    "quad": "walkers:draw_quad",
    "vehicle": "vehicle:draw_vehicle",
    "vtol": "vtol:draw_vtol",
    "aircraft": "aircraft:draw_aircraft",
    "spheroid": "spheroid:draw_spheroid",
    "suit": "troops:draw_trooper",
    "trooper": "troops:draw_trooper",
}
# As tiles, these bodies share one function. The others draw their own tiles.
WALKERS, TILED_WALKER_DRAWER = ("biped", "protomech", "quad"), "tiles:draw_tiled_walker"
# Largest first. The last is the least that a pen can mark.
PIP_SIZES = tuple(size * MM for size in (3.1, 2.8, 2.52))
# These bodies start one size down, since the largest pips would leave them no outline.
SLENDER = ("vehicle", "aircraft")
TIGHT = 0.65
# A room that is smaller than this either way gets tiles and small type.
FULL_WIDTH, FULL_HEIGHT = 62 * MM, 80 * MM


class Drawing(NamedTuple):
    """A finished silhouette: groups of marks with their origins, and the locations left without pips."""

    groups: Sequence[tuple[float, float, Sequence[Mark]]]
    crowded: frozenset[str]

    def draw(self, marks: list[Mark], center: float, top: float) -> None:
        """Add the silhouette's marks, with the middle of its top edge at a point."""
        for x, y, group in self.groups:
            marks += move_marks(group, center + x, top + y)


@lru_cache(maxsize=256)
def fit_silhouette(
    spec: SilhouetteSpec, locations: tuple[Location, ...], width: float, height: float
) -> Drawing:
    """Draw as many locations' pips as fit, leaving out those with the most. Failing all, draw nothing."""
    by_size = sorted(locations, key=lambda location: -location.armor.number - location.structure.number)
    for count in range(len(locations) + 1):
        crowded = frozenset(location.key for location in by_size[:count])
        shown = [each.without_pips() if each.key in crowded else each for each in locations]
        for attempt in _list_attempts(spec, width, height):
            sketch = Sketch(spec, shown, width, height, attempt)
            if _try_to_draw(sketch):
                unplaced = sketch.locations.keys() - sketch.used
                return Drawing([(0, 0, sketch.art), *sketch.writing], crowded | unplaced)
    return Drawing((), frozenset(location.key for location in locations))


def _list_attempts(spec: SilhouetteSpec, width: float, height: float) -> Iterator[LayoutAttempt]:
    """List the layouts to try, from the largest pips and type to the smallest."""
    sizes = PIP_SIZES[1:] if spec.body in SLENDER else PIP_SIZES
    if width >= FULL_WIDTH and height >= FULL_HEIGHT:
        yield from (LayoutAttempt(LARGE_LETTERING, size) for size in sizes)
        yield LayoutAttempt(LARGE_LETTERING, sizes[-1], trim=TIGHT)
        yield from (LayoutAttempt(LARGE_LETTERING, size, tiled=True) for size in sizes[1:])
    yield from (LayoutAttempt(SMALL_LETTERING, size, tiled=True) for size in sizes[1:])
    yield LayoutAttempt(SMALL_LETTERING, sizes[-1], tiled=True, trim=TIGHT)


def _try_to_draw(sketch: Sketch) -> bool:
    """Draw the sketch's body, and tell whether all its labels and pips fit."""
    body = sketch.spec.body
    drawer = TILED_WALKER_DRAWER if sketch.attempt.tiled and body in WALKERS else BODY_DRAWERS[body]
    module, _, name = drawer.partition(":")
    draw: Callable[[Sketch], None] = getattr(import_module(f"{__package__}.bodies.{module}"), name)
    try:
        draw(sketch)
    except NoRoomError:
        return False
    return True
