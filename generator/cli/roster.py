"""`cardwright roster`: the pack for one game, or a roster saved for editing or for another program."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options
from generator.cli.terminal import finish, say_written
from generator.model.errors import CardwrightError, Place
from generator.model.papers import FULL_SIZE, USUAL_PAPER
from generator.model.text import pluralize

if TYPE_CHECKING:
    from generator.pipeline.job import Job
    from generator.pipeline.output import Writer
    from generator.pipeline.pack.build import Pack
    from generator.pipeline.references import References
    from generator.pipeline.sides import Side
    from generator.pipeline.sources import LazyFile

SAVED = (".yaml", ".yml", ".mul", ".csv")

Files = Annotated[
    list[str],
    typer.Argument(
        metavar="FILE...",
        help="Each side's roster: YAML, .mul, .cpnx, a spreadsheet, a list, a MekBay link or BattleScribe. "
        "Or: campaign.",
    ),
]
Output = Annotated[
    Path | None,
    typer.Option(
        "-o",
        "--output",
        callback=options.result_ending(".pdf", ".png", options.TABLET, *SAVED),
        help="The result; .html is for a tablet; .yaml, .mul and .csv save the roster. [default: output/]",
    ),
]
PagePerForce = Annotated[bool, typer.Option("--page-per-force", help="Start each force on a new page.")]
NoReference = Annotated[bool, typer.Option("--no-reference", help="No reference file.")]


def roster(
    inputs: Files,
    output: Output = None,
    only: options.Only = None,
    since: options.Since = None,
    repair: options.Repair = None,
    embed: options.Embed = False,
    rules: options.Rules = None,
    paper: options.Paper = USUAL_PAPER,
    size: options.Size = FULL_SIZE,
    backs: options.Backs = False,
    bleed: options.Bleed = False,
    page_per_force: PagePerForce = False,
    no_reference: NoReference = False,
    split: options.Split = False,
    mono: options.Mono = False,
    clean: options.Clean = False,
    library: options.Library = None,
    house_rules: options.HouseRulesFile = None,
    templates: options.Templates = None,
) -> None:
    """Print a campaign pack: a summary, then every card, with the reference sheets beside it."""
    from generator.cli.jobs import cards_for_units, result_path, start_job, write_cards
    from generator.pipeline.output import ResultWriter, file_name
    from generator.pipeline.pack.build import Pack
    from generator.pipeline.print_setup import PrintSetup
    from generator.pipeline.reference_helper import reference_helper
    from generator.pipeline.references import References
    from generator.pipeline.renderer import CardRenderer
    from generator.pipeline.selection import Selection
    from generator.pipeline.series import Series
    from generator.pipeline.sides import open_sides

    ending = output.suffix.lower() if output else ""
    _check_options(ending, len(inputs), since=bool(since), embed=embed, repairs_twice=bool(repair and clean))
    options.check_tablet(output, split)
    job, picked = start_job(rules, house_rules, library, clean), Selection(only or ())
    files = [_find_roster(text, job) for text in inputs]
    if output and ending in SAVED:
        from generator.cli.saving import save_roster

        save_roster(files[0], output, job, picked, repair, embed)
        return
    setup = PrintSetup(paper, size, backs, bleed, mono, templates)
    renderer, writer = CardRenderer(job.report, setup, workers=True), ResultWriter(output)
    path = result_path(output, file_name(" vs ".join(Path(file.name).stem for file in files)), split)
    earlier = [_open_earlier(text, job) for text in since or ()]
    if ending == options.TABLET:
        from generator.cli.tablet import open_rosters, write_tablet
        from generator.pipeline.tablet.build import Tablet

        opened = open_rosters(files, job, repair, picked)
        write_tablet(
            Tablet.of(opened, job, renderer, picked, earlier, embed), path, writer, with_summary=True
        )
        return
    references = References(renderer.layout.files, job.converter.house, paper, mono)
    with reference_helper(references, is_wanted=not no_reference) as helper:
        sides = open_sides(files, job, repair, picked)
        pack = Pack.of_sides(sides, job, renderer, picked, earlier, helper.expect)
        references_path = _references_path(path, writer)
        if series := Series.at(path, split):
            drawn = renderer.all_drawn(pack.unit_cards(), series.suffix)
            write_cards(drawn, renderer, path, writer, split, inputs, pack.skipped)
        else:
            pack.write_pdf(path, writer, page_per_force)
        ready = helper.pdf_of(pack.rulesets)
    if pack.rulesets and not no_reference:
        _write_references(references, pack, references_path, ready)
    finish(job.report, f"a summary and {cards_for_units(renderer)}", writer)


def _check_options(ending: str, sides: int, *, since: bool, embed: bool, repairs_twice: bool) -> None:
    """Refuse options that do not go together, rather than pass one over."""
    if ending in SAVED and sides > 1:
        raise CardwrightError(f"A {ending} file holds one side.", "Save each roster on its own.")
    if ending in SAVED and since:
        raise CardwrightError(f"--since picks cards, and a {ending} file has none.", "Leave it out.")
    if embed and ending not in (".yaml", ".yml", options.TABLET):
        raise CardwrightError("--embed is for a roster that is saved as YAML.", "Add -o NAME.yaml.")
    if repairs_twice:
        raise CardwrightError("--clean ignores the damage that --repair would mend.", "Give one of the two.")


def _find_roster(file: str, job: "Job") -> "LazyFile":
    from generator.model.roster import Reference
    from generator.pipeline.inputs import find_inputs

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


def _open_earlier(text: str, job: "Job") -> "Side":
    """It must be a roster. Whatever is wrong with its units was told when it was printed."""
    from generator.pipeline.sides import Side

    file = _find_roster(text, job)
    return Side(job.quietly().resolver.load(file), file.name)


def _references_path(beside: Path, writer: "Writer") -> Path:
    """Chosen before the units' files, so that none of them takes its name."""
    if beside.suffix.lower() in (".pdf", ".png"):
        return beside.with_name(f"{beside.stem}-reference.pdf")
    return writer.unused(beside, "Reference sheets", ".pdf")


def _write_references(references: "References", pack: "Pack", path: Path, ready: bytes | None) -> None:
    from generator.pipeline.output import ResultWriter

    writer = ResultWriter(None)
    with pack.job.report.catching():
        if ready:
            writer.write(path, ready)
        else:
            references.write(pack.rulesets, path, writer, pack.job.report)
        say_written("the reference sheets", writer)
