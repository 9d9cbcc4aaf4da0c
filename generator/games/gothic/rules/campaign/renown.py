"""What a commander's renown gives him: a rank, appeals, and repair points from the systems that he holds."""

from bisect import bisect_right
from collections.abc import Mapping
from typing import Any, NamedTuple

from generator.games.gothic.model.changes import Effect, command_effects
from generator.games.gothic.rules.campaign import CAMPAIGN
from generator.games.gothic.rules.purchases import Purchases
from generator.model.text import join_with_dots, pluralize
from generator.rules.arithmetic import ceil_div


class Renown(NamedTuple):
    """A commander's standing in a campaign."""

    points: int
    title: str
    appeals: int
    # The Marks of Chaos or the Mechanicus refits that his rank allows.
    allowance: str
    # Without those that are rolled for.
    repair_points: int
    # The dice of his penal colonies, and how many of these he holds.
    repair_roll: str
    repair_rolls: int

    def __str__(self) -> str:
        return join_with_dots(
            [str(self.points), self.title, pluralize(self.appeals, "appeal"), self.allowance]
        )


def read_renown(choices: Mapping[str, Any], faction: str) -> Renown | None:
    """Give the renown on a roster's entry, if it has any. One that only holds systems has the least."""
    systems = choices.get("systems", {})
    points = choices.get("renown") or int(bool(systems))
    if not points:
        return None
    rank, band = _rank(points, faction), _band(points)
    yields = [(CAMPAIGN["repair_points"][name][band], held) for name, held in systems.items()]
    sure = sum(each * held for each, held in yields if isinstance(each, int))
    if faction == "mechanicus":
        sure += ceil_div(points, CAMPAIGN["mechanicus_renown"])
    roll, rolls = next(((each, held) for each, held in yields if isinstance(each, str)), ("", 0))
    allowance = "".join(pluralize(rank[noun], noun) for noun in ("mark", "refit") if rank.get(noun))
    return Renown(points, rank.get("title", ""), CAMPAIGN["appeals"][band], allowance, sure, roll, rolls)


def with_rank(purchases: Purchases, renown: Renown | None, faction: str, is_commander: bool) -> Purchases:
    """Put the Leadership and re-rolls of his renown in place of those that a commander is listed with."""
    rank = _rank(renown.points, faction) if renown else {}
    if not rank:
        return purchases
    taken = []
    for index, each in enumerate(purchases.taken):
        is_officer = each.option.commander or (is_commander and not index)
        kept = [
            effect for effect in each.option.effects if not _is_replaced(effect, is_officer, is_commander)
        ]
        taken.append(each._replace(option=each.option._replace(effects=tuple(kept))))
    earned = command_effects(rank.get("leadership", ""), str(rank["rerolls"]))
    own = taken[0].option
    taken[0] = taken[0]._replace(option=own._replace(effects=(*own.effects, *earned)))
    return purchases._replace(taken=taken)


def _is_replaced(effect: Effect, is_officer: bool, is_commander: bool) -> bool:
    """Re-rolls that were bought, and a crew's bonus to Leadership, stay."""
    if is_officer:
        return effect.figure in ("leadership", "rerolls")
    return is_commander and (effect.figure, effect.how) == ("leadership", "set")


def _band(points: int) -> int:
    return bisect_right(CAMPAIGN["bands"], points) - 1


def _rank(points: int, faction: str) -> dict[str, Any]:
    return {key: values[_band(points)] for key, values in CAMPAIGN["ranks"].get(faction, {}).items()}
