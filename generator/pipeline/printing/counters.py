"""From the sides of a game to their sheets of counters, on which each side has a pattern and a colour."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from generator.games.registry import RULESETS
from generator.model.design import Design
from generator.model.errors import CardwrightError
from generator.model.messages import MessageCode, join_sentences
from generator.model.sides import PATTERNS, SideStyle
from generator.model.text import join_with_dots, pluralize
from generator.model.unit import ResolvedRoster, Unit
from generator.pipeline.conversion.job import Job
from generator.pipeline.files.inputs import Input
from generator.pipeline.printing.renderer import CardRenderer
from generator.pipeline.rosters.sides import Side, tell_apart
from generator.render.marks import Card
from generator.render.templates.expressions import Scope
from generator.rules.counters import CounterSet, Piece, is_in_play
from generator.rules.ruleset import Ruleset


class CounterRow(NamedTuple):
    """A piece and whose it is."""

    piece: Piece
    side: SideStyle


def build_scope(sides: Sequence[tuple[SideStyle, Sequence[CounterSet]]]) -> Scope:
    """Gather the sides' sets under their keys."""
    styles = [style for style, _ in sides]
    names = [style.name for style in styles]
    rows: defaultdict[str, list[CounterRow]] = defaultdict(list)
    for style, sets in sides:
        for key, pieces, is_shared, is_numbered_through in sets:
            if is_numbered_through:
                pieces = tuple(each._replace(number=n) for n, each in enumerate(pieces, len(rows[key]) + 1))
            if not is_shared:
                rows[key] += [CounterRow(piece, style) for piece in pieces]
            elif not rows[key]:
                rows[key] += [CounterRow(piece, styles[0]) for piece in pieces]
    return {
        "counters": dict(rows),
        "sides": styles,
        "title": " and ".join(names) if len(names) < 3 else f"{len(names)} sides",
        "legend": join_with_dots(f"{style.name}: {style.pattern}" for style in styles) if styles[1:] else "",
    }


TITLE = "Counters"
LOOSE_DESIGNS = "Loose designs"
_WITH_COUNTERS = [ruleset.title for ruleset in RULESETS.values() if ruleset.counters]
WHAT_HAS_COUNTERS = f"Counters are for units under the rules {' and '.join(_WITH_COUNTERS)}."


def read_sides(inputs: Iterable[Input], job: Job) -> list[Side]:
    """Make a side of each roster, in order, and then one of all the loose designs."""
    sides = []
    loose: list[Unit[Design]] = []
    for asked in inputs:
        roster = job.read(asked)
        if roster.is_loose:
            loose += roster.units
        elif roster.units:
            sides.append(Side.of(roster, job))
    if loose:
        sides.append(Side.of(ResolvedRoster(tuple(loose), LOOSE_DESIGNS), job))
    if len(sides) > len(PATTERNS):
        cause = f"There are {len(sides)} sides, and counters have only {len(PATTERNS)} patterns."
        raise CardwrightError(cause, "Put allies in one roster, or give fewer rosters.")
    sides = tell_apart(sides)
    return [*sides[:-1], sides[-1].without_counters()] if loose else sides


def counter_sheets(sides: Sequence[Side], renderer: CardRenderer) -> tuple[list[Card], list[str]]:
    """Lay out the counters of every game that these sides play, and warn of what has none.

    It is an error if no side has any.
    """
    sheets: list[Card] = []
    served = set()
    for ruleset in RULESETS.values():
        players = []
        for position, side in enumerate(sides):
            if sets := _counter_sets(side, ruleset):
                style = side.style or SideStyle(side.name, PATTERNS[0], side.roster.color or ruleset.name)
                players.append((style.in_black() if renderer.options.mono else style, sets))
                served.add(position)
        if players:
            sheets += _lay_out_game(ruleset, players, renderer)
    warnings = [warning for side in sides for warning in _warn_of_grounded(side)]
    unserved = [_explain_lack(side) for position, side in enumerate(sides) if position not in served]
    if not sheets:
        cause = " ".join(unserved) or "There are no units."
        raise CardwrightError(cause, join_sentences(WHAT_HAS_COUNTERS, *warnings))
    warnings += [f"{cause} {WHAT_HAS_COUNTERS}" for cause in unserved]
    renderer.warn_of_missing(sheets, TITLE)
    return sheets, warnings


def _counter_sets(side: Side, ruleset: Ruleset) -> Sequence[CounterSet]:
    own = [profile for profile in side.profiles if profile.rules == ruleset.name and is_in_play(profile)]
    return ruleset.counters(own) if own and ruleset.counters else ()


def _lay_out_game(
    ruleset: Ruleset, players: Sequence[tuple[SideStyle, Sequence[CounterSet]]], renderer: CardRenderer
) -> list[Card]:
    first, *rest = renderer.layout.cards(f"counters/{ruleset.name}.yaml", build_scope(players))
    return [first._replace(bookmark=(f"{ruleset.title} counters",)), *rest]


def _explain_lack(side: Side) -> str:
    in_play = [profile for profile in side.profiles if is_in_play(profile)]
    if not side.profiles:
        return f"{side.name}: there is no unit."
    if not in_play:
        return f"{side.name}: every unit is destroyed or in reserve, and so has no counter."
    kinds = dict.fromkeys(profile.unit.design.kind.label for profile in in_play)
    return f"{side.name}: no unit in play has counters ({', '.join(kinds)})."


def _warn_of_grounded(side: Side) -> Iterator[str]:
    """Name the units that would have counters under other rules, such as fighters with ground cards."""
    for ruleset in RULESETS.values():
        if not ruleset.numbers_units:
            continue
        able = [profile for profile in side.profiles if profile.unit.design.kind in ruleset.kinds]
        if left := [
            profile.label for profile in able if profile.rules != ruleset.name and is_in_play(profile)
        ]:
            cause = f"No counter for {pluralize(len(left), 'unit')} under other rules ({', '.join(left)})."
            remedy = MessageCode.CHOOSE_RULES(title=ruleset.title, name=ruleset.name)
            yield join_sentences(f"{side.name}: {cause}", remedy)
