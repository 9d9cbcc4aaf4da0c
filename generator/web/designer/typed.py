"""From what was typed in a field to the design's keys."""

import re

from generator.model import limits
from generator.model.errors import CardwrightError
from generator.pipeline.customising import changes
from generator.pipeline.customising.editable import DesignData, EditableDesign
from generator.web.designer.controls import Control
from generator.web.designer.lines import AMOUNTS
from generator.web.designer.sections import SINK_NUMBER, SINK_TYPE

_WHOLE = re.compile(r"-?[0-9]{1,12}")
_FIGURE = re.compile(r"[0-9]{1,12}(\.[0-9]{0,6})?|\.[0-9]{1,6}")


def with_typed(editable: EditableDesign, control: Control, typed: str) -> DesignData:
    """Give the design's keys with a field's new value, or say why the field cannot take it."""
    value = _read(control, typed.strip())
    if control.path == SINK_NUMBER:
        return changes.set_heat_sinks(editable, number=int(value))
    if control.path == SINK_TYPE:
        return changes.set_heat_sinks(editable, double=value == "double")
    is_unloaded = value == "0" and control.path[-2:-1] in [(key,) for key in AMOUNTS]
    return changes.set_figure(editable, control.path, None if is_unloaded else value or None)


def _read(control: Control, text: str) -> str:
    if control.sort == "tick":
        return "true" if text else "false"
    if not text and not control.required:
        return ""
    if control.sort == "whole":
        return _read_whole(control, text)
    if control.sort == "figure" and not _FIGURE.fullmatch(text):
        raise CardwrightError("Give a number, such as 20 or 2.5.", "")
    if not text:
        raise CardwrightError("This cannot be empty.", "")
    if len(text) > limits.NOTE_LENGTH:
        raise CardwrightError("This is too long.", "")
    return text


def _read_whole(control: Control, text: str) -> str:
    least = control.least or 0
    most = limits.FIGURE if control.most is None else control.most
    if not _WHOLE.fullmatch(text) or not least <= int(text) <= most:
        raise CardwrightError(f"Give a whole number from {least:,} to {most:,}.", "")
    return str(int(text))
