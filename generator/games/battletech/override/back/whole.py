"""From an Override card to the wording of its back: the rules of play as they bear on that one unit."""

from typing import NamedTuple

from generator.games.battletech.kinds import LANDERS
from generator.games.battletech.override.back.attack import attack_rules, term_as_rule, to_hit_sum
from generator.games.battletech.override.back.criticals import Criticals, criticals_of
from generator.games.battletech.override.back.end_phase import end_phase_rules
from generator.games.battletech.override.back.equipment import equipment_rules
from generator.games.battletech.override.back.losses import loss_rules
from generator.games.battletech.override.back.notation import notation_rules
from generator.games.battletech.override.back.subject import Subject
from generator.games.battletech.override.back.traits import ability_rules, quirk_rules
from generator.games.battletech.override.card import OverrideCard
from generator.model.text import join_with_dots
from generator.rules.wording import Rule, ToHitTerm


class Steps(NamedTuple):
    """The numbers of the sections that follow the to-hit sum. One that a back lacks has none."""

    notation: str
    criticals: str
    end_phase: str


class Back(NamedTuple):
    """What the templates call `unit.back`."""

    subtitle: str
    round: tuple[Rule, ...]
    steps: Steps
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
        return (*map(term_as_rule, self.to_hit), *self.attacks)

    @property
    def brief_traits(self) -> tuple[Rule, ...]:
        """Abilities and quirks as one paragraph, which starts by calling them unofficial."""
        unofficial = [*self.abilities, *self.quirks]
        if unofficial:
            unofficial[0] = unofficial[0]._replace(lead=f"Unofficial – {unofficial[0].lead}")
        return tuple(unofficial)


def back_of(profile: OverrideCard) -> Back:
    """Word a unit's own rules."""
    unit = Subject(profile)
    notation, criticals = tuple(notation_rules(unit)), criticals_of(unit)
    end_phase = tuple(end_phase_rules(unit))
    return Back(
        subtitle=join_with_dots([_whose_rules(unit), profile.pilot.name]),
        round=(unit.rule("round"), unit.rule("order", place=_place_in_phase(unit))),
        steps=_number_steps(notation, criticals.effects, end_phase),
        to_hit=tuple(to_hit_sum(unit).values()),
        attacks=tuple(attack_rules(unit)),
        notation=notation,
        criticals=criticals,
        end_phase=end_phase,
        losses=tuple(loss_rules(unit)),
        abilities=ability_rules(profile),
        quirks=quirk_rules(profile),
        equipment=equipment_rules(unit),
    )


def _whose_rules(unit: Subject) -> str:
    if unit.kind in LANDERS:
        return "A fighter’s rules, as a house conversion"
    return f"This {unit.noun}’s own rules"


def _number_steps(*sections: tuple[Rule, ...]) -> Steps:
    numbers = iter("234")
    return Steps._make(next(numbers) if section else "" for section in sections)


def _place_in_phase(unit: Subject) -> str:
    """Say where the unit comes in a phase: at its first TMM figure, which damage may or may not lower."""
    speeds = unit.card.speeds if unit.readings.slowed_units_act_earlier else unit.undamaged_speeds()
    return f"; this {unit.noun} at {speeds[0].tmm if speeds else 0}"
