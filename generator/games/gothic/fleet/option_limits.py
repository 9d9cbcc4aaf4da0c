"""Checks the options that only so many ships of a force, or of a whole roster, may take."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.games.gothic.fleet.muster import Fleet, get_design, spell_number
from generator.games.gothic.model.designs import Option
from generator.games.gothic.profile import GothicProfile, list_singles


class OptionLimit(NamedTuple):
    """How often the ships of one force, or of the whole roster, may take an option."""

    option: str
    most: int
    # The fleet list and the top force. None stands for the whole roster.
    force: tuple[str, ...] | None = None


def check_option_limits(fleets: Sequence[Fleet]) -> Iterator[str]:
    """Warn of each option that is taken more often than its limit for a force or a roster allows."""
    takers: defaultdict[OptionLimit, list[str]] = defaultdict(list)
    for fleet in fleets:
        for limit, title in _list_takings(fleet):
            takers[limit].append(title)
    for limit, titles in takers.items():
        if len(titles) > limit.most:
            names = ", ".join(title if n == 1 else f"{n} × {title}" for title, n in Counter(titles).items())
            scope = "force" if limit.force else "roster"
            rule = f"A {scope} may have at most {spell_number(limit.most, limit.option)}"
            yield f"{rule}; this one has {spell_number(len(titles))} ({names})."


def _list_takings(fleet: Fleet) -> Iterator[tuple[OptionLimit, str]]:
    """Yield each limit that a ship or a commander counts against, with that unit's title."""
    for unit in fleet.units:
        force = (fleet.list_name, *unit.unit.force[:1])
        for single in list_singles(unit):
            for option in _list_limited_options(single):
                if option.most_in_roster:
                    yield OptionLimit(option.name, option.most_in_roster), single.title
                if option.most_in_force:
                    yield OptionLimit(option.name, option.most_in_force, force), single.title


def _list_limited_options(single: GothicProfile) -> Iterator[Option]:
    """Yield each limited option that a ship or a commander has, and a limited group for each pick from it."""
    fit = get_design(single).fit
    for option in fit.index_limited().values():
        if option.is_group:
            yield from (option for member in option.members if member.name in single.taken)
        elif option is fit or option.name in single.taken:
            yield option
