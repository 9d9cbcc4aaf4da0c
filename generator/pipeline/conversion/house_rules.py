"""Reading a house rules file, whose sections belong to the rulesets."""

from functools import partial
from pathlib import Path

from generator.games.registry import RULESETS
from generator.model import limits
from generator.model.document import Document, to_keyword
from generator.model.errors import CardwrightError, Problem, raise_any, suggest
from generator.model.house import NO_HOUSE_RULES, HouseRules
from generator.model.nested import value_at
from generator.model.source import Source
from generator.pipeline.files.sources import read_file
from generator.rules.ruleset import load_schema


def house_rules_at(path: Path | None) -> HouseRules:
    """Read the file that `--house-rules` gives, if it gives one."""
    return NO_HOUSE_RULES if path is None else read_house_rules(read_file(path))


def read_house_rules(source: Source) -> HouseRules:
    """Read a house rules file, and check each section by its ruleset's schema."""
    # This loads pydantic, which a run without house rules may not need.
    from generator.formats.yaml.validate import validate

    document = Document(source.text(), source.name)
    if to_keyword(str(value_at(document.data, "kind"))) != "house_rules":
        remedy = "Start it with `kind: house_rules`; `cardwright new house_rules` writes an example."
        raise CardwrightError("This is not a house rules file.", remedy, document.place("kind"))
    rulesets = {to_keyword(name): ruleset for name, ruleset in RULESETS.items()}
    sections, rulings = {}, {}
    problems: list[Problem] = []
    for key, data in document.data.items():
        ruleset = rulesets.get(to_keyword(key))
        try:
            if ruleset and ruleset.house_schema:
                schema = load_schema(ruleset.house_schema)
                sections[ruleset.name] = validate(schema, data, partial(document.place, key))
            elif to_keyword(key) == "rulings":
                rulings = _read_rulings(document, key)
            elif to_keyword(key) not in ("kind", "name"):
                known = ["name", "rulings", *(each.name for each in RULESETS.values() if each.house_schema)]
                raise CardwrightError(f'Unknown key "{key}".', suggest(key, known), document.place(key))
        except CardwrightError as error:
            problems += error.problems
    raise_any(problems)
    name = str(value_at(document.data, "name") or "this table's own")
    limits.check(len(name), limits.NAME_LENGTH, "characters in the name", document.place("name"))
    return HouseRules(name, sections, rulings)


def _read_rulings(document: Document, key: str) -> dict[str, str]:
    """Read each topic with the table's answer, which is one piece of text."""
    given = document.data[key] or {}
    remedy = 'Give each topic a line, as in `Cover: "Add 1 to the number needed."`'
    if not isinstance(given, dict):
        raise CardwrightError("The rulings have no topics.", remedy, document.place(key))
    limits.check(len(given), limits.RULINGS, "rulings", document.place(key))
    rulings = {}
    for topic, text in given.items():
        place = document.place(key, topic)
        if not isinstance(text, str) or not text.strip():
            raise CardwrightError(f'The ruling on "{topic}" is not a sentence.', remedy, place)
        limits.check(len(topic), limits.NAME_LENGTH, "characters in a topic", place)
        limits.check(len(text), limits.NOTE_LENGTH, "characters in a ruling", place)
        rulings[topic] = " ".join(text.split())
    return rulings
