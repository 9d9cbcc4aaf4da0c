"""`torso:9` for `torso: 9`, which YAML would take for one word."""

import re
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any

import yaml

from generator.model import limits

# PyYAML's own scanner is slow, so it is given no more than anyone types.
MOST_TOKENS = 100_000
# A key and its colon. What follows is no space, no path or address, and no longer key such as `a:b: c`.
_KEY = r"""[^\W_][\w-]{0,40}(?: [\w-]{1,20}){0,3}(?=:[^\s/\\,}](?![\w-]{0,40}:\s))"""
_ANY_KEY = re.compile(_KEY)
# After a dash, `CommsGear:1` is as likely to be text, so only the keys that start an item count.
_FIRST_KEY_OF_ITEM = re.compile(rf"(?=(?:design|squadron|name|weapon|type):){_KEY}", re.IGNORECASE)
# Most files have nothing of the sort, and need no scanning.
_SIGN = re.compile(r"[\n\r{,][\w \t-]{1,200}+:[^\s/\\,}]")


# Reading one file asks more than once.
@lru_cache(maxsize=1)
def add_missing_spaces(text: str) -> str:
    """Put a space after each colon that ends a key. Colons in values and comments stay as they are."""
    if not _SIGN.search(f"\n{text}", 0, limits.EMBEDDED_BYTES):
        return text
    colons: list[int] = []
    # The parser meets any fault again, and words it.
    with suppress(yaml.YAMLError, ValueError, OverflowError):
        _scan(text[: limits.EMBEDDED_BYTES].replace("\t", " "), colons)
    starts = [0, *(colon + 1 for colon in colons)]
    return " ".join(text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True))


def _scan(text: str, colons: list[int]) -> None:
    scanner = _KeyScanner(text, colons)
    for _ in islice(iter(scanner.get_token, None), MOST_TOKENS):
        if scanner.flow_level > limits.NESTING:
            return


class _KeyScanner(yaml.SafeLoader):
    """Scans as if those colons had their spaces, and notes where they are."""

    def __init__(self, text: str, colons: list[int]) -> None:
        super().__init__(text)
        self._text, self._colons = text, colons
        self._in_braces: list[bool] = []
        self._dash_line = -1

    def fetch_flow_collection_start(self, token_class: Any) -> None:
        self._in_braces[self.flow_level :] = [token_class is yaml.FlowMappingStartToken]
        super().fetch_flow_collection_start(token_class)

    def fetch_block_entry(self) -> None:
        self._dash_line = self.line
        super().fetch_block_entry()

    def check_value(self) -> bool:
        return self._colons[-1:] == [self.index] or bool(super().check_value())

    def scan_plain(self) -> Any:
        key = self._match_key()
        if key is None:
            return super().scan_plain()
        start = self.get_mark()
        self.forward(len(key[0]))
        self._colons.append(self.index)
        return yaml.ScalarToken(key[0], True, start, start)

    def _match_key(self) -> re.Match[str] | None:
        possible = self.possible_simple_keys.get(self.flow_level)
        if possible is None or possible.index != self.index:
            return None
        if self.flow_level:
            return _ANY_KEY.match(self._text, self.index) if self._in_braces[self.flow_level - 1] else None
        pattern = _FIRST_KEY_OF_ITEM if self._dash_line == self.line else _ANY_KEY
        return pattern.match(self._text, self.index)
