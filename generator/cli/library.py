"""`cardwright library`: the folders and zips in which designs are found by name."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options
from generator.cli.terminal import finish, say, show_list, show_table, tell
from generator.cli.wildcards import expand_wildcards
from generator.games.registry import game_of
from generator.model.errors import CardwrightError, Place, suggest
from generator.model.text import alphanumeric_key, format_number, humanize, pluralize
from generator.pipeline.report import Report

if TYPE_CHECKING:
    from collections.abc import Mapping

    from generator.model.design import Design
    from generator.pipeline.conversion.job import Job
    from generator.pipeline.library.entries import LibraryEntry
    from generator.pipeline.library.names import Library
    from generator.pipeline.library.search import NumberRange

app = typer.Typer(
    help="Add your designs, and search them.",
    no_args_is_help=True,
    rich_markup_mode=None,
)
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
    for path in expand_wildcards(map(str, paths)):
        with report.catching():
            say(add_folder(Path(path), report))
    finish(report)


@app.command("list")
def list_folders() -> None:
    """List the library's folders and zips. Files that cannot be read are named too."""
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
        list[str] | None,
        typer.Option(
            "--kind",
            metavar="KIND",
            help=f"Find only this kind: {', '.join(options.KIND_NAMES)}. You can repeat it.",
        ),
    ] = None,
    tons: Annotated[
        str,
        typer.Option(metavar="RANGE", help="Find this weight: 55, 40-55, 80- (or more) or -35 (or less)."),
    ] = "",
    year: Annotated[
        str,
        typer.Option(
            metavar="RANGE",
            help="Find designs introduced in 3025, or by -3050. With --faction, give the year of your game.",
        ),
    ] = "",
    bv: Annotated[str, typer.Option(metavar="RANGE", help="Find this Battle Value, such as 1000-1500.")] = "",
    faction: options.Faction = "",
    tech: Annotated[
        str, typer.Option(metavar="BASE", help="Find this tech base: is (Inner Sphere), clan or mixed.")
    ] = "",
    role: Annotated[str, typer.Option(metavar="NAME", help="Find this role, such as sniper or scout.")] = "",
    level: Annotated[
        str,
        typer.Option(metavar="RANGE", help="Find this rules level, from 1 (introductory) to 5, such as 1-2."),
    ] = "",
    files: Annotated[bool, typer.Option("--files", help="Show each design's file.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Show one line of JSON for each design.")] = False,
    library: options.Library = None,
) -> None:
    """Find designs by name, kind, weight, year, faction and more."""
    from generator.pipeline.library import search as searching
    from generator.pipeline.library.names import open_library

    kinds = [options.parse_kind(word, "--kind") for word in kind or ()]
    weight = _parse_range(tons, "--tons")
    years = _parse_range(year, "--year")
    value = _parse_range(bv, "--bv")
    tech, levels = _parse_tech(tech), _parse_range(level, "--level")
    if faction and not (years.least == years.most and years.least.is_integer()):
        raise typer.BadParameter("a faction needs one year, such as --year 3025.", param_hint="--year")
    report, words = Report(tell), " ".join(text or ())
    opened = open_library(library or (), report, in_full=True)
    if faction:
        from generator.pipeline.library.factions import open_factions

        weights = open_factions(opened, report).weigh_designs(faction, int(years.least))
        found = searching.search(weights, words, kinds, weight, searching.ANY, value)
        found = searching.list_commonest_first(weights, found)
    else:
        weights, found = {}, searching.search(opened.entries, words, kinds, weight, years, value)
    found = searching.filter_by_facts(found, tech, _parse_role(role, opened), levels)
    for broken in searching.search(opened.broken, words):
        report.warn(broken.fault)
    if as_json:
        _print_json(found, weights, files)
    else:
        _show_designs(found, weights, files)
    finish(report)


@app.command()
def factions(
    text: Annotated[list[str] | None, typer.Argument(help="Words of a name or a code.")] = None,
    year: Annotated[
        int | None, typer.Option(metavar="N", help="List only those that exist in this year.")
    ] = None,
    library: options.Library = None,
) -> None:
    """List the factions' names and codes. They come from the MegaMek in your library."""
    from generator.pipeline.library.factions import open_factions
    from generator.pipeline.library.names import open_library

    report = Report(tell)
    opened = open_library(library or (), report)
    found = open_factions(opened, report).list_factions(" ".join(text or ()), year)
    rows = [(each.code, each.name, each.years, ", ".join(each.other_names)) for each in found]
    show_list(("Code", "Name", "Years", "Other names"), rows)
    say(f"{pluralize(len(found), 'faction')} found.")
    finish(report)


@app.command()
def show(
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="A design's name, or its file.")],
    library: options.Library = None,
) -> None:
    """Show a design, its options and the factions that field it."""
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
    _show_users(design, job)


def _show_users(design: "Design", job: "Job") -> None:
    """Show who fields a design, if its game has factions and the library has their data."""
    from generator.pipeline.library.factions import list_era_years, open_factions

    if not (game_of(design.kind).factions and list_era_years(job.resolver.library)):
        return
    if users := open_factions(job.resolver.library, job.report).list_users(design):
        show_table(("When", "Who"), users, "Fielded by")
        say("Years count only while a faction exists. Minor factions appear only if the data names them.")
    else:
        say("No faction fields this design, by the library's faction data.")


def _show_designs(found: "list[LibraryEntry]", weights: "Mapping[LibraryEntry, float]", files: bool) -> None:
    from generator.pipeline.library.entries import format_value

    rows = [
        (
            entry.name,
            humanize(entry.kind),
            format_number(entry.tons) if entry.tons else "",
            str(entry.year or ""),
            format_value(entry.bv, entry.bv_is_short),
            f"{weights[entry]:.2f}" if weights else "",
            entry.catalogue,
            entry.file if files else "",
        )
        for entry in found
    ]
    show_list(("Name", "Kind", "Tons", "Year", "BV", "How common", "Catalogue", "File"), rows)
    say(f"{pluralize(len(found), 'design')} found.")


def _print_json(found: "list[LibraryEntry]", weights: "Mapping[LibraryEntry, float]", files: bool) -> None:
    import json

    for entry in found:
        tons = int(entry.tons) if entry.tons and entry.tons.is_integer() else entry.tons
        fields = {"name": entry.name, "kind": entry.kind, "tons": tons, "year": entry.year, "bv": entry.bv}
        optional = {"weight": weights.get(entry), "catalogue": entry.catalogue, "file": files and entry.file}
        print(json.dumps(fields | {key: value for key, value in optional.items() if value}))


def _parse_tech(word: str) -> str:
    from generator.pipeline.library.search import TECH_BASES

    bases = {alphanumeric_key(name): base for base, title in TECH_BASES.items() for name in (base, title)}
    if word and alphanumeric_key(word) not in bases:
        raise typer.BadParameter(f"use one of {', '.join(TECH_BASES)}.", param_hint="--tech")
    return bases.get(alphanumeric_key(word), "")


def _parse_role(word: str, library: "Library") -> str:
    from generator.model.document import to_keyword
    from generator.pipeline.library.search import list_roles

    role = to_keyword(word)
    if role and (roles := list_roles(library.entries)) and role not in roles:
        raise typer.BadParameter(suggest(role, roles), param_hint="--role")
    return role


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
