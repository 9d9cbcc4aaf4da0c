"""The last guard between an error and the user. It imports late, to answer Ctrl-C from the start."""

import gc
import os
import sys

INTERRUPTED = 130


def main(arguments: list[str] | None = None) -> None:
    """Run a command, and exit with its code."""
    # A job makes many records and few cycles, so collecting less often saves a seventh of its time.
    gc.set_threshold(1_000_000)
    if arguments is None:
        # Looking for plugins reads a file of every installed package.
        os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    try:
        code = _run(arguments)
    except KeyboardInterrupt:
        code = INTERRUPTED
    if code == INTERRUPTED:
        print("Stopped. No file is left half written.", file=sys.stderr)
    _drop_unwritable_output()
    # The process is about to end, so searching all that it loaded for cycles would be wasted.
    gc.freeze()
    sys.exit(code)


def _run(arguments: list[str] | None) -> int | str | None:
    from generator.cli.commands import app_for
    from generator.cli.terminal import prepare_streams, tell
    from generator.cli.wildcards import expand_home
    from generator.model.errors import DEBUG, CardwrightError
    from generator.pipeline.report import internal_error, is_closed_pipe

    prepare_streams()
    try:
        try:
            # Given no list, Typer would take every argument on Windows for a wildcard, even a result's name.
            arguments = list(map(expand_home, sys.argv[1:])) if arguments is None else arguments
            app_for(arguments)(arguments, prog_name="cardwright")
        except SystemExit as stopped:
            print(end="", flush=True)
            return stopped.code
    except CardwrightError as error:
        for problem in error.problems:
            tell("error", str(problem))
    except Exception as error:
        if isinstance(error.__cause__, KeyboardInterrupt):
            return INTERRUPTED
        if is_closed_pipe(error):
            # Whoever was reading, as `head` does, has seen enough.
            return 1
        if os.environ.get(DEBUG):
            raise
        tell("error", str(internal_error(error)))
    return 1


def _drop_unwritable_output() -> None:
    """Discard output that cannot be written, or Python would try again on its way out and print the error."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
