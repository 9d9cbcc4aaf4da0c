"""Words the rules of play under one table's readings, for cards and for the reference sheet."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from generator.games.battletech.override.tables import Readings, constants
from generator.model.resources import data_file
from generator.rules.wording import Rule

DISTANCES = ("standing_up", "fighter_run", "probe_range")


@cache
def load_play_data() -> dict[str, Any]:
    """Load the figures, tables and wording of play."""
    return dict(data_file("generator.games.battletech.override", "data/play.yaml"))


class Phrasebook:
    """Words the rules of `data/play.yaml`."""

    def __init__(self, readings: Readings) -> None:
        fixed = constants()
        self.readings = readings
        self.figures: Mapping[str, int] = load_play_data()["figures"]
        self._values = {
            **self.figures,
            **readings._asdict(),
            **{name: readings.distance(getattr(readings, name)) for name in DISTANCES},
            "one": readings.distance(1),
            "point_blank": readings.distance(readings.range_limits[0]),
            "slowing_hit": fixed["slowing_hit"],
            "fallen_move": fixed["fallen_move"],
            "crippled_structure": fixed["crippled"]["structure"],
            "morale": fixed["crippled"]["morale"],
        }
        self._clauses = {
            name: words[getattr(readings, name)] for name, words in load_play_data()["clauses"].items()
        }
        self._with_clauses = lru_cache(maxsize=512)(self._put_in_clauses)

    def word_rule(self, key: str, **values: object) -> Rule:
        """Word a rule, with the values that are the unit's own."""
        lead, text = load_play_data()["rules"][key]
        return Rule(self.fill(lead, **values), self.fill(text, **values), urgent=key.endswith("_destroyed"))

    def fill(self, text: str, **values: object) -> str:
        """Put figures, readings and these values in their places in a text."""
        if "{" not in text:
            return text
        return self._with_clauses(text).format_map(self._values | values)

    def _put_in_clauses(self, text: str) -> str:
        """Replace the name of each reading in a text with the clause that its setting selects."""
        for name, words in self._clauses.items():
            text = text.replace(f"{{{name}}}", words)
        return text


@lru_cache(maxsize=8)
def get_phrasebook(readings: Readings) -> Phrasebook:
    """Give the phrasebook of these readings, which is made only once."""
    return Phrasebook(readings)
