"""File names that are not Unicode. Python holds each stray byte as a surrogate, which cannot be printed."""

import re

_SURROGATE = re.compile("[\ud800-\udfff]")


def to_unicode(text: str) -> str:
    """Put the replacement character for each stray byte."""
    return _SURROGATE.sub("\ufffd", text)
