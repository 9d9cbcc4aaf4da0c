"""Puts cards into a reference sheet's PDF.

WeasyPrint sets an SVG's text a letter at a time, which takes seconds. So it is given an empty frame for each
card, and the card is drawn there as in any other PDF.
"""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from io import BytesIO
from typing import Any

import pydyf
import pypdfium2

from generator.render.marks import Card
from generator.render.output.imposition import impose
from generator.render.output.pdf import draw_pdf

POINTS_PER_PIXEL = 0.75
# A frame that is larger than its card by less than this share differs only by its border.
BORDER_SHARE = 0.02
# PDFium ends a file with a random number, and the same sheet must give the same bytes.
_RANDOM_ID = re.compile(rb"/ID\s*\[[<>\w\s]*\](?=\s*>>\s*startxref)")


def leave_frames(html: str, cards_by_svg: Mapping[str, Card]) -> tuple[str, dict[str, Card]]:
    """Give the page with each card's SVG emptied, and the cards by the ids of those frames."""
    frames: dict[str, Card] = {}
    for svg, card in cards_by_svg.items():
        name = f"inset-card-{len(frames)}"
        frames[name] = card
        html = html.replace(svg, f'{svg.partition(">")[0]} id="{name}"></svg>', 1)
    return html, frames


def write_with_cards(sheet: Any, frames: Mapping[str, Card], mono: bool) -> bytes:
    """Write a document that WeasyPrint has laid out as a PDF, with each card in its frame."""
    pdf: bytes = sheet.write_pdf(finisher=partial(_seal_pages, frames))
    drawn = draw_pdf(impose(frames.values(), None), "", mono)
    if drawn is None:
        return pdf
    with pypdfium2.PdfDocument(pdf) as document, pypdfium2.PdfDocument(drawn) as cards:
        for page, laid_out in zip(document, sheet.pages, strict=True):
            for number, (name, card) in enumerate(frames.items()):
                if name in laid_out.anchors:
                    inset = cards.page_as_xobject(number, document).as_pageobject()
                    inset.transform(_fit_to_frame(card, laid_out.anchors[name], page.get_height()))
                    page.insert_obj(inset)
                    page.gen_content()
        out = BytesIO()
        document.save(out)
    return _RANDOM_ID.sub(b"", out.getvalue())


def _seal_pages(frames: Mapping[str, Card], sheet: Any, pdf: Any) -> None:
    """Make a form of each page that has a frame. PDFium drops some resources of a page that it adds to."""
    for laid_out, number in zip(sheet.pages, pdf.pages["Kids"][::3], strict=True):
        if not frames.keys().isdisjoint(laid_out.anchors):
            page = pdf.objects[number]
            form = pdf.objects[int(page["Contents"].split()[0])]
            form.extra |= {"Subtype": "/Form", "BBox": page["MediaBox"], "Resources": page["Resources"]}
            pdf.add_object(contents := pydyf.Stream([b"/sealed Do"]))
            page["Contents"] = contents.reference
            page["Resources"] = pydyf.Dictionary({"XObject": pydyf.Dictionary({"sealed": form.reference})})


def _fit_to_frame(card: Card, frame: Sequence[float], page_height: float) -> pypdfium2.PdfMatrix:
    """Centre a card in a frame that is given in CSS pixels. Only a user's own styles change its size."""
    left, top, right, bottom = (edge * POINTS_PER_PIXEL for edge in frame)
    scale = min((right - left) / card.width, (bottom - top) / card.height)
    if abs(scale - 1) < BORDER_SHARE:
        scale = 1
    x, y = (left + right - card.width * scale) / 2, page_height - (top + bottom + card.height * scale) / 2
    return pypdfium2.PdfMatrix(scale, 0, 0, scale, x, y)
