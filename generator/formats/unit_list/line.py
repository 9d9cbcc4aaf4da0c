"""One line of a list, without its bullet, its number and its Markdown."""

import re
from typing import NamedTuple

from generator.formats.force_names import has_model, is_force_name
from generator.formats.skills import FRACTIONS
from generator.formats.unit_list.entry import POINTS

_BULLETS = re.compile(
    r"""(?: [-*+>•◦▪●○·‣–—\uf0b7☐]+\s*
    | \[[ xX]?\]\s*                                        # A box to tick
    | (?:\(?\d{1,3}[.):] | \#\ ?\d{1,3}[.):]? | \d{1,3}\ [-–] | \(?[a-z][.)])\s+
    | \d{1,3}[.)](?=[^\W\d]) | \d{1,3}\t
    )*+""",
    re.VERBOSE,
)
_EMPHASIS = re.compile(r"\*\*|__|`")
# A terminal's colours, and the marks that come along with text that is copied.
_INVISIBLE = re.compile(r"\x1b\[[\d;]{0,20}m|[\0\x1a\u200b\u200e\u200f\u2060\ufeff]")
_TOTAL = re.compile(
    r"(?:grand |sub)?total\b[^a-z]*(?:(?:bv|pv|points|pts|tons|units)[^a-z]*)*", re.IGNORECASE
)
_MARKED_HEADING = re.compile(r"##|==|\*\*[^*]*\*\*:?$")
_HASHES = re.compile(r"(#+|//)(?! ?\d{1,3}[.):]?\s)\s*")


class ListLine(NamedTuple):
    """A line's text, which is empty for a rule, a comment or a total."""

    text: str = ""
    # The name of the force that it starts, if it is a heading.
    heading: str = ""


def _read_line(written: str) -> ListLine:
    """Strip a line of its decoration, and tell whether it is a heading."""
    written = _INVISIBLE.sub("", written).translate(FRACTIONS).strip()
    hashes = _HASHES.match(written)
    is_marked = bool(_MARKED_HEADING.match(written))
    text = _EMPHASIS.sub("", written[hashes.end() if hashes else 0 :])
    text = _BULLETS.sub("", text, count=1).strip("=*_-~ \t")
    if not any(map(str.isalnum, text)) or _TOTAL.fullmatch(text) or written.startswith("```"):
        return ListLine()
    name = re.sub(r"\(\s*\)|\[\s*\]", "", POINTS.sub("", text)).strip(" \t:-–—[]")
    name = " ".join(name.split())
    if is_force_name(name) or ((is_marked or text.endswith(":")) and not has_model(name)):
        return ListLine(name, name)
    return ListLine() if hashes and not is_marked else ListLine(text)
