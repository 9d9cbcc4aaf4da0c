"""The Flask application, and the server that it runs on."""

import errno
import logging
import mimetypes
import os
import socket
from collections.abc import Callable
from contextlib import ExitStack
from threading import Thread
from typing import Any

from flask import Flask, g, render_template, request, send_from_directory, url_for
from werkzeug import Response
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from generator.games.registry import DEFAULT_RULESETS, REFERENCES, RULESETS, squadron_kind_for
from generator.model.document import to_keyword
from generator.model.errors import DEBUG, CardwrightError
from generator.model.resources import TEMPLATES
from generator.model.text import humanize, pluralize
from generator.pipeline.conversion.converter import list_value_steps
from generator.pipeline.exports.formats import EXPORTS
from generator.pipeline.printing.options import OPTIONS
from generator.pipeline.report import internal_error
from generator.web import guard
from generator.web.backup import MOST_BYTES as MOST_IN_BACKUP
from generator.web.drops import unpacking
from generator.web.routes import (
    backup,
    designer,
    downloads,
    generating,
    library,
    pages,
    play,
    saved,
    uploading,
)
from generator.web.views import balance, design_filters, fields, finder, pilots, preview, print_settings
from generator.web.wording import word_for_page
from generator.web.work.state import AppState, Notice, app_state

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8347
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(state: AppState) -> Flask:
    """Make the application, with its guards and its routes."""
    # Windows takes these from its registry, where another program may have made a script plain text.
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = Flask(__name__)
    app.extensions["state"] = state
    app.config.update(MAX_CONTENT_LENGTH=unpacking.MOST_BYTES, MAX_FORM_PARTS=unpacking.MOST_FILES + 10)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(
        counted=pluralize,
        spoken=humanize,
        keyword=to_keyword,
        kind_name=finder.kind_name,
        word_for_page=word_for_page,
        short_label=lambda name: OPTIONS[name].short_label,
    )
    app.jinja_env.globals.update(
        RULESETS=RULESETS,
        REFERENCES=REFERENCES,
        SQUADRON_RULES=DEFAULT_RULESETS[squadron_kind_for()].name,
        EXPORTS=EXPORTS,
        OPTIONS=OPTIONS,
        OPTION_CHOICES=print_settings.OPTION_CHOICES,
        balance=balance,
        design_filters=design_filters,
        pilots=pilots,
        fields=fields,
        finder=finder,
        unpacking=unpacking,
        notices=_notices,
        url_for=_relative_url_for,
        way_up=_way_up,
        value_steps=list_value_steps,
    )
    app.before_request(guard.refuse_strangers)
    app.before_request(_take_turn)
    app.after_request(guard.add_headers)
    app.teardown_request(_end_turn)
    app.register_error_handler(Exception, _failed)
    app.add_url_rule("/fonts/<name>", "font", lambda name: send_from_directory(TEMPLATES / "fonts", name))
    app.add_url_rule("/favicon.ico", "icon", lambda: app.send_static_file("icon.svg"))
    app.add_url_rule("/theme.css", "theme", _theme)
    for module in (pages, backup, uploading, saved, downloads, library, play, designer, generating):
        app.register_blueprint(module.routes)
    return app


def serve(state: AppState, port: int | None, ready: Callable[[str], None]) -> None:
    """Run until Ctrl+C. `ready` is given the address once the page can be asked for."""
    # The site has the application without a server.
    from waitress.server import create_server

    with _listening(port) as listener:
        # Requests are meant to wait their turn.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        server = create_server(create_app(state), sockets=[listener], max_request_body_size=MOST_IN_BACKUP)
        ready(f"http://{LOOPBACK}:{listener.getsockname()[1]}/")
        Thread(target=preview.warm_up, args=[state], daemon=True).start()
        server.run()


def _listening(port: int | None) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listening(0)
        # Windows has numbers of its own for sockets' errors, which `os.strerror` does not know.
        is_busy = error.errno == errno.EADDRINUSE
        fault = "is in use by another program" if is_busy else "cannot be used without permission"
        cause = f"Port {port} {fault}."
        raise CardwrightError(cause, "Give another with --port, or leave the option out.") from None


def _take_turn() -> None:
    if (request.endpoint or "").rpartition(".")[2] not in ("static", "font", "icon", "theme"):
        g.turn = ExitStack()
        g.turn.enter_context(app_state().turn())


def _end_turn(error: BaseException | None) -> None:
    if turn := g.pop("turn", None):
        turn.close()


def _way_up() -> str:
    """Give the way from this request's address to the front page's folder, wherever that is served."""
    return "../" * (request.path.count("/") - 1)


def _relative_url_for(endpoint: str, **values: Any) -> str:
    return _way_up() + url_for(endpoint, **values).removeprefix(f"{request.script_root}/") or "./"


def _notices(beside: str) -> list[Notice]:
    if "notices" not in g:
        g.notices = list(dict.fromkeys(app_state().notices))
        app_state().notices.clear()
    return [notice for notice in g.notices if notice.beside == beside]


def _theme() -> Response:
    """Give the page's colours as CSS, from the cards' theme, the user's own included."""
    colors = app_state().layout.theme.colors
    named = [
        name for name in ("ink", "muted", "rule", "panel", "tint", "warning", *RULESETS) if name in colors
    ]
    rules = [f":root {{ --{name}: {colors[name]}; }}" for name in named]
    rules += [f'[data-accent="{name}"] {{ --accent: var(--{name}, var(--ink)); }}' for name in RULESETS]
    return Response("\n".join(rules), mimetype="text/css")


def _failed(error: Exception) -> Any:
    if isinstance(error, RequestEntityTooLarge):
        status, said = 413, [unpacking.TOO_LARGE.message]
    elif isinstance(error, HTTPException):
        status = error.code or 400
        said = ["There is no such page." if status == 404 else f"{error.name}."]
    elif isinstance(error, CardwrightError):
        status, said = 422, [problem.message for problem in error.problems]
    elif os.environ.get(DEBUG):
        raise error
    else:
        status, said = 500, [internal_error(error).message]
    return render_template("failed.html", said=said), status
