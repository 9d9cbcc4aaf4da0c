"""Wrapping several sentences, each with a lead in bold, as one paragraph."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from generator.render import fonts

_AFTER_COMMA = re.compile("(?<=,) ")


class Word(NamedTuple):
    """A word, or a whole lead, which is kept on one line."""

    text: str
    is_lead: bool


Words = tuple[Word, ...]


@lru_cache(maxsize=1024)
def wrap_run_in(sentences: tuple[tuple[str, str], ...], bold: bool, room: float) -> tuple[Words, ...]:
    """Break (lead, text) pairs into lines. `room` is the width at a size of one point."""
    lines: list[list[Word]] = [[]]
    used, space = 0.0, fonts.width(" ")
    for group in _unbroken_groups(sentences, bold, room):
        needed = sum(fonts.width(word.text, bold or word.is_lead) + space for word in group)
        if used and used + needed - space > room:
            lines.append([])
            used = 0.0
        lines[-1] += group
        used += needed
    return tuple(map(tuple, lines))


def _unbroken_groups(sentences: Sequence[tuple[str, str]], bold: bool, room: float) -> Iterator[list[Word]]:
    """Yield what a line may not break: a word, or a lead with the word after it."""
    for lead, text in sentences:
        # A lead that is a list may break after a comma.
        items = _AFTER_COMMA.split(lead) if lead else []
        leads = [part for item in items for part in _fit_word(item, True, True, room)]
        words = [part for word in text.split(" ") for part in _fit_word(word, False, bold, room)]
        groups = [[word] for word in (*leads, *words)]
        if leads and fonts.width(f"{leads[-1].text} {words[0].text}", True) <= room:
            groups[len(leads) - 1] += groups.pop(len(leads))
        yield from groups


@lru_cache(maxsize=8192)
def _fit_word(text: str, is_lead: bool, bold: bool, room: float) -> Words:
    """Give a word, in pieces if it is wider than a line."""
    return tuple(Word(part, is_lead) for part in fonts.wrap(text, bold, 1, room))


def join_runs(words: Words) -> list[Word]:
    """Join neighbouring words of one weight."""
    runs = groupby(words, key=lambda word: word.is_lead)
    return [Word(" ".join(word.text for word in run), is_lead) for is_lead, run in runs]


def to_sentences(lines: Sequence[Words]) -> list[tuple[str, str]]:
    """Turn lines back into (lead, text) pairs, to be wrapped again."""
    sentences, lead = [], ""
    for run in join_runs(tuple(word for line in lines for word in line)):
        if run.is_lead:
            lead = run.text
        else:
            sentences.append((lead, run.text))
    return sentences
