"""`cardwright roster`: the pack for one game, or a roster saved for editing or for another program."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options
from generator.cli.terminal import finish, say, say_written
from generator.model.errors import CardwrightError, Place
from generator.model.text import pluralize
from generator.pipeline.exports.formats import EXPORTS
from generator.pipeline.printing.options import (
    USUAL_OPTIONS,
    PrintOptions,
    Publication,
)

if TYPE_CHECKING:
    from generator.pipeline.conversion.job import Job
    from generator.pipeline.files.output import Writer
    from generator.pipeline.files.sources import LazyFile
    from generator.pipeline.printing.request import Printed, PrintRequest

SAVED = (".yaml", ".yml", *EXPORTS)

Files = Annotated[
    list[str],
    typer.Argument(
        metavar="FILE...",
        help="Give a roster for each side: YAML, a .mul, a MekHQ campaign, a spreadsheet, a typed list, "
        "a MekBay link or a BattleScribe fleet. Type campaign for our sample.",
    ),
]
Output = Annotated[
    Path | None,
    typer.Option(
        "-o",
        "--output",
        callback=options.result_ending(".pdf", ".png", options.TABLET, *SAVED),
        help="Write to this PDF or folder. End it in .html to play from a tablet, or in .yaml, "
        f"{' or '.join(EXPORTS)} to save the roster. [default: output/]",
    ),
]
NoReference = Annotated[bool, typer.Option("--no-reference", help="Do not write the reference sheets.")]


@options.with_print_options(Publication.PACK)
def roster(
    inputs: Files,
    output: Output = None,
    only: options.Only = None,
    since: options.Since = None,
    repair: options.Repair = None,
    embed: options.Embed = False,
    rules: options.Rules = None,
    print_options: PrintOptions = USUAL_OPTIONS,
    no_reference: NoReference = False,
    clean: options.Clean = False,
    library: options.Library = None,
    house_rules: options.HouseRulesFile = None,
) -> None:
    """Print a pack for a game, or save a roster. A pack has a summary, the cards and their rules."""
    from generator.cli.jobs import start_job
    from generator.pipeline.files.output import file_name
    from generator.pipeline.printing.request import PrintRequest
    from generator.pipeline.rosters.selection import Selection

    ending = output.suffix.lower() if output else ""
    check_options(ending, len(inputs), since=bool(since), embed=embed, repairs_twice=bool(repair and clean))
    job, picked = start_job(rules, house_rules, library, clean), Selection(only or ())
    files = [find_roster(text, job) for text in inputs]
    if output and ending in SAVED:
        from generator.cli.roster_saving import save_roster

        options.refuse_options(print_options.list_changed(), f"a {ending} file")
        save_roster(files[0], output, job, picked, repair, embed)
        return

    name = file_name(" vs ".join(Path(file.name).stem for file in files))
    earlier = [find_roster(text, job) for text in since or ()]
    request = PrintRequest(
        Publication.PACK, files, Path(), print_options, only=picked, since=earlier, repair=repair, embed=embed
    )
    print_pack(request, name, output, job, inputs, with_references=not no_reference)


def print_pack(
    request: "PrintRequest",
    name: str,
    output: Path | None,
    job: "Job",
    inputs: Sequence[str],
    *,
    with_references: bool,
) -> None:
    """Print a pack to `output`, or else under its `name`, and say each side's total."""
    from dataclasses import replace

    from generator.cli.jobs import print_for_command, result_path
    from generator.pipeline.files.output import ResultWriter

    path, writer = result_path(output, name, request.options.split), ResultWriter(output)
    references_path = _references_path(path, writer)
    printed = print_for_command(replace(request, output=path), job, writer, inputs)
    for side, totals in printed.totals:
        say(f"{side}: {totals}")
    if printed.rulesets and with_references:
        _print_references(printed, references_path, request.options, job)
    summary = "" if path.suffix.lower() == options.TABLET else "a summary and "
    # The totals have counted the units. Those with a card are fewer, as a squadron shares one.
    finish(job.report, summary + pluralize(printed.cards, "card"), writer)


def check_options(ending: str, sides: int, *, since: bool, embed: bool, repairs_twice: bool) -> None:
    """Refuse options that do not go together, rather than pass one over."""
    if ending in SAVED and sides > 1:
        raise CardwrightError(f"A {ending} file holds one side.", "Save each roster on its own.")
    if ending in SAVED and since:
        raise CardwrightError(
            f"--since chooses cards to print, so it does nothing for a {ending} file.", "Leave it out."
        )
    if embed and ending not in (".yaml", ".yml", options.TABLET):
        raise CardwrightError("--embed is for a roster that is saved as YAML.", "Add -o NAME.yaml.")
    if repairs_twice:
        raise CardwrightError(
            "--clean ignores the damage that --repair would mend.", "Give only one of the two."
        )


def find_roster(file: str, job: "Job") -> "LazyFile":
    from generator.model.roster import Reference
    from generator.pipeline.files.inputs import find_inputs

    found = find_inputs([file], job.report)
    if not found:
        raise typer.Exit(1)
    if isinstance(found[0], Reference):
        remedy = "Check the name. `cardwright roster campaign` prints the sample."
        raise CardwrightError("There is no such file.", remedy, Place(file))
    if len(found) > 1:
        remedy = "Give one roster for each side, or print them all with `cardwright cards`."
        raise CardwrightError(f"This holds {pluralize(len(found), 'file')}.", remedy, Place(file))
    return found[0]


def _references_path(beside: Path, writer: "Writer") -> Path:
    """Choose the path of the reference sheets, before any unit's file can take its name."""
    if beside.suffix.lower() in (".pdf", ".png", options.TABLET):
        return beside.with_name(f"{beside.stem}-reference.pdf")
    return writer.unused(beside, "Reference sheets", ".pdf")


def _print_references(pack: "Printed", path: Path, print_options: PrintOptions, job: "Job") -> None:
    from generator.pipeline.files.output import ResultWriter
    from generator.pipeline.printing.request import PrintRequest, print_request

    writer = ResultWriter(None)
    with job.report.catching():
        request = PrintRequest(
            Publication.REFERENCE, (), path, print_options, pack.profiles, rulesets=pack.rulesets
        )
        print_request(request, job, writer)
        say_written("the reference sheets", writer)
