"""A unit's to-hit sum, and how it moves and attacks."""

from collections.abc import Iterator

from generator.games.battletech.kinds import FIGHTERS, BattleTechKind
from generator.games.battletech.override.back.subject import CardBackContext
from generator.games.battletech.override.card import TroopCard
from generator.games.battletech.override.condition_builder import STUNNED
from generator.games.battletech.override.guns import TURRETS
from generator.games.battletech.override.play import Phrasebook
from generator.model.text import format_signed, pluralize
from generator.rules.wording import Rule, ToHitTerm

TO_ADD, BLANK = "+…", "__"
# What the attacker did, by the key of its term.
OWN_MOVES = {"stood_still": "stood still", "ground_move": "used ground move", "jumped": "jumped"}


def build_modifier_terms(phrasebook: Phrasebook) -> dict[str, ToHitTerm]:
    """Give every term that follows Gunnery, whatever unit it is for."""
    figures, readings = phrasebook.figures, phrasebook.readings
    modifiers = {
        "immobile": ("…or it is immobile, shut down or unconscious", figures["immobile"]),
        **{key: (f"You {move}", getattr(readings, key)) for key, move in OWN_MOVES.items()},
        "hot": (f"Your heat is {figures['hot_from']} or more", figures["hot"]),
        "stunned": ("Crew stunned last turn", figures["stunned"]),
        "secondary": ("Secondary target", figures["secondary"]),
        "rear": (phrasebook.fill("{rear_shot}"), figures["rear"]),
        "anti_mech": ("Anti-’Mech attack, with an extra critical check", figures["anti_mech"]),
    }
    terms = {
        "range": ToHitTerm("Range:", "the row’s figure", TO_ADD),
        "tmm": ToHitTerm("Target’s TMM", "(0 if it stood still)", TO_ADD),
    }
    for key, (text, figure) in modifiers.items():
        if figure:
            terms[key] = ToHitTerm("", text, format_signed(figure))
    return terms


def build_to_hit_sum(context: CardBackContext) -> dict[str, ToHitTerm]:
    """Give the terms of the sum that this unit can meet, by their keys."""
    card, is_platoon = context.card, context.kind is BattleTechKind.INFANTRY
    applies = {
        "stood_still": context.kind not in FIGHTERS,
        "ground_move": card.move is not None,
        "jumped": context.can_jump,
        "hot": context.tracks_heat,
        "stunned": STUNNED in card.condition.marks,
        "secondary": not is_platoon,
        "rear": not is_platoon or context.readings.rear_shot == "target",
        "anti_mech": isinstance(card, TroopCard) and card.anti_mech,
    }
    modifiers = {
        key: term for key, term in build_modifier_terms(context.phrasebook).items() if applies.get(key, True)
    }
    return {"gunnery": _word_gunnery(context), **modifiers}


def _word_gunnery(context: CardBackContext) -> ToHitTerm:
    skill, wounds = context.card.pilot.gunnery, context.wounds
    if wounds:
        text = f"+{wounds} for {pluralize(wounds, f'{context.crew} hit')}"
        text = text if skill is None else f"{skill}, {text}"
    else:
        text = f"(+1 a {context.crew} hit)" if context.crew else "skill"
    return ToHitTerm("Gunnery", text, BLANK if skill is None else str(skill + wounds))


def list_attack_rules(context: CardBackContext) -> Iterator[Rule]:
    """Give what bears on its moving and attacking besides the sum."""
    card = context.card
    if card.move is not None:
        yield context.word_rule("sprint")
    if card.thrust is not None:
        yield context.word_rule("flight")
    if context.kind in FIGHTERS:
        yield context.word_rule("bombs")
    if context.kind is BattleTechKind.MECH:
        yield context.word_rule("standing_up")
        yield from _word_physical_attacks(context)
    if context.kind is BattleTechKind.PROTOMECH:
        yield context.word_rule("frenzy", damage=card.melee)
    if isinstance(card, TroopCard):
        yield context.word_rule("platoon_fire" if context.kind is BattleTechKind.INFANTRY else "squad_fire")
    elif any(TURRETS.intersection(row.places) for row in context.rows):
        yield context.word_rule("turret")


def _word_physical_attacks(context: CardBackContext) -> Iterator[Rule]:
    attacks = [f"{name} {damage}" for name, damage in context.card.physical_attacks.items()]
    if attacks:
        yield context.word_rule("physical", attacks=" or ".join(attacks).capitalize())


def _word_term(term: ToHitTerm) -> Rule:
    """Word a line of the sum for a running paragraph."""
    if term.figure == TO_ADD:
        return Rule(f"+ {term.lead}", f"{term.text}.")
    if term.figure == BLANK:
        return Rule(term.lead, f"{term.text}.")
    return Rule(term.figure, f"{term.lead} {term.text.removeprefix('…')}.".strip())
