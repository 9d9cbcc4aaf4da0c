"""Checking the keys of a roster's entry that belong to rulesets."""

from typing import TYPE_CHECKING, Any

from generator.games.registry import RULESETS
from generator.model import limits
from generator.model.document import to_keyword
from generator.model.errors import Place, Problem, in_line_order, suggest_key
from generator.model.messages import MessageCode
from generator.model.roster import RosterEntry
from generator.rules.ruleset import load_schema

if TYPE_CHECKING:
    from generator.model.schema import Schema


def check_choices(entry: RosterEntry) -> tuple[dict[str, Any], list[Problem]]:
    """Give the entry's `choices` that are sound, and a problem for each that is not, or is unknown."""
    if not entry.choices:
        return {}, []
    # These load pydantic, which most designs do not need.
    from generator.formats.yaml.roster_schemas import SquadronSchema, UnitSchema
    from generator.formats.yaml.validate import validate_each_value

    def place(*keys: str | int) -> Place:
        path = tuple(to_keyword(key) if isinstance(key, str) else key for key in keys)
        return entry.place.at(path, entry.lines)

    limits.check(len(entry.choices), limits.FAULTY_VALUES, "unknown keys in one entry", entry.place)
    sound: dict[str, Any] = {}
    problems: list[Problem] = []
    known = (SquadronSchema if entry.is_squadron else UnitSchema).file_keys()
    unknown = dict(entry.choices)
    for schema in load_choices_schemas():
        own_keys = schema.file_keys()
        known += own_keys
        given = {key: unknown.pop(key) for key in list(unknown) if to_keyword(key) in own_keys}
        checked = validate_each_value(schema, given, place)
        if checked.value:
            sound |= checked.value.model_dump(exclude_unset=True)
        problems += checked.problems
    for key in unknown:
        problems.append(Problem(MessageCode.UNKNOWN_KEY(key=key[:40]), suggest_key(key, known), place(key)))
    return sound, in_line_order(problems)


def load_choices_schemas() -> list["type[Schema]"]:
    """Import the schema of each ruleset that has keys of its own in a roster's entry."""
    return [load_schema(ruleset.choices_schema) for ruleset in RULESETS.values() if ruleset.choices_schema]
