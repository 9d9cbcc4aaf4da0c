"""How the notation in a unit's rows is played, with one of its own rows as the example."""

from collections.abc import Collection, Iterator, Sequence

from generator.games.battletech.common.damage import AttackFigure
from generator.games.battletech.override.back.subject import CardBackContext
from generator.games.battletech.override.play import Phrasebook
from generator.games.battletech.override.rows import STEADYING_TAGS, list_tags
from generator.model.text import pluralize
from generator.rules.wording import Rule

TAGS = ("RF", "AI", "OS", "R")


def list_notation_rules(context: CardBackContext) -> Iterator[Rule]:
    """Explain what appears in the rows that the unit still has."""
    return explain_notation([row.figure for row in context.rows], list_tags(context.rows), context.phrasebook)


def explain_notation(
    figures: Sequence[AttackFigure], tags: Collection[str], phrasebook: Phrasebook
) -> Iterator[Rule]:
    """Explain each sort of notation in these damage figures once, and then these tags."""
    yield from _explain_damage(figures, phrasebook)
    yield from (phrasebook.word_rule(f"tag_{tag}") for tag in TAGS if tag in tags)
    if aids := [f"({tag})" for tag in STEADYING_TAGS if tag in tags]:
        yield phrasebook.word_rule("tag_aid", tags=", ".join(aids))


def _explain_damage(figures: Sequence[AttackFigure], phrasebook: Phrasebook) -> Iterator[Rule]:
    """Explain each part of a figure by the first that has it. An example with dice is for one range."""
    if found := next((figure for figure in figures if figure.missile_dice), None):
        example = found._replace(base=found.base[-1:])
        dice = pluralize(found.missile_dice, "die", "dice")
        yield phrasebook.word_rule(
            "missiles", example=example, base=found.base[-1], dice=dice, most=found.most
        )
    if found := next((figure for figure in figures if figure.cluster_dice), None):
        example = AttackFigure(found.base[-1:], found.cluster_dice[:1])
        dice = pluralize(found.cluster_dice[0], "die", "dice")
        yield phrasebook.word_rule("cluster", example=example, base=found.base[-1], dice=dice)
    if found := next((figure for figure in figures if figure.heat), None):
        yield phrasebook.word_rule("heat_damage", example=AttackFigure(heat=found.heat))
    if found := next((figure for figure in figures if figure.by_range), None):
        yield phrasebook.word_rule("variable", example=AttackFigure(found.by_range))
    if found := next((figure for figure in figures if len(figure.hits) > 1), None):
        yield phrasebook.word_rule("separate_hits", example=AttackFigure(hits=found.hits))
