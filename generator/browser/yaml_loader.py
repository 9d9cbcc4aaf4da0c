"""PyYAML's own loader, made to accept what LibYAML does, so that a file reads the same on the site."""

import pickle
import re
from hashlib import sha256
from pathlib import Path
from typing import Any

import yaml

# Our own tables are parsed when the site is built, as this loader takes ten times as long as LibYAML.
PARSED = Path("/packages/parsed-yaml")
_INDENTATION_OR_TAB = re.compile(r"(?m)^([ \t]+)|\t")
_KEY_SIGN_OR_QUESTION_MARK = re.compile(r"([\[{,]\s*\?)|\?")


class TolerantLoader(yaml.SafeLoader):
    """Takes a tab after text for a space, and a question mark between brackets for a letter.

    The scanner decides by `peek`, but takes the values from the text itself. So only `peek` is misled.
    """

    def __init__(self, text: str | bytes) -> None:
        super().__init__(text)
        self._in_blocks = _INDENTATION_OR_TAB.sub(lambda found: found[1] or " ", self.buffer)
        spaced = self.buffer.replace("\t", " ")
        self._in_brackets = _KEY_SIGN_OR_QUESTION_MARK.sub(lambda found: found[1] or "x", spaced)

    def peek(self, index: int = 0) -> str:
        """Give a character that lies ahead, as the scanner should take it."""
        seen: str = (self._in_brackets if self.flow_level else self._in_blocks)[self.pointer + index]
        return seen


def parse_ahead(table: bytes) -> None:
    """Parse one of our tables, and keep the result for `load_table`."""
    PARSED.mkdir(exist_ok=True)
    (PARSED / sha256(table).hexdigest()).write_bytes(pickle.dumps(TolerantLoader(table).get_single_data()))


def load_table(table: bytes, _loader: object) -> Any:
    """Stand in for `yaml.load`, which is given only our own tables."""
    parsed = PARSED / sha256(table).hexdigest()
    return pickle.loads(parsed.read_bytes()) if parsed.exists() else TolerantLoader(table).get_single_data()
