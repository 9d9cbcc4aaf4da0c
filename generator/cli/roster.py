"""`cardwright roster`: a campaign pack, or the roster saved as our YAML."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options
from generator.cli.terminal import finish, say_written
from generator.model.errors import CardwrightError, Place
from generator.model.papers import FULL_SIZE, USUAL_PAPER
from generator.model.surrogates import to_unicode
from generator.model.text import pluralize

if TYPE_CHECKING:
    from generator.pipeline.job import Job
    from generator.pipeline.output import Writer
    from generator.pipeline.pack.build import Pack
    from generator.pipeline.sources import LazyFile


def roster(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE",
            help="YAML, .mul, .cpnx, a spreadsheet, a list, a MekBay link or BattleScribe. Or: campaign.",
        ),
    ],
    output: Annotated[
        Path | None,
        typer.Option(
            "-o",
            "--output",
            callback=options.result_ending(".pdf", ".png", ".yaml", ".yml"),
            help="The result; .yaml saves the roster for editing. [default: output/]",
        ),
    ] = None,
    rules: options.Rules = None,
    paper: options.Paper = USUAL_PAPER,
    size: options.Size = FULL_SIZE,
    backs: options.Backs = False,
    bleed: options.Bleed = False,
    page_per_force: Annotated[
        bool, typer.Option("--page-per-force", help="Start each force on a new page.")
    ] = False,
    no_reference: Annotated[bool, typer.Option("--no-reference", help="No reference file.")] = False,
    split: options.Split = False,
    mono: options.Mono = False,
    clean: options.Clean = False,
    library: options.Library = None,
    house_rules: options.HouseRulesFile = None,
    templates: options.Templates = None,
) -> None:
    """Print a campaign pack: a summary, then every card, with the reference sheets beside it."""
    from generator.cli.jobs import cards_for_units, result_path, start_job, write_cards
    from generator.formats import YAML
    from generator.pipeline.output import ResultWriter, file_name
    from generator.pipeline.pack.build import Pack
    from generator.pipeline.print_setup import PrintSetup
    from generator.pipeline.renderer import CardRenderer

    job = start_job(rules, house_rules, library, clean)
    asked = _one_roster(file, job)
    if output and output.suffix.lower() in YAML:
        _save_as_yaml(asked, output, job)
        return
    setup = PrintSetup(paper, size, backs, bleed, mono, templates)
    renderer, writer = CardRenderer(job.report, setup), ResultWriter(output)
    path = result_path(output, file_name(Path(asked.name).stem), split)
    pack = Pack.of(job.read(asked), asked.name, job, renderer)
    references = _references_path(path, writer)
    if split or path.suffix.lower() != ".pdf":
        write_cards(pack.unit_cards(), renderer, path, writer, split, [file])
    elif pdf := pack.pdf(page_per_force):
        writer.write(path, pdf)
    if pack.rulesets and not no_reference:
        _write_references(pack, references, paper)
    finish(job.report, f"a summary and {cards_for_units(renderer)}", writer)


def _one_roster(file: str, job: "Job") -> "LazyFile":
    from generator.model.roster import Reference
    from generator.pipeline.inputs import find_inputs

    found = find_inputs([file], job.report)
    if not found:
        raise typer.Exit(1)
    if isinstance(found[0], Reference):
        remedy = "Check the name. `cardwright roster campaign` prints the sample."
        raise CardwrightError("There is no such file.", remedy, Place(file))
    if len(found) > 1:
        remedy = "Give one roster, or print them all with `cardwright cards`."
        raise CardwrightError(f"This holds {pluralize(len(found), 'file')}.", remedy, Place(file))
    return found[0]


def _references_path(beside: Path, writer: "Writer") -> Path:
    """Chosen before the units' files, so that none of them takes its name."""
    if beside.suffix.lower() in (".pdf", ".png"):
        return beside.with_name(f"{beside.stem}-reference.pdf")
    return writer.unused(beside, "Reference sheets", ".pdf")


def _write_references(pack: "Pack", path: Path, paper: str) -> None:
    from generator.pipeline.output import ResultWriter
    from generator.pipeline.references import References

    references = References(
        pack.renderer.layout.files, pack.job.converter.house, paper, pack.renderer.setup.mono
    )
    writer = ResultWriter(None)
    with pack.job.report.catching():
        references.write(pack.rulesets, path, writer, pack.job.report)
        say_written("the reference sheets", writer)


def _save_as_yaml(found: "LazyFile", path: Path, job: "Job") -> None:
    from generator.pipeline.output import Writer, refuse_to_replace
    from generator.pipeline.saving import as_yaml

    refuse_to_replace(path)
    if to_unicode(found.name) != found.name:
        cause = "This name is not Unicode, so a roster cannot hold it."
        raise CardwrightError(cause, "Rename the file or its folder.", Place(found.name))
    writer = Writer()
    writer.write(path, as_yaml(found, job, path.parent).encode())
    finish(job.report, "the roster", writer)
