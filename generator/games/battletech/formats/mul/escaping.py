"""MegaMek writes `"`, `&` and `<` into names as they are, which is not valid XML."""

import re

_NAMES = "chassis|model|name|nick|force|killed|filename|camoCategory|camoFileName|portraitCat|portraitFile"
# A value ends at the first quote mark that is followed by another attribute or by the end of the tag.
# One that never ends takes the rest of its line, so that no line is searched twice.
_NAME = re.compile(
    rf"""(\s(?:{_NAMES})=")(.*?)("(?=\s+[\w:.-]+\s*=\s*["']|\s*/?>)|$)""", re.IGNORECASE | re.MULTILINE
)
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)")


def _escape_names(text: str) -> str:
    """Escape what MegaMek leaves bare in names. Valid XML keeps its meaning, and every line its number."""
    return _NAME.sub(_escape_name, text)


def _escape_name(found: re.Match[str]) -> str:
    start, value, end = found.groups()
    if not end:
        return found[0]
    return start + _BARE_AMPERSAND.sub("&amp;", value).replace('"', "&quot;").replace("<", "&lt;") + end
