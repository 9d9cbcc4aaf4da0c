import re

from typer.main import get_command

from generator.cli.commands import app_for
from tests.support.paths import ROOT

PAGE = (ROOT / "docs" / "reference" / "commands.md").read_text(encoding="utf-8")


def commands(group=None, prefix=""):
    for name, command in (group or get_command(app_for(()))).commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{name} ")
        else:
            yield prefix + name, command


def test_the_docs_list_every_command_and_no_other():
    first_cells = " ".join(re.findall(r"^\| (`[^|]+) \|", PAGE, re.MULTILINE))
    documented = re.findall(r"`([a-z]+(?: [a-z]+)?)[A-Z. ]*`", first_cells)
    assert sorted(documented) == sorted(name for name, _ in commands())


def test_the_docs_list_every_option_and_no_other():
    documented = set(re.findall(r"`(--?[a-z-]+)`", PAGE))
    parameters = [parameter for _, command in commands() for parameter in command.params]
    assert documented == {name for each in parameters for name in each.opts if name.startswith("-")}


def test_the_help_explains_every_option():
    unexplained = [
        (name, parameter.name)
        for name, command in commands()
        for parameter in command.params
        if not parameter.help
    ]
    assert unexplained == []
