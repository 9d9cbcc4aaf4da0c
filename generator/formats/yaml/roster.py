"""Reading rosters, squadrons and single units. A faulty value is set aside, and the rest are kept."""

from collections import ChainMap
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from generator.formats.embedded import FORMATS, read_embedded
from generator.formats.overkill import count_overkill, is_past_last_wound
from generator.formats.yaml.loadout import build_groups
from generator.formats.yaml.reader import DESIGN_KINDS, YamlNode, read_design
from generator.formats.yaml.roster_schemas import (
    EntrySchema,
    ForceSchema,
    PilotSchema,
    RosterFile,
    SquadronFile,
    SquadronSchema,
    UnitSchema,
)
from generator.formats.yaml.validate import Validated, validate_each_value
from generator.games.registry import GAMES, SQUADRON_KINDS, squadron_kind_for
from generator.model import limits
from generator.model.damage import Damage
from generator.model.document import to_keyword
from generator.model.errors import CardwrightError, KeyPath, Problem, in_line_order, raise_any
from generator.model.messages import MessageCode, quote_key
from generator.model.nested import put, value_at, without_value
from generator.model.roster import Embedded, Force, ImportedState, Reference, Roster, RosterEntry
from generator.model.unit import Squadron

S = TypeVar("S", bound=EntrySchema)
F = TypeVar("F", bound=ForceSchema)
EntryReader = Callable[[YamlNode], RosterEntry]

SPARE_PILOTS = "spare_pilots"
SQUADRON_KEYS = ("squadron", *SQUADRON_KINDS)


def read_roster_file(node: YamlNode) -> Roster:
    """Read a file of the kind `roster`, `squadron` or `unit`, which must list something."""
    roster = _read_roster(node, read_entry)
    if not any(roster.listed()):
        raise_any(roster.problems)
        raise CardwrightError("There are no units here.", MessageCode.LIST_UNITS(), node.place())
    return roster


def read_roster_data(data: Any, name: str, read: EntryReader | None = None) -> Roster:
    """Read the plain data of such a file, which may be empty. Its places have key paths, but no lines.

    `read` stands in for `read_entry`, for a caller that has read some of the entries before.
    """
    return _read_roster(YamlNode.of(data, name), read or read_entry)


def read_force_data(data: Any, name: str) -> Force:
    """Read the plain data of an item of `forces`."""
    node = YamlNode.of(data, name)
    return _build_force(node, _check_force(ForceSchema, node), [], read_entry, depth=0)


def read_entry_data(data: Any, name: str, *, may_be_squadron: bool = True) -> RosterEntry:
    """Read the plain data of an item of `units`, or of a squadron's list."""
    node = YamlNode.of(data, name)
    return read_entry(node) if may_be_squadron else _read_unit(node)


def _read_roster(node: YamlNode, read: EntryReader) -> Roster:
    """Read a roster. A squadron or a unit is a roster of one entry."""
    kind, body = node.kind(), node._replace(data=without_value(node.data, ("kind",)))
    if kind == "unit":
        unit = _read_unit(body)
        return Roster(place=node.place(), entries=(unit,), is_loose=unit.count == 1)
    if kind == "squadron":
        squadron, name = _read_squadron(body, SquadronFile), _read_name_text(body, "name")
        return Roster(name=name, place=node.place(), entries=(squadron,), is_loose=not name)
    problems: list[Problem] = []
    checked = _check_force(RosterFile, body)
    top = _build_force(body, checked, problems, read, depth=0)
    given = checked.value or RosterFile()
    own = {key: getattr(given, key) for key in ("notes", "color", "faction", "year")}
    return Roster(**vars(top), **own, problems=tuple(in_line_order(problems)))


def read_entry(node: YamlNode) -> RosterEntry:
    """Read an item of `units`."""
    if any(value_at(node.data, key) is not None for key in SQUADRON_KEYS):
        return _read_squadron(node, SquadronSchema)
    return _read_unit(node)


def _check_force(schema: type[F], node: YamlNode) -> Validated[F]:
    """Check a force's keys. Like a unit's pilot, a spare one loses only the values that are faulty."""
    data = node.data
    rejected: dict[KeyPath, Any] = {}
    problems: list[Problem] = []
    listed = value_at(data, SPARE_PILOTS)
    for index, written in enumerate(listed if isinstance(listed, list) else ()):
        pilot = validate_each_value(PilotSchema, written, partial(node.place, SPARE_PILOTS, index))
        if pilot.value and pilot.rejected:
            data = put(data, (SPARE_PILOTS, index), _describe_sound_pilot(pilot.value, pilot.rejected))
            rejected |= {(SPARE_PILOTS, index, *path): value for path, value in pilot.rejected.items()}
            problems += pilot.problems
        if len(problems) > limits.FAULTY_VALUES:
            # Any further faulty pilot is rejected whole, which has a limit of its own.
            break
    force = validate_each_value(schema, data, node.place)
    if force.value is None:
        return force._replace(rejected={(): node.data})
    return Validated(
        force.value, force.rejected | rejected, tuple(in_line_order([*force.problems, *problems]))
    )


def _describe_sound_pilot(pilot: PilotSchema, rejected: Mapping[KeyPath, Any]) -> dict[str, Any]:
    """Give the keys of a pilot that could be read. Too many wounds still count, as they do in a unit."""
    sound = pilot.model_dump(exclude_unset=True)
    return sound | {"hits": limits.PILOT_HITS} if is_past_last_wound(rejected.get(("hits",))) else sound


def _build_force(
    node: YamlNode, checked: Validated[ForceSchema], problems: list[Problem], read: EntryReader, depth: int
) -> Force:
    """Build a force and all that it holds. `depth` counts the named forces down to this one."""
    limits.check(depth, limits.FORCE_LEVELS, "forces within one another", node.place())
    problems += checked.problems
    if checked.value is None:
        return Force(place=node.place(), rejected=checked.rejected)
    entries = [read(item) for item in node.items("units")]
    forces = []
    for inner in node.items("forces"):
        inner_depth = depth + 1 if _read_name_text(inner, "name") else depth
        forces.append(_build_force(inner, _check_force(ForceSchema, inner), problems, read, inner_depth))
    lists = [key for key in map(to_keyword, node.data) if key in ("units", "forces")]
    return Force(
        name=checked.value.name,
        place=node.place(),
        entries=tuple(entries),
        forces=tuple(forces),
        spare_pilots=tuple(pilot.build() for pilot in checked.value.spare_pilots),
        budget=checked.value.budget,
        catalogue=checked.value.catalogue,
        fleet_list=checked.value.fleet_list,
        insignia=checked.value.insignia,
        forces_first=lists[:1] == ["forces"],
        rejected=checked.rejected,
    )


def _read_unit(node: YamlNode) -> RosterEntry:
    if isinstance(node.data, str):
        node = node._replace(data={"design": node.data})
    entry, given = _read_shared_keys(node, UnitSchema)
    if given is None:
        return entry
    groups = build_groups(given.groups, lambda *keys: node.place().at(keys, entry.lines))
    entry = replace(
        entry,
        original=given.original,
        count=given.count,
        name=given.name,
        pilot=given.pilot.build(),
        network=given.network,
        quirks=given.quirks,
        munitions=given.munitions,
        groups=groups if "groups" in given.model_fields_set else None,
        stores=given.stores if "stores" in given.model_fields_set else None,
    )
    entry = count_overkill(entry)
    try:
        return replace(entry, design=_read_design(node.at("design")))
    except CardwrightError as error:
        rejected = {("design",): given.design, **entry.rejected}
        return replace(entry, rejected=rejected, problems=(*entry.problems, *error.problems))


def _read_squadron(node: YamlNode, schema: type[SquadronSchema] | type[SquadronFile]) -> RosterEntry:
    entry, given = _read_shared_keys(node, schema)
    if given is None:
        return entry
    listed = [key for key in SQUADRON_KINDS if getattr(given, key)]
    kind = SQUADRON_KINDS[listed[0]] if listed else squadron_kind_for()
    for key in listed[1:]:
        both = Problem(f'A squadron has "{listed[0]}" or "{key}".', "Keep one of the two.", node.place(key))
        rejected = {**entry.rejected, (key,): getattr(given, key)}
        entry = replace(entry, rejected=rejected, problems=(*entry.problems, both))
    members = tuple(map(_read_unit, node.items(kind.members_key)))
    name = given.squadron if isinstance(given, SquadronSchema) else given.name
    design = Squadron(kind=kind, chassis=name or Squadron.chassis, place=node.place())
    return replace(entry, design=design, members=members)


def _read_shared_keys(node: YamlNode, schema: type[S]) -> tuple[RosterEntry, S | None]:
    """Give an entry without a design, and its keys as checked, unless it cannot be read at all."""
    own, choices = node.data, {}
    if isinstance(node.data, dict):
        own = {key: value for key, value in node.data.items() if to_keyword(key) in schema.model_fields}
        choices = {key: value for key, value in node.data.items() if key not in own}
    checked = validate_each_value(schema, own, node.place)
    given = checked.value
    entry = RosterEntry(design=None, place=node.place(), lines=node.document.lines, problems=checked.problems)
    if given is None:
        return replace(entry, rejected={(): node.data}), None
    entry = replace(
        entry,
        catalogue=given.catalogue,
        rules=given.rules,
        status=given.status,
        damage=_read_saved_state(given.damage.build()),
        points=given.points,
        aboard=given.aboard,
        picture=given.picture,
        notes=given.notes,
        choices=choices,
        warnings=given.warnings,
        rejected=checked.rejected,
        lines=_renumber_lines(node, checked.rejected),
    )
    return entry, given


def _renumber_lines(node: YamlNode, rejected: Mapping[KeyPath, Any]) -> Mapping[KeyPath, int]:
    """Give the document's lines, with each list's items renumbered as they are without the rejected ones."""
    lines, moved = node.document.lines, {}
    shortened_lists = {path[:-1] for path in rejected if isinstance(path[-1], int)}
    for keys in shortened_lists:
        indexes = range(len(value_at(node.data, *keys)))
        kept = [index for index in indexes if (*keys, index) not in rejected]
        for new_index, index in enumerate(kept):
            if line := node.place(*keys, index).line:
                moved[(*node.path, *keys, new_index)] = line
    return ChainMap(moved, lines) if moved else lines


def _read_design(node: YamlNode) -> Reference | Embedded:
    """Read an entry's `design`: a name or a path, MegaMek's text, or a design in our YAML."""
    if isinstance(node.data, str) and node.data.strip():
        limits.check(len(node.data), limits.NOTE_LENGTH, "characters in the name", node.place())
        return Reference(node.data.strip())
    for suffix in FORMATS:
        if isinstance(text := value_at(node.data, suffix), str) and len(node.data) == 1:
            return read_embedded(suffix, text, node.place())
    if not isinstance(node.data, dict) or node.kind() not in DESIGN_KINDS:
        remedy = "Give the name of one design, the path of its file, or the whole design."
        raise CardwrightError(MessageCode.KEY_NOT_RIGHT(key=quote_key("design")), remedy, node.place())
    try:
        return Embedded(node.data, read_design(node).entries[0])
    except CardwrightError as error:
        name = f"{_read_name_text(node, 'name')} {_read_name_text(node, 'model')}"
        raise CardwrightError.of(problem.about(name) for problem in error.problems) from None


def _read_name_text(node: YamlNode, key: str) -> str:
    text = value_at(node.data, key)
    return text[: limits.NAME_LENGTH] if isinstance(text, str) else ""


def _read_saved_state(damage: Damage) -> Damage | ImportedState:
    """Give the imported state that was saved without its design, if there is one, or else the damage."""
    for game in GAMES:
        for key, read_state in game.saved_states.items():
            if key in damage.marks:
                return read_state(damage)
    return damage
