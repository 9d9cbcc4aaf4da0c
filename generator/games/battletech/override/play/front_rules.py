"""Words the rules on the front of a card: its kind's block, its rows' notation and its bombs."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache

from generator.games.battletech.common.attack_damage import AttackFigure
from generator.games.battletech.kinds import FIGHTERS, LANDERS
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.figures.bombs import find_bomb_limit
from generator.games.battletech.override.play.phrasebook import get_phrasebook, load_play_data
from generator.games.battletech.override.tables import Readings
from generator.games.battletech.override.weapons.rows import WeaponRow
from generator.model.text import pluralize
from generator.rules.wording import Phrasebook, Rule

# The tags of a row that call for a rule.
TAGS = ("RF", "AI", "OS", "R")


@lru_cache(maxsize=64)
def list_front_rules(kind: str, size: str, readings: Readings) -> tuple[Rule, ...]:
    """Word the block of rules that is on the front of every card of a kind, `full` or `compact`."""
    inner = "SI" if kind in (*FIGHTERS, *LANDERS) else "structure"
    keys = load_play_data()["fronts"][kind][size]
    phrasebook = get_phrasebook(readings)
    ammo = phrasebook.word_phrase("explosion")
    return reword_for_front(phrasebook.word_rule(key, inner=inner, ammo=ammo) for key in keys)


def reword_for_front(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    """Put a colon after each lead, and take out each ‡, which only a back and the reference explain."""
    return tuple(Rule(f"{rule.lead}:", rule.text.replace("‡", "")) for rule in rules)


def word_bomb_limit(card: OverrideCard, phrasebook: Phrasebook) -> tuple[Rule, ...]:
    """Say how many bombs a fighter may carry, unless it has a loadout card to say so."""
    limit, loadout = find_bomb_limit(card.unit.design), card.loadout
    if limit is None or (loadout and not loadout.is_bombs_only):
        return ()
    return (phrasebook.word_rule("bomb_limit", weight=limit.weight, bombs=pluralize(limit.bombs, "bomb")),)


def list_figures(rows: Iterable[WeaponRow]) -> list[AttackFigure]:
    """List the damage figures of the rows that are not lost."""
    return [row.figure for row in rows if not row.destroyed]


def explain_tags(tags: Collection[str], phrasebook: Phrasebook) -> tuple[Rule, ...]:
    """Give the rule of each of these tags that has one."""
    return tuple(phrasebook.word_rule(f"tag_{tag}") for tag in TAGS if tag in tags)


def explain_damage(figures: Sequence[AttackFigure], phrasebook: Phrasebook) -> Iterator[Rule]:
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
