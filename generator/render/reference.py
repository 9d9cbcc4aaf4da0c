"""Reference sheets: Jinja2 HTML, and the same as a PDF where Pango is installed."""

import io
import sys
from collections.abc import Mapping
from contextlib import redirect_stdout
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined, TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator.model.errors import CardwrightError, Place
from generator.render.expressions import FILTERS
from generator.render.files import TemplateFiles
from generator.render.theme import read_theme

INSTALL_PANGO = {
    "darwin": "brew install pango",
    "win32": "install MSYS2, then in its shell: pacman -S mingw-w64-x86_64-pango",
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 (or your system's pango package)",
}


class PangoMissingError(Exception):
    def __str__(self) -> str:
        command = INSTALL_PANGO.get(sys.platform, INSTALL_PANGO["linux"])
        return f"Reference sheets become PDFs only where Pango is installed. To install it: {command}."


def reference_html(files: TemplateFiles, scope: Mapping[str, Any]) -> str:
    environment = ImmutableSandboxedEnvironment(
        loader=FileSystemLoader(files.folders), autoescape=True, undefined=StrictUndefined
    )
    environment.filters.update(FILTERS)
    try:
        return environment.get_template("reference/page.html").render(scope, colors=read_theme(files).colors)
    except TemplateError as error:
        place = Place(getattr(error, "filename", None) or "", getattr(error, "lineno", None))
        raise CardwrightError(f"A reference template is faulty: {error}.", "Correct it.", place) from error


def reference_pdf(html: str, files: TemplateFiles) -> bytes:
    try:
        # Without Pango, the import prints a notice of its own before it fails.
        with redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError as error:
        raise PangoMissingError from error
    pdf: bytes = weasyprint.HTML(string=html, base_url=f"{files.folders[-1].as_uri()}/").write_pdf()
    return pdf
