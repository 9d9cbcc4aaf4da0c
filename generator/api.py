"""The Python API: `load`, `convert` and `render`, the three steps of `cardwright cards`.

Each step tries everything that it is given, then raises one `CardwrightError` that holds every problem.
With `on_problem`, it hands each problem to that function instead and carries on with the rest.
Warnings go to the logger `cardwright`.
"""

import logging
import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from generator.games.registry import RULESETS
from generator.model.damage import Repair
from generator.model.errors import CardwrightError, Place, Problem, raise_any, suggest
from generator.model.unit import ResolvedRoster
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.house_rules import house_rules_at
from generator.pipeline.conversion.job import Job
from generator.pipeline.files.inputs import Input, find_inputs
from generator.pipeline.files.output import MemoryWriter, Writer
from generator.pipeline.printing.options import PrintOptions, Publication, options_of
from generator.pipeline.printing.request import PrintRequest, print_request
from generator.pipeline.report import Report
from generator.pipeline.rosters.selection import Selection
from generator.pipeline.rosters.sides import open_rosters
from generator.rules.profile import Profile

__all__ = ["CardwrightError", "Loaded", "Problem", "Profile", "convert", "load", "render"]

AnyPath = str | os.PathLike[str]
OnProblem = Callable[[Problem], object] | None


class Loaded(NamedTuple):
    """What one file or design name held. A design is a roster of one."""

    source: str
    roster: ResolvedRoster


def load(
    *inputs: AnyPath,
    library: AnyPath | Iterable[AnyPath] = (),
    repair: str | None = None,
    only: str | Iterable[str] = (),
    on_problem: OnProblem = None,
) -> list[Loaded]:
    """Read files, folders, zips or design names. `library` adds folders in which to find names.

    `repair` is "armor", "all" or "rebuild", as for `cardwright roster`, and `only` names the units to repair.
    """
    report = Report(_log)
    folders = [library] if isinstance(library, str | os.PathLike) else library
    job = Job.on_disk(Converter(), [Path(folder) for folder in folders], report)
    found = find_inputs([os.fspath(each) for each in inputs], report)
    picked = Selection([only] if isinstance(only, str) else list(only))
    if repair is None and picked.names:
        raise CardwrightError("`only` names the units to repair.", "Give `repair` too.")
    loaded = [Loaded(asked.name, job.read(asked)) for asked in _repair_inputs(found, job, repair, picked)]
    _hand_over_problems(report, on_problem)
    return [each for each in loaded if each.roster.units]


def convert(
    loaded: Iterable[Loaded],
    *,
    rules: str | None = None,
    house_rules: AnyPath | None = None,
    clean: bool = False,
    on_problem: OnProblem = None,
) -> list[Profile]:
    """Work out each unit's figures. A reserve is left out with a warning, as is a wreck unless `clean`."""
    if rules is not None and rules.lower() not in RULESETS:
        raise CardwrightError(f'There is no ruleset "{rules}".', suggest(rules, RULESETS))
    house = house_rules_at(None if house_rules is None else Path(house_rules))
    job = Job.on_disk(Converter(rules and rules.lower(), house, clean), (), Report(_log))
    profiles: list[Profile] = []
    for each in loaded:
        profiles += job.file_profiles(each.roster, to_print=True)
    _hand_over_problems(job.report, on_problem)
    return profiles


def render(
    profiles: Iterable[Profile],
    output: AnyPath,
    *,
    on_problem: OnProblem = None,
    **options: AnyPath | bool | None,
) -> list[Path]:
    """Write the cards to a .pdf, or to a .png each, and give the paths written.

    The options are those of `cardwright cards`, such as `paper="a4"` or `backs=True`.
    """
    path = Path(output)
    if path.suffix.lower() not in (".pdf", ".png"):
        raise CardwrightError("Cards cannot be written to this.", "End it in .pdf or .png.", Place(str(path)))
    if unknown := sorted(options.keys() - options_of(Publication.CARDS)):
        raise TypeError(f"render() got an unexpected keyword argument {unknown[0]!r}")
    request = PrintRequest(Publication.CARDS, (), path, PrintOptions.of(options), profiles=list(profiles))
    report, made, writer = Report(_log), MemoryWriter(), Writer()
    print_request(request, Job.on_disk(Converter(), (), report), made)
    if not request.profiles:
        report.fail(Problem("There are no units to print.", "Give at least one profile.", Place(str(path))))
    pictures = (
        each for profile in request.profiles for each in (*profile.unit.pictures(), profile.unit.insignia)
    )
    if path.suffix.lower() == ".png":
        writer.protect(picture.key for picture in pictures if picture)
    if on_problem or not report.problems:
        for file, data in made.files.items():
            with report.catching():
                writer.write(file, data)
    _hand_over_problems(report, on_problem)
    return writer.written


def _repair_inputs(found: Sequence[Input], job: Job, repair: str | None, only: Selection) -> Sequence[Input]:
    if repair is None:
        return found
    if repair.lower() not in list(Repair):
        raise CardwrightError(f'There is no repair "{repair}".', suggest(repair, Repair))
    return open_rosters(found, job, Repair(repair.lower()), only)


def _log(level: str, message: str) -> None:
    if level == "warning":
        logging.getLogger("cardwright").warning(message)


def _hand_over_problems(report: Report, on_problem: OnProblem) -> None:
    if on_problem is None:
        raise_any(report.problems)
        return
    for problem in report.problems:
        on_problem(problem)
