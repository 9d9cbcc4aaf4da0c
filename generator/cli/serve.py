"""`cardwright serve`: the web page."""

from typing import Annotated

import typer

from generator.cli import options
from generator.cli.terminal import say, tell


def serve(
    port: Annotated[
        int | None,
        typer.Option(
            min=0, max=65535, metavar="N", help="Use this port. [default: 8347, or else a free one]"
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Show the address without opening a browser.")
    ] = False,
    library: options.Library = None,
    house_rules: options.HouseRulesFile = None,
    templates: options.Templates = None,
) -> None:
    """Open cardwright in your browser. It runs on this machine only."""
    import sys
    import webbrowser
    from threading import Thread

    from generator.pipeline.conversion.house_rules import house_rules_at
    from generator.pipeline.report import Report
    from generator.web import app
    from generator.web.work.state import AppState

    def ready(address: str) -> None:
        say(f"cardwright is at {address}")
        say("Leave this window open while you use it. Ctrl+C stops it.")
        sys.stdout.flush()
        if not no_browser:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()

    app.serve(AppState(library or (), house_rules_at(house_rules), templates, Report(tell)), port, ready)
