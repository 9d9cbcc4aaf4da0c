"""Looks up the wording of the rules of play, which play.yaml holds for cards and reference sheets alike."""

from collections.abc import Collection

from generator.games.gothic.model.designs import NamedRule
from generator.rules.wording import Phrasebook, load_wording

PLAY = load_wording(__package__, "play.yaml")
PHRASEBOOK = Phrasebook(PLAY)
# The ways toward more dice and toward fewer, by what a target has in a table.
SHIFTS = {
    "column": {"better": "left", "worse": "right"},
    "row": {"better": "up", "worse": "down"},
    "step": {"better": "toward Defence", "worse": "toward Ordnance"},
}


def look_up_rules(*keys: str, line: str = "column") -> list[NamedRule]:
    """Look up general rules by their keys. `line` is what a target has in the table of dice at hand."""
    return [
        NamedRule(rule.lead, rule.text) for rule in PHRASEBOOK.list_rules(keys, line=line, **SHIFTS[line])
    ]


def list_phases() -> list[NamedRule]:
    """List the phases of a turn, numbered."""
    return [NamedRule(f"{number}. {name}:", text) for number, (name, text) in enumerate(PLAY["phases"], 1)]


def list_weapon_rules(names: str) -> list[NamedRule]:
    """List the rules of the special weapons and defences that are named in some text."""
    words = names.lower()
    return [NamedRule(f"{lead}:", text) for key, (lead, text) in PLAY["weapons"].items() if key in words]


def list_fleet_rules(factions: Collection[str], on_front: Collection[str] | None = None) -> list[NamedRule]:
    """List some factions' own rules.

    With `on_front`, list only those that a front prints for these sorts of weapon. "" stands for the rest.
    """
    return [
        NamedRule(f"{row['lead']}:", row["text"])
        for row in PLAY["fleets"]
        if any(faction in factions for faction in row["factions"])
        and (on_front is None or row.get("on_front", "") in on_front)
    ]


def describe_repair_roll(needed: str, extra_dice: int = 0, lasting: str = "") -> str:
    """Word the roll that repairs critical hits. `lasting` names any that a card does not mark as such."""
    more = f", plus {extra_dice}" if extra_dice else ""
    return PHRASEBOOK.word_phrase(
        "repair", needed=needed, more=more, lasting=lasting and f", except {lasting}"
    )
