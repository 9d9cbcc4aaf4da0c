"""Giving profiles their Battle Value: each as it stands alone, and then with what its side adds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.games.battletech.battle_value.design import compute_design_value
from generator.games.battletech.battle_value.force import FieldedUnit, adjust_values, list_network_faults
from generator.games.battletech.common.condition import as_battletech_condition
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.model.remains import WHOLE
from generator.rules.calculation_log import CalculationLog, Step
from generator.rules.condition import FIRED
from generator.rules.profile import Profile
from generator.rules.valuation import Valuation


def price_alone(profile: Profile) -> Profile:
    """Give a profile the value that its unit has on its own. One of another game has none."""
    craft = profile.single_units
    if not all(isinstance(each.unit.design, BattleTech) for each in craft):
        return profile
    valuations = _adjust_valuations(craft, [_value_design(each) for each in craft], with_steps=False)
    return _attach_valuations(profile, valuations)


def price_side(side: Sequence[Profile]) -> list[Profile]:
    """Give a side's profiles again, with what their TAG and their C3 networks add."""
    craft = [each for profile in side for each in profile.single_units if each.valuation]
    adjusted = iter(
        _adjust_valuations(craft, [each.valuation for each in craft if each.valuation], with_steps=True)
    )

    def revalued(profile: Profile) -> Profile:
        if profile.valuation is None:
            return profile
        return _attach_valuations(profile, [next(adjusted) for _ in profile.single_units])

    return list(map(revalued, side))


def check_side(profiles: Sequence[Profile]) -> list[str]:
    """Say what is amiss with a side's C3 networks."""
    linked = [each for profile in profiles for each in profile.single_units if each.unit.network]
    return list_network_faults(
        [FieldedUnit(each.unit, 0, each.unit.network) for each in linked if each.valuation]
    )


def list_value_steps(profile: Profile) -> Iterator[Step]:
    """Give the steps of a unit's value. They are many, so they are worded only when they are asked for."""
    for number, each in enumerate(profile.single_units, 1):
        if each.valuation:
            member = f"#{number} " if profile.unit.members else ""
            yield from (
                step._replace(figure=member + step.figure) for step in _list_unit_steps(each, each.valuation)
            )


def _list_unit_steps(craft: Profile, valuation: Valuation) -> list[Step]:
    working = CalculationLog()
    compute_design_value(craft.unit.of(BattleTech).design, working=working)
    working.steps += valuation.steps or _adjust_valuations([craft], [valuation], with_steps=True)[0].steps
    if valuation.left != valuation.adjusted:
        formula = f"from {valuation.base_left:,} in place of {valuation.base:,}"
        working.note("Battle Value left", valuation.left, formula, "Damage: the same steps on what is left")
    return working.steps


def _value_design(craft: Profile) -> Valuation:
    """Value a unit's design, whole and as damage has left it, before any bonus or skill."""
    design, condition = craft.unit.of(BattleTech).design, as_battletech_condition(craft.condition)
    whole = compute_design_value(design)
    left = whole.bv
    if condition.remains != WHOLE:
        left = min(compute_design_value(design, condition.remains).bv, whole.bv)
    return Valuation(whole.bv, left, whole.bv, left, whole.unknown)


def _adjust_valuations(
    craft: Sequence[Profile], valuations: Sequence[Valuation], *, with_steps: bool
) -> list[Valuation]:
    """Adjust each unit's value for its crew, its stores and the others of its side.

    A wreck or a reserve neither gives its side a bonus nor gets one. A wreck is worth nothing now.
    """
    adjusted = list(valuations)
    is_apart = [each.condition.is_destroyed or each.unit.is_reserve for each in craft]
    together = [index for index, apart in enumerate(is_apart) if not apart]
    alone = [[index] for index, apart in enumerate(is_apart) if apart]
    for side in (together, *alone):
        workings = [CalculationLog() for _ in side]
        fresh = [
            _build_fielded_unit(craft[index], valuations[index].base, after_firing=False) for index in side
        ]
        now = [
            _build_fielded_unit(craft[index], valuations[index].base_left, after_firing=True)
            for index in side
        ]
        whole = adjust_values(fresh, workings if with_steps else None)
        left = whole if now == fresh else adjust_values(now)
        for position, index in enumerate(side):
            adjusted[index] = valuations[index]._replace(
                adjusted=whole[position],
                left=0 if craft[index].condition.is_destroyed else left[position],
                steps=tuple(workings[position].steps),
            )
    return adjusted


def _build_fielded_unit(craft: Profile, value: int, *, after_firing: bool) -> FieldedUnit:
    """Give a unit as `adjust_values` takes it, with only the stores that the rules let it carry."""
    unit, condition = craft.unit, craft.condition
    if unit.stores:
        marks = {key.partition(".")[2]: condition.marks[key] for key in condition.keys_under(FIRED)}
        stores = {name: mark.left if after_firing else mark.size for name, mark in marks.items()}
        unit = replace(unit, stores=stores)
    return FieldedUnit(unit, value, unit.network)


def _attach_valuations(profile: Profile, valuations: Sequence[Valuation]) -> Profile:
    """Give a profile with its valuation. A squadron's is the total of its surviving members."""
    if not profile.unit.members:
        return replace(profile, valuation=valuations[0])
    pairs = zip(valuations, profile.condition.members, strict=True)
    surviving = [valuation for valuation, condition in pairs if not condition.is_destroyed] or valuations
    total = Valuation(
        base=sum(each.base for each in surviving),
        base_left=sum(each.base_left for each in surviving),
        adjusted=sum(each.adjusted for each in surviving),
        left=sum(each.left for each in surviving),
        unknown=tuple(dict.fromkeys(name for each in surviving for name in each.unknown)),
        members=tuple(valuations),
    )
    return replace(profile, valuation=total)
