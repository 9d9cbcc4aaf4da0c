"""The list of commands, and the last guard between an error and the user."""

import gc
import io
import os
import sys

import typer

from generator.cli import cards, figures, library, new, reference, roster, schema, serve, squadron
from generator.cli.terminal import tell
from generator.model.errors import CardwrightError
from generator.pipeline.report import DEBUG, own_fault

app = typer.Typer(
    help="Print-ready cards and reference sheets for tabletop wargames.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    cards.cards,
    squadron.squadron,
    roster.roster,
    reference.reference,
    figures.stats,
    figures.explain,
    new.new,
    schema.schema,
    serve.serve,
):
    app.command()(command)
app.add_typer(library.app, name="library")


def main(arguments: list[str] | None = None) -> None:
    # A job makes many records and few cycles, so collecting less often saves a seventh of its time.
    gc.set_threshold(50_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        app(arguments, prog_name="cardwright")
    except CardwrightError as error:
        for problem in error.problems:
            tell("error", str(problem))
        sys.exit(1)
    except Exception as error:
        if os.environ.get(DEBUG):
            raise
        tell("error", str(own_fault(error)))
        sys.exit(1)
