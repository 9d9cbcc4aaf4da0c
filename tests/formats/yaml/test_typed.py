import pytest

from generator.model.document import Document
from generator.model.errors import CardwrightError
from generator.model.source import Source
from generator.model.unit import Pilot
from generator.pipeline.conversion.house_rules import read_house_rules
from tests.support.units import asked

ROSTER = "kind: roster\nunits:\n"


def data(text):
    return Document(text, "a.yaml").data


@pytest.mark.parametrize(
    "text",
    [
        "a: {torso: 9, left arm: 4, 1: 12}",
        "kind: roster\nunits: [{design: Dray T-1, count: 4}]",
        'é: {name: "Roe, Jo", pilot: {gunnery: 3}, notes: [a, b]}',
        "pilot: \n  gunnery: 3\n  piloting: 4\ncount: 2",
        "- design: Dray T-1\n  count: 4\n  damage: {torso: 9}",
    ],
)
def test_a_missing_space_changes_nothing(text):
    assert data(text.replace(": \n", ":\n").replace(": ", ":")) == data(text)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("Re:Zero", "Re:Zero"),
        ("slow, time:3\n  eta:4", "slow, time:3 eta:4"),
        ("'{a:1}'", "{a:1}"),
        ("|\n  chassis:Dray\n  model:T-1", "chassis:Dray\nmodel:T-1"),
        ("[x, CommsGear:1]", ["x", "CommsGear:1"]),
        ("\n- mul:140\n- C:\\a.mtf", ["mul:140", "C:\\a.mtf"]),
        ("{b:c: d, e: , f: g:h}", {"b:c": "d", "f": "g:h"}),
    ],
)
def test_a_colon_in_a_value_stays(text, value):
    assert data(f"z:1\na: {text}") == {"z": "1", "a": value}


def test_a_stray_word_is_its_entrys_error_and_the_rest_is_read():
    text = "- Zoë\n- {design: Dray, pilot: {name: Roe, Jo Ann, gunnery:3}, damage: {notes: slow, old, 'red'}}"
    roster = asked(ROSTER + text)
    sound, faulty = roster.entries
    assert (sound.problems, roster.problems, faulty.pilot) == ((), (), Pilot("Roe", gunnery=3))
    assert [problem.cause.split('"')[1] for problem in faulty.problems] == ["Jo Ann", "old", "red"]
    assert faulty.rejected == {("pilot", "Jo Ann"): "", ("damage", "old"): "", ("damage", "red"): ""}
    assert all(problem.place.line == 4 and "quotes" in problem.remedy for problem in faulty.problems)


def test_house_rules_are_read_alike():
    def house(section):
        return read_house_rules(Source("h.yaml", f"kind: house_rules\noverride: {section}".encode())).sections

    assert house("{movement_scale:2}") == house("{movement_scale: 2}") != house("{}")
    with pytest.raises(CardwrightError, match="quotes"):
        house("{movement_scale: 1,5}")


@pytest.mark.parametrize("name", ["Hull #2", "Hull #2 (old)", "Hull # 2", "Hull #B", "#1 Hull", "!Kung San"])
def test_a_name_that_yaml_cuts_short_is_named(name):
    (warning,) = asked(f"{ROSTER}- design: Dray\n  name: {name}\n").warnings
    assert "line 4" in warning and "quotes" in warning


@pytest.mark.parametrize(
    "line",
    [
        "name: Hull # the old one",
        "name: Hull #TODO",
        "name: Hull  #2",
        "name: 'Hull #2'",
        "count: 2 #3 later",
    ],
)
def test_an_ordinary_comment_is_silent(line):
    assert asked(f"{ROSTER}- design: Dray\n  {line}\n").warnings == ()


def test_a_hash_in_braces_is_named():
    with pytest.raises(CardwrightError, match="starts a comment"):
        asked(ROSTER + "- {design: Dray, name: Hull #2}\n- Tern\n")
