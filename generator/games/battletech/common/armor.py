"""The names of special armor and structure, as every ruleset's cards print them."""

from collections.abc import Mapping

from generator.games.battletech.common.constants import load_common_constants
from generator.games.battletech.model.designs import BattleTech, Mech
from generator.model.text import humanize, join_with_dots


def special_armor(design: BattleTech) -> str:
    """Name a design's special armor and structure in one line, or give "" if it has neither."""
    names = load_special_armor_names()
    patches: dict[str, list[str]] = {}
    for location, kind in design.armor_types.items():
        if kind in names:
            patches.setdefault(names[kind], []).append(humanize(location))
    parts = [names[design.armor_type]] if design.armor_type in names else []
    parts += [f"{name}: {', '.join(locations)}" for name, locations in patches.items()]
    if isinstance(design, Mech) and design.structure_type == "reinforced":
        parts.append("Reinforced Structure")
    return join_with_dots(parts)


def load_special_armor_names() -> Mapping[str, str]:
    """Give the name of each kind of armor that bears on play, by its keyword."""
    names: Mapping[str, str] = load_common_constants()["special_armor"]
    return names
