"""What a roster's `<selection>` holds: its copies, its ships and its options."""

from collections.abc import Iterator

from generator.formats.xml import Element
from generator.games.gothic.battlescribe.contents import (
    Contents,
    is_hull,
    name_of,
    points_of,
    read_contents,
    whole,
)
from generator.games.gothic.model.designs import Option
from generator.model import limits


def selections_in(holder: Element) -> list[Element]:
    """List the selections directly below a force or a selection."""
    return holder.all("selections", "selection")


def count_copies(selection: Element) -> int:
    """Count how often it is taken, which is at least once."""
    return max(whole(selection, "number", 1), 1)


def has_hull(selection: Element) -> bool:
    """Tell whether it has a ship's profile of its own."""
    return any(map(is_hull, selection.all("profiles", "profile")))


def is_part(selection: Element) -> bool:
    """Tell whether an option that holds a profile is only a part of its parent, and not a class of ship."""
    return not points_of(selection) or "module" in selection.get("name").lower()


def count_ships(selection: Element) -> int:
    """Count the ships in it, at any depth."""
    own = count_copies(selection) if has_hull(selection) else 0
    return own + sum(map(count_ships, selections_in(selection)))


def _read_contents(selection: Element) -> Contents:
    return read_contents([*selection.all("profiles", "profile"), *selection.all("rules", "rule")])


def taken_options(selection: Element, copies: int, hull: Element | None) -> Iterator[Option]:
    """Give every option of a ship, stopping at any other ship."""
    for child in selections_in(selection):
        if child is hull:
            yield from taken_options(child, copies, None)
        elif not count_ships(child):
            option = read_option(child, copies)
            yield _as_repeated(option, count_copies(child) // copies)
            for inner in taken_options(child, copies, None):
                yield inner._replace(commander=inner.commander or option.commander)


def read_option(selection: Element, copies: int) -> Option:
    """Read one ship's share of an option, whose cost is a total over all the ship's copies."""
    return (
        _read_contents(selection).option(name_of(selection), points_of(selection) // copies)._replace(least=1)
    )


def _as_repeated(option: Option, times: int) -> Option:
    """Turn an option at the price of several into one that is taken several times."""
    if times < 2:
        return option
    if option.points % times or times > limits.TROOPERS:
        return option._replace(name=f"{option.name} × {times}")
    return option._replace(points=option.points // times, least=times, most=times)
