"""Words the rules of play for the reference sheet: for any unit, or for just the units of one pack."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from generator.games.battletech.common.attack_damage import AttackFigure
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.figures.bombs import list_bomb_limits
from generator.games.battletech.override.play.critical_table import name_fighter_critical
from generator.games.battletech.override.play.equipment_rules import (
    list_open_topics,
    list_working_items,
    word_gaps,
    word_known_items,
)
from generator.games.battletech.override.play.front_rules import (
    TAGS,
    explain_damage,
    explain_tags,
    list_figures,
)
from generator.games.battletech.override.play.phrasebook import gather_figures, get_phrasebook, load_play_data
from generator.games.battletech.override.play.traits import (
    list_abilities,
    list_quirks,
    word_known_traits,
    word_traits,
)
from generator.games.battletech.override.play.unit_rules import build_modifier_terms, word_heat_sources
from generator.games.battletech.override.tables import Readings
from generator.games.battletech.override.weapons.rows import list_tags
from generator.model.house import HouseRules, find_ruling
from generator.model.resources import data_file
from generator.model.text import capitalize_first, humanize, pluralize
from generator.rules.wording import Phrasebook, Rule

EXAMPLES = (
    AttackFigure((4,), missile_dice=4, most=14),
    AttackFigure((1,), cluster_dice=(3,)),
    AttackFigure(heat=1),
    AttackFigure((4, 3, 2)),
    AttackFigure(hits=(2, 2, 1)),
)

# The cards of a pack, or None for every unit that there could be.
Cards = Sequence[OverrideCard] | None


class PlacedRule(NamedTuple):
    """A rule, with its step of the turn, and its chapter if it is for only some units."""

    rule: Rule
    section: str
    chapter: str


@cache
def _load_contents() -> dict[str, Any]:
    return dict(data_file("generator.games.battletech.override", "data/reference.yaml"))


def _list_sorts(cards: Cards) -> set[str]:
    """Name the sorts of unit in reference.yaml that these cards are of."""
    kinds = {card.kind for card in cards or ()}
    return {
        sort
        for sort, members in _load_contents()["sorts"].items()
        if cards is None or kinds.intersection(members)
    }


def build_play_tables(house: HouseRules, readings: Readings, cards: Cards) -> dict[str, Any]:
    """Word the rules of play. The template calls them `tables.play`.

    Each section has all its rules under its own name. `turn` and `chapters` share the same rules out.
    """
    data, contents = load_play_data(), _load_contents()
    phrasebook, sorts = get_phrasebook(readings), _list_sorts(cards)
    placed = list(_list_rules(phrasebook, sorts))
    modifiers = build_modifier_terms(phrasebook)
    return {
        **_sort_into_sections(placed),
        "turn": _sort_into_sections([each for each in placed if not each.chapter]),
        "chapters": {
            chapter: _sort_into_sections([each for each in placed if each.chapter == chapter])
            for chapter in contents["chapters"].values()
            if any(each.chapter == chapter for each in placed)
        },
        "figures": gather_figures(readings),
        "to_hit_hint": phrasebook.word_phrase("to_hit_hint"),
        "to_hit": [term for key, term in modifiers.items() if contents["modifiers"].get(key, "any") in sorts],
        "plain_damage": phrasebook.word_rule("plain_damage"),
        "notation": _explain_notation(phrasebook, cards),
        "criticals": {
            label: _list_result_spans(data["critical_tables"][key])
            for key, (label, sort) in contents["critical_tables"].items()
            if sort in sorts
        },
        "fighter_criticals": {
            roll: name_fighter_critical(entry) for roll, entry in data["fighter_criticals"].items()
        },
        "dropship_criticals": data["dropship_criticals"],
        "equipment": _list_equipment_rules(house, phrasebook, cards),
        "quirks": _list_traits("quirks", cards) if readings.quirks else (),
        "abilities": _list_traits("abilities", cards) if readings.abilities else (),
        "gaps": word_gaps(_list_gaps(sorts, cards), house.rulings, phrasebook),
    }


def _list_rules(phrasebook: Phrasebook, sorts: set[str]) -> Iterator[PlacedRule]:
    """Word each rule of reference.yaml that is for one of these sorts of unit."""
    contents, values = _load_contents(), _list_general_values(phrasebook, sorts)
    for section, entries in contents["sections"].items():
        for key, sort, *own_lead in entries:
            if sort in sorts:
                crew = {"crew": "crew"} if sort == "vehicle" else {}
                rule = phrasebook.word_rule(key, **values | crew)
                if own_lead:
                    rule = rule._replace(lead=own_lead[0])
                yield PlacedRule(rule, section, contents["chapters"].get(sort, ""))


def _sort_into_sections(placed: Sequence[PlacedRule]) -> dict[str, list[Rule]]:
    return {
        name: [each.rule for each in placed if each.section == name] for name in _load_contents()["sections"]
    }


def _list_general_values(phrasebook: Phrasebook, sorts: set[str]) -> dict[str, str]:
    """Give the words that stand in the rules where a back has one unit's own figures."""
    limits = (
        f"{pluralize(each.bombs, 'bomb')} if {each.weight} (up to {each.tons} tons)"
        for each in list_bomb_limits()
    )
    return {
        **_load_contents()["any_unit"],
        "sources": word_heat_sources(phrasebook, can_jump="mech" in sorts, has_engine_hit="engined" in sorts),
        "inner": "structure" if "mover" in sorts else "SI",
        "fall": phrasebook.word_phrase("mech_falls") if "mech" in sorts else "",
        "limb": phrasebook.word_phrase("limb_ammunition") if "mech" in sorts else "",
        "leg": phrasebook.word_phrase("biped_leg"),
        "weak": phrasebook.word_phrase("little_structure"),
        "ammo": phrasebook.word_phrase("explosion"),
        "limits": ", ".join(limits),
    }


def _explain_notation(phrasebook: Phrasebook, cards: Cards) -> list[Rule]:
    """Explain the notation in these cards' rows, with their own figures as examples."""
    rows = [row for card in cards or () for row in card.all_rows]
    figures, tags = (EXAMPLES, set(TAGS)) if cards is None else (list_figures(rows), list_tags(rows))
    return [*explain_damage(figures, phrasebook), *explain_tags(tags, phrasebook)]


def _list_result_spans(faces: Iterable[str]) -> list[tuple[str, int]]:
    """Give each result with the number of faces that it spans."""
    return [
        (capitalize_first(humanize(result).replace("/", ", else ")), len(list(same)))
        for result, same in groupby(faces)
    ]


def _list_equipment_rules(house: HouseRules, phrasebook: Phrasebook, cards: Cards) -> list[Rule]:
    """Give the rule for ammunition, and the known effects of the items that the table has no ruling on."""
    if cards is None:
        names = [name for entry in load_play_data()["equipment"] for name in entry["names"]]
    else:
        names = [name for card in cards for name in list_working_items(card)]
    has_ammunition = cards is None or any(card.magazines for card in cards)
    return [
        *phrasebook.list_rules(["ammunition"] if has_ammunition else []),
        *word_known_items((name for name in names if not find_ruling(house.rulings, name)), phrasebook),
    ]


def _list_traits(section: str, cards: Cards) -> tuple[Rule, ...]:
    """Word the `quirks` or the `abilities` whose effect is known."""
    if cards is None:
        return word_known_traits(section)
    list_traits = list_quirks if section == "quirks" else list_abilities
    return word_traits(trait for card in cards for trait in list_traits(card))


def _list_gaps(sorts: set[str], cards: Cards) -> list[str]:
    """Name the topics that may come up, and that none of our sources gives a rule for."""
    gaps = load_play_data()["gaps"]
    general = [topic for key, topics in gaps.items() if cards is None or key in sorts for topic in topics]
    return [*general, *(topic for card in cards or () for topic in list_open_topics(card))]
