"""The editor's fields: making each from what a schema says of one key, and reading what is typed in it."""

import re
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from generator.model import limits
from generator.model.document import to_keyword
from generator.model.errors import CardwrightError, KeyPath
from generator.model.nested import value_at
from generator.model.text import capitalize_first, humanize
from generator.pipeline.customising.editable import EditableDesign

YES_WORDS = ("yes", "true", "on", "y", "t", "1")
YES_NO_OR_USUAL = {"": "As usual", "true": "Yes", "false": "No"}
_WHOLE = re.compile(r"-?[0-9]{1,12}")
_FIGURE = re.compile(r"[0-9]{1,12}(\.[0-9]{0,6})?|\.[0-9]{1,6}")


class Control(NamedTuple):
    """One field of the editor."""

    path: KeyPath
    label: str
    # text, whole, figure, choice or tick. A figure may have decimals.
    sort: str
    value: str = ""
    choices: Mapping[str, str] = {}
    least: int | None = None
    most: int | None = None
    required: bool = False
    # What an empty field means.
    usual: str = ""
    about: str = ""

    @property
    def key(self) -> str:
        """The name by which a request refers to this field."""
        return join_path(self.path)

    @property
    def is_tick(self) -> bool:
        """Whether it is a box to tick. These stand after the other fields."""
        return self.sort == "tick"


class ControlSection(NamedTuple):
    """Fields under a heading."""

    title: str
    controls: Sequence[Control]
    is_folded: bool = False


class Record(NamedTuple):
    """The fields of one item in a list, such as one weapon."""

    path: KeyPath
    controls: Sequence[Control]
    hint: str = ""


class RecordList(NamedTuple):
    """A design's list whose items each have a few fields."""

    key: str
    title: str
    rows: Sequence[Record]
    # The keys that a new item starts with.
    new: Mapping[str, str]
    is_folded: bool = False


class EditorLabels(NamedTuple):
    """A game's labels for those of its keys and choices that are not simply their keywords as words."""

    keys: Mapping[str, str] = {}
    choices: Mapping[str, str] = {}
    # Other spellings of a choice. They are not offered.
    synonyms: Collection[str] = ()

    def label_key(self, key: str) -> str:
        """Give the label of a key."""
        return self.keys.get(key) or label_keyword(key)

    def label_choices(self, words: Sequence[str]) -> dict[str, str]:
        """Give the label of each of the words that a field is to offer."""
        offered = [word for word in words if word not in self.synonyms]
        return {word: self.choices.get(word) or label_keyword(word) for word in offered}


def build_control(schema: type[BaseModel], path: KeyPath, data: Any, labels: EditorLabels) -> Control | None:
    """Make the field for the value at `path`, whose last step is a key of `schema`.

    A list or a mapping has no field.
    """
    key = str(path[-1])
    field, value = schema.model_fields[key], _write_value(value_at(data, *path))
    if value is None:
        return None
    about = (field.description or "").replace("`", "")
    control = Control(path, labels.label_key(key), "text", value, required=field.is_required(), about=about)
    value_type, marks = _unwrap_type(field.annotation, field.metadata)
    if value_type is bool:
        return _make_flag(control, field.default)
    if words := _list_allowed_words(value_type, marks):
        return offer_choices(control, labels.label_choices(words), field.default)
    if value_type is int:
        usual = str(field.default) if isinstance(field.default, int) else ""
        least, most = _find_limit(marks, "ge"), _find_limit(marks, "le")
        return control._replace(sort="whole", least=least, most=most, usual=usual)
    if value_type in (float, Fraction):
        return control._replace(sort="figure")
    # A few lists of numbers are typed as one text, as their examples show.
    return control if value_type is str or field.examples else None


def build_controls(schema: type[BaseModel], path: KeyPath, data: Any, labels: EditorLabels) -> list[Control]:
    """Make a field for each plain key of the mapping at `path`."""
    controls = (build_control(schema, (*path, key), data, labels) for key in schema.model_fields)
    return [control for control in controls if control]


def build_records(
    editable: EditableDesign[Any], path: KeyPath, labels: EditorLabels, hint: str = ""
) -> list[Record]:
    """Make the fields for each item of the list at `path`, whose last step is a key of the design."""
    schema = find_inner_schema(editable.schema, str(path[-1]))
    paths = [(*path, index) for index in range(len(value_at(editable.data, *path) or ()))]
    return [Record(item, build_controls(schema, item, editable.data, labels), hint) for item in paths]


def offer_choices(control: Control, choices: Mapping[str, str], default: Any = None) -> Control:
    """Make a field a choice. A value that is none of the `choices` is offered beside them."""
    usual = default if isinstance(default, str) else ""
    value = control.value or usual
    chosen = next((word for word in choices if to_keyword(word) == to_keyword(value)), value)
    offered = {} if control.required or usual else {"": "–"}
    offered.update(choices)
    if chosen:
        offered.setdefault(chosen, chosen)
    return control._replace(sort="choice", value=chosen, choices=offered)


def read_typed(control: Control, typed: str) -> str | None:
    """Give the value that was typed in a field, or raise why it is refused. None clears the field's key."""
    text = typed.strip()
    if control.is_tick:
        return "true" if text else "false"
    if not text and not control.required:
        return None
    if control.sort == "whole":
        return _read_whole_number(control, text)
    if control.sort == "figure" and not _FIGURE.fullmatch(text):
        raise CardwrightError("Give a number, such as 20 or 2.5.", "")
    if not text:
        raise CardwrightError("This cannot be empty.", "")
    if len(text) > limits.NOTE_LENGTH:
        raise CardwrightError("This is too long.", "")
    return text


def find_inner_schema(schema: type[BaseModel], key: str) -> type[BaseModel]:
    """Give the schema of the mapping at a key, or of the items of the list there."""
    found, _ = _unwrap_type(schema.model_fields[key].annotation, [])
    if get_origin(found) in (list, tuple):
        found, _ = _unwrap_type(get_args(found)[0], [])
    assert issubclass(found, BaseModel)
    inner: type[BaseModel] = found
    return inner


def join_path(path: KeyPath) -> str:
    """Give the name by which a request refers to a value of the design: `armor.front`."""
    return ".".join(map(str, path))


def label_keyword(keyword: str) -> str:
    """Turn a keyword into a label: `smoke_tubes` is "Smoke tubes"."""
    return capitalize_first(humanize(keyword))


def _write_value(value: Any) -> str | None:
    """Write a value as a field shows it. None if it does not fit one field."""
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "/".join(value)
    if not value:
        return ""
    return value if isinstance(value, str) else None


def _unwrap_type(annotation: Any, marks: list[Any]) -> tuple[Any, list[Any]]:
    """Give the bare type of a value that may be optional, and all that it is annotated with."""
    if get_origin(annotation) in (Union, UnionType):
        return _unwrap_type(get_args(annotation)[0], marks)
    if get_origin(annotation) is not Annotated:
        return annotation, marks
    inner, *more = get_args(annotation)
    bounds = [bound for mark in more if isinstance(mark, FieldInfo) for bound in mark.metadata]
    return _unwrap_type(inner, [*more, *bounds, *marks])


def _find_limit(marks: list[Any], name: str) -> int | None:
    """Find the outermost of pydantic's limits of this name, such as `ge`."""
    return next((getattr(mark, name) for mark in reversed(marks) if hasattr(mark, name)), None)


def _list_allowed_words(value_type: Any, marks: list[Any]) -> tuple[str, ...]:
    """List the words that a value must be one of: those of a `Literal`, or the `words` of a validator."""
    if get_origin(value_type) is Literal:
        return get_args(value_type)
    return next((mark.words for mark in marks if hasattr(mark, "words")), ())


def _make_flag(control: Control, default: Any) -> Control:
    """Make a field a box to tick, or a choice of three if its value is normally worked out."""
    is_set = control.value.lower() in YES_WORDS if control.value else default
    if default is None:
        value = str(is_set).lower() if control.value else ""
        return control._replace(sort="choice", value=value, choices=YES_NO_OR_USUAL)
    return control._replace(sort="tick", value="yes" if is_set else "")


def _read_whole_number(control: Control, text: str) -> str:
    least = control.least or 0
    most = limits.FIGURE if control.most is None else control.most
    if not _WHOLE.fullmatch(text) or not least <= int(text) <= most:
        raise CardwrightError(f"Give a whole number from {least:,} to {most:,}.", "")
    return str(int(text))
