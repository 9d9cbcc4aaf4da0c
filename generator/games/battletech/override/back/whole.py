"""From an Override card to the wording of its back: the rules of play as they bear on that one unit."""

from typing import NamedTuple

from generator.games.battletech.kinds import LANDERS
from generator.games.battletech.override.back.attack import _word_term, build_to_hit_sum, list_attack_rules
from generator.games.battletech.override.back.criticals import Criticals, _build_criticals
from generator.games.battletech.override.back.end_phase import _list_end_phase_rules
from generator.games.battletech.override.back.equipment import _list_equipment_rules
from generator.games.battletech.override.back.losses import list_loss_rules
from generator.games.battletech.override.back.notation import list_notation_rules
from generator.games.battletech.override.back.subject import CardBackContext
from generator.games.battletech.override.back.traits import list_ability_rules, list_quirk_rules
from generator.games.battletech.override.card import OverrideCard
from generator.model.text import join_with_dots
from generator.rules.wording import Rule, ToHitTerm


class BackSteps(NamedTuple):
    """The numbers of the sections that follow the to-hit sum. One that a back lacks has none."""

    notation: str
    criticals: str
    end_phase: str


class CardBack(NamedTuple):
    """What the templates call `unit.back`."""

    subtitle: str
    round: tuple[Rule, ...]
    steps: BackSteps
    to_hit: tuple[ToHitTerm, ...]
    attacks: tuple[Rule, ...]
    notation: tuple[Rule, ...]
    criticals: Criticals
    end_phase: tuple[Rule, ...]
    losses: tuple[Rule, ...]
    abilities: tuple[Rule, ...]
    quirks: tuple[Rule, ...]
    equipment: tuple[Rule, ...]

    @property
    def brief_attack(self) -> tuple[Rule, ...]:
        """The to-hit sum as sentences, each led by its figure, and then the rules of attack."""
        return (*map(_word_term, self.to_hit), *self.attacks)

    @property
    def brief_traits(self) -> tuple[Rule, ...]:
        """Abilities and quirks as one paragraph, which starts by calling them unofficial."""
        unofficial = [*self.abilities, *self.quirks]
        if unofficial:
            unofficial[0] = unofficial[0]._replace(lead=f"Unofficial – {unofficial[0].lead}")
        return tuple(unofficial)


def build_back(card: OverrideCard) -> CardBack:
    """Word a unit's own rules."""
    context = CardBackContext(card)
    notation, criticals = tuple(list_notation_rules(context)), _build_criticals(context)
    end_phase = tuple(_list_end_phase_rules(context))
    return CardBack(
        subtitle=join_with_dots([_word_subtitle(context), card.pilot.name]),
        round=(context.word_rule("round"), context.word_rule("order", place=_word_place_in_phase(context))),
        steps=_number_sections(notation, criticals.effects, end_phase),
        to_hit=tuple(build_to_hit_sum(context).values()),
        attacks=tuple(list_attack_rules(context)),
        notation=notation,
        criticals=criticals,
        end_phase=end_phase,
        losses=tuple(list_loss_rules(context)),
        abilities=list_ability_rules(card),
        quirks=list_quirk_rules(card),
        equipment=_list_equipment_rules(context),
    )


def _word_subtitle(context: CardBackContext) -> str:
    if context.kind in LANDERS:
        return "A fighter’s rules, as a house conversion"
    return f"This {context.noun}’s own rules"


def _number_sections(*sections: tuple[Rule, ...]) -> BackSteps:
    numbers = iter("234")
    return BackSteps._make(next(numbers) if section else "" for section in sections)


def _word_place_in_phase(context: CardBackContext) -> str:
    """Say where the unit comes in a phase: at its first TMM figure, which damage may or may not lower."""
    speeds = (
        context.card.speeds if context.readings.slowed_units_act_earlier else context.rate_undamaged_speeds()
    )
    return f"; this {context.noun} at {speeds[0].tmm if speeds else 0}"
