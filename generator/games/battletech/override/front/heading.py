"""The wording at the top of a card: what sort of unit it is, its skills and its Battle Value."""

from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.override.card import OverrideCard, TroopCard
from generator.games.battletech.override.condition_builder import STUNNED
from generator.games.battletech.override.play import load_play_data
from generator.model.text import format_number, join_with_dots, pluralize
from generator.rules.condition import CREW

USUAL_SKILLS = 4, 5


def word_short_subtitle(card: OverrideCard, other_name: str) -> str:
    """Word what sort of unit this is, for a compact card."""
    tons = card.unit.design.tons
    mass = "" if isinstance(card, TroopCard) else f"{format_number(tons or 0)} t"
    return join_with_dots([other_name, card.type_line, mass])


def word_skills(card: OverrideCard) -> str:
    """Say what wounds and stunning make of the skills: "with 2 hits: 4 and 5"."""
    hits = penalty = card.condition.crossed(CREW)
    causes = [f"with {pluralize(hits, 'hit')}"] if hits else []
    if card.condition.gone(STUNNED):
        penalty += load_play_data()["figures"][STUNNED]
        causes.insert(0, "stunned")
    if not penalty:
        return ""
    skills = _list_skills(card)
    now = " and ".join(str(skill + penalty) for skill in skills) if skills else f"+{penalty}"
    return f"{', '.join(causes)}: {now}"


def _word_value_note(card: OverrideCard) -> str:
    """Say what sort of Battle Value is printed, and give the base if it is another."""
    if card.valuation is None:
        return ""
    base, skills = f"base {card.valuation.base:,}", _list_skills(card)
    if card.worth.is_given:
        return f"given · {base}"
    if card.valuation.adjusted == card.valuation.base:
        return "base"
    if skills in ((), USUAL_SKILLS, USUAL_SKILLS[:1]):
        return f"adjusted · {base}"
    return f"at {' / '.join(map(str, skills))} · {base}"


def _word_value(card: OverrideCard) -> str:
    """Give the Battle Value and its base in one phrase."""
    if card.valuation is None:
        return ""
    given = " given" if card.worth.is_given else ""
    base = "" if card.worth.amount == card.valuation.base else f" (base {card.valuation.base:,})"
    return f"BV {card.worth}{given}{base}"


def _list_skills(card: OverrideCard) -> tuple[int, ...]:
    """Give the skills that the card has boxes for, or none if any is blank."""
    gunnery, piloting = card.pilot.gunnery, card.pilot.piloting
    if gunnery is not None and card.kind == BattleTechKind.PROTOMECH:
        return (gunnery,)
    return () if gunnery is None or piloting is None else (gunnery, piloting)
