"""Makes reference sheets as HTML from Jinja2 templates, and as PDF where Pango is installed."""

import io
import re
from base64 import b64encode
from collections.abc import Mapping
from contextlib import redirect_stderr, redirect_stdout
from hashlib import sha256
from typing import Any

from jinja2 import FileSystemLoader

from generator.model.errors import CardwrightError, Place
from generator.model.resources import TEMPLATES
from generator.render.colors import to_gray_hex
from generator.render.marks import Card
from generator.render.templates.allowance import TooLargeError, check_size, fresh_allowance
from generator.render.templates.expressions import FILTERS
from generator.render.templates.faults import raise_if_our_fault, show_traceback
from generator.render.templates.files import TemplateFiles
from generator.render.templates.sandbox import Sandbox
from generator.render.templates.theme import read_theme

FONTS = {f"font:{path.stem}": path for path in (TEMPLATES / "fonts").glob("*.ttf")}
_FONT_URL = re.compile(r"(?<=src: url\()font:RobotoCondensed-(Regular|Bold)(?=\))")
_SVG_COLOR = re.compile(r'((?:fill|stroke)=")(#[0-9a-fA-F]{6})')
# The fallback font is large, so a page names it only if it has East Asian text.
_EAST_ASIAN = re.compile("[\u2e80-\uffff]")


class PangoMissingError(Exception):
    """Raised where a PDF is wanted and Pango is not installed."""


def build_reference_html(files: TemplateFiles, scope: Mapping[str, Any], mono: bool = False) -> str:
    """Fill the reference templates, as one page of HTML.

    The page names its fonts as `font:NAME`, for `embed_fonts` or `build_reference_pdf` to supply.
    """
    environment = Sandbox(FILTERS, loader=FileSystemLoader(files.folders), autoescape=True)
    environment.tests["east_asian"] = lambda text: bool(_EAST_ASIAN.search(str(text)))
    colors = read_theme(files).colors
    if mono:
        colors = {name: to_gray_hex(color) for name, color in colors.items()}
    try:
        with fresh_allowance():
            html = environment.get_template("reference/page.html").render(scope, colors=colors, mono=mono)
        check_size(len(html))
    except CardwrightError:
        raise
    except Exception as error:  # A user's template can raise anything.
        if not isinstance(error, TooLargeError | OverflowError):
            raise_if_our_fault(
                error, files.has_own, lambda: build_reference_html(TemplateFiles(), scope, mono)
            )
        if not isinstance(error, TooLargeError):
            show_traceback(error)
        cause = f"A reference template is faulty: {str(error).rstrip('.')}."
        raise CardwrightError(cause, "Correct it, or remove it to use ours.", _locate_error(error)) from error
    if mono:
        html = _SVG_COLOR.sub(lambda found: found[1] + to_gray_hex(found[2]), html)
    return html


def embed_fonts(html: str) -> bytes:
    """Embed the fonts in a page, so that it needs no other file."""

    def to_data_url(url: re.Match[str]) -> str:
        return f"data:font/ttf;base64,{b64encode(FONTS[url[0]].read_bytes()).decode()}"

    return _FONT_URL.sub(to_data_url, html).encode()


def hash_reference(html: str) -> str:
    """Hash all that shapes the PDF: the page, the fonts it names, WeasyPrint and cardwright."""
    from importlib import metadata

    versions = [metadata.version(package) for package in ("weasyprint", "cardwright")]
    digest = sha256(f"{versions} {html}".encode())
    for url, path in sorted(FONTS.items()):
        if url in html:
            digest.update(path.read_bytes())
    return digest.hexdigest()


def build_reference_pdf(html: str, cards_by_svg: Mapping[str, Card], mono: bool) -> bytes:
    """Convert a page, which shows these cards, to a PDF. It loads nothing but the bundled fonts."""
    weasyprint = import_weasyprint()
    from generator.render.output.inset_cards import leave_frames, write_with_cards

    html, frames = leave_frames(html, cards_by_svg)
    urls = weasyprint.urls

    class BundledFonts(urls.URLFetcher):  # type: ignore[misc, name-defined]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url not in FONTS:
                raise ValueError("a reference sheet loads only the bundled fonts")
            return urls.URLFetcherResponse(url, FONTS[url].read_bytes())

    fonts = weasyprint.text.fonts.FontConfiguration()
    try:
        document = weasyprint.HTML(string=html, url_fetcher=BundledFonts()).render(font_config=fonts)
        return write_with_cards(document, frames, mono)
    finally:
        # This deletes its temporary folder. The program ends before the garbage collector would call it.
        fonts.__del__()


def import_weasyprint() -> Any:
    """Load WeasyPrint, or raise `PangoMissingError`."""
    try:
        # Without Pango, the import prints a notice of its own before it fails.
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            import weasyprint
    except (OSError, ModuleNotFoundError) as error:
        # The site has no WeasyPrint at all.
        raise PangoMissingError from error
    return weasyprint


def _locate_error(error: Exception) -> Place:
    """Find the template's line, which Jinja2 puts into the traceback."""
    from traceback import extract_tb

    frames = [f for f in extract_tb(error.__traceback__) if f.filename.endswith((".html", ".css"))]
    return Place(frames[-1].filename, frames[-1].lineno) if frames else Place()
