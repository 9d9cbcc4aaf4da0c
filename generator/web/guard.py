"""Keeping other sites out. Any page that the user visits can send requests to this machine."""

import re

from flask import abort, request
from werkzeug import Response

OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d{1,5})?")
_NOTHING_ELSE = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
# A card has its picture inside it.
POLICY = f"{_NOTHING_ELSE}; img-src 'self' data:; " + "; ".join(
    f"{sort}-src 'self'" for sort in ("script", "style", "font", "connect")
)
# A reference sheet has its style and fonts inside it, and no script.
SHEET_POLICY = f"{_NOTHING_ELSE}; style-src 'unsafe-inline'; font-src data:; img-src 'self'"
HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def refuse_strangers() -> None:
    """Refuse a request that does not come from the page itself."""
    host = request.headers.get("Host", "").lower()
    if not OWN_HOST.fullmatch(host):
        abort(_refusal("cardwright answers only at 127.0.0.1 and localhost."))
    posted = request.method not in ("GET", "HEAD")
    foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    # Another site may link to the front page, and do nothing else.
    linked = request.path == "/" and request.headers.get("Sec-Fetch-Dest") == "document" and not posted
    if (foreign and not linked) or (posted and request.headers.get("Origin") != f"http://{host}"):
        abort(_refusal("cardwright takes requests only from its own page."))


def add_headers(response: Response) -> Response:
    """Add the security headers that a response does not set itself."""
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
    return response


def _refusal(why: str) -> Response:
    return Response(why, 403, mimetype="text/plain")
