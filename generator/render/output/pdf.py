"""Draws pages of cards into a PDF."""

import re
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from io import BytesIO
from typing import Any

import reportlab
from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from generator.model.errors import CardwrightError
from generator.render.marks import Art, Box, Figure, Image, Line, Mark, Pips, Shape, Text
from generator.render.output import pdf_operators
from generator.render.output.imposition import Page
from generator.render.output.signature import sign
from generator.render.templates.expressions import as_text
from generator.render.text import fonts

FORM_BOUNDS = (-2000, -4000, 4000, 2000)
# Two thirds of the time of zlib's usual level, for a file that is 2% larger.
COMPRESSION = 5
_FORM_HEAD = {"Subtype": "/Form", "BBox": f"[{' '.join(map(str, FORM_BOUNDS))}]", "Resources": "<<>>"}
_SHARED_FORMS = re.compile(rb"/XObject\s+\d+ 0 R")


# Streams are compressed already; spelling them in ASCII only adds time and bytes.
rl_config.useA85 = 0


def draw_pdf(pages: Iterable[Page], title: str, mono: bool = False, is_duplex: bool = False) -> bytes | None:
    """Draw pages into a PDF, or return None if there are none. The same pages give the same bytes."""
    fonts.load_font(fonts.REGULAR)
    out = BytesIO()
    canvas = _FormCanvas(out, invariant=True, pageCompression=1, initialFontName=fonts.REGULAR)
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

    def store_paths(self, key: object, encode: Callable[[], str]) -> str:
        """Store the operators that `encode` gives as a form, if the key is new, and return its name."""
        if key not in self._names:
            self._add_form(key, self.document.Reference(_compress(encode(), _FORM_HEAD)))
        return self._names[key]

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
        self.colors: Mapping[str, str] = {}
        self.forces: tuple[str, ...] = ()
        self.bookmarks = 0
        self._current_inks = ""
        self._inks = lru_cache(maxsize=512)(self._encode_colors)
        self._glyphs = lru_cache(maxsize=8192)(self._encode_text)

    def draw_page(self, page: Page) -> None:
        """Draw one page, with its bookmarks and cutting guides."""
        self.canvas.setPageSize((page.width, page.height))
        self._set_print_boxes(page)
        if page.upside_down:
            self.canvas.transform(-1, 0, 0, -1, page.width, page.height)
        for x, y, card in page.cards:
            if card.colors != self.colors:
                self.colors = card.colors
                self._inks.cache_clear()
            self._draw_marks(card.marks, x, page.height - y)
            if card.bookmark:
                self._add_bookmark(card.bookmark, page.height - y)
        self._draw_marks(page.guides, 0, page.height)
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

    def _encode_colors(self, fill: str | None, stroke: str | None = None) -> str:
        filling = pdf_operators.encode_color(self.colors.get(fill, fill), self.mono)[0] if fill else ""
        if not stroke:
            return filling
        return f"{filling} {pdf_operators.encode_color(self.colors.get(stroke, stroke), self.mono)[1]}"

    def _change_inks(self, fill: str | None, stroke: str | None) -> str:
        """Encode a line's or a box's colours, unless they are those of the one before."""
        before, self._current_inks = self._current_inks, self._inks(fill, stroke)
        return "" if before == self._current_inks else self._current_inks

    def _draw_marks(self, marks: Sequence[Mark], x: float, top: float) -> None:
        code, texts, inks = [f"q 1 0 0 1 {x:.2f} {top:.2f} cm 1 j"], [], self._change_inks
        self._current_inks = ""
        for mark in marks:
            if type(mark) is Text:
                texts.append(mark)
            elif type(mark) is Box:
                code.append(f"{inks(mark.fill, mark.stroke)} {pdf_operators.encode_box(mark)}")
            elif type(mark) is Line:
                code.append(f"{inks(None, mark.color)} {pdf_operators.encode_line(mark)}")
            elif type(mark) is Pips:
                code.append(self._encode_pips(mark))
            elif type(mark) is Art:
                code.append(self._encode_art(mark))
            elif type(mark) is Figure:
                code.append(f"q 1 0 0 1 {mark.x:.2f} {-mark.y:.2f} cm {self._encode_shape(mark.shape)} Q")
            elif type(mark) is Image:
                code.append(self._encode_image(mark))
        if texts:
            code.append(self._encode_texts(texts))
        self.canvas.addLiteral("\n".join([*code, "Q"]))

    def _encode_shape(self, shape: Shape) -> str:
        return f"{self._inks(shape.fill, shape.stroke)} {pdf_operators.encode_shape(shape)}"

    def _encode_pips(self, mark: Pips) -> str:
        inks = self._inks("#ffffff", "structure" if mark.square else "ink")
        run = mark.number, mark.square, mark.down
        name = self.canvas.store_paths((inks, run), lambda: f"{inks} {pdf_operators.encode_pips(*run)}")
        return pdf_operators.encode_form(name, mark.x, mark.y, mark.size / pdf_operators.PIP_UNIT)

    def _encode_art(self, mark: Art) -> str:
        def encode() -> str:
            return "\n".join(["1 j", *map(self._encode_shape, mark.shapes)])

        name = self.canvas.store_paths((mark.key, self.colors["accent"]), encode)
        return pdf_operators.encode_form(name, mark.x, mark.y, mark.scale)

    def _encode_image(self, mark: Image) -> str:
        from reportlab.lib.utils import ImageReader

        from generator.render.pictures.photos import encode_for_print

        def paint() -> None:
            picture = ImageReader(BytesIO(encode_for_print(mark, self.mono)))
            self.canvas.drawImage(picture, 0, -mark.height, mark.width, mark.height)

        name = self.canvas.store_painting((mark.photo.key, round(mark.width, 1)), paint)
        return pdf_operators.encode_form(name, mark.x, mark.y, 1)

    def _encode_texts(self, texts: list[Text]) -> str:
        code = ["BT"]
        face, face_size, color, spacing = None, None, None, 0.0
        for x, baseline, text, size, bold, ink, tracking in texts:
            if ink != color:
                color = ink
                code.append(self._inks(color))
            if tracking != spacing:
                spacing = tracking
                code.append(f"{spacing} Tc")
            code.append(pdf_operators.encode_text_position(x, baseline))
            for font, glyphs in self._glyphs(text, bold):
                if font != face or size != face_size:
                    face, face_size = font, size
                    code.append(pdf_operators.encode_font(font, size))
                code.append(glyphs)
        return " ".join([*code, "ET"])

    def _encode_text(self, text: str, bold: bool) -> list[tuple[str, str]]:
        """Encode text as hex digits, so that nothing in it can be read as an operator."""
        document = self.canvas.document
        encoded = []
        for name, part in fonts.split_by_font(text, bold):
            font = fonts.load_font(name)
            for subset, codes in font.splitString(part, document):
                encoded.append((font.getSubsetInternalName(subset, document), f"<{codes.hex()}>Tj"))
        return encoded


def _compress(code: str, head: dict[str, str]) -> pdfdoc.PDFStream:
    dictionary = pdfdoc.PDFDictionary({**head, "Filter": "/FlateDecode"})
    return pdfdoc.PDFStream(dictionary, zlib.compress(code.encode(), COMPRESSION))
