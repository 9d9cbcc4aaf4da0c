"""`cardwright schema`: the JSON Schema of our YAML files."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli import options
from generator.cli.terminal import finish

FILE_NAME = "cardwright.schema.json"


def schema(
    output: Annotated[
        Path | None,
        typer.Option(
            "-o",
            "--output",
            callback=options.result_ending(".json"),
            help=f"Where to write it. [default: output/{FILE_NAME}]",
        ),
    ] = None,
) -> None:
    """Write a JSON Schema, so that an editor can check your files."""
    from generator.pipeline.files.output import ResultWriter, result_file
    from generator.pipeline.json_schema.files import json_schema_bytes
    from generator.pipeline.report import Report

    writer = ResultWriter(output)
    writer.write(result_file(output, FILE_NAME), json_schema_bytes())
    finish(Report(), "the JSON Schema", writer)
