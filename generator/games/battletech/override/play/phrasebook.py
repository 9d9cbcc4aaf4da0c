"""Makes the phrasebook of play.yaml under one table's readings, for cards and for the reference sheet."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from generator.games.battletech.common.heat_scale import find_highest_heat
from generator.games.battletech.override.tables import Readings, constants
from generator.model.text import format_range, within_sentence
from generator.rules.wording import Phrasebook, load_wording

DISTANCES = ("standing_up", "fighter_run", "probe_range")
# The readings that are modifiers for the attacker's own movement.
OWN_MOVES = ("stood_still", "ground_move", "jumped")


def load_play_data() -> Mapping[str, Any]:
    """Load the figures, tables and wording of play."""
    return load_wording("generator.games.battletech.override", "data/play.yaml")


@lru_cache(maxsize=8)
def get_phrasebook(readings: Readings) -> Phrasebook:
    """Give the phrasebook of these readings. A reading that has a clause is worded by it."""
    data = load_play_data()
    clauses = {name: words[getattr(readings, name)] for name, words in data["clauses"].items()}
    values = {name: value for name, value in _gather_values(readings).items() if name not in clauses}
    return Phrasebook({**data, "phrases": data["phrases"] | clauses}, **values)


def gather_figures(readings: Readings) -> dict[str, int]:
    """Gather the modifiers and the rolls of play."""
    own_moves = {name: getattr(readings, name) for name in OWN_MOVES}
    return {**load_play_data()["figures"], **constants()["penalties"], **own_moves}


def _gather_values(readings: Readings) -> dict[str, object]:
    """Gather all that any rule may quote."""
    fixed, figures = constants(), gather_figures(readings)
    behind = fixed["hit_locations"]["biped"]["torso"]
    return {
        **readings._asdict(),
        **figures,
        **{name: readings.distance(getattr(readings, name)) for name in DISTANCES},
        "one": readings.distance(1),
        "point_blank": readings.distance(readings.range_limits[0]),
        "slowing_hit": fixed["slowing_hit"],
        "fallen_move": fixed["fallen_move"],
        "crippled_structure": fixed["crippled"]["structure"],
        "morale": fixed["crippled"]["morale"],
        "fatal_hits": len(fixed["condition_monitor"]),
        "hottest": find_highest_heat(),
        "behind": format_range(behind[0], behind[-1]),
        "immobile_bonus": -figures["immobile"],
        "grounded_bonus": -figures["grounded"],
        "own_moves": _word_own_moves(figures),
    }


def _word_own_moves(figures: Mapping[str, int]) -> str:
    """Say in one sentence what the attacker's own movement does to the number needed."""
    parts = [
        f"{abs(figure)} {'more' if figure > 0 else 'less'} if {within_sentence(words)}"
        for name, words in load_play_data()["modifiers"].items()
        if name in OWN_MOVES and (figure := figures[name])
    ]
    return f"You need {', '.join(parts)}." if parts else ""
