"""The rules of play that the front of a card has room for."""

from generator.rules.override.card import OverrideCard
from generator.rules.override.legend import Term


def notation_for(card: OverrideCard) -> tuple[Term, ...]:
    return (Term("M dice:", "a d6 each, 1–3 adds that much, up to (n); lands in 2s."),)


def rules_for(card: OverrideCard) -> tuple[Term, ...]:
    return (
        (
            Term(
                "To hit:",
                "2d6 at or over Gunnery + the range figure + the target’s TMM. Stood still −1. A sprinting unit cannot attack.",
            ),
        ),
    )
