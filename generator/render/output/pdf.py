"""Draws pages of cards into a PDF."""

import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from io import BytesIO
from typing import Any

import reportlab
from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from generator.model.errors import CardwrightError
from generator.render.marks import Encoded, Image, Part, Text
from generator.render.output import pdf_operators
from generator.render.output.imposition import Page
from generator.render.output.pdf_encoder import PdfEncoder
from generator.render.output.signature import sign
from generator.render.templates.expressions import as_text
from generator.render.text import fonts

FORM_BOUNDS = (-2000, -4000, 4000, 2000)
# Half the time of zlib's usual level, for a file that is 7% larger.
COMPRESSION = 4
# Storing a form costs more than drawing its paths on fewer cards than this.
CARDS_FOR_A_FORM = 3
_FORM_HEAD = {"Subtype": "/Form", "BBox": f"[{' '.join(map(str, FORM_BOUNDS))}]", "Resources": "<<>>"}
_SHARED_FORMS = re.compile(rb"/XObject\s+\d+ 0 R")


# Streams are compressed already; spelling them in ASCII only adds time and bytes.
rl_config.useA85 = 0


def draw_pdf(
    pages: Iterable[Page], title: str, mono: bool = False, is_duplex: bool = False, is_kept: bool = True
) -> bytes | None:
    """Draw pages into a PDF, or return None if there are none. The same pages give the same bytes.

    Its fonts are compressed only if it `is_kept`, and not just turned into pictures.
    """
    first_font = fonts.load_font(fonts.LATIN_EXTRACTS[fonts.REGULAR])
    out = BytesIO()
    canvas = _FormCanvas(
        out, invariant=True, pageCompression=int(is_kept), initialFontName=first_font.fontName
    )
    canvas.setTitle(as_text(title))
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("cardwright")
    canvas.setViewerPreference("PrintScaling", "None")
    if is_duplex:
        canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    painter = _PdfPainter(canvas, mono)
    for page in pages:
        painter.draw_page(page)
    if not (drawn := canvas.getPageNumber() - 1):
        return None
    canvas.save()
    canvas.check_saved(out.getvalue(), drawn)
    return sign(out.getvalue())


class _FormCanvas(Canvas):
    """A canvas whose pages share one list of forms: drawings that are stored once and used by name.

    ReportLab's own forms each carry a list of resources, and each page lists the forms that it uses. With
    dozens of small parts to a card, that is a tenth of a file and of its time.
    """

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.document: Any = self._doc  # type: ignore[attr-defined]
        self._names: dict[object, str] = {}
        self._forms = pdfdoc.PDFDictionary()
        self._last_contents: Any = b""

    def store_paths(self, code: str) -> str:
        """Store some operators as a form, if they are new, and return its name."""
        if code not in self._names:
            self._add_form(code, self.document.Reference(_compress(code, _FORM_HEAD)))
        return self._names[code]

    def store_painting(self, key: object, paint: Callable[[], object]) -> str:
        """Store what `paint` draws on the canvas as a form, if the key is new, and return its name."""
        if key not in self._names:
            own_name = f"painting{len(self._names)}"
            self.beginForm(own_name, *FORM_BOUNDS)
            paint()
            self.endForm()
            self._add_form(key, pdfdoc.PDFObjectReference(self.document.getXObjectName(own_name)))
        return self._names[key]

    def showPage(self) -> None:
        """Finish a page. ReportLab would compress it only on saving, when the other cores stand idle."""
        super().showPage()
        page = self.document.Pages.pages[-1]
        contents = _compress(page.stream, {})
        page.Contents, page.stream, page.XObjects = contents, None, self.document.Reference(self._forms)
        self._last_contents = contents.content

    def check_saved(self, pdf: bytes, pages: int) -> None:
        """Refuse a file whose pages lack their ink or their forms.

        `showPage` sets attributes that ReportLab does not document, and would silently pass over if a later
        version renamed them. Cards without their pips must never be written.
        """
        has_forms = len(_SHARED_FORMS.findall(pdf)) >= pages or not self._names
        if not (has_forms and self._last_contents in pdf):
            cause = f"Cards cannot be drawn with version {reportlab.Version} of ReportLab."
            raise CardwrightError(cause, "Install an earlier version, and please report this.")

    def _add_form(self, key: object, reference: object) -> None:
        self._names[key] = f"f{len(self._names)}"
        self._forms[self._names[key]] = reference


class _PdfPainter:
    """Draws marks on a ReportLab canvas."""

    def __init__(self, canvas: _FormCanvas, mono: bool) -> None:
        self.canvas, self.mono = canvas, mono
        self.forces: tuple[str, ...] = ()
        self.bookmarks = 0
        self._encoder = PdfEncoder(mono)
        self._main_fonts = self._name_main_font(fonts.REGULAR), self._name_main_font(fonts.BOLD)
        self._glyphs = lru_cache(maxsize=8192)(self._encode_text)
        self._cards_using = Counter[str]()

    def draw_page(self, page: Page) -> None:
        """Draw one page, with its bookmarks and cutting guides."""
        self.canvas.setPageSize((page.width, page.height))
        self._set_print_boxes(page)
        if page.upside_down:
            self.canvas.transform(-1, 0, 0, -1, page.width, page.height)
        for x, y, card in page.cards:
            self._draw(card.encoded or self._encoder.encode(card.marks, card.colors), x, page.height - y)
            if card.bookmark:
                self._add_bookmark(card.bookmark, page.height - y)
        if page.guides:
            self._draw(self._encoder.encode(page.guides, page.cards[0][2].colors), 0, page.height)
        self.canvas.showPage()

    def _set_print_boxes(self, page: Page) -> None:
        if bleed := page.bleed:
            self.canvas.setTrimBox((bleed, bleed, page.width - bleed, page.height - bleed))
            self.canvas.setBleedBox((0, 0, page.width, page.height))

    def _add_bookmark(self, path: tuple[str, ...], top: float) -> None:
        """Add a unit to the PDF's outline, under any of its forces that are not there yet."""
        forces = path[:-1]
        shared = 0
        while shared < len(forces) and forces[: shared + 1] == self.forces[: shared + 1]:
            shared += 1
        for level in range(shared, len(path)):
            self.bookmarks += 1
            key = f"b{self.bookmarks}"
            self.canvas.bookmarkPage(key, fit="XYZ", top=top)
            self.canvas.addOutlineEntry(as_text(path[level]), key, level)
        self.forces = forces

    def _draw(self, encoded: Encoded, x: float, top: float) -> None:
        filled = encoded.code.format(*self._main_fonts, *map(self._fill_blank, encoded.parts))
        self.canvas.addLiteral(f"q 1 0 0 1 {x:.2f} {top:.2f} cm {filled} Q")

    def _fill_blank(self, part: Part) -> str:
        """Give the operators that draw a part, which is stored in the document if that is worth while."""
        if isinstance(part, Text):
            return self._glyphs(part)
        if isinstance(part, Image):
            return f"/{self._store_image(part)} Do"
        self._cards_using[part] += 1
        return part if self._cards_using[part] < CARDS_FOR_A_FORM else f"/{self.canvas.store_paths(part)} Do"

    def _store_image(self, mark: Image) -> str:
        from reportlab.lib.utils import ImageReader

        from generator.render.pictures.photos import encode_for_print

        def paint() -> None:
            picture = ImageReader(BytesIO(encode_for_print(mark, self.mono)))
            self.canvas.drawImage(picture, 0, -mark.height, mark.width, mark.height)

        return self.canvas.store_painting((mark.photo.key, round(mark.width, 1)), paint)

    def _encode_text(self, mark: Text) -> str:
        """Encode text as hex digits, each run after its font."""
        document, code = self.canvas.document, ""
        for name, run in fonts.split_by_font(mark.text, mark.bold):
            font = fonts.load_font(fonts.prefer_extract(name, run))
            for subset, codes in font.splitString(run, document):
                code += pdf_operators.encode_font(font.getSubsetInternalName(subset, document), mark.size)
                code += f"<{codes.hex()}>Tj\n"
        return code

    def _name_main_font(self, name: str) -> str:
        """Give the document's name for the subset of a font that has ASCII."""
        font = fonts.load_font(fonts.LATIN_EXTRACTS[name])
        ((subset, _),) = font.splitString("a", self.canvas.document)
        return font.getSubsetInternalName(subset, self.canvas.document)


def _compress(code: str, head: dict[str, str]) -> pdfdoc.PDFStream:
    dictionary = pdfdoc.PDFDictionary({**head, "Filter": "/FlateDecode"})
    return pdfdoc.PDFStream(dictionary, zlib.compress(code.encode(), COMPRESSION))
