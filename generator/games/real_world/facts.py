"""What `cardwright library show` says of a real-world vehicle."""

from collections import Counter
from collections.abc import Iterator

from generator.games.real_world.design import Vehicle
from generator.model.design import Design
from generator.model.text import join_counts, join_figures, join_points


def list_facts(design: Design) -> Iterator[tuple[str, str]]:
    """Yield each label and its text."""
    assert isinstance(design, Vehicle)
    yield "Movement", join_figures({"Cruise": design.cruise, "Flank": design.flank})
    yield "Armor", join_points(design.armor)
    yield "Weapons", join_counts(Counter(weapon.name for weapon in design.weapons).items())
