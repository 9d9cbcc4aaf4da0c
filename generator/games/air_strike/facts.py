"""What `cardwright library show` says of an air strike or an air defence."""

from collections.abc import Iterator

from generator.games.air_strike.design import AirUnit
from generator.model.design import Design
from generator.model.text import join_counts, join_figures


def list_facts(design: Design) -> Iterator[tuple[str, str]]:
    """Yield each label and its text."""
    assert isinstance(design, AirUnit)
    platform = design.platform
    yield "Figures", join_figures({"DEF": platform.defence, "AGI": platform.agility, "Hits": platform.hits})
    yield "Weapons", join_counts((each.weapon.name, each.number or 1) for each in platform.weapons)
