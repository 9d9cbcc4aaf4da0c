"""Words the rules of play under one table's readings, for cards and for the reference sheet."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from generator.games.battletech.common.heat_scale import find_highest_heat
from generator.games.battletech.override.tables import Readings, constants
from generator.model.resources import data_file
from generator.model.text import format_range, within_sentence
from generator.rules.wording import Rule

DISTANCES = ("standing_up", "fighter_run", "probe_range")
# The readings that are modifiers for the attacker's own movement.
OWN_MOVES = ("stood_still", "ground_move", "jumped")
_NAME_IN_BRACES = re.compile(r"\{(\w+)\}")


@cache
def load_play_data() -> dict[str, Any]:
    """Load the figures, tables and wording of play."""
    return dict(data_file("generator.games.battletech.override", "data/play.yaml"))


class Phrasebook:
    """Words the rules of `data/play.yaml`."""

    def __init__(self, readings: Readings) -> None:
        fixed, data = constants(), load_play_data()
        self.readings = readings
        self.figures: Mapping[str, int] = {
            **data["figures"],
            **fixed["penalties"],
            **{name: getattr(readings, name) for name in OWN_MOVES},
        }
        behind = fixed["hit_locations"]["biped"]["torso"]
        self._values = {
            **readings._asdict(),
            **self.figures,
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
            "immobile_bonus": -self.figures["immobile"],
            "grounded_bonus": -self.figures["grounded"],
            "own_moves": self._word_own_moves(),
        }
        clauses = {name: words[getattr(readings, name)] for name, words in data["clauses"].items()}
        self._passages: dict[str, str] = data["phrases"] | clauses
        self._with_passages = lru_cache(maxsize=512)(self._put_in_passages)

    def word_rule(self, key: str, **values: object) -> Rule:
        """Word a rule, with the values that are the unit's own."""
        lead, text = load_play_data()["rules"][key]
        return Rule(
            self.fill(lead, **values), self.fill(text, **values).strip(), urgent=key.endswith("_destroyed")
        )

    def fill(self, text: str, **values: object) -> str:
        """Put figures, readings and these values in their places in a text."""
        if "{" not in text:
            return text
        return self._with_passages(text).format_map(self._values | values)

    def _put_in_passages(self, text: str) -> str:
        """Replace the name of each phrase with its words, and that of a reading with its setting's clause."""

        def expand(found: re.Match[str]) -> str:
            passage = self._passages.get(found[1])
            return found[0] if passage is None else self._put_in_passages(passage)

        return _NAME_IN_BRACES.sub(expand, text)

    def _word_own_moves(self) -> str:
        """Say in one sentence what the attacker's own movement does to the number needed."""
        parts = [
            f"{abs(figure)} {'more' if figure > 0 else 'less'} if {within_sentence(words)}"
            for name, words in load_play_data()["modifiers"].items()
            if name in OWN_MOVES and (figure := self.figures[name])
        ]
        return f"You need {', '.join(parts)}." if parts else ""


@lru_cache(maxsize=8)
def get_phrasebook(readings: Readings) -> Phrasebook:
    """Give the phrasebook of these readings, which is made only once."""
    return Phrasebook(readings)
