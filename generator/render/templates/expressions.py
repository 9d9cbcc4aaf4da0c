"""Compiles a template's Jinja2 expressions, each at most once, to run in the sandbox.

A plain one, which is a path or a quoted text, is answered without Jinja2. The usual cards have no other,
since loading it takes a tenth of a card's time.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from generator.model.errors import CardwrightError, Place
from generator.model.text import format_number, format_signed, humanize, join_with_dots, to_unicode
from generator.render.templates.allowance import TOO_LARGE_REMEDY, TooLargeError, spend_on_value
from generator.render.templates.faults import ExpressionError, FieldError, check_field, show_traceback

if TYPE_CHECKING:
    from generator.render.templates.sandbox import Sandbox
Scope = dict[str, Any]
Expression = Callable[[Scope], Any]
_NUMBER_TYPES = (int, float, Fraction)
_PATH = re.compile(r"[a-z]\w*(\.[a-z]\w*)*")
_QUOTED_TEXT = re.compile(r"'([^'\\\r\n]*)'")
_PATH_IN_BRACES = re.compile(r"\{\{ ([a-z][\w.]*) \}\}")
_SPACES_AND_CONTROLS = re.compile(r"[\x00-\x20\x7f-\x9f\u2028\u2029]+")


def as_text(value: Any) -> str:
    """Format any value as one line of print. Nothing in it is ever read as markup."""
    if isinstance(value, str):
        return _to_one_line(value)
    if value is None:
        return ""
    if isinstance(value, _NUMBER_TYPES):
        return format_number(value)
    return _to_one_line(str(value))


def as_key(value: Any) -> str:
    """Turn a value into the key of a pip or box. A key is never printed, so it is not tidied."""
    return "" if value is None else str(value)


def _sign_if_given(value: Any) -> str | None:
    return None if value is None else format_signed(value)


FILTERS: dict[str, Callable[..., Any]] = {
    "signed": _sign_if_given,
    "figure": as_text,
    "spoken": humanize,
    "dotted": join_with_dots,
}


def compile_expression(source: str, place: Place) -> Expression:
    """Compile an expression into a function of the scope, whose errors cite `place`."""
    if quoted := _QUOTED_TEXT.fullmatch(source):
        return lambda scope: quoted[1]
    if source == "true":
        return lambda scope: True
    sandboxed = _report_errors(lambda scope: _evaluate(source, scope), source, place)
    if not _PATH.fullmatch(source):
        return sandboxed
    root, *names = source.split(".")

    # Most expressions are plain paths such as `row.name`, which need neither compiling nor a sandbox
    # as long as they step only through our own records.
    def follow_path(scope: Scope) -> Any:
        if root not in scope:
            return sandboxed(scope)
        value = scope[root]
        for name in names:
            if not (isinstance(value, tuple) or hasattr(value, "__dataclass_fields__")):
                return sandboxed(scope)
            try:
                value = getattr(value, name)
            except Exception:  # noqa: BLE001
                check_field(value, name)
                return sandboxed(scope)
        return value

    return follow_path


def compile_wording(source: str, place: Place) -> Callable[[Scope], str]:
    """Compile literal text, with `{{ expressions }}` where values go, into a function of the scope."""
    if "{{" not in source and "{%" not in source:
        text = as_text(source)
        return lambda scope: text
    if source.startswith("{{") and source.endswith("}}") and source.count("{{") == 1:
        value = compile_expression(source[2:-2].strip(), place)
        return lambda scope: as_text(value(scope))
    fill = _compile_plain_wording(source, place) or (lambda scope: _compile_jinja_template(source)(scope))
    return _report_errors(lambda scope: as_text(fill(scope)), source, place)


def _compile_plain_wording(source: str, place: Place) -> Expression | None:
    """Compile text that has nothing in its braces but paths, or else give None."""
    pieces = _PATH_IN_BRACES.split(source)
    texts, values = pieces[::2], [compile_expression(path, place) for path in pieces[1::2]]
    if any("{" in text for text in texts):
        return None

    def fill(scope: Scope) -> str:
        filled = [texts[0]]
        for value, text in zip(values, texts[1:], strict=True):
            filled += _finalize_value(spend_on_value(value(scope))), text
        return "".join(filled)

    return fill


def _report_errors(evaluate: Expression, source: str, place: Place) -> Expression:
    """Wrap an expression so that whatever it raises becomes an error that cites its source and line."""

    def run(scope: Scope) -> Any:
        try:
            return evaluate(scope)
        except (CardwrightError, FieldError):
            raise
        except Exception as error:  # A user's expression can raise anything.
            cause = f"The template cannot work out `{source}`: {str(error).rstrip('.')}."
            if isinstance(error, OverflowError):
                show_traceback(error)
            if isinstance(error, TooLargeError | OverflowError):
                raise CardwrightError(cause, TOO_LARGE_REMEDY, place) from error
            raise ExpressionError(cause, "`cardwright stats --json` lists a unit's fields.", place) from error

    return run


def _evaluate(source: str, scope: Scope) -> Any:
    value = _compile_jinja_expression(source)(scope)
    if isinstance(value, _get_environment().undefined):
        str(value)  # A strict undefined raises here, naming what is missing.
    return list(value) if isinstance(value, Iterator) else value


@cache
def _compile_jinja_expression(source: str) -> Callable[[Scope], Any]:
    return _get_environment().compile_expression(source, undefined_to_none=False)


@cache
def _compile_jinja_template(source: str) -> Callable[[Scope], str]:
    return _get_environment().from_string(source).render


@cache
def _get_environment() -> "Sandbox":
    from generator.render.templates.sandbox import Sandbox

    return Sandbox(FILTERS, finalize=_finalize_value)


def _finalize_value(value: Any) -> Any:
    """Format a value that stands between braces in wording."""
    return value if isinstance(value, str) else as_text(value)


@lru_cache(maxsize=8192)
def _to_one_line(text: str) -> str:
    return _SPACES_AND_CONTROLS.sub(" ", unicodedata.normalize("NFC", to_unicode(text))).strip()
