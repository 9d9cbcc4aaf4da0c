"""From a command's options to a job."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from generator.cli.options import refuse_options
from generator.cli.terminal import progress, tell
from generator.model.text import pluralize
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.house_rules import house_rules_at
from generator.pipeline.conversion.job import Job
from generator.pipeline.files.output import DEFAULT_FOLDER, Writer, result_file
from generator.pipeline.printing.options import Medium, Publication
from generator.pipeline.printing.split_output import SplitOutput
from generator.pipeline.report import Report

if TYPE_CHECKING:
    from generator.pipeline.printing.request import Printed, PrintRequest


def start_job(
    rules: str | None,
    house_rules: Path | None,
    folders: list[Path] | None,
    clean: bool = False,
    in_full: bool = False,
) -> Job:
    """Make a job from a command's options, which tells the terminal of its problems."""
    converter = Converter(rules, house_rules_at(house_rules), clean)
    return Job.on_disk(converter, folders or (), Report(tell), may_use_workers=True, in_full=in_full)


def print_for_command(request: "PrintRequest", job: Job, writer: Writer, inputs: Sequence[str]) -> "Printed":
    """Print a request. Where each unit has a file, remove those that these `inputs` no longer give."""
    from generator.pipeline.printing.request import print_request

    medium = Medium.of(request.output)
    refuse_options(request.options.list_unsuited(request.publication, medium), medium.value)
    printed = print_request(request, job, writer, progress=partial(progress, doing="Printing"))
    if request.publication is Publication.PACK and writer.written:
        from generator.pipeline.printing.pack.source_notes import note_sources

        note_sources(request.inputs, job.report.list_files_used(), is_whole=not request.only.names)
    if series := SplitOutput.at(request.output, request.options.split):
        from generator.pipeline.printing.stale_cards import remove_stale_cards

        remove_stale_cards(series, inputs, writer, job.report, printed.skipped)
    return printed


def cards_for_units(printed: "Printed") -> str:
    """Word how much was printed, as in "3 cards for 2 units"."""
    return f"{pluralize(printed.cards, 'card')} for {pluralize(printed.units, 'unit')}"


def result_path(output: Path | None, name: str, split: bool = False) -> Path:
    """Give the path of the result. With `--split`, a folder is the result itself."""
    if split:
        return output or DEFAULT_FOLDER / name
    return result_file(output, f"{name}.pdf")
