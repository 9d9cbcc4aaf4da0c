"""A phrasebook words rules from a wording file."""

import pytest

from generator.rules.wording import Phrasebook, Rule

WORDING = {
    "rules": {
        "sunk": ["Sunk", "{roll} Below {least}, the {craft} sinks. {aside}"],
        "note": ["†", "Our own reading."],
    },
    "phrases": {"roll": "Roll {dice}.", "dice": "{count}d6", "aside": ""},
    "urgent": ["sunk"],
}


def test_a_rule_takes_values_and_phrases_within_phrases():
    rule = Phrasebook(WORDING, least=7, count=2).word_rule("sunk", craft="raft")
    assert rule == Rule("Sunk", "Roll 2d6. Below 7, the raft sinks.", urgent=True)


def test_a_units_own_value_goes_first_even_within_a_phrase():
    assert Phrasebook(WORDING, count=2).word_phrase("roll", count=3) == "Roll 3d6."


def test_braces_in_a_value_stay_text():
    assert Phrasebook(WORDING).fill("The {craft} sinks.", craft="{roll}") == "The {roll} sinks."


def test_a_listed_rule_has_a_colon_unless_its_lead_is_a_mark():
    rules = Phrasebook(WORDING, least=7, count=2, craft="raft").list_rules(["sunk", "note"])
    assert [rule.lead for rule in rules] == ["Sunk:", "†"]


def test_an_unknown_name_is_never_printed():
    with pytest.raises(KeyError, match="count"):
        Phrasebook(WORDING).word_phrase("roll")
