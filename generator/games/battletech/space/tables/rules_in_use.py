"""Chooses the rules of wording.yaml that bear on a unit or a pack, as placement.yaml places them."""

from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from generator.games.battletech.space.tables.constants import SpaceConstants
from generator.games.battletech.space.tables.play import load_play_tables
from generator.games.battletech.space.tables.squadron import load_squadron_rules
from generator.model.house import find_ruling
from generator.model.resources import data_file
from generator.model.text import format_number, format_signed
from generator.rules.wording import Phrasebook, Rule, ToHitTerm, load_wording

# What every unit has.
ALWAYS = "always"
INTERPRETATION_MARK = "‡"
# In half the width of a sheet.
LETTERS_PER_LINE = 104
# What a unit must have for each of these modifiers to bear on it.
MODIFIER_NEEDS = {"above_safe": "thrust", "capital": "capital_gun", "sub_capital": "sub_capital_gun"}
# The modifiers to hit that a front leaves to its back and to the reference.
RARE_MODIFIERS = ("out_of_control", "screen")


class RuleSection(NamedTuple):
    """Rules under a title."""

    title: str
    rules: list[Rule]


class RulesInUse:
    """The rules that bear on a unit or a pack, in words.

    `notations` names all that it has, as placement.yaml does. `own` has its own figures, for rules to quote.
    """

    def __init__(self, rules: SpaceConstants, notations: Container[str], **own: object) -> None:
        self.notations = notations
        self.phrasebook = Phrasebook(_load_wording(), **_gather_figures(rules) | own)
        self._rules = rules

    def bears(self, key: str) -> bool:
        """Tell whether a rule bears on the unit or the pack."""
        return _index_needs().get(key, ALWAYS) in self.notations

    def word_rule(self, key: str) -> Rule:
        """Word one rule, with no colon after its lead."""
        return self.phrasebook.word_rule(key)

    def list_rules(self, keys: Iterable[str]) -> list[Rule]:
        """Word those of these rules that bear on it, each with a colon after its lead."""
        return self.phrasebook.list_rules(filter(self.bears, keys))

    def word_all(self) -> dict[str, Rule]:
        """Word every rule that bears on it, by its key."""
        return {key: rule for key in _load_wording()["rules"] for rule in self.list_rules([key])}

    def name_modifier(self, key: str) -> str:
        """Word the situation in which a modifier to hit applies."""
        return self.phrasebook.fill(_load_wording()["modifiers"][key])

    def list_modifiers(self, gunnery: int | None, without: Iterable[str] = ()) -> list[ToHitTerm]:
        """List the terms of the number needed to hit, but for those `without` and those that cannot apply."""
        evading = load_play_tables()["evading"].values()
        figures = {
            "gunnery": "skill" if gunnery is None else str(gunnery),
            "range": "as shown",
            "damage": "as shown",
            "evading": f"{format_signed(min(evading))} to {format_signed(max(evading))}",
        }
        for key, modifiers in list_situations(self._rules).items():
            figures[key] = " / ".join(map(format_signed, modifiers))
        absent = {key for key, needs in MODIFIER_NEEDS.items() if needs not in self.notations}
        keys = (key for key in _load_wording()["modifiers"] if key not in absent.union(without))
        return [ToHitTerm("", self.name_modifier(key), figures[key]) for key in keys]

    def list_gaps(self, rulings: Mapping[str, str]) -> list[Rule]:
        """Word what our sources leave open or leave to the rulebook, but for what `rulings` settle."""

        def is_open(topic: str, notation: str) -> bool:
            return notation in self.notations and not find_ruling(rulings, topic)

        wording = _load_wording()
        gaps = [
            Rule(f"{topic}:", f"{self.phrasebook.fill(question)} No source says, so agree before play.")
            for topic, (notation, question) in wording["open_questions"].items()
            if is_open(topic, notation)
        ]
        in_the_book = wording["left_to_the_book"].items()
        if topics := [topic.lower() for topic, needs in in_the_book if is_open(topic, needs)]:
            gaps.append(Rule("See Strategic Operations for:", f"{', '.join(topics)}."))
        return gaps

    def list_part(self, face: str, part: str) -> list[Rule]:
        """Word one part of a face, as placement.yaml names them."""
        return self.list_rules(_load_placement()[face].get(part, ()))

    def list_sections(self, back: str, front: str, rulings: Mapping[str, str]) -> list[RuleSection]:
        """Word a back: the rules that its front lacks, then the table's rulings and what is still open."""
        placement = _load_placement()
        on_front = {key for keys in placement[front].values() for key in keys}
        sections = [
            RuleSection(title, self.list_rules(key for key in keys if key not in on_front))
            for title, keys in placement[back].items()
        ]
        sections.append(
            RuleSection("Our table’s rulings", [Rule(f"{t}:", text) for t, text in rulings.items()])
        )
        printed = [rule for section in sections for rule in section.rules]
        sections.append(RuleSection("Left open", self.list_gaps(rulings) + self._list_footnotes(printed)))
        return [section for section in sections if section.rules]

    def list_terms(self) -> list[Rule]:
        """Explain the terms that its cards use."""
        return [
            Rule(f"{term}:", self.phrasebook.fill(meaning))
            for term, (notation, meaning) in _load_wording()["terms"].items()
            if notation in self.notations
        ]

    def _list_footnotes(self, rules: Iterable[Rule]) -> list[Rule]:
        is_marked = any(INTERPRETATION_MARK in rule.text for rule in rules)
        return [self.word_rule("interpretation")] if is_marked else []


class RuleColumns(NamedTuple):
    """Rules, or sections of them, in two columns of about the same length."""

    left: Sequence[Rule | RuleSection]
    right: Sequence[Rule | RuleSection]


def split_into_columns(parts: Sequence[Rule | RuleSection]) -> RuleColumns:
    """Share rules or sections between two columns, in order, so that the longer is as short as can be."""
    lines = list(map(_estimate_lines, parts))
    split = min(range(len(parts), -1, -1), key=lambda at: max(sum(lines[:at]), sum(lines[at:])))
    return RuleColumns(parts[:split], parts[split:])


def _estimate_lines(part: Rule | RuleSection) -> int:
    if isinstance(part, RuleSection):
        return 2 + sum(map(_estimate_lines, part.rules))
    return 1 + len(f"{part.lead} {part.text}") // LETTERS_PER_LINE


def list_situations(rules: SpaceConstants) -> dict[str, list[int]]:
    """Give the fixed modifiers to hit, by their keys in wording.yaml."""
    to_hit = load_play_tables()["to_hit"]
    return {
        "side": to_hit["aft_nose_side"],
        "still": [to_hit["target_still"]],
        "above_safe": [to_hit["strained"]],
        "out_of_control": [to_hit["strained"]],
        "screen": [rules.screen_to_hit],
        "capital": [rules.small_target["capital"]],
        "sub_capital": [rules.small_target["sub_capital"]],
    }


def list_every_notation() -> set[str]:
    """Name all that any unit can have, for a reference that holds everything."""
    wording = _load_wording()
    entries = (*wording["open_questions"].values(), *wording["terms"].values())
    return {
        *_load_placement()["needs"],
        *MODIFIER_NEEDS.values(),
        *wording["left_to_the_book"].values(),
        *(notation for notation, _ in entries),
    }


def _gather_figures(rules: SpaceConstants) -> dict[str, Any]:
    """Gather the figures that any rule may quote."""
    play, damage = load_play_tables(), format_number(rules.divisors.damage)
    *earlier, last = rules.consciousness
    worded = {
        "damage_divisor": damage,
        "heat_divisor": format_number(rules.divisors.heat),
        "highest_face": max(rules.m_dice.faces),
        "anti_aerospace_bonus": -rules.anti_aerospace["small"],
        "consciousness": f"{', '.join(map(str, earlier))} and {last}",
    }
    return play | rules._asdict() | load_squadron_rules()._asdict() | worded


def _load_wording() -> Mapping[str, Any]:
    return load_wording(__package__)


@cache
def _index_needs() -> dict[str, str]:
    """Give what a unit must have for each rule that does not bear on all."""
    return {key: notation for notation, keys in _load_placement()["needs"].items() for key in keys}


@cache
def _load_placement() -> dict[str, dict[str, list[str]]]:
    return dict(data_file(__package__, "placement.yaml"))
