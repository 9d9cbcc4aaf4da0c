from pathlib import Path

from tests.support import unit_at


def test_a_starter_is_written_once(cardwright):
    assert cardwright("new", "Battle Armor", "-o", "mine.yaml").code == 0
    assert unit_at(Path("mine.yaml")).design.kind == "battle_armor"
    again = cardwright("new", "mech", "-o", "mine.yaml")
    assert (again.code, unit_at(Path("mine.yaml")).design.kind) == (1, "battle_armor")
    assert "exists already" in again.err


def test_a_folder_with_a_dot_in_its_name_is_still_a_folder(cardwright):
    Path("st.ives").mkdir()
    assert cardwright("new", "mech", "-o", "st.ives").code == 0
    assert unit_at(Path("st.ives/mech.yaml")).design.kind == "mech"


def test_an_unknown_kind_is_wrong_usage(cardwright):
    result = cardwright("new", "figther")
    assert result.code == 2
    assert "fighter" in result.err


def test_templates_are_copied_without_the_starters(cardwright):
    assert cardwright("new", "templates", "-o", "look").code == 0
    assert Path("look/theme.yaml").is_file()
    assert not Path("look/starters").exists()
