"""Invented unit lists, written as MegaMek writes them."""

import base64
import gzip
from dataclasses import replace

from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.job import Job
from generator.pipeline.report import Report
from tests.support.units import asked


def entity(inner="", chassis="Bailiff", model="T-1", **attributes):
    more = "".join(f' {name}="{value}"' for name, value in attributes.items())
    return f'<entity chassis="{chassis}" model="{model}"{more}>{inner}</entity>\n'


def mul(*entities):
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<unit version="0.50.11">\n{"".join(entities)}</unit>\n'


def read_mul(*entities):
    return asked(mul(*entities), "list.mul")


def entries_of(roster):
    return [entry for entry, _ in roster.listed()]


def on_design(entry, design):
    """The unit that an entry gives if its name stands for this design."""
    resolver = Job.on_disk(Converter(), (), Report()).resolver
    return resolver.resolve(replace(entry, design=design), ("list.mul",))


def unit_with_state(design, *inner):
    (entry,) = read_mul(entity("".join(inner))).entries
    return on_design(entry, design)


def location(index, *inner, destroyed=False):
    mark = ' isDestroyed="true"' if destroyed else ""
    return f'<location index="{index}"{mark}> Some words {"".join(inner)}</location>'


def armor(points, side=""):
    return f'<armor points="{points}" type="{side}"/>' if side else f'<armor points="{points}"/>'


def hit(index, name="System"):
    return f'<slot index="{index}" type="{name}" isHit="true" isDestroyed="true"/>'


def embedded(text, filename):
    packed = base64.encodebytes(gzip.compress(text.encode())).decode()
    return f'<construction_data filename="{filename}">\n{packed}</construction_data>'


def names(units):
    return [unit.design.name for unit in units]


def force(path):
    return f'<Force force="{path}"/>'
