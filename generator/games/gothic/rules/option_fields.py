"""The fields for the options of a Gothic ship or commander: by group, with prices and effects."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from generator.games.gothic.model.designs import Commander, Ship
from generator.games.gothic.rules.options import Offer, Path, Picks, exact_names, read_picks
from generator.games.gothic.rules.purchases import make_purchases
from generator.games.gothic.rules.ship_options import OptionRow, describe_offers
from generator.model.unit import Unit
from generator.rules.form import Field, describe_price
from generator.rules.rejected_values import RejectedValues

KEYS = ("options",)
# For an option that has no limit of its own.
MOST_TIMES = 20


def option_fields(unit: Unit[Ship | Commander]) -> Iterator[Field]:
    """Give a field for each option within reach. Those inside another appear once that is taken."""
    fit = unit.design.fit
    bought = make_purchases(fit, unit, RejectedValues(unit))
    picks = read_picks(fit, unit.choices.get("options", ()), bought.fleet_list)
    menu = _Menu(picks, exact_names(fit))
    for index, name in enumerate(picks.refused):
        yield Field(KEYS, name, "tick", item=name, taken=1, relist=partial(menu.with_refused, index))
    described = [each for each in describe_offers(unit.design, bought) if picks.can_reach(each[0].path)]
    # The options that are in no group come first, so that they stand under no other's heading.
    groups = ["", *dict.fromkeys(row.group for _, row in described)]
    for offer, row in sorted(described, key=lambda each: groups.index(each[1].group)):
        yield menu.field(offer, row, bought.fleet_list)


@dataclass(frozen=True)
class _Menu:
    """What a unit has picked, and the name by which its entry asks for each option."""

    picks: Picks
    names: dict[Path, str]

    def field(self, offer: Offer, row: OptionRow, fleet_list: str) -> Field:
        is_barred = offer.is_barred_in(fleet_list)
        is_repeatable = row.most != 1
        return Field(
            KEYS,
            offer.option.name,
            "times" if is_repeatable else "tick",
            most=row.most or MOST_TIMES,
            item=self.names[offer.path],
            hint=describe_price(row.points, each=is_repeatable),
            group=f"{row.group}: one of" if row.is_exclusive else row.group,
            effect=row.effect,
            taken=self.picks.taken[offer.path],
            barred=f"{fleet_list} does not offer it" if is_barred else "",
            relist=partial(self.with_option, offer),
        )

    def with_option(self, offer: Offer, times: int) -> list[str]:
        """List the options with one taken so many times, in the place of any that it excludes."""
        kept = [path for path in self.picks.asked if not _gives_way(path, offer, times)]
        asked = [*kept, *[offer.path] * times]
        return [*(self.names[path] for path in asked), *self.picks.refused]

    def with_refused(self, index: int, times: int) -> list[str]:
        """List the options with or without one that could not be taken."""
        refused = [name for at, name in enumerate(self.picks.refused) if times or at != index]
        return [*(self.names[path] for path in self.picks.asked), *refused]


def _gives_way(path: Path, offer: Offer, times: int) -> bool:
    """Tell whether an option goes, when `offer` is taken so many times. What lies within one goes with it."""
    depth = len(offer.path)
    if path[:depth] == offer.path:
        return path == offer.path or not times
    is_in_same_group = len(path) >= depth and path[: depth - 1] == offer.path[:-1]
    return bool(times) and is_in_same_group and offer.parent.is_group and offer.parent.most == 1
