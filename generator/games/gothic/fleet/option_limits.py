"""Checks the options that only so many ships of a force, or of a whole roster, may take."""

from collections import Counter
from collections.abc import Iterator, Sequence

from generator.games.gothic.fleet.muster import Fleet, get_design, spell_number
from generator.games.gothic.model.designs import Option
from generator.games.gothic.profile import GothicProfile, list_singles


def check_option_limits(fleets: Sequence[Fleet]) -> Iterator[str]:
    """Warn of each option that is taken more often than its limit for a force or a roster allows."""
    takers: dict[tuple[str, int, str, object], list[str]] = {}
    for fleet in fleets:
        for unit in fleet.units:
            force = fleet.list_name, unit.unit.force[:1]
            for single in list_singles(unit):
                for option in _list_limited_options(single):
                    if option.most_in_roster:
                        key = option.name, option.most_in_roster, "roster", None
                        takers.setdefault(key, []).append(single.title)
                    if option.most_in_force:
                        key_in_force = option.name, option.most_in_force, "force", force
                        takers.setdefault(key_in_force, []).append(single.title)
    for (name, most, scope, _), titles in takers.items():
        if len(titles) > most:
            names = ", ".join(title if n == 1 else f"{n} × {title}" for title, n in Counter(titles).items())
            rule = f"A {scope} may have at most {spell_number(most, name)}"
            yield f"{rule}; this one has {spell_number(len(titles))} ({names})."


def _list_limited_options(single: GothicProfile) -> Iterator[Option]:
    """Yield each limited option that a ship or a commander has, and a limited group for each pick from it."""
    fit = get_design(single).fit
    limited = {each.name: each for each in fit.walk() if each.most_in_force or each.most_in_roster}
    for option in limited.values():
        if option.is_group:
            yield from (option for member in option.members if member.name in single.taken)
        elif option is fit or option.name in single.taken:
            yield option
