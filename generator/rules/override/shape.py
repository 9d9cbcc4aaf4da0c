"""What a design's silhouette is built from."""

from typing import NamedTuple

from generator.rules.override.card import OverrideCard


class Shape(NamedTuple):
    """A design's build."""

    body: str


def shape_of(card: OverrideCard) -> Shape:
    """Read a design's build."""
    return Shape(card.art)
