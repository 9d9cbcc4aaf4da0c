"""How the notation in a unit's rows is played, with one of its own rows as the example."""

import re
from collections.abc import Collection, Iterable, Iterator

from generator.games.battletech.override.back.subject import Subject
from generator.games.battletech.override.guns import REAR
from generator.games.battletech.override.play import Phrasebook
from generator.games.battletech.override.rows import STEADYING_TAGS
from generator.model.text import pluralize
from generator.rules.wording import Rule

# By the key of the rule that explains it. A match is the example, and its groups are the rule's values.
NOTATION = {
    "missiles": re.compile(r"(?P<base>\d+)(?:\+C\d+)?(?:\+H\d+)?\+M(?P<dice>\d+) \((?P<most>\d+)\)"),
    "cluster": re.compile(r"(?P<base>\d+)\+C(?P<dice>\d+)"),
    "heat_damage": re.compile(r"\+H\d+"),
    "variable": re.compile(r"\d+\|\d+\|\d+"),
    "separate_hits": re.compile(r"\d+(?:,\d+)+"),
}
TAGS = ("RF", "AI", "OS", "R")


def notation_rules(unit: Subject) -> Iterator[Rule]:
    """Explain what appears in the rows that the unit still has."""
    tags = {tag for row in unit.rows for tag in row.tags}
    if any(REAR in (row.location or "") for row in unit.rows):
        tags.add("R")
    return explain_notation([row.damage for row in unit.rows], tags, unit.words)


def explain_notation(damage: Iterable[str], tags: Collection[str], words: Phrasebook) -> Iterator[Rule]:
    """Explain each sort of notation in these damage figures once, and then these tags."""
    figures = "; ".join(damage)
    for key, pattern in NOTATION.items():
        if found := pattern.search(figures):
            values = found.groupdict()
            if "dice" in values:
                values["dice"] = pluralize(int(values["dice"]), "die", "dice")
            yield words.rule(key, example=found[0], **values)
    yield from (words.rule(f"tag_{tag}") for tag in TAGS if tag in tags)
    if aids := [f"({tag})" for tag in STEADYING_TAGS if tag in tags]:
        yield words.rule("tag_aid", tags=", ".join(aids))
