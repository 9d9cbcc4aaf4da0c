"""The list of commands."""

from collections.abc import Callable, Iterator, Sequence
from functools import wraps
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import typer

from generator.cli.wildcards import expand_wildcards
from generator.pipeline.files.output import protect_inputs


def _with_prepared_inputs(command: Callable[..., None]) -> Callable[..., None]:
    """Have a command's wildcards expanded, and its inputs protected from being written over."""

    @wraps(command)
    def run(**given: Any) -> None:
        if "inputs" in given:
            given["inputs"] = expand_wildcards(given["inputs"])
        with protect_inputs(_input_paths(given)):
            command(**given)

    return run


def _input_paths(given: dict[str, Any]) -> Iterator[str | Path]:
    yield from given.get("inputs", ())
    yield from filter(None, map(given.get, ("file", "house_rules", "against", "drawn_from")))
    if own := given.get("templates"):
        from generator.model.resources import TEMPLATES

        # No other template has the ending of a result.
        yield from (own / path.relative_to(TEMPLATES) for path in TEMPLATES.rglob("*.html"))


# The module of each command's function, in the order of `--help`.
COMMANDS = {
    "cards": "printing",
    "squadron": "printing",
    "roster": "roster",
    "generate": "generate",
    "counters": "printing",
    "reference": "printing",
    "stats": "figures",
    "explain": "figures",
    "new": "new",
    "schema": "schema",
    "serve": "serve",
}


def app_for(arguments: Sequence[str]) -> typer.Typer:
    """Give the program with just the command that is asked for, since Typer prepares all that it has."""
    asked = [name for name in COMMANDS if name in arguments[:1]]
    app = typer.Typer(
        help="Print cards and reference sheets for tabletop wargames.",
        epilog="To start, try `cardwright serve`, or `cardwright roster campaign` for a sample pack.",
        # Without one, Typer would take a lone command for the whole program.
        callback=lambda: None,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in asked or COMMANDS:
        command = resolve_name(f"generator.cli.{COMMANDS[name]}:{name}")
        app.command()(_with_prepared_inputs(command))
    if not asked:
        from generator.cli import library

        app.add_typer(library.app, name="library")
    return app
