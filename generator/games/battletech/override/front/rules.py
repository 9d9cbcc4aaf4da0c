"""The rules of play in the few words that the front of a card has room for. Its back has them in full."""

from collections.abc import Iterable, Iterator

from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import Mech, Vehicle
from generator.games.battletech.override.back.attack import OWN_MOVES, attack_rules, to_hit_sum
from generator.games.battletech.override.back.critical_table import TableRow, critical_table
from generator.games.battletech.override.back.losses import loss_rules
from generator.games.battletech.override.back.notation import notation_rules
from generator.games.battletech.override.back.subject import Subject
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.play import play_data
from generator.model.text import format_range
from generator.rules.wording import Rule

Paragraph = tuple[Rule, ...]
# On a front, these leads alone would read as the unit's verdict.
CAUSES = {"Crippled": "Crippled by", "Destroyed": "Destroyed by"}


def notation_for(card: OverrideCard) -> Paragraph:
    """Say how the notation in a unit's rows is played."""
    return _paragraph(notation_rules(Subject(card)))


def rules_for(card: OverrideCard) -> Iterator[Paragraph]:
    """Give the paragraphs that are used most: a unit's critical table, and its to-hit sum."""
    unit = Subject(card)
    if isinstance(unit.design, Craft):
        yield _paragraph(_craft_criticals(unit))
    elif isinstance(unit.design, Mech | Vehicle):
        yield _paragraph(_table_criticals(unit))
    yield _paragraph([_to_hit(unit)])


def further_rules_for(card: OverrideCard) -> Iterator[Paragraph]:
    """Give the paragraphs for a card that still has room after those."""
    unit = Subject(card)
    yield _paragraph(attack_rules(unit))
    for rule in loss_rules(unit):
        yield _paragraph([rule._replace(lead=CAUSES.get(rule.lead, rule.lead))])


def _paragraph(rules: Iterable[Rule]) -> Paragraph:
    """Only the back explains the mark of a reading. A lead that is a heading there needs a colon here."""
    terms = []
    for rule in rules:
        is_heading = rule.lead[-1:].isalpha() and not rule.text[:1].islower()
        terms.append(Rule(rule.lead + ":" * is_heading, rule.text.replace("‡", "")))
    return tuple(terms)


def _to_hit(unit: Subject) -> Rule:
    terms = to_hit_sum(unit)
    moves = ", ".join(f"{move} {terms[key].figure}" for key, move in OWN_MOVES.items() if key in terms)
    sum_ = "2d6 at or over Gunnery + the range figure + the target’s TMM"
    return Rule("To hit:", f"{sum_}; {moves}." if moves else f"{sum_}.")


def _table_criticals(unit: Subject) -> Iterator[Rule]:
    also = "{mech_critical_on_two}" if isinstance(unit.design, Mech) else ", or location 2 or 12 (reroll it)"
    yield Rule(
        "Critical:", unit.words.fill("{critical_roll}+ on 2d6 if structure is marked" + also + ". Then a d6.")
    )
    for row in critical_table(unit):
        yield Rule(f"{row.label}:", f"{_word_faces(row)}.")


def _word_faces(row: TableRow) -> str:
    if len(row.cells) == 1:
        return row.cells[0].text.lower()
    said, first = [], 1
    for cell in row.cells:
        said.append(f"{format_range(first, first + cell.span - 1)}\N{NO-BREAK SPACE}{cell.text.lower()}")
        first += cell.span
    return ", ".join(said)


def _craft_criticals(unit: Subject) -> Iterator[Rule]:
    check = "{critical_roll}+ on 2d6 when SI is marked or a hit is over {threshold}; then 2d6:"
    yield Rule("Critical:", unit.words.fill(check, threshold=unit.card.threshold))
    results = play_data()["fighter_criticals"]
    for number, (roll, entry) in enumerate(results.items(), 1):
        result, _, place = entry.replace("_", " ").partition("/")
        yield Rule(roll, f"{place} {result}".strip() + ("." if number == len(results) else ","))
