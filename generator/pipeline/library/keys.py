"""The looser keys under which the library files a design. `name_key` is the strict one."""

import re

from generator.model.text import name_key

# `name_key` has already made the usual curly quotes and dashes plain, and an acute accent nothing.
_QUOTES = "'\"`‚„‛‟«»‹›′ʼʻ"
_HYPHENS = "-‐‒―−\N{SOFT HYPHEN}"
_ANY_QUOTE = re.compile(f"[{_QUOTES}]")
_ANY_QUOTE_OR_HYPHEN = re.compile(f"[{_QUOTES}{re.escape(_HYPHENS)}]")


def loose_key(name: str) -> str:
    """Drop a name's quote marks and hyphens too, so that `as7d` matches `AS7-D`."""
    return _ANY_QUOTE_OR_HYPHEN.sub("", name_key(name))


def plain_quotes_key(name: str) -> str:
    """Make a `name_key` in which every quote mark is the same."""
    return _ANY_QUOTE.sub("'", name_key(name))
