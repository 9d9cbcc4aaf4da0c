"""One design in brief, in its own game's figures, for `cardwright library show`."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.registry import game_of
from generator.model.design import Design
from generator.model.text import format_number


class Brief(NamedTuple):
    """What is shown of a design."""

    name: str
    # Each is a label and its text.
    facts: list[tuple[str, str]]
    # Each option's group, name, points and effect.
    options: list[Sequence[str]]


def make_brief(design: Design) -> Brief:
    """Gather a design's facts, leaving out those that it lacks, and any options that it may take."""
    game = game_of(design.kind)
    facts = [
        ("Kind", design.kind.label),
        ("Catalogue", design.catalogue),
        ("Tonnage", format_number(design.tons) if design.tons else ""),
        ("Year", str(design.year or "")),
        *(game.list_facts(design) if game.list_facts else [("Points", str(design.points or ""))]),
        ("File", design.place.file),
    ]
    options = list(game.list_options(design)) if game.list_options else []
    name = f"{design.title} {design.model}".strip()
    return Brief(name, [(label, text) for label, text in facts if text], options)
