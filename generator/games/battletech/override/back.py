"""Words the back of a card: the rules of play as they bear on that one unit. Start at `build_back`."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.games.battletech.kinds import LANDERS, BattleTechKind
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.condition import AVIONICS, ENGINE
from generator.games.battletech.override.play.criticals import Criticals, build_criticals
from generator.games.battletech.override.play.equipment_rules import list_equipment_rules
from generator.games.battletech.override.play.front_rules import explain_damage, explain_tags, list_figures
from generator.games.battletech.override.play.traits import list_ability_rules, list_quirk_rules
from generator.games.battletech.override.play.unit_rules import (
    BLANK,
    TO_ADD,
    CardBackContext,
    build_to_hit_sum,
    list_attack_rules,
    list_loss_rules,
    word_heat_sources,
)
from generator.games.battletech.override.weapons.rows import list_tags
from generator.model.text import join_with_dots, pluralize
from generator.rules.wording import Rule, ToHitTerm, number_sections


class BackSteps(NamedTuple):
    """The numbers of the sections that follow the to-hit sum. One that a back lacks has none."""

    notation: str
    criticals: str
    end_phase: str


class CardBack(NamedTuple):
    """The wording of a card's back, which templates call `unit.back`."""

    subtitle: str
    round: tuple[Rule, ...]
    steps: BackSteps
    to_hit_hint: str
    to_hit: tuple[ToHitTerm, ...]
    attacks: tuple[Rule, ...]
    # The notation of its rows: their damage, which a full front explains too, and their tags.
    dice: tuple[Rule, ...]
    tags: tuple[Rule, ...]
    criticals: Criticals
    end_phase: tuple[Rule, ...]
    # Without what follows a shutdown, which is seldom needed.
    brief_end_phase: tuple[Rule, ...]
    losses: tuple[Rule, ...]
    abilities: tuple[Rule, ...]
    quirks: tuple[Rule, ...]
    equipment: tuple[Rule, ...]

    @property
    def brief_attack(self) -> tuple[Rule, ...]:
        """The to-hit sum as sentences, each led by its figure, and then the rules of attack.

        Only stored templates read it.
        """
        return (*map(_word_term, self.to_hit), *self.attacks)

    @property
    def notation(self) -> tuple[Rule, ...]:
        """All the notation of the unit's rows."""
        return (*self.dice, *self.tags)

    @property
    def firing(self) -> tuple[Rule, ...]:
        """The rules of attack, and then those of the rows' tags."""
        return (*self.attacks, *self.tags)

    @property
    def modifiers(self) -> tuple[Rule, ...]:
        """The terms of the to-hit sum that have a figure of their own, each led by it."""
        return tuple(_word_term(term) for term in self.to_hit if not term.lead)

    @property
    def brief_damage(self) -> tuple[Rule, ...]:
        """The notation of the unit's rows, and what destroys it."""
        return (*self.notation, *(rule for rule in self.losses if rule.urgent))

    @property
    def order(self) -> str:
        """The sentence that says when the unit acts."""
        return self.round[-1].text

    @property
    def traits(self) -> tuple[Rule, ...]:
        """Abilities, and then quirks."""
        return (*self.abilities, *self.quirks)

    @property
    def brief_traits(self) -> tuple[Rule, ...]:
        """Abilities and quirks as one paragraph, which starts by calling them unofficial."""
        unofficial = list(self.traits)
        if unofficial:
            unofficial[0] = unofficial[0]._replace(lead=f"Unofficial – {unofficial[0].lead}")
        return tuple(unofficial)


def build_back(card: OverrideCard) -> CardBack:
    """Word the back of a card."""
    context = CardBackContext(card)
    criticals, end_phase = build_criticals(context), tuple(_list_end_phase_rules(context))
    losses, tags = tuple(list_loss_rules(context)), explain_tags(list_tags(context.rows), context.phrasebook)
    return CardBack(
        subtitle=join_with_dots([_word_subtitle(context), card.pilot.name]),
        round=(context.word_rule("round"), context.word_rule("order", tmm=card.acting_tmm)),
        # The to-hit sum is section 1.
        steps=BackSteps._make(number_sections([losses, criticals.effects, end_phase], first=2)),
        to_hit_hint=context.phrasebook.word_phrase("to_hit_hint"),
        to_hit=tuple(build_to_hit_sum(context).values()),
        attacks=tuple(list_attack_rules(context)),
        dice=tuple(explain_damage(list_figures(card.all_rows), context.phrasebook)),
        tags=tags,
        criticals=criticals,
        end_phase=end_phase,
        brief_end_phase=tuple(rule for rule in end_phase if rule != _word_shutdown(context)),
        losses=losses,
        abilities=list_ability_rules(card),
        quirks=list_quirk_rules(card),
        equipment=list_equipment_rules(card, context.phrasebook),
    )


def _list_end_phase_rules(context: CardBackContext) -> Iterator[Rule]:
    """Give the unit's rules for the End phase: heat, piloting checks and its pilot's roll."""
    is_mech = context.kind is BattleTechKind.MECH
    if context.tracks_heat:
        has_engine_hit = context.kind not in LANDERS and context.card.condition.crossed(ENGINE) > 0
        sources = word_heat_sources(
            context.phrasebook, can_jump=context.can_jump, has_engine_hit=has_engine_hit
        )
        yield context.word_rule("heat", sources=sources, sinks=f"{context.card.sinks or 0} (your Sinks)")
        yield _word_shutdown(context)
    if is_mech or context.card.is_flying:
        blows = "kick, charge or death from above" if context.can_jump else "kick or charge"
        yield context.word_rule(
            "mech_piloting" if is_mech else "fighter_piloting",
            skill=_word_piloting_roll(context),
            blows=blows,
        )
    if context.crew:
        yield context.word_rule("consciousness", falls=" and you fall" if is_mech else "")
    if context.kind is BattleTechKind.INFANTRY:
        yield context.word_rule("platoon_losses")


def _word_shutdown(context: CardBackContext) -> Rule:
    return context.word_rule("mech_shutdown" if context.kind is BattleTechKind.MECH else "shutdown")


def _word_piloting_roll(context: CardBackContext) -> str:
    """Word what a piloting check needs before its causes, as a figure if the skill is known."""
    skill, wounds = context.card.pilot.piloting, context.wounds
    if skill is None:
        return f"Piloting + {context.crew} hits"
    parts = [pluralize(wounds, f"{context.crew} hit")] if wounds else []
    total = skill + wounds
    if context.card.condition.crossed(AVIONICS):
        parts.append("avionics")
        total += context.phrasebook.values["avionics"]
    reasons = f" (Piloting {skill}, with {' and '.join(parts)})" if parts else " (Piloting)"
    return f"{total}{reasons}"


def _word_subtitle(context: CardBackContext) -> str:
    if context.kind in LANDERS:
        return "This craft’s rules, as our own house conversion"
    return f"This {context.noun}’s own rules"


def _word_term(term: ToHitTerm) -> Rule:
    """Word a term of the to-hit sum for a running paragraph."""
    if term.figure == TO_ADD:
        return Rule(f"+ {term.lead}", f"{term.text}.")
    if term.figure == BLANK:
        return Rule(term.lead, f"{term.text}.")
    return Rule(term.figure, f"{term.lead} {term.text}.".strip())
