"""Recorded damage through a change of design. Rows and bays are recorded by numbers, which it may change."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace

from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.ammunition import ammunition_stocks
from generator.games.battletech.model.arcs import bay_numbers
from generator.games.battletech.override.condition_builder import ROWS
from generator.model.roster import RosterEntry
from generator.model.text import humanize, within_sentence
from generator.pipeline.rosters.marking import set_marks
from generator.rules.condition import Notation
from generator.rules.profile import Profile

LEFT_OVER = "Crossed off before its refit: {}."


def carry_damage(
    entry: RosterEntry, before: Profile, after: Profile, convert: Callable[[RosterEntry], Profile | None]
) -> RosterEntry:
    """Give the changed entry with each cross on the row or the bay that had it. One that is gone is noted."""
    old, new = _name_numbered(before), _name_numbered(after)
    marks = before.condition.marks
    moved = [key for key in old if marks[key].crossed > marks[key].native and old[key] != new.get(key)]
    if not moved:
        return entry
    cleared = set_marks(entry, before.unit, before.condition, dict.fromkeys(moved, 0))
    fresh = convert(cleared)
    if fresh is None:
        return entry
    keys, counts, notes = {name: key for key, name in new.items()}, {}, []
    for key in moved:
        if (target := keys.get(old[key])) is None:
            notes.append(LEFT_OVER.format(_describe(before, key, old)))
        elif marks[key].notation is Notation.LEFT:
            counts[target] = max(fresh.condition.marks[target].size - marks[key].left, 0)
        else:
            counts[target] = marks[key].crossed
    carried = set_marks(cleared, fresh.unit, fresh.condition, counts)
    return replace(carried, notes=(*carried.notes, *notes))


def describe_shift(before: Profile, after: Profile) -> str:
    """Say how the record crosses off other things than it did. Empty if it does not."""
    old, new = _list_crossed(before), _list_crossed(after)
    gone, come = [mark for mark in old if mark not in new], [mark for mark in new if mark not in old]
    if not gone and not come:
        return ""
    said = ["The recorded damage falls differently on this card."]
    if gone:
        said.append(f"No longer crossed off: {'; '.join(gone)}.")
    if come:
        said.append(f"Now crossed off: {'; '.join(come)}.")
    return " ".join([*said, "Check the card, or press Undo."])


def _list_crossed(profile: Profile) -> list[str]:
    names = _name_numbered(profile)
    return [_describe(profile, key, names) for key, mark in profile.condition.marks.items() if mark.crossed]


def _describe(profile: Profile, key: str, names: dict[str, str]) -> str:
    mark = profile.condition.marks[key]
    name = names.get(key) or within_sentence(mark.label)
    return name if mark.size == 1 else f"{mark.crossed} of {name}"


def _name_numbered(profile: Profile) -> dict[str, str]:
    """Name each markable that goes by a number for what it is. The second of two alike says so."""
    marks, design = profile.condition.marks, profile.unit.design
    names = {key: marks[key].label.partition(": ")[2] for key in profile.condition.keys_under(ROWS)}
    if isinstance(design, Craft):
        names |= {key: name for key, name in _name_bays(design).items() if key in marks}
    uses = Counter[str]()
    for key, name in names.items():
        uses[name] += 1
        if uses[name] > 1:
            names[key] = f"{name} (no. {uses[name]})"
    return names


def _name_bays(craft: Craft) -> dict[str, str]:
    """Name each bay, and each stock of rounds in one."""
    weapons: dict[int | None, set[str]] = defaultdict(set)
    places = {}
    for mount, weapon in craft.weapons():
        weapons[mount.bay].add(weapon.short_name)
        places[mount.bay] = humanize(mount.location) + (" rear" if mount.rear else "")
    numbers = bay_numbers(craft)
    bays = {bay: f"the {places[bay]} bay of {', '.join(sorted(weapons[bay]))}" for bay in numbers}
    names = {f"bays.{number}": bays[bay] for bay, number in numbers.items()}
    for stock in ammunition_stocks(craft).values():
        if stock.bay is not None and stock.bay in bays:
            names[stock.key] = f"{stock.name} rounds in {bays[stock.bay]}"
    return names
