"""The web page's application as the site's worker calls it: one request in, one answer out."""

import gc
from functools import partial
from pathlib import Path
from typing import Any

from flask import Flask
from jinja2 import ChoiceLoader, FileSystemBytecodeCache, FileSystemLoader
from werkzeug import Response
from werkzeug.test import EnvironBuilder, run_wsgi_app

from generator.browser import built_in, collections, needs, photos, routes
from generator.model.house import NO_HOUSE_RULES
from generator.pipeline.library.names import Library, open_folders
from generator.pipeline.library.tier import Tier
from generator.pipeline.report import Report
from generator.web.app import LOOPBACK, create_app
from generator.web.guard import POLICY
from generator.web.work.state import AppState

TEMPLATES = Path(__file__).with_name("templates")
# The page's templates are compiled when the site is built.
COMPILED_TEMPLATES = Path("/packages/compiled-templates")
# No request leaves the worker, so each is made out to be the page's own, at the address that it guards.
ORIGIN = f"http://{LOOPBACK}"
HEADERS = {
    "Content-Security-Policy": f"{POLICY}; manifest-src 'self'; worker-src 'self'",
    # A page's address has the search in it, and a browser fetches an icon from the host itself.
    "Referrer-Policy": "no-referrer",
}


class SiteState(AppState):
    """The state that all of a visitor's tabs share."""

    def open_library(self, report: Report) -> Library:
        """Open the library. A design that the visitor added hides a built-in one of the same name."""
        collections.index_after_update()
        added, (samples, own) = open_folders([], report, in_full=True), built_in.open_built_in()
        tiers = [Tier(indexes) for indexes in (list(added.values()), own) if indexes] or [Tier([])]
        return Library([*tiers, Tier([samples])], [*added, built_in.DATA])


def create_site_app(state: AppState) -> Flask:
    """Make the page's application, with the site's own routes, and its own `host.html`."""
    app = create_app(state)
    app.register_blueprint(routes.routes)
    app.after_request(_add_headers)
    app.jinja_env.loader = ChoiceLoader([FileSystemLoader(TEMPLATES), app.create_global_jinja_loader()])
    return app


class Site:
    """What `worker/python.js` talks to. Its first two methods may give a need in place of their result."""

    def __init__(self, address: str, look: str) -> None:
        """`address` is that of the front page, and `look` the path of the folder with the site's icons."""
        self._config = {"SITE_ADDRESS": address, "SITE_LOOK": look}

    def open(self) -> needs.Result:
        """Open the library and the stored work."""
        return needs.attempt(self._open)

    def answer(self, method: str, address: str, content_type: str, body: Any) -> needs.Result:
        """Give the response to a request. `body` is JavaScript's array of its bytes."""
        path, _, query = address.partition("?")
        headers = [("Origin", ORIGIN), ("Content-Type", content_type)]
        request = EnvironBuilder(path, ORIGIN, query, method, data=body.to_bytes(), headers=headers)
        unread = self._state.notices.copy()
        result = needs.attempt(partial(self._respond, request))
        if "need" in result:
            self._state.notices = unread
        return result

    def note_unpacked(self, bundle: str) -> None:
        """Take note that a bundle which a request needed is there."""
        needs.note_unpacked(bundle)

    def remember_picture(self, key: str, *decoded: Any) -> None:
        """Take a picture that a request needed: the parts of a `Decoded`, or none if it is no picture."""
        parts = [part if isinstance(part, int) else part.to_bytes() for part in decoded]
        photos.remember(key, photos.Decoded._make(parts) if parts else None)

    def _open(self) -> needs.Result:
        self._state = SiteState([], NO_HOUSE_RULES, None, Report())
        self.app = create_site_app(self._state)
        self.app.config.update(self._config)
        self.app.jinja_env.bytecode_cache = FileSystemBytecodeCache(str(COMPILED_TEMPLATES))
        return {}

    def _respond(self, request: EnvironBuilder) -> needs.Result:
        parts, status, headers = run_wsgi_app(self.app, request.get_environ(), buffered=True)
        _start_collecting()
        return {"status": int(status.split()[0]), "headers": list(headers), "body": b"".join(parts)}


def _add_headers(response: Response) -> Response:
    """Add the site's headers, ahead of the server's own."""
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
    return response


def _start_collecting() -> None:
    """Switch on the garbage collector, which `start.py` keeps off for a quicker start."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()
