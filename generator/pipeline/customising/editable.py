"""A design together with the keys of its YAML file, which are what the editor changes."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel

from generator.formats.yaml.reader import YamlNode, load_design_schema
from generator.model.design import Design

D = TypeVar("D", bound=Design)
DesignData = dict[str, Any]


class EditableDesign(NamedTuple, Generic[D]):
    """A design and its keys. Every value is text, and the game's shorthand is spelled out."""

    design: D
    data: DesignData

    @property
    def schema(self) -> type[BaseModel]:
        """The schema of the design's YAML file."""
        return load_design_schema(self.design.kind)


def convert_to_text(data: DesignData) -> DesignData:
    """Give data as our reader would, with every value as text."""
    read: DesignData = YamlNode.of(data, "").data
    return read


def dump_given_keys(checked: BaseModel, write_fraction: Callable[[Fraction], Any] = str) -> DesignData:
    """Turn a checked mapping back into plain data, without the keys that have their default values."""

    def dump(value: Any) -> Any:
        if isinstance(value, BaseModel):
            return dump_given_keys(value, write_fraction)
        if isinstance(value, list | tuple):
            return [dump(item) for item in value]
        return write_fraction(value) if isinstance(value, Fraction) else value

    fields = type(checked).model_fields
    values = {key: getattr(checked, key) for key in fields}
    return {key: dump(value) for key, value in values.items() if value != fields[key].default}
