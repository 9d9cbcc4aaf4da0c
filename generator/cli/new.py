"""`cardwright new`: starter files and copies of the templates."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli.terminal import say
from generator.model.errors import suggest
from generator.model.resources import TEMPLATES

STARTERS = TEMPLATES / "starters"
EDITABLE = (".yaml", ".svg", ".html", ".css")


def new(
    kind: Annotated[
        str, typer.Argument(help="A kind of file, such as fighter, mech or roster; or templates.")
    ],
    output: Annotated[Path | None, typer.Option("-o", "--output", help="Where to write it.")] = None,
) -> None:
    """Write a commented starter file, or copy the templates out for editing."""
    from generator.model.document import to_keyword
    from generator.pipeline.output import DEFAULT_FOLDER, Writer, refuse_to_replace, result_file

    kind = to_keyword(kind)
    starters = {path.stem: path for path in sorted(STARTERS.glob("*.yaml"))}
    if kind == "templates":
        target = output or DEFAULT_FOLDER / kind
        ours = (path for path in TEMPLATES.rglob("*") if path.suffix in EDITABLE and path.parent != STARTERS)
        copies = {target / path.relative_to(TEMPLATES): path for path in ours}
        advice = f"Keep those that you change, and print with --templates {target}"
    elif kind in starters:
        target = result_file(output, f"{kind}.yaml")
        copies = {target: starters[kind]}
        advice = "Open it in any text editor; its comments say what to change"
    else:
        raise typer.BadParameter(suggest(kind, [*starters, "templates"]), param_hint="KIND")
    for path in copies:
        refuse_to_replace(path)
    writer = Writer()
    for path, original in copies.items():
        writer.write(path, original.read_bytes())
    say(f"Wrote {target}. {advice}.")
