import re

from typer.main import get_command

from generator.cli.commands import app
from tests.support import ROOT

PAGE = (ROOT / "docs" / "reference" / "commands.md").read_text(encoding="utf-8")


def commands(group=None, prefix=""):
    for name, command in (group or get_command(app)).commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{name} ")
        else:
            yield prefix + name, command


def test_the_docs_list_every_command_and_no_other():
    documented = re.findall(r"^\| `([a-z]+(?: [a-z]+)?)[A-Z. ]*` \|", PAGE, re.MULTILINE)
    assert sorted(documented) == sorted(name for name, _ in commands())


def test_the_docs_list_every_option_of_every_command_and_no_other():
    rows = re.findall(r"^\| (`-[^|]+) \| ([^|]+) \|", PAGE, re.MULTILINE)
    documented = {
        (name, option)
        for options, names in rows
        for option in re.findall(r"`([^`]+)`", options)
        for name in names.split(", ")
    }
    offered = {
        (name, option)
        for name, command in commands()
        for parameter in command.params
        for option in parameter.opts
        if option.startswith("-")
    }
    assert documented == offered
