"""Reads a picture from plain SVG."""

import re
from collections.abc import Iterator
from math import radians
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import ElementTree
from fontTools.misc.transform import Identity, Transform
from fontTools.pens.basePen import BasePen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path.parser import parse_path
from fontTools.svgLib.path.shapes import PathBuilder

from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.render.marks import Caption, Picture, Point, Shape
from generator.render.templates.faults import show_traceback

INHERITED = ("fill", "stroke", "stroke-width", "text-anchor", "font-size", "font-weight")
ANCHORS = {"start": 0.0, "middle": 0.5, "end": 1.0}
NAMED_COLORS = {"none": None, "currentColor": "accent", "black": "#000000", "white": "#ffffff"}


def read_picture(path: Path, parts: frozenset[str]) -> Picture:
    """Read an SVG file. `parts` switches on elements marked `data-with`, and off those `data-without`."""
    shapes, zones, labels, captions = [], {}, {}, []
    try:
        root = ElementTree.fromstring(path.read_bytes())
        left, top, width, height = _parse_numbers(root.attrib["viewBox"])
        by_id = {f"#{element.get('id')}": element for element in root.iter()}
        for element, style, transform in _walk(root, {}, Identity.translate(-left, -top), parts, by_id, 0):
            if _read_tag(element) == "text":
                caption = _read_caption(element, style, transform)
                if label := element.get("data-label"):
                    labels[label] = caption
                else:
                    captions.append(caption)
            elif shape := _read_shape(element, style, transform):
                shapes.append(shape)
                if zone := _read_zone_name(element, style):
                    zones[zone] = shape
    except (ParseError, ValueError, KeyError, TypeError, IndexError) as error:
        show_traceback(error)
        cause = f"The picture cannot be read ({error})."
        raise CardwrightError(cause, "Save it as plain SVG with a viewBox.", Place(str(path))) from error
    key = " ".join([str(path), *sorted(parts)])
    return Picture(key, width, height, tuple(shapes), zones, labels, tuple(captions))


def _walk(
    element: Element,
    inherited: dict[str, str],
    transform: Transform,
    parts: frozenset[str],
    by_id: dict[str, Element],
    depth: int,
) -> Iterator[tuple[Element, dict[str, str], Transform]]:
    """Yield each element that is switched on, with its style and its transform, following every `use`."""
    if depth > limits.NESTING:
        raise ValueError("its elements nest too deeply")
    wanted, unwanted = element.get("data-with", "").split(), element.get("data-without", "").split()
    switched_off = (wanted and parts.isdisjoint(wanted)) or parts.intersection(unwanted)
    if _read_tag(element) == "defs" or switched_off:
        return
    declared = element.attrib | dict(re.findall(r"([\w-]+)\s*:\s*([^;]+)", element.get("style", "")))
    style = inherited | {name: declared[name].strip() for name in INHERITED if name in declared}
    if _read_tag(element) == "use":
        style |= {"copy": element.get("data-zone", ""), "rename": element.get("data-rename", "")}
    transform = _apply_transform(transform, element.get("transform", ""))
    yield element, style, transform
    link = element.get("href") or element.get("{http://www.w3.org/1999/xlink}href", "")
    children = [by_id[link]] if _read_tag(element) == "use" else list(element)
    for child in children:
        yield from _walk(child, style, transform, parts, by_id, depth + 1)


def _read_zone_name(element: Element, style: dict[str, str]) -> str:
    """Name a shape's zone. A copy has the name that its `use` gives it, never that of the original."""
    name = element.get("data-zone") or element.get("id", "")
    if style.get("rename"):
        old, new = style["rename"].split()
        return name.replace(old, new) if old in name else ""
    return style.get("copy", name)


def _read_tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _parse_numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(r"-?[\d.]+(?:e-?\d+)?", text)]


def _apply_transform(transform: Transform, text: str) -> Transform:
    for name, arguments in re.findall(r"(\w+)\(([^)]*)\)", text):
        values = _parse_numbers(arguments)
        if name == "matrix":
            transform = transform.transform(values)
        elif name == "rotate":
            x, y = values[1:] or (0, 0)
            transform = transform.translate(x, y).rotate(radians(values[0])).translate(-x, -y)
        else:
            transform = {"translate": transform.translate, "scale": transform.scale}[name](*values)
    return transform


def _parse_color(text: str) -> str | None:
    if text in NAMED_COLORS:
        return NAMED_COLORS[text]
    if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", text):
        raise ValueError(f"the colour {text} is not written as #rrggbb")
    if len(text) == 7:
        return text
    return "#" + "".join(digit * 2 for digit in text[1:])


def _read_caption(element: Element, style: dict[str, str], transform: Transform) -> Caption:
    x, y = transform.transformPoint((float(element.get("x", 0)), float(element.get("y", 0))))
    size, bold = _parse_numbers(style.get("font-size", "10"))[0], style.get("font-weight") == "bold"
    color = _parse_color(style.get("fill", "black")) or "ink"
    return Caption(x, y, ANCHORS[style.get("text-anchor", "start")], element.text or "", size, bold, color)


def _read_shape(element: Element, style: dict[str, str], transform: Transform) -> Shape | None:
    builder, pen = PathBuilder(), _ContourPen()
    untransformed = {name: value for name, value in element.attrib.items() if name != "transform"}
    if not builder.add_path_from_element(Element(_read_tag(element), untransformed)):
        return None
    for path in builder.paths:
        parse_path(path, TransformPen(pen, transform))
    weight = _parse_numbers(style.get("stroke-width", "1"))[0]
    colors = _parse_color(style.get("fill", "black")), _parse_color(style.get("stroke", "none"))
    return Shape(tuple(map(tuple, pen.contours)), *colors, weight)


class _ContourPen(BasePen):  # type: ignore[misc]
    """Collects a path's steps as the contours of a `Shape`."""

    def __init__(self) -> None:
        super().__init__()
        self.contours: list[list[tuple[Point, ...]]] = []

    def _moveTo(self, point: Any) -> None:
        self.contours.append([(point,)])

    def _lineTo(self, point: Any) -> None:
        self.contours[-1].append((point,))

    def _curveToOne(self, *points: Any) -> None:
        self.contours[-1].append(points)

    def _closePath(self) -> None:
        self.contours[-1].append(())
