"""Drawings that a PDF stores once and its pages use by name.

ReportLab's own forms each carry a list of resources, and each page lists the forms that it uses. With
dozens of small parts to a card, that is a tenth of a file and of its time. Here all pages share one list.
"""

import zlib
from collections.abc import Callable
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

BOUNDS = (-2000, -4000, 4000, 2000)
# Two thirds of the time of zlib's usual level, for a file that is 2% larger.
COMPRESSION = 5
_HEAD = {"Subtype": "/Form", "BBox": f"[{' '.join(map(str, BOUNDS))}]", "Resources": "<<>>"}


class FormCanvas(Canvas):
    """A canvas whose pages share their forms."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.document: Any = self._doc  # type: ignore[attr-defined]
        self._names: dict[object, str] = {}
        self._forms = pdfdoc.PDFDictionary()

    def name_drawing(self, key: object, encode: Callable[[], str]) -> str:
        """Give the name of a form of paths, whose operators are asked for if the key is new."""
        if key not in self._names:
            self._add(key, self.document.Reference(_compress(encode(), _HEAD)))
        return self._names[key]

    def name_painting(self, key: object, paint: Callable[[], object]) -> str:
        """Give the name of a form that is made with the canvas's own methods, if the key is new."""
        if key not in self._names:
            own_name = f"painting{len(self._names)}"
            self.beginForm(own_name, *BOUNDS)
            paint()
            self.endForm()
            self._add(key, pdfdoc.PDFObjectReference(self.document.getXObjectName(own_name)))
        return self._names[key]

    def showPage(self) -> None:
        """Finish a page. ReportLab would compress it only on saving, when the other cores stand idle."""
        super().showPage()
        page = self.document.Pages.pages[-1]
        page.Contents, page.stream = _compress(page.stream, {}), None

    def _add(self, key: object, reference: object) -> None:
        self._names[key] = f"f{len(self._names)}"
        self._forms[self._names[key]] = reference

    def _setXObjects(self, thing: Any) -> None:
        if isinstance(thing, pdfdoc.PDFPage):
            thing.XObjects = self.document.Reference(self._forms)
        else:
            super()._setXObjects(thing)  # type: ignore[misc]


def _compress(code: str, head: dict[str, str]) -> pdfdoc.PDFStream:
    dictionary = pdfdoc.PDFDictionary({**head, "Filter": "/FlateDecode"})
    return pdfdoc.PDFStream(dictionary, zlib.compress(code.encode(), COMPRESSION))
