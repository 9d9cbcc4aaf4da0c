"""The rules of play in the few words that the front of a card has room for. Its back has them in full."""

from collections.abc import Iterable, Iterator

from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import Mech, Vehicle
from generator.games.battletech.override.back.attack import OWN_MOVES, build_to_hit_sum, list_attack_rules
from generator.games.battletech.override.back.critical_table import CriticalTableRow, build_critical_table
from generator.games.battletech.override.back.losses import list_loss_rules
from generator.games.battletech.override.back.notation import list_notation_rules
from generator.games.battletech.override.back.subject import CardBackContext
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.play import load_play_data
from generator.model.text import format_range
from generator.rules.wording import Rule

Paragraph = tuple[Rule, ...]
# On a front, these leads alone would read as the unit's verdict.
CAUSES = {"Crippled": "Crippled by", "Destroyed": "Destroyed by"}


def _word_notation(card: OverrideCard) -> Paragraph:
    """Say how the notation in a unit's rows is played."""
    return _make_paragraph(list_notation_rules(CardBackContext(card)))


def list_own_rules(card: OverrideCard) -> Iterator[Paragraph]:
    """Give the paragraphs that are used most: a unit's critical table, and its to-hit sum."""
    context = CardBackContext(card)
    if isinstance(context.design, Craft):
        yield _make_paragraph(_word_craft_criticals(context))
    elif isinstance(context.design, Mech | Vehicle):
        yield _make_paragraph(_word_critical_table(context))
    yield _make_paragraph([_word_to_hit(context)])


def list_further_rules(card: OverrideCard) -> Iterator[Paragraph]:
    """Give the paragraphs for a card that still has room after those."""
    context = CardBackContext(card)
    yield _make_paragraph(list_attack_rules(context))
    for rule in list_loss_rules(context):
        yield _make_paragraph([rule._replace(lead=CAUSES.get(rule.lead, rule.lead))])


def _make_paragraph(rules: Iterable[Rule]) -> Paragraph:
    """Only the back explains the mark of a reading. A lead that is a heading there needs a colon here."""
    terms = []
    for rule in rules:
        is_heading = rule.lead[-1:].isalpha() and not rule.text[:1].islower()
        terms.append(Rule(rule.lead + ":" * is_heading, rule.text.replace("‡", "")))
    return tuple(terms)


def _word_to_hit(context: CardBackContext) -> Rule:
    terms = build_to_hit_sum(context)
    moves = ", ".join(f"{move} {terms[key].figure}" for key, move in OWN_MOVES.items() if key in terms)
    sum_ = "2d6 at or over Gunnery + the range figure + the target’s TMM"
    return Rule("To hit:", f"{sum_}; {moves}." if moves else f"{sum_}.")


def _word_critical_table(context: CardBackContext) -> Iterator[Rule]:
    also = (
        "{mech_critical_on_two}" if isinstance(context.design, Mech) else ", or location 2 or 12 (reroll it)"
    )
    yield Rule(
        "Critical:",
        context.phrasebook.fill("{critical_roll}+ on 2d6 if structure is marked" + also + ". Then a d6."),
    )
    for row in build_critical_table(context):
        yield Rule(f"{row.label}:", f"{_word_faces(row)}.")


def _word_faces(row: CriticalTableRow) -> str:
    if len(row.cells) == 1:
        return row.cells[0].text.lower()
    said, first = [], 1
    for cell in row.cells:
        said.append(f"{format_range(first, first + cell.span - 1)}\N{NO-BREAK SPACE}{cell.text.lower()}")
        first += cell.span
    return ", ".join(said)


def _word_craft_criticals(context: CardBackContext) -> Iterator[Rule]:
    check = "{critical_roll}+ on 2d6 when SI is marked or a hit is over {threshold}; then 2d6:"
    yield Rule("Critical:", context.phrasebook.fill(check, threshold=context.card.threshold))
    results = load_play_data()["fighter_criticals"]
    for number, (roll, entry) in enumerate(results.items(), 1):
        result, _, place = entry.replace("_", " ").partition("/")
        yield Rule(roll, f"{place} {result}".strip() + ("." if number == len(results) else ","))
