"""Laying out a profile's cards, and reading what cards and PDFs hold."""

import pypdfium2

from generator.pipeline.conversion.converter import view_of
from generator.render.layout.cards import Layout
from generator.render.marks import Pips, Text

LAYOUT = Layout()


def cards_of(profile):
    return [
        card
        for part in profile.with_supplements()
        for card in LAYOUT.cards(part.template, {"unit": view_of(part)})
    ]


def text_of(cards):
    return " ".join(mark.text for card in cards for mark in card.marks if isinstance(mark, Text))


def pips_on(cards, square=False):
    return sum(m.number for card in cards for m in card.marks if isinstance(m, Pips) and m.square == square)


def pdf_pages(pdf):
    """The text of each page, from a path or from bytes."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def bookmarks(path):
    with pypdfium2.PdfDocument(path) as document:
        return [
            (mark.level, mark.get_title(), mark.get_dest().get_index() + 1) for mark in document.get_toc()
        ]
