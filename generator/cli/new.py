"""`cardwright new`: starter files, and copies of designs and of the templates."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli.options import Library, result_ending
from generator.cli.terminal import finish, say
from generator.model.errors import CardwrightError, Place, suggest
from generator.model.resources import TEMPLATES

if TYPE_CHECKING:
    from generator.pipeline.files.output import Writer

STARTERS = TEMPLATES / "starters"
EDITABLE = (".yaml", ".svg", ".html", ".css")


def new(
    kind: Annotated[
        str,
        typer.Argument(
            help="Name a starter, such as mech, fighter or roster. Or type design or templates to copy one."
        ),
    ],
    output: Annotated[Path | None, typer.Option("-o", "--output", help="Where to write it.")] = None,
    original: Annotated[
        str | None,
        typer.Option("--from", metavar="DESIGN", help="Copy this file or library design, for `new design`."),
    ] = None,
    library: Library = None,
) -> None:
    """Write a file to edit: a starter, a design or the templates."""
    from generator.model.document import to_keyword

    kind = to_keyword(kind)
    if kind == "design":
        if not original:
            raise typer.BadParameter("give the design to copy: a file or a name.", param_hint="--from")
        _copy_design(original, output, library)
    elif original is not None:
        raise typer.BadParameter("it is only for `cardwright new design`.", param_hint="--from")
    elif kind == "templates":
        _copy_templates(output)
    else:
        _copy_starter(kind, output)


def _copy_starter(kind: str, output: Path | None) -> None:
    from generator.pipeline.files.output import result_file

    starters = {path.stem: path for path in sorted(STARTERS.glob("*.yaml"))}
    if kind not in starters:
        raise typer.BadParameter(suggest(kind, [*starters, "design", "templates"]), param_hint="KIND")
    target = result_file(output, f"{kind}.yaml")
    _write_all_or_none({target: starters[kind].read_bytes()})
    say(f"Wrote {target}. Open it in any text editor; its comments say what to change.")


def _copy_templates(output: Path | None) -> None:
    from generator.pipeline.files.output import DEFAULT_FOLDER

    target = output or DEFAULT_FOLDER / "templates"
    ours = [path for path in TEMPLATES.rglob("*") if path.suffix in EDITABLE and path.parent != STARTERS]
    _write_all_or_none({target / path.relative_to(TEMPLATES): path.read_bytes() for path in ours})
    say(f"Wrote {target}. Keep those that you change, and print with --templates {target}.")


def _copy_design(original: str, output: Path | None, folders: list[Path] | None) -> None:
    from generator.cli.jobs import start_job
    from generator.formats import readers
    from generator.model.source import Source
    from generator.pipeline.customising.design_copy import NAME_ONE, copy_design
    from generator.pipeline.files.inputs import find_inputs
    from generator.pipeline.files.output import file_name, result_file

    result_ending(*readers.YAML)(output)
    job = start_job(None, None, folders)
    inputs = find_inputs([original], job.report)
    finish(job.report)
    if len(inputs) != 1:
        raise CardwrightError(f"This holds {len(inputs):,} files.", NAME_ONE, Place(original))
    design, data, warnings = copy_design(inputs[0], job.resolver)
    for warning in warnings:
        job.report.warn(f"{design.place.file} ({design.name}): {warning}")
    target = result_file(output, f"{file_name(design.name)}.yaml")
    writer = _write_all_or_none({target: data})
    # MegaMek's files may hold what ours refuse. The player then gets the line to put right.
    with job.report.catching():
        readers.read(Source(str(target), data))
    finish(job.report, design.name, writer)


def _write_all_or_none(files: Mapping[Path, bytes]) -> "Writer":
    """Write new files. If one fails, take back the others and their folders, so that a retry can work."""
    from generator.pipeline.files.output import Writer, refuse_to_replace

    for path in files:
        refuse_to_replace(path)
    new_folders = {folder for path in files for folder in path.parents if not folder.exists()}
    writer = Writer()
    try:
        for path, data in files.items():
            writer.write(path, data)
    except BaseException:
        for path in writer.written:
            path.unlink(missing_ok=True)
        for folder in sorted(new_folders, reverse=True):
            with suppress(OSError):
                folder.rmdir()
        raise
    return writer
