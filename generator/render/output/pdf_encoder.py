"""Turns a card's marks into PDF operators. It needs no document, so a worker process can do it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from generator.model.bounded_cache import BoundedCache
from generator.render.marks import Art, Box, Card, Encoded, Figure, Image, Line, Mark, Part, Pips, Shape, Text
from generator.render.output import pdf_operators

MOST_PICTURES = 4096
# By whether it is bold: the blank for the name of a main font. The parts' blanks follow these.
FONT_BLANKS = {False: "{0}", True: "{1}"}
# A backslash makes a character plain text to a PDF reader, and doubling does so to `str.format`.
_ESCAPES = str.maketrans({"\\": "\\\\", "(": "\\(", ")": "\\)", "{": "{{", "}": "}}"})


class PdfEncoder:
    """Encodes marks, and leaves a numbered blank for each thing that only the document can name."""

    def __init__(self, mono: bool) -> None:
        self._mono = mono
        self._colors: Mapping[str, str] = {}
        self._inks = lru_cache(maxsize=512)(self._encode_colors)
        self._pictures: BoundedCache[tuple[str, str], str] = BoundedCache(MOST_PICTURES)
        # Of the marks in hand: the blank of each part, and the colours that were set last.
        self._blanks: dict[Part, str] = {}
        self._current_inks = ""

    def encode_card(self, card: Card) -> Card:
        """Give a card, and its back, with its marks encoded."""
        back = card.back and self.encode_card(card.back)
        return card._replace(marks=[], encoded=self.encode(card.marks, card.colors), back=back)

    def encode(self, marks: Sequence[Mark], colors: Mapping[str, str]) -> Encoded:
        """Encode marks that name these colours."""
        if colors != self._colors:
            self._colors = colors
            self._inks.cache_clear()
        self._blanks, self._current_inks = {}, ""
        code = self._encode_marks(marks)
        return Encoded(code, tuple(self._blanks))

    def _encode_marks(self, marks: Sequence[Mark]) -> str:
        """Encode marks in their order, but with all the text on top."""
        code, texts, inks = ["1 j"], [], self._change_inks
        for mark in marks:
            if type(mark) is Text:
                texts.append(mark)
            elif type(mark) is Box:
                code.append(inks(mark.fill, mark.stroke) + self._encode_box(mark))
            elif type(mark) is Line:
                code.append(inks(None, mark.color) + pdf_operators.encode_line(mark))
            elif type(mark) is Figure:
                code.append(inks(mark.shape.fill, mark.shape.stroke) + pdf_operators.encode_figure(mark))
            elif type(mark) is Pips:
                code.append(self._encode_pips(mark))
            elif type(mark) is Art:
                code.append(self._encode_art(mark))
            elif type(mark) is Image:
                code.append(self._encode_use(mark._replace(x=0, y=0), mark.x, mark.y, 1))
        if texts:
            code.append(self._encode_texts(texts))
        return "\n".join(code)

    def _leave_blank(self, part: Part) -> str:
        if part not in self._blanks:
            self._blanks[part] = f"{{{len(FONT_BLANKS) + len(self._blanks)}}}"
        return self._blanks[part]

    def _encode_use(self, part: Part, x: float, y: float, scale: float) -> str:
        return pdf_operators.encode_placing(self._leave_blank(part), x, y, scale)

    def _encode_colors(self, fill: str | None, stroke: str | None = None) -> str:
        code = ""
        if fill:
            code += pdf_operators.encode_color(self._colors.get(fill, fill), self._mono)[0] + " "
        if stroke:
            code += pdf_operators.encode_color(self._colors.get(stroke, stroke), self._mono)[1] + " "
        return code

    def _change_inks(self, fill: str | None, stroke: str | None) -> str:
        """Encode a mark's colours, unless they are those of the one before."""
        before, self._current_inks = self._current_inks, self._inks(fill, stroke)
        return "" if before == self._current_inks else self._current_inks

    def _encode_shape(self, shape: Shape) -> str:
        return self._inks(shape.fill, shape.stroke) + pdf_operators.encode_shape(shape)

    def _encode_box(self, mark: Box) -> str:
        move, paths = pdf_operators.encode_box(mark)
        # Round corners take many operators, and come in few sizes.
        return f"q {move} {self._leave_blank(paths) if mark.radius else paths} Q"

    def _encode_pips(self, mark: Pips) -> str:
        inks = self._inks("#ffffff", "structure" if mark.square else "ink")
        paths = pdf_operators.encode_pips(inks, mark.number, mark.square, mark.down)
        return self._encode_use(paths, mark.x, mark.y, mark.size / pdf_operators.PIP_UNIT)

    def _encode_art(self, mark: Art) -> str:
        key = mark.key, self._colors["accent"]
        if key not in self._pictures:
            self._pictures[key] = "\n".join(["1 j", *map(self._encode_shape, mark.shapes)])
        return self._encode_use(self._pictures[key], mark.x, mark.y, mark.scale)

    def _encode_texts(self, texts: list[Text]) -> str:
        code = ["BT "]
        face, face_size, color, spacing = None, None, None, 0.0
        for x, baseline, text, size, bold, ink, tracking in texts:
            if ink != color:
                color = ink
                code.append(self._inks(color))
            if tracking != spacing:
                spacing = tracking
                code.append(f"{spacing} Tc ")
            code.append(pdf_operators.encode_text_position(x, baseline))
            if letters := _encode_ascii(text):
                if bold != face or size != face_size:
                    face, face_size = bold, size
                    code.append(pdf_operators.encode_font(FONT_BLANKS[bold], size))
                code.append(letters)
            else:
                # The document numbers other characters as it meets them, and sets their fonts itself.
                face = None
                code.append(self._leave_blank(Text(0, 0, text, size, bold)))
        return "".join([*code, "ET"])


@lru_cache(maxsize=8192)
def _encode_ascii(text: str) -> str:
    """Encode text whose characters all have the same codes in every document. Give "" for any other."""
    return f"({text.translate(_ESCAPES)})Tj\n" if text.isascii() and text.isprintable() else ""
