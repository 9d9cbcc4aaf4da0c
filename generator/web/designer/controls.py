"""The editor's fields, each made from what a design's schema says of one key."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from generator.games.battletech.formats.yaml.values import KnownWords
from generator.model.document import to_keyword
from generator.model.errors import KeyPath
from generator.model.nested import value_at

YES_WORDS = ("yes", "true", "on", "y", "t", "1")
# Other spellings of a choice that is offered already.
SYNONYMS = ("is", "mixed_is")
YES_OR_NO = {"true": "Yes", "false": "No"}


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
        """What a request calls it."""
        return key_of(self.path)

    @property
    def is_tick(self) -> bool:
        """Whether it is a box to tick. These stand after the other fields."""
        return self.sort == "tick"


def key_of(path: KeyPath) -> str:
    """Give what a request calls a value of the design."""
    return ".".join(map(str, path))


def control_for(schema: type[BaseModel], path: KeyPath, data: Any) -> Control | None:
    """Make the field for the value at `path`, a key of `schema`. A list or a mapping has none."""
    key = str(path[-1])
    field, given = schema.model_fields[key], value_at(data, *path)
    value_type, marks = _unwrap(field.annotation, field.metadata)
    control = Control(
        path,
        label_of(key),
        "text",
        "/".join(given) if _is_words(given) else given or "",
        required=field.is_required(),
        about=(field.description or "").replace("`", ""),
    )
    if not isinstance(control.value, str):
        return None
    if value_type is bool:
        return _flag(control, field)
    if words := _list_words(value_type, marks):
        return offering(control, {word: name_choice(word) for word in words}, field.default)
    if value_type is int:
        usual = str(field.default) if isinstance(field.default, int) else ""
        return control._replace(
            sort="whole", least=_bound(marks, "ge"), most=_bound(marks, "le"), usual=usual
        )
    if value_type in (float, Fraction):
        return control._replace(sort="figure")
    # A few lists of numbers are typed as one text, as their examples show.
    return control if value_type is str or field.examples else None


def offering(control: Control, choices: Mapping[str, str], default: Any = None) -> Control:
    """Make a field a choice. A value that is none of the `choices` is offered beside them."""
    value = control.value or (default if isinstance(default, str) else "")
    chosen = next((word for word in choices if to_keyword(word) == to_keyword(value)), value)
    blank = {} if control.required or (default and isinstance(default, str)) else {"": "–"}
    other = {chosen: chosen} if chosen and chosen not in choices else {}
    return control._replace(sort="choice", value=chosen, choices={**blank, **choices, **other})


def controls_within(schema: type[BaseModel], path: KeyPath, data: Any) -> Iterator[Control]:
    """Make a field for each plain key of the mapping at `path`."""
    for key in schema.model_fields:
        if control := control_for(schema, (*path, key), data):
            yield control


def inner_schema(schema: type[BaseModel], key: str) -> type[BaseModel]:
    """Give the schema of the mapping at a key, or of the items of the list there."""
    found, _ = _unwrap(schema.model_fields[key].annotation, [])
    if get_origin(found) in (list, tuple):
        found, _ = _unwrap(get_args(found)[0], [])
    assert issubclass(found, BaseModel)
    inner: type[BaseModel] = found
    return inner


def _unwrap(annotation: Any, marks: list[Any]) -> tuple[Any, list[Any]]:
    """Give the bare type of a value that may be optional, and all that it is annotated with."""
    if get_origin(annotation) in (Union, UnionType):
        return _unwrap(get_args(annotation)[0], marks)
    if get_origin(annotation) is not Annotated:
        return annotation, marks
    inner, *more = get_args(annotation)
    limits = [limit for mark in more if isinstance(mark, FieldInfo) for limit in mark.metadata]
    return _unwrap(inner, [*more, *limits, *marks])


def _bound(marks: list[Any], name: str) -> int | None:
    return next((getattr(mark, name) for mark in reversed(marks) if hasattr(mark, name)), None)


def _list_words(value_type: Any, marks: list[Any]) -> tuple[str, ...]:
    if get_origin(value_type) is Literal:
        return tuple(word for word in get_args(value_type) if word not in SYNONYMS)
    return next((mark.words for mark in marks if isinstance(mark, KnownWords)), ())


def _flag(control: Control, field: FieldInfo) -> Control:
    """A flag that is normally worked out is a choice of three."""
    is_set = control.value.lower() in YES_WORDS if control.value else field.default
    if field.default is None:
        value = str(is_set).lower() if control.value else ""
        return control._replace(sort="choice", value=value, choices={"": "As usual", **YES_OR_NO})
    return control._replace(sort="tick", value="yes" if is_set else "")


def _is_words(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)
