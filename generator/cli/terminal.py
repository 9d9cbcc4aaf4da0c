"""What the commands say: messages, progress, tables and the closing line."""

import codecs
import io
import re
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

import typer

from generator.model.text import pluralize, to_unicode
from generator.pipeline.files.output import Writer
from generator.pipeline.report import Report

if TYPE_CHECKING:
    from rich.console import Console

T = TypeVar("T")
PATIENCE_SECONDS = 0.5
# Control codes, and the marks that turn the direction of what follows them.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")
_LINE_BREAK = re.compile(r"\r\n|[\r\n]")
_PLAIN = dict(zip("‘’“”–—−×÷·›•", "''\"\"---x/|>*", strict=True)) | {
    "─": "-",
    "→": "->",
    "½": "1/2",
    "…": "...",
}


def prepare_streams() -> None:
    """Have the output spell what a legacy code page lacks plainly, or else by its number."""
    codecs.register_error("plainly", _spell_plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainly")


def _spell_plainly(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    character = error.object[error.start]
    return _PLAIN.get(character) or ascii(character)[1:-1], error.start + 1


def _without_controls(text: str) -> str:
    """Replace control codes and stray bytes, so that users' text cannot steer the terminal."""
    return _CONTROL.sub("?", _LINE_BREAK.sub(" ", to_unicode(text)))


def say(message: str, *, err: bool = False) -> None:
    """Print a line, without control codes."""
    print(_without_controls(message), file=sys.stderr if err else sys.stdout)


def tell(level: str, message: str) -> None:
    """Print an error or a warning to standard error."""
    say(f"{level}: {message}", err=True)


def progress(items: Sequence[T], doing: str) -> Iterator[T]:
    """Yield the items, and show a bar once the job has run long enough to need one."""
    started = time.monotonic()
    for done, item in enumerate(items):
        if time.monotonic() - started > PATIENCE_SECONDS and sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import Progress

            with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
                yield from bar.track(items[done:], total=len(items), completed=done, description=doing)
            return
        yield item


def show_line(lead: str, text: str, rule: bool = False) -> None:
    """Print a line, with `lead` in bold where the terminal can show that. `rule` underlines it."""
    from rich.text import Text

    parts = [Text(_without_controls(lead), "bold"), Text(_without_controls(text))]
    if lead or text:
        _console().print(*filter(None, parts), sep="  ")
    if rule:
        _console().print("=" * min(len(lead) + len(text) + 2, _console().width))


def show_table(heads: Sequence[str], rows: Iterable[Sequence[str]], title: str = "") -> None:
    """Print a table, without a row of heads if they are all empty."""
    from rich import box
    from rich.table import Column, Table
    from rich.text import Text

    columns = (Column(Text(_without_controls(head)), overflow="fold") for head in heads)
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.show_header = any(heads)
    for row in rows:
        table.add_row(*(Text(_without_controls(cell)) for cell in row))
    show_line(title, "")
    _console().print(table, "")


def show_list(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Print a line for each row, without any empty column. Rich would take seconds over a long list."""
    shown = [index for index in range(len(heads)) if any(row[index] for row in rows)]
    if not shown:
        return
    lines = [[_without_controls(row[index]) for index in shown] for row in (heads, *rows)]
    widths = [max(map(_measure_width, column)) for column in zip(*lines, strict=True)]
    padded = ["  ".join(map(_pad, line, widths)) for line in lines]
    padded.insert(1, "─" * _measure_width(padded[0]))
    print(*map(str.rstrip, padded), "", sep="\n")


def _pad(text: str, width: int) -> str:
    return text + " " * (width - _measure_width(text))


def _measure_width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def _console() -> "Console":
    from rich.console import Console

    return Console(width=None if sys.stdout.isatty() else 200)


def finish(report: Report, what: str = "", writer: Writer | None = None) -> None:
    """Say what was written where, and exit with 1 if anything failed."""
    if writer:
        say_written(what, writer, len(report.problems))
    if report.problems:
        raise typer.Exit(1)


def say_written(what: str, writer: Writer, problems: int = 0) -> None:
    """Say what was written where, and what became of the files that were there."""
    for path in writer.passed_over:
        cause = "This file is kept, because cardwright did not write it or it has been edited."
        tell("warning", f"{path}: {cause} The new file has a number after its name.")
    for path in writer.removed:
        say(f"Removed {path}, which is out of date.")
    failed = f" {pluralize(problems, 'problem')} named above." if problems else ""
    written, replaced = writer.written, len(writer.replaced)
    if not written:
        say(f"Nothing was written.{failed}", err=True)
        return
    folder = written[0].parent if written[0].parent.parts else "this folder"
    where = written[0] if len(written) == 1 else f"{len(written):,} files in {folder}"
    replacing = f" Replaced {pluralize(replaced, 'earlier file')}." if replaced else ""
    say(f"Wrote {what} to {where}.{replacing}{failed}")
