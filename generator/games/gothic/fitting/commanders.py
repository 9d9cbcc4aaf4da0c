"""Equips commanders, and works out the Leadership and re-rolls that they and a ship's options give."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from generator.games.gothic.fitting.purchases import PricedOption, Purchases, make_purchases
from generator.games.gothic.model.changes import Effect, read_command_effects, read_first_number
from generator.games.gothic.model.designs import Commander, Option
from generator.games.gothic.rules.campaign import Renown, look_up_rank, read_renown
from generator.games.gothic.rules.effects import AppliedEffect, list_effects_on
from generator.model.design import Design
from generator.model.text import format_signed
from generator.model.unit import Unit
from generator.rules.rejected_values import RejectedValues
from generator.rules.zones import Track

MOST_REROLL_BOXES = 12
HIGHEST_LEADERSHIP = 10


class EquippedCommander(NamedTuple):
    """A commander with his options taken."""

    name: str
    purchases: Purchases
    # The first is the commander himself.
    fitted: list[PricedOption]
    renown: Renown | None = None

    @property
    def points(self) -> int:
        """His price, with all that he has bought."""
        return sum(each.points for each in self.fitted)

    @property
    def label(self) -> str:
        """His name, and what he has bought."""
        bought = ", ".join(each.label for each in self.fitted[1:])
        return f"{self.name} ({bought})" if bought else self.name


def equip_commander(unit: Unit[Commander], rejections: RejectedValues) -> EquippedCommander:
    """Take a commander's options, and make the roster's corrections."""
    design = unit.design
    own = (*read_command_effects(design.leadership, design.rerolls), *design.fit.effects)
    fit = design.fit._replace(name=design.name, effects=own)
    purchases = make_purchases(fit.mapped(_add_leadership_effect), unit, rejections)
    renown = read_renown(unit.choices, design.faction)
    purchases = apply_renown(purchases, renown, design.faction, is_commander=True)
    if given := unit.choices.get("leadership"):
        first, *others = (
            each._replace(option=_drop_leadership_effects(each.option)) for each in purchases.taken
        )
        first = first._replace(option=_add_leadership_effect(first.option._replace(leadership=given)))
        purchases = purchases._replace(taken=[first, *others])
    fitted = purchases.price_options(purchases.describe_circumstances())
    if unit.points is not None:
        fitted = [each._replace(points=0 if index else unit.points) for index, each in enumerate(fitted)]
    return EquippedCommander(unit.name or unit.pilot.name or design.name, purchases, fitted, renown)


def _add_leadership_effect(option: Option) -> Option:
    """Turn the Leadership of a commander's option into an effect, since it is his rank's and not a roll."""
    if not option.leadership:
        return option
    return option._replace(effects=(*option.effects, Effect("leadership", "set", str(option.leadership))))


def _drop_leadership_effects(option: Option) -> Option:
    return option._replace(effects=tuple(each for each in option.effects if each.figure != "leadership"))


def list_commanders_aboard(unit: Unit[Design]) -> list[EquippedCommander]:
    """List the commanders whom a ship carries into battle. Their own cards report their rejected values."""
    aboard = [each for each in unit.passengers if each.status not in ("reserve", "destroyed")]
    return [
        equip_commander(each.of(Commander), RejectedValues(each))
        for each in aboard
        if isinstance(each.design, Commander)
    ]


def compute_leadership(rolled: int | None, effects: Sequence[AppliedEffect]) -> int | None:
    """Work out a ship's Leadership from its roll and its effects.

    A fixed Leadership replaces the roll, even a better one. Bonuses then add to it, up to their caps.
    """
    value = _find_fixed_leadership(effects) or rolled
    if value is None:
        return None
    for bonus in _list_bonuses(effects):
        value = min(bonus.apply_to(value), HIGHEST_LEADERSHIP)
    return max(value, 1)


def _find_fixed_leadership(effects: Iterable[AppliedEffect]) -> int | None:
    fixed = [each for each in list_effects_on(effects, "leadership") if each.effect.how == "set"]
    return read_first_number(fixed[-1].effect.value) if fixed else None


def _list_bonuses(effects: Iterable[AppliedEffect]) -> list[AppliedEffect]:
    """List the bonuses to Leadership, the lowest cap first, so that no other bonus uses up its room."""
    bonuses = [each for each in list_effects_on(effects, "leadership") if each.effect.how == "add"]
    return sorted(bonuses, key=lambda each: each.effect.cap or HIGHEST_LEADERSHIP)


def describe_leadership(effects: Sequence[AppliedEffect]) -> str:
    """Write what a commander gives, for his own Ld box: "9" or "+2"."""
    if fixed := compute_leadership(None, effects):
        return str(fixed)
    bonus = sum(read_first_number(each.effect.value) for each in _list_bonuses(effects))
    return f"{bonus:+}" if bonus else ""


def describe_bonuses(effects: Sequence[AppliedEffect]) -> str:
    """Word each bonus to Leadership, with where it comes from."""
    parts = []
    for effect, _, source in _list_bonuses(effects):
        cap = f", up to {effect.cap}" if effect.cap else ""
        parts.append(f"{format_signed(read_first_number(effect.value))}{cap} ({source})")
    return "; ".join(parts)


def count_rerolls(effects: Iterable[AppliedEffect]) -> int:
    """Add up the re-rolls that some effects give."""
    return sum(
        read_first_number(each.effect.value) * each.times for each in list_effects_on(effects, "rerolls")
    )


def build_reroll_tracks(effects: Sequence[AppliedEffect]) -> Iterator[Track]:
    """Yield a row of boxes for the re-rolls, if there are any."""
    if boxes := min(count_rerolls(effects), MOST_REROLL_BOXES):
        yield Track("Re-rolls", ("",) * boxes, key="rerolls")


def describe_odd_rerolls(effects: Sequence[AppliedEffect]) -> str:
    """Word the re-rolls that boxes alone cannot show, such as "1 per turn"."""
    odd = [
        each.effect.value for each in list_effects_on(effects, "rerolls") if not each.effect.value.isdecimal()
    ]
    total = count_rerolls(effects)
    return ", ".join(odd) or (str(total) if total > MOST_REROLL_BOXES else "")


def apply_renown(purchases: Purchases, renown: Renown | None, faction: str, is_commander: bool) -> Purchases:
    """Replace a commander's listed Leadership and re-rolls with those that his renown gives.

    `is_commander` says whether the purchases are his own, or those of a ship that has him as an option.
    """
    rank = look_up_rank(renown.points, faction) if renown else {}
    if not rank:
        return purchases
    taken = []
    for index, each in enumerate(purchases.taken):
        is_officer = each.option.commander or (is_commander and not index)
        kept = [
            effect for effect in each.option.effects if not _is_replaced(effect, is_officer, is_commander)
        ]
        taken.append(each._replace(option=each.option._replace(effects=tuple(kept))))
    earned = read_command_effects(rank.get("leadership", ""), str(rank["rerolls"]))
    own = taken[0].option
    taken[0] = taken[0]._replace(option=own._replace(effects=(*own.effects, *earned)))
    return purchases._replace(taken=taken)


def _is_replaced(effect: Effect, is_officer: bool, is_commander: bool) -> bool:
    """Tell whether renown replaces an effect.

    Re-rolls that were bought, and a crew's bonus to Leadership, stay.
    """
    if is_officer:
        return effect.figure in ("leadership", "rerolls")
    return is_commander and (effect.figure, effect.how) == ("leadership", "set")
