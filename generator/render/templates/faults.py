"""Tells a fault in our own code from a mistake in a user's template."""

import os
from collections.abc import Callable
from contextlib import suppress

from generator.model.errors import DEBUG, CardwrightError


class FieldError(RuntimeError):
    """Raised where a field that a template reads exists, but the code that works it out fails."""


class ExpressionError(CardwrightError):
    """Raised where a template's expression cannot be worked out."""


def raise_if_our_fault(error: Exception, has_own_templates: bool, fill_ours: Callable[[], object]) -> None:
    """Raise an error as our fault, unless only a user's templates bring it about.

    `fill_ours` does the same work with our templates, which a fault in our code breaks as well.
    """
    if isinstance(error, ExpressionError) and not has_own_templates:
        raise RuntimeError(str(error)) from error
    if isinstance(error, FieldError) or not has_own_templates:
        raise error
    # We may have no template of that name.
    with suppress(CardwrightError):
        fill_ours()


def show_traceback(error: Exception) -> None:
    """Print an exception that is blamed on a template, if debugging is on. It may yet be our fault."""
    if os.environ.get(DEBUG):
        from traceback import print_exception

        print_exception(error)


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
