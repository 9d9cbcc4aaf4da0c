"""Arguments and options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from generator.model.papers import PAPERS
from generator.rules.registry import RULESETS


def known_ruleset(name: str | None) -> str | None:
    """Check the value of `--rules`."""
    if name is not None and name.lower() not in RULESETS:
        raise typer.BadParameter(f"use one of {', '.join(RULESETS)}.")
    return name and name.lower()


def known_paper(name: str) -> str:
    """Check the value of `--paper`."""
    if name.lower() not in PAPERS:
        raise typer.BadParameter(f"use one of {', '.join(PAPERS)}.")
    return name.lower()


def result_ending(*endings: str) -> Callable[[Path | None], Path | None]:
    """Make the check of `-o`: a result is a folder, or a file with one of these endings."""

    def check(path: Path | None) -> Path | None:
        if path and path.suffix and path.suffix.lower() not in endings and not path.is_dir():
            raise typer.BadParameter(f"end it in {' or '.join(endings)}, or give a folder.")
        return path

    return check


Inputs = Annotated[
    list[str],
    typer.Argument(metavar="INPUT...", help="Design files, rosters, folders, zips or design names."),
]
Output = Annotated[
    Path | None,
    typer.Option(
        "-o",
        "--output",
        callback=result_ending(".pdf", ".png"),
        help="The result; .png gives one image per card. [default: output/]",
    ),
]
Rules = Annotated[
    str | None,
    typer.Option(callback=known_ruleset, help=f"One of {', '.join(RULESETS)}. The default follows the unit."),
]
Paper = Annotated[str, typer.Option(callback=known_paper, help="letter, a4, or card for one card a page.")]
Json = Annotated[bool, typer.Option("--json", help="Show the figures as one line of JSON for each unit.")]
Split = Annotated[bool, typer.Option("--split", help="One file per unit.")]
Mono = Annotated[bool, typer.Option("--mono", help="Black ink only.")]
Clean = Annotated[bool, typer.Option("--clean", help="Ignore recorded damage.")]
HouseRulesFile = Annotated[
    Path | None, typer.Option("--house-rules", help="A file of your table's own figures.")
]
Library = Annotated[
    list[Path] | None, typer.Option(help="One more folder or zip in which to find names. Repeatable.")
]
Templates = Annotated[Path | None, typer.Option(help="A folder of your own layouts.")]
