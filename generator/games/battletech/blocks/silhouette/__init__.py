"""The `silhouette` block: a machine that is put together from parts, each sized by its pips.

It takes a `SilhouetteSpec` and a card's zones, and gives marks. Start at `fitting`, which tries layouts until
one fits. A module of `bodies` draws each attempt on a `Sketch`, from the drawings in `parts`.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.games.battletech.blocks.silhouette.fitting import fit_silhouette
from generator.games.battletech.blocks.silhouette.labels import (
    Lettering,
    Location,
    make_badge,
    make_location,
    measure_badge,
    move_marks,
)
from generator.games.battletech.model.silhouette_spec import SilhouetteSpec
from generator.model.resources import TEMPLATES
from generator.render.block_parts.zones import (
    LABEL_SIZE,
    LINE_HEIGHT,
    DiagramZone,
    make_overflow,
    read_zone,
    transcribe_zones,
)
from generator.render.flow import Block, BlockFactory, Fragment, Room, lay_out_whole
from generator.render.marks import MM, Box, Mark, Text
from generator.render.templates.expressions import Scope, as_text
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options
from generator.render.text import fonts
from generator.render.text.lettering import align_text, center_baseline
from generator.render.text.transcription import Sentence, TextTable
from generator.rules.zones import Zone

KEY_HEIGHT = 12.5
KEY_TYPE_SIZE, KEY_SYMBOL, KEY_GAP = 6.5, 5.5, 6.0
KEY_LETTERING = Lettering(7, KEY_TYPE_SIZE, 2.5, "")
KEY_TOP = KEY_HEIGHT - KEY_LETTERING.badge_height

LEAST_HEIGHT = 35 * MM


class SilhouetteKey(NamedTuple):
    """The words of the line under a silhouette: what its pips are, and a roll that no location shows."""

    round: str
    square: str
    roll: str
    roll_means: str


KEYS = ("build", "zones", "hints", "initials", "height", "caption", "art", "parts", *SilhouetteKey._fields)


class Silhouette(NamedTuple):
    """A machine with its labels and pips, above its caption and key."""

    spec: SilhouetteSpec
    zones: Sequence[DiagramZone]
    locations: tuple[Location, ...]
    # 0 takes all that is left of the card.
    height: float
    key: SilhouetteKey
    caption: str

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the whole picture, or nothing. Pips that do not fit inside it are the rest."""
        height = self.height or max(room.height, LEAST_HEIGHT)
        if height > room.height:
            return None
        captions = fonts.wrap(self.caption, True, LABEL_SIZE, room.width) if self.caption else []
        key = _make_key(self.key, room.width)
        art_height = height - LINE_HEIGHT * len(captions) - (KEY_HEIGHT if key else 0)
        drawing = fit_silhouette(self.spec, self.locations, room.width, art_height)

        def draw(marks: list[Mark], x: float, y: float) -> None:
            center = x + room.width / 2
            drawing.draw(marks, center, y)
            for index, line in enumerate(captions):
                baseline = y + art_height + LINE_HEIGHT * (index + 0.9)
                marks.append(align_text(center, baseline, line, LABEL_SIZE, True, "accent"))
            marks += move_marks(key, center, y + height - KEY_HEIGHT)

        placed = lay_out_whole(height, draw, room)
        if placed and drawing.crowded:
            crowded = [zone for zone in self.zones if zone.key in drawing.crowded]
            return placed._replace(rest=make_overflow(crowded, self.key.round, self.key.square))
        return placed

    def transcribe(self) -> Iterator[Sentence | TextTable]:
        """Give the pips of each location as a table."""
        if self.zones:
            yield transcribe_zones(self.zones, self.key.round, self.key.square)
            yield Sentence("", self.caption)


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `silhouette` block."""
    read_spec, read_zones = options.required_expression("build"), options.expression("zones", ())
    read_hints, read_initials = options.expression("hints", ()), options.expression("initials", ())
    word_height = options.wording("height", "0")
    key_wordings = [options.wording(name) for name in SilhouetteKey._fields]
    word_caption, make_own_picture = options.wording("caption"), _compile_own_picture(options, files)

    def make(scope: Scope) -> Block | None:
        if diagram := make_own_picture(scope):
            return diagram
        spec, given = read_spec(scope), list(read_zones(scope))
        zones = [read_zone(zone) for zone in given]
        if not isinstance(spec, SilhouetteSpec):
            raise options.child("build").error(
                "The value of `build` does not describe a silhouette.", "Write `build: unit.shape.build`."
            )
        options.spend_steps(sum(zone.armor + zone.structure for zone in zones))
        rolls = {zone.key: zone.rolls or () for zone in given if isinstance(zone, Zone)}
        locations = _make_locations(zones, rolls, dict(read_hints(scope)), dict(read_initials(scope)))
        height = options.parse_length(word_height(scope))
        key = SilhouetteKey(*[word(scope) for word in key_wordings])
        return Silhouette(spec, zones, locations, height, key, word_caption(scope))

    return make


def _make_locations(
    zones: list[DiagramZone],
    rolls: dict[str, tuple[int, ...]],
    hints: dict[str, str],
    initials: dict[str, str],
) -> tuple[Location, ...]:
    """Word each zone, with whatever rolls, hint and initials are given under its key."""
    locations = []
    for zone in zones:
        hint, short_name = as_text(hints.get(zone.key, "")), as_text(initials.get(zone.key, ""))
        locations.append(make_location(zone, rolls.get(zone.key, ()), hint, short_name))
    return tuple(locations)


def _compile_own_picture(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile the `diagram` that takes the silhouette's place if a user has edited the picture in `art`."""
    if not options.has("art") or files.folders == [TEMPLATES]:
        return lambda scope: None
    from generator.render.blocks import diagram

    with_zones = options._replace(data={"zones": "[]", **options.mapping()})
    name, make_diagram = options.wording("art"), diagram.build(with_zones, files)
    return lambda scope: make_diagram(scope) if _is_edited(files, name(scope)) else None


@lru_cache(maxsize=64)
def _is_edited(files: TemplateFiles, name: str) -> bool:
    """Tell whether the user's templates have a version of this picture that is not ours."""
    if not files.has(name):
        return False
    # By lines, since a copy may have gained another system's line endings.
    theirs, ours = files.find(name), TEMPLATES / name
    return not ours.is_file() or theirs.read_bytes().splitlines() != ours.read_bytes().splitlines()


@lru_cache(maxsize=64)
def _make_key(key: SilhouetteKey, room: float) -> tuple[Mark, ...]:
    """Make the key's marks, from the middle of its top. In a narrow room only the roll is explained."""
    marks, width = _lay_out_key(key)
    if width > room and key.roll:
        marks, width = _lay_out_key(key._replace(round="", square=""))
    return tuple(move_marks(marks, -width / 2, 0))


def _lay_out_key(key: SilhouetteKey) -> tuple[list[Mark], float]:
    """Lay the key out from the left, and give its marks and its width."""
    marks: list[Mark] = []
    left, baseline = 0.0, center_baseline(KEY_TOP, KEY_LETTERING.badge_height, KEY_TYPE_SIZE)
    symbol_top = KEY_TOP + (KEY_LETTERING.badge_height - KEY_SYMBOL) / 2
    for text, color, radius in ((key.round, "ink", KEY_SYMBOL / 2), (key.square, "structure", 0)):
        if text:
            marks.append(Box(left, symbol_top, KEY_SYMBOL, KEY_SYMBOL, None, color, radius))
            marks.append(Text(left + KEY_SYMBOL + 2, baseline, text, KEY_TYPE_SIZE, False, "muted"))
            left += KEY_SYMBOL + 2 + fonts.width(text) * KEY_TYPE_SIZE + KEY_GAP
    if key.roll:
        marks += make_badge(key.roll, left, KEY_TOP, KEY_LETTERING)
        left += measure_badge(key.roll, KEY_LETTERING) + 2
        marks.append(Text(left, baseline, key.roll_means, KEY_TYPE_SIZE, False, "muted"))
        left += fonts.width(key.roll_means) * KEY_TYPE_SIZE + KEY_GAP
    return marks, left - KEY_GAP
