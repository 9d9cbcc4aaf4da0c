"""Drawing pages into a PDF."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from io import BytesIO

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from generator.render import fonts, operators
from generator.render.expressions import as_text
from generator.render.imposition import Page
from generator.render.marks import Art, Box, Figure, Image, Line, Mark, Pips, Text
from generator.render.signature import sign

# Streams are compressed already; spelling them in ASCII only adds time and bytes.
rl_config.useA85 = 0
FORM_BOUNDS = (-2000, -4000, 4000, 2000)


def pdf_bytes(pages: Iterable[Page], title: str, mono: bool = False) -> bytes | None:
    """Draw pages into a PDF, or return None if there are none. The same pages give the same bytes."""
    fonts.load_font(fonts.REGULAR)
    out = BytesIO()
    canvas = Canvas(out, invariant=True, pageCompression=1, initialFontName=fonts.REGULAR)  # type: ignore[arg-type]
    canvas.setTitle(as_text(title))
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("cardwright")
    canvas.setViewerPreference("PrintScaling", "None")
    painter = _Painter(canvas, mono)
    for page in pages:
        painter.draw_page(page)
    if canvas.getPageNumber() == 1:
        return None
    painter.define_forms()
    canvas.save()
    return sign(out.getvalue())


class _Painter:
    """Draws marks on a ReportLab canvas."""

    def __init__(self, canvas: Canvas, mono: bool) -> None:
        self.canvas, self.mono = canvas, mono
        self.colors: Mapping[str, str] = {}
        # Pips and silhouettes are stored once and used by name.
        self.forms: dict[object, tuple[str, str]] = {}
        self.images: dict[object, str] = {}
        self.forces: tuple[str, ...] = ()
        self.bookmarks = 0
        self._glyphs = lru_cache(maxsize=8192)(self._encode_text)

    def draw_page(self, page: Page) -> None:
        """Draw one page, with its bookmarks and cutting guides."""
        self.canvas.setPageSize((page.width, page.height))
        self._set_print_boxes(page)
        if page.upside_down:
            self.canvas.transform(-1, 0, 0, -1, page.width, page.height)
        for x, y, card in page.cards:
            self.colors = card.colors
            self._draw_marks(card.marks, x, page.height - y)
            if card.bookmark:
                self._add_bookmark(card.bookmark, page.height - y)
        self._draw_marks(page.guides, 0, page.height)
        self.canvas.showPage()

    def define_forms(self) -> None:
        """Store the pips and pictures that the pages have used by name."""
        for name, code in self.forms.values():
            self.canvas.beginForm(name, *FORM_BOUNDS)
            self.canvas.addLiteral(code)
            self.canvas.endForm()

    def _set_print_boxes(self, page: Page) -> None:
        if bleed := page.bleed:
            self.canvas.setTrimBox((bleed, bleed, page.width - bleed, page.height - bleed))
            self.canvas.setBleedBox((0, 0, page.width, page.height))

    def _add_bookmark(self, path: tuple[str, ...], top: float) -> None:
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
        filling = operators.encode_color(self.colors.get(fill, fill), self.mono)[0] if fill else ""
        if not stroke:
            return filling
        return f"{filling} {operators.encode_color(self.colors.get(stroke, stroke), self.mono)[1]}"

    def _draw_marks(self, marks: Sequence[Mark], x: float, top: float) -> None:
        add = self.canvas.addLiteral
        add(f"q 1 0 0 1 {x:.2f} {top:.2f} cm 1 j")
        texts = []
        for mark in marks:
            if type(mark) is Text:
                texts.append(mark)
            elif type(mark) is Line:
                add(f"{self._encode_colors(None, mark.color)} {operators.encode_line(mark)}")
            elif type(mark) is Box:
                add(f"{self._encode_colors(mark.fill, mark.stroke)} {operators.encode_box(mark)}")
            elif type(mark) is Pips:
                self._draw_pips(mark)
            elif type(mark) is Art:
                self._draw_art(mark)
            elif type(mark) is Figure:
                inks = self._encode_colors(mark.shape.fill, mark.shape.stroke)
                add(f"q 1 0 0 1 {mark.x:.2f} {-mark.y:.2f} cm {inks} {operators.encode_shape(mark.shape)} Q")
            elif type(mark) is Image:
                self._draw_image(mark)
        if texts:
            self._draw_texts(texts)
        add("Q")

    def _draw_pips(self, mark: Pips) -> None:
        inks = self._encode_colors("#ffffff", "structure" if mark.square else "ink")
        run = mark.number, mark.square, mark.down
        scale = mark.size / operators.PIP_UNIT
        self._draw_form((inks, run), mark.x, mark.y, scale, lambda: f"{inks} {operators.encode_pips(*run)}")

    def _draw_art(self, mark: Art) -> None:
        def encode() -> str:
            lines = ["1 j"]
            for shape in mark.shapes:
                lines.append(
                    f"{self._encode_colors(shape.fill, shape.stroke)} {operators.encode_shape(shape)}"
                )
            return "\n".join(lines)

        self._draw_form((mark.key, self.colors["accent"]), mark.x, mark.y, mark.scale, encode)

    def _draw_image(self, mark: Image) -> None:
        from reportlab.lib.utils import ImageReader

        from generator.render.photos import encode_for_print

        key = mark.photo.key, round(mark.width, 1)
        if key not in self.images:
            self.images[key] = f"i{len(self.images)}"
            self.canvas.beginForm(self.images[key], *FORM_BOUNDS)
            picture = ImageReader(BytesIO(encode_for_print(mark, self.mono)))
            self.canvas.drawImage(picture, 0, -mark.height, mark.width, mark.height)
            self.canvas.endForm()
        self.canvas.addLiteral(f"q 1 0 0 1 {mark.x:.2f} {-mark.y:.2f} cm")
        self.canvas.doForm(self.images[key])
        self.canvas.addLiteral("Q")

    def _draw_form(self, key: object, x: float, y: float, scale: float, code: Callable[[], str]) -> None:
        if key not in self.forms:
            self.forms[key] = f"f{len(self.forms)}", code()
        self.canvas.addLiteral(f"q {scale:.4f} 0 0 {scale:.4f} {x:.2f} {-y:.2f} cm")
        self.canvas.doForm(self.forms[key][0])
        self.canvas.addLiteral("Q")

    def _draw_texts(self, texts: list[Text]) -> None:
        code = ["BT"]
        face, color, spacing = None, None, 0.0
        for x, baseline, text, size, bold, ink, tracking in texts:
            if ink != color:
                color = ink
                code.append(self._encode_colors(color))
            if tracking != spacing:
                spacing = tracking
                code.append(f"{spacing} Tc")
            code.append(f"1 0 0 1 {x:.2f} {-baseline:.2f} Tm")
            for font, glyphs in self._glyphs(text, bold):
                if (font, size) != face:
                    face = font, size
                    code.append(f"{font} {size:.2f} Tf")
                code.append(glyphs)
        self.canvas.addLiteral(" ".join([*code, "ET"]))

    def _encode_text(self, text: str, bold: bool) -> list[tuple[str, str]]:
        """Encode text as hex digits, so that nothing in it can be read as an operator."""
        document = self.canvas._doc  # type: ignore[attr-defined]
        encoded = []
        for name, part in fonts.split_by_font(text, bold):
            font = fonts.load_font(name)
            for subset, codes in font.splitString(part, document):
                encoded.append((font.getSubsetInternalName(subset, document), f"<{codes.hex()}>Tj"))
        return encoded
