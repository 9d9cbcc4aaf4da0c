"""Telling a fault in our own code from a mistake in a user's template."""

from generator.model.errors import CardwrightError


class FieldError(RuntimeError):
    """Raised where a field that a template reads exists, but the code that works it out fails."""


class ExpressionError(CardwrightError):
    """Raised where a template's expression cannot be worked out."""


def check_field(record: object, name: str) -> None:
    """Read a field again, and raise `FieldError` if it fails for any reason but that there is none."""
    from traceback import walk_tb

    try:
        getattr(record, name)
    except CardwrightError:
        raise
    except Exception as error:
        # Looking for a name that a record lacks runs no code but its `__getattr__`.
        _, *entered = (frame.f_code.co_name for frame, _ in walk_tb(error.__traceback__))
        if any(function != "__getattr__" for function in entered):
            raise FieldError(f"{type(record).__name__}.{name} failed: {error!r}") from error
