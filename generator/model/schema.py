"""The base of every YAML schema. Import it only on the way to reading YAML: pydantic is slow to load."""

from abc import abstractmethod
from typing import Annotated, Any, Protocol

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic_core import InitErrorDetails, PydanticCustomError, ValidationError

from generator.model import limits
from generator.model.document import to_keyword
from generator.model.errors import Place
from generator.model.roster import Roster

KIND_DESCRIPTION = "What this is. It decides which other keys there are."
# Marks a value, such as a Literal, whose letter case, spaces and hyphens do not matter.
AnyCase = BeforeValidator(lambda value: to_keyword(value) if isinstance(value, str) else value)
Word = Annotated[str, Field(max_length=limits.NAME_LENGTH), AnyCase]
Name = Annotated[str, Field(max_length=limits.NAME_LENGTH)]
Count = Annotated[int, Field(ge=0, le=limits.FIGURE)]
ArmorPoints = Annotated[int, Field(ge=0, le=limits.ARMOR_POINTS)]


def expand_name(value: Any) -> Any:
    """Read text as a mapping that has just that `name`."""
    return {"name": value} if isinstance(value, str) else value


def wrap_text_in_list(value: Any) -> Any:
    """Read text as a list of one."""
    return [value] if isinstance(value, str) else value


def allow_one(item: Any) -> BeforeValidator:
    """Mark a list of `item`, a type of text, that may be written as its one item."""
    return BeforeValidator(wrap_text_in_list, json_schema_input_type=list[item] | item)


class Schema(BaseModel):
    """A mapping in a YAML file. A validator refuses a value with `ValueError("Cause. Remedy.")`."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)

    @classmethod
    def file_keys(cls) -> list[str]:
        """List the keys that a file may give."""
        return [field.alias or name for name, field in cls.model_fields.items()]

    @model_validator(mode="wrap")
    @classmethod
    def _check_keys(cls, data: Any, handler: Any) -> Any:
        if not isinstance(data, dict):
            return handler(data)
        pairs = normalize_keys(data)
        try:
            return handler(pairs)
        except ValidationError as error:
            found = [_add_known_keys(detail, cls.file_keys()) for detail in error.errors()]
            raise ValidationError.from_exception_data(cls.__name__, found) from None


def normalize_keys(mapping: dict[str, Any]) -> dict[str, Any]:
    """Spell each key as a keyword. Refuse one in two spellings, which would lose a value unnoticed."""
    pairs = {to_keyword(key): value for key, value in mapping.items()}
    if len(pairs) < len(mapping):
        raise ValueError("A key is given twice, in two spellings. Keep one of the two.")
    return pairs


def _add_known_keys(detail: Any, known: list[str]) -> InitErrorDetails:
    """Attach to an error the keys of the innermost mapping that holds it, from which one is suggested."""
    kind, context = detail["type"], {"known_keys": known, **detail.get("ctx", {})}
    error = PydanticCustomError(kind, "{message}", {**context, "message": detail["msg"]})
    return InitErrorDetails(type=error, loc=detail["loc"], input=detail["input"])


class Origin(Protocol):
    """The part of a file that a schema was read from. Paths are relative to it."""

    def place(self, *path: str | int) -> Place:
        """Tell where the value at `path` is."""


class FileSchema(Schema):
    """A whole file of one `kind`."""

    kind: Word = Field(description=KIND_DESCRIPTION)

    @abstractmethod
    def build(self, origin: Origin) -> Roster:
        """Build the roster that the file holds: for a design, a roster of one."""
