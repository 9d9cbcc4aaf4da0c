"""The last guard between an error and the user. It imports late, to answer Ctrl-C from the start."""

import atexit
import gc
import os
import sys
import warnings

INTERRUPTED = 130


def run() -> None:
    """Be the `cardwright` program: run its command, and skip the 10 ms of freeing each module."""
    try:
        main()
    except SystemExit as stopped:
        if not isinstance(stopped.code, int | None):
            raise
        atexit._run_exitfuncs()
        os._exit(stopped.code or 0)


def main(arguments: list[str] | None = None) -> None:
    """Run a command, and exit with its code."""
    # A job makes many records and few cycles, so collecting less often saves a seventh of its time.
    gc.set_threshold(1_000_000)
    if arguments is None:
        _leave_out_css_selectors()
        # Looking for them reads a file of every installed package.
        os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
        # The server's threads could not share a module that is still to be loaded.
        if "serve" not in sys.argv:
            _put_off_pillow()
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


def _leave_out_css_selectors() -> None:
    """Beautiful Soup only decodes text for us. Its optional selectors take a tenth of a card's time."""
    sys.modules.setdefault("soupsieve", None)  # type: ignore[arg-type]
    warnings.filterwarnings("ignore", "The soupsieve package is not installed")


def _put_off_pillow() -> None:
    """ReportLab always imports Pillow, which only pictures need. Let it load when it is first used."""
    from importlib.util import LazyLoader, find_spec, module_from_spec

    spec = find_spec("PIL.Image")
    if spec and spec.loader and spec.name not in sys.modules:
        spec.loader = LazyLoader(spec.loader)
        module = sys.modules[spec.name] = module_from_spec(spec)
        spec.loader.exec_module(module)
        vars(sys.modules["PIL"])["Image"] = module


def _run(arguments: list[str] | None) -> int | str | None:
    from generator.cli.commands import app_for
    from generator.cli.terminal import prepare_streams, tell
    from generator.model.errors import CardwrightError
    from generator.pipeline.report import DEBUG, internal_error

    prepare_streams()
    try:
        try:
            app_for(sys.argv[1:] if arguments is None else arguments)(arguments, prog_name="cardwright")
        except SystemExit as stopped:
            print(end="", flush=True)
            return stopped.code
    except BrokenPipeError:
        # Whoever was reading, as `head` does, has seen enough.
        pass
    except CardwrightError as error:
        for problem in error.problems:
            tell("error", str(problem))
    except Exception as error:
        if isinstance(error.__cause__, KeyboardInterrupt):
            return INTERRUPTED
        if os.environ.get(DEBUG):
            raise
        tell("error", str(internal_error(error)))
    return 1


def _drop_unwritable_output() -> None:
    """Python would try it again on its way out, and print the exception."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
