"""From a command's options to a job."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from generator.cli.terminal import tell
from generator.model.roster import Reference
from generator.model.source import Source
from generator.model.text import pluralize
from generator.pipeline.convert import Converter
from generator.pipeline.house import house_rules_at
from generator.pipeline.job import Job
from generator.pipeline.output import DEFAULT_FOLDER, Writer, result_file
from generator.pipeline.report import Report
from generator.pipeline.series import Series

if TYPE_CHECKING:
    from generator.pipeline.renderer import CardRenderer, UnitCards


def start_job(
    rules: str | None,
    house_rules: Path | None,
    folders: list[Path] | None,
    clean: bool = False,
    report: Report | None = None,
    found_ahead: Mapping[Reference, Source] | None = None,
) -> Job:
    """Make a job from a command's options. Without a `report`, it tells the terminal."""
    job = Job.on_disk(
        Converter(rules, house_rules_at(house_rules), clean), folders or (), report or Report(tell)
    )
    job.resolver.designs.found_ahead = found_ahead or {}
    return job


def write_cards(
    unit_cards: Iterable["UnitCards"],
    renderer: "CardRenderer",
    path: Path,
    writer: Writer,
    split: bool,
    inputs: Sequence[str],
    skipped: Iterable[str] = (),
) -> None:
    """Write the cards. Where each unit has a file, remove those that these inputs no longer give."""
    renderer.write(path, unit_cards, writer, split)
    if series := Series.at(path, split):
        from generator.pipeline.stale import remove_stale_cards

        remove_stale_cards(series, inputs, writer, renderer.report, skipped)


def cards_for_units(renderer: "CardRenderer") -> str:
    """Word how much was printed, as in "3 cards for 2 units"."""
    return f"{pluralize(renderer.cards_made, 'card')} for {pluralize(renderer.units, 'unit')}"


def result_path(output: Path | None, name: str, split: bool = False) -> Path:
    """Give the path of the result. With `--split`, a folder is the result itself."""
    if split:
        return output or DEFAULT_FOLDER / name
    return result_file(output, f"{name}.pdf")
