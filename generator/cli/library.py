"""`cardwright library`: the folders and zips in which designs are found by name."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options
from generator.cli.terminal import finish, say, show_table, tell
from generator.games.registry import LISTED_KINDS
from generator.model.errors import CardwrightError, Place, suggest
from generator.model.text import format_number, humanize, pluralize
from generator.pipeline.report import Report

if TYPE_CHECKING:
    from generator.pipeline.library.search import NumberRange

app = typer.Typer(
    help="Manage the folders and zips in which designs are found by name.",
    no_args_is_help=True,
    rich_markup_mode=None,
)
KIND_NAMES = sorted(LISTED_KINDS)
_NUMBER = r"(\d[\d,]*(?:\.\d+)?)"
_RANGE = re.compile(rf"{_NUMBER}?(-)?{_NUMBER}?")


@app.command()
def add(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="A MegaMek install, a folder, a zip or a file.")
    ],
) -> None:
    """Add designs to the library. They stay where they are."""
    from generator.pipeline.library.adding import add_folder

    report = Report(tell)
    for path in paths:
        with report.catching():
            say(add_folder(path, report))
    finish(report)


@app.command("list")
def list_folders() -> None:
    """List the library's folders and zips, and name the files in them that cannot be read."""
    from generator.model.resources import DESIGNS
    from generator.pipeline.library.index import index_folder
    from generator.pipeline.library.saved_folders import saved_folders

    report = Report(tell)

    def count_designs(folder: Path) -> str:
        try:
            folder_index = index_folder(folder, in_full=True)
        except CardwrightError as error:
            return error.problems[0].cause
        for warning in (*folder_index.warnings, *(entry.fault for entry in folder_index.broken)):
            report.warn(warning)
        return format_number(folder_index.size)

    rows = [(str(folder), count_designs(folder)) for folder in saved_folders()]
    show_table(("Folder", "Designs"), [*rows, ("The samples", count_designs(DESIGNS))])


@app.command()
def remove(path: Annotated[Path, typer.Argument(help="A folder or zip that `library list` shows.")]) -> None:
    """Take a folder or zip out of the library. No design file is deleted."""
    from generator.pipeline.library.saved_folders import editing_folders
    from generator.pipeline.library.saved_index import forget_index

    with editing_folders() as folders:
        folder = path if path in folders else path.resolve()
        if folder not in folders:
            remedy = f"It holds: {', '.join(map(str, folders))}." if folders else "It holds only the samples."
            raise CardwrightError("This is not in the library.", remedy, Place(str(path)))
        folders.remove(folder)
    forget_index(folder)
    say(f"Removed {folder} from the library. Its files are untouched.")


@app.command()
def search(
    text: Annotated[list[str] | None, typer.Argument(help="Words of the name, in any order.")] = None,
    kind: Annotated[
        list[str] | None, typer.Option(help=f"Repeatable. One of {', '.join(KIND_NAMES)}.")
    ] = None,
    tons: Annotated[str, typer.Option(metavar="RANGE", help="Such as 55, 40-55, 80- or -35.")] = "",
    year: Annotated[str, typer.Option(metavar="RANGE", help="Introduced in: such as 3025 or -3050.")] = "",
    bv: Annotated[str, typer.Option(metavar="RANGE", help="Battle Value: such as 1000-1500.")] = "",
    files: Annotated[bool, typer.Option("--files", help="Show each design's file.")] = False,
    library: options.Library = None,
) -> None:
    """Find designs by text, kind, tonnage, year and Battle Value."""
    from generator.pipeline.library import search as searching
    from generator.pipeline.library.entries import format_value
    from generator.pipeline.library.names import open_library

    kinds = [_parse_kind(word) for word in kind or ()]
    ranges = _parse_range(tons, "--tons"), _parse_range(year, "--year"), _parse_range(bv, "--bv")
    report, words = Report(tell), " ".join(text or ())
    opened = open_library(library or (), report, in_full=True)
    found = searching.search(opened.entries, words, kinds, *ranges)
    for broken in searching.search(opened.broken, words):
        report.warn(broken.fault)
    columns = {
        "Name": [entry.name for entry in found],
        "Kind": [humanize(entry.kind) for entry in found],
        "Tons": [format_number(entry.tons) if entry.tons else "" for entry in found],
        "Year": [str(entry.year or "") for entry in found],
        "BV": [format_value(entry.bv, entry.bv_is_short) for entry in found],
        "Catalogue": [entry.catalogue for entry in found],
        "File": [entry.file for entry in found if files],
    }
    if shown := {head: cells for head, cells in columns.items() if any(cells)}:
        show_table(list(shown), zip(*shown.values(), strict=True))
    say(f"{pluralize(len(found), 'design')} found.")
    finish(report)


@app.command()
def show(
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="A design's name, or its file.")],
    library: options.Library = None,
) -> None:
    """Show one design in brief, with any options that it may take."""
    from generator.cli.jobs import start_job
    from generator.pipeline.files.inputs import find_inputs
    from generator.pipeline.library.brief import make_brief

    job, asked = start_job(None, None, library), " ".join(name)
    inputs = find_inputs([asked], job.report)
    units = job.resolver.load(inputs[0]).units if len(inputs) == 1 else ()
    finish(job.report)
    if len(units) != 1 or units[0].members:
        remedy = "Give one design's name. `cardwright library search` lists them."
        raise CardwrightError("This is not one design.", remedy, Place(asked))
    design = units[0].design
    for warning in design.warnings:
        job.report.warn(warning)
    brief = make_brief(design)
    show_table(("", ""), brief.facts, brief.name)
    if brief.options:
        show_table(("Group", "Option", "Points", "Effect"), brief.options, "Options")


def _parse_kind(word: str) -> str:
    from generator.model.document import to_keyword

    kind = to_keyword(word).lstrip("'")
    if kind not in KIND_NAMES:
        raise typer.BadParameter(suggest(kind, KIND_NAMES), param_hint="--kind")
    return kind


def _parse_range(text: str, option: str) -> "NumberRange":
    from generator.pipeline.library.search import ANY, NumberRange

    match = _RANGE.fullmatch(text.replace(" ", ""))
    if match is None:
        raise typer.BadParameter(
            "give a number or a range, such as 55, 40-55, 80- or -35.", param_hint=option
        )
    first, dash, last = match.groups()
    ends = _parse_number(first, ANY.least), _parse_number(last if dash else first, ANY.most)
    return NumberRange(*sorted(ends))


def _parse_number(text: str | None, otherwise: float) -> float:
    return float(text.replace(",", "")) if text else otherwise
