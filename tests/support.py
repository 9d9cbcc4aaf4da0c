"""Helpers for tests of every layer."""

import io
import zipfile
from pathlib import Path
from typing import NamedTuple

import pypdfium2

from generator import formats
from generator.model.errors import raise_any
from generator.model.source import Source
from generator.pipeline.convert import Converter
from generator.pipeline.job import Job
from generator.pipeline.report import Report
from generator.pipeline.sources import LazyFile
from generator.render.layout import Layout
from generator.render.marks import Pips, Text
from generator.rules.registry import view_of

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
MEGAMEK = SHARED / "data" / "megamek"
DESIGNS = ROOT / "designs"
LAYOUT = Layout()


class Result(NamedTuple):
    code: int
    out: str
    err: str


class Read(NamedTuple):
    units: tuple
    name: str
    notes: tuple
    problems: tuple


def resolved(source, report=None):
    """A file's units and problems. Names are looked for among the samples. It raises if no unit is left."""
    job = Job.on_disk(Converter(), (), report or Report())
    roster = job.resolver.load(LazyFile(source.name, lambda: source))
    if not roster.units:
        raise_any(job.report.problems)
    return Read(roster.units, roster.name, roster.notes, tuple(job.report.problems))


def asked(text, name="roster.yaml"):
    """A file's roster, before any design is looked for."""
    return formats.read(Source(name, text if isinstance(text, bytes) else text.encode()))


def read(text, name="design.yaml"):
    data = text if isinstance(text, bytes) else text.encode()
    return resolved(Source(name, data))


def unit_of(text, name="design.yaml"):
    (unit,) = read(text, name).units
    return unit


def unit_at(path):
    return unit_of(path.read_bytes(), str(path))


def catalogue_unit(file_name):
    return unit_at(next(path for path in sorted(MEGAMEK.rglob("*")) if path.name == file_name))


def profile_of(unit, rules=None, **options):
    (profile,) = Converter(rules, **options).convert(unit)
    return profile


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


def zipped(members, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return data.getvalue()
