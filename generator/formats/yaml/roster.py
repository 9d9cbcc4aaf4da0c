"""Rosters, squadrons and single units. A faulty entry is reported and the others are kept."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pkgutil import resolve_name
from typing import Any, TypeVar

from generator.formats.embedded import FORMATS, read_embedded
from generator.formats.yaml.kinds import ROSTER_KINDS
from generator.formats.yaml.loadout import build_groups
from generator.formats.yaml.reader import YamlNode, value_of
from generator.formats.yaml.roster_schemas import (
    EntrySchema,
    ForceSchema,
    RosterFile,
    SquadronFile,
    SquadronSchema,
    UnitSchema,
)
from generator.formats.yaml.validate import validate
from generator.model import limits
from generator.model.document import to_keyword
from generator.model.errors import CardwrightError, Problem, in_line_order, raise_any, suggest
from generator.model.schema import Schema
from generator.model.text import pluralize
from generator.model.unit import SQUADRON_KINDS, Reference, Roster, Squadron, Unit

E = TypeVar("E", bound=EntrySchema)
Units = list[Unit[Any]]


def read_roster(part: YamlNode) -> Roster:
    reading = Reading()
    notes: tuple[str, ...] = ()
    with reading.catching():
        notes = validate(RosterFile, _without_kind(part).data, part.place).notes
    return reading.result(reading.contents(part, ()), part)._replace(notes=notes)


def read_squadron(part: YamlNode) -> Roster:
    reading = Reading()
    return reading.result(reading.squadron(_without_kind(part), SquadronFile), part)


def read_unit(part: YamlNode) -> Roster:
    reading = Reading()
    return reading.result(reading.unit(_without_kind(part)), part)._replace(name="")


class Reading:
    """One pass over a file, which gathers its problems."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.count = 0

    def result(self, units: Units, part: YamlNode) -> Roster:
        problems = in_line_order(self.problems)
        if not units:
            raise_any(problems)
            raise CardwrightError("There are no units here.", 'List them under "units".', part.place())
        return Roster(tuple(units), _name(part), tuple(problems))

    @contextmanager
    def catching(self) -> Iterator[None]:
        try:
            yield
        except CardwrightError as error:
            self.problems += error.problems

    def force(self, part: YamlNode, above: tuple[str, ...]) -> Units:
        with self.catching():
            validate(ForceSchema, part.data, part.place)
        path = (*above, *filter(None, [_name(part)]))
        limits.check(len(path), limits.FORCE_LEVELS, "forces within one another", part.place())
        return self.contents(part, path)

    def contents(self, part: YamlNode, path: tuple[str, ...]) -> Units:
        """A force's own units and the forces within it, in the order of the file."""
        units: Units = []
        for key in dict.fromkeys(map(to_keyword, part.data)) if isinstance(part.data, dict) else ():
            if key == "units":
                units += [replace(u, force=path) for item in part.items(key) for u in self.entry(item)]
            elif key == "forces":
                units += [unit for item in part.items(key) for unit in self.force(item, path)]
        return units

    def entry(self, part: YamlNode) -> Units:
        if any(value_of(part.data, key) is not None for key in ("squadron", *SQUADRON_KINDS)):
            return self.squadron(part, SquadronSchema)
        return self.unit(part)

    def unit(self, part: YamlNode, catalogue: str = "") -> Units:
        if isinstance(part.data, str):
            part = part._replace(data={"design": part.data})
        known = len(self.problems)
        entry, choices = self.check(UnitSchema, part)
        bases: Units = []
        with self.catching():
            bases = _designs(part.at("design"), (entry and entry.catalogue) or catalogue)
        if entry is None or len(self.problems) > known:
            self._name_problems(known, _design_name(part.at("design")))
            return []
        self.count += len(bases) * entry.count
        limits.check(self.count, limits.UNITS, "units", part.place())
        return [_fielded(base, entry, choices, part) for base in bases] * entry.count

    def squadron(self, part: YamlNode, schema: type[SquadronSchema] | type[SquadronFile]) -> Units:
        known = len(self.problems)
        entry, choices = self.check(schema, part)
        self._name_problems(known, _name(part, "squadron") or _name(part))
        keys = [key for key in SQUADRON_KINDS if value_of(part.data, key)]
        catalogue = entry.catalogue if entry else ""
        listed = [self.unit(item, catalogue) for key in keys for item in part.items(key)]
        if len(keys) != 1:
            cause = 'A squadron needs a list of "fighters" or a list of "ships".'
            self.problems.append(Problem(cause, "Give one of the two.", part.place()))
        if entry is None or len(keys) != 1 or not any(listed):
            return []
        members = tuple(member for units in listed for member in units)
        name = _name(part, "squadron") or _name(part) or "Squadron"
        design = Squadron(kind=SQUADRON_KINDS[keys[0]], chassis=name, place=part.place(), members=members)
        unit = _with_entry(Unit(design=design, place=part.place()), entry, choices)
        if unread := listed.count([]):
            warning = f"Printed without {pluralize(unread, 'entry', 'entries')} that could not be read."
            unit = replace(unit, warnings=(*unit.warnings, warning))
        return [unit]

    def _name_problems(self, first: int, name: str) -> None:
        self.problems[first:] = [problem.about(name) for problem in self.problems[first:]]

    def check(self, schema: type[E], part: YamlNode) -> tuple[E | None, dict[str, Any]]:
        """The entry by our own schema, unless it is faulty, and the keys that belong to rulesets."""
        known = len(self.problems)
        entry, own, choices = None, part.data, {}
        if isinstance(part.data, dict):
            own = {key: value for key, value in part.data.items() if to_keyword(key) in schema.model_fields}
            if others := {key: value for key, value in part.data.items() if key not in own}:
                choices = self.choices(part._replace(data=others), list(schema.model_fields))
        with self.catching():
            entry = validate(schema, own, part.place)
        return (entry if len(self.problems) == known else None), choices

    def choices(self, part: YamlNode, known: list[str]) -> dict[str, Any]:
        choices: dict[str, Any] = {}
        for name in part.schemas.choices:
            schema: type[Schema] = resolve_name(name)
            keys = schema.file_keys()
            known = known + keys
            if given := {key: value for key, value in part.data.items() if to_keyword(key) in keys}:
                with self.catching():
                    choices |= validate(schema, given, part.place).model_dump(exclude_unset=True)
        for key in part.data:
            if to_keyword(key) not in known:
                problem = Problem(f'Unknown key "{key[:40]}".', suggest(key, known), part.place(key))
                self.problems.append(problem)
        return choices


def _without_kind(part: YamlNode) -> YamlNode:
    return part._replace(data={key: value for key, value in part.data.items() if to_keyword(key) != "kind"})


def _name(part: YamlNode, key: str = "name") -> str:
    name = value_of(part.data, key)
    return name[: limits.NAME_LENGTH] if isinstance(name, str) else ""


def _design_name(part: YamlNode) -> str:
    return part.data if isinstance(part.data, str) else f"{_name(part)} {_name(part, 'model')}"


def _designs(part: YamlNode, catalogue: str) -> Units:
    """What an entry's `design` stands for: a name or a path, MegaMek's text, or a design in our YAML."""
    if part.data is None:
        return []
    if isinstance(part.data, str) and part.data.strip():
        name = part.data.strip()
        limits.check(len(name), limits.NOTE_LENGTH, "characters in the name", part.place())
        return [Unit(design=Reference(name, catalogue), place=part.place(), written=name)]
    for suffix in FORMATS:
        if isinstance(text := value_of(part.data, suffix), str) and len(part.data) == 1:
            return [read_embedded(suffix, text, part.place())]
    if not isinstance(part.data, dict) or part.kind() in ROSTER_KINDS:
        remedy = "Give the name of one design, the path of its file, or the whole design."
        raise CardwrightError('"design" is not right.', remedy, part.place())
    return [replace(unit, written=part.data) for unit in part.read().units]


def _with_entry(unit: Unit[Any], entry: EntrySchema, choices: dict[str, Any]) -> Unit[Any]:
    return replace(
        unit,
        rules=entry.rules or unit.rules,
        status=entry.status,
        points=unit.points if entry.points is None else entry.points,
        choices={**unit.choices, **choices},
        warnings=tuple(dict.fromkeys((*unit.warnings, *entry.warnings))),
    )


def _fielded(unit: Unit[Any], entry: UnitSchema, choices: dict[str, Any], part: YamlNode) -> Unit[Any]:
    """The entry's own keys win over those of a design written inside it."""
    given = entry.model_fields_set
    return replace(
        _with_entry(unit, entry, choices),
        place=part.place(),
        name=entry.name or unit.name,
        pilot=entry.pilot.build(),
        damage=entry.damage.build(),
        groups=build_groups(entry.groups, part.place) if "groups" in given else unit.groups,
        stores=entry.stores if "stores" in given else unit.stores,
        cleared=entry.cleared(),
    )
