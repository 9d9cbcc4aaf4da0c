"""Figures and keywords as people read them, and the keys by which names are compared."""

import re
import unicodedata
from collections.abc import Container, Iterable, Mapping
from fractions import Fraction

_SURROGATE = re.compile("[\ud800-\udfff]")


def to_unicode(text: str) -> str:
    """Put the replacement character for each stray byte."""
    return _SURROGATE.sub("\ufffd", text)


_ASCII_PUNCTUATION = str.maketrans("‘’“”–—‑", "''\"\"---")


def format_number(value: int | float | Fraction) -> str:
    """Write a number with no needless decimals: 4, 4.5, 0.33, 128,089.5."""
    if isinstance(value, int) and abs(value) < 1000:
        return str(value)
    return f"{float(value):,.3f}".rstrip("0").rstrip(".")


def format_signed(value: int | float | Fraction) -> str:
    """Write a number with a plus or a true minus sign: +0, +2, −1."""
    return f"−{format_number(-value)}" if value < 0 else f"+{format_number(value)}"


def format_range(first: int, last: int | None) -> str:
    """Write a range as 3 or 3–5, or as 3+ where there is no end."""
    if last is None:
        return f"{first}+"
    return str(first) if first == last else f"{first}–{last}"


def humanize(keyword: str) -> str:
    """Turn a keyword into words: `left_arm` is "left arm"."""
    return keyword.replace("_", " ")


def alphanumeric_key(name: str) -> str:
    """Reduce a name to its letters and digits, so that `AC/20` matches `ac 20`."""
    return "".join(filter(str.isalnum, name.casefold()))


def name_key(name: str) -> str:
    """Drop a design name's letter case, spacing and accents. Punctuation stays: it tells models apart."""
    if not name.isascii():
        letters = unicodedata.normalize("NFKD", name.translate(_ASCII_PUNCTUATION))
        name = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return "".join(name.casefold().split())


def number_if_taken(name: str, taken: Container[str]) -> str:
    """Give a name as it is or, if it is taken, as the first of `Lance (2)`, `Lance (3)`... that is not."""
    unused, number = name, 1
    while unused in taken:
        number += 1
        unused = f"{name} ({number})"
    return unused


def pluralize(count: int, singular: str, plural: str = "") -> str:
    """Write a count with its noun: "1 design", "1,200 designs"."""
    if count == 1:
        return f"{count} {singular}"
    return f"{count:,} {plural or singular + 's'}"


def join_with_dots(parts: Iterable[str | None]) -> str:
    """Join the parts that are not empty with middle dots."""
    return " · ".join(filter(None, parts))


def join_counts(counts: Iterable[tuple[str, int]]) -> str:
    """List names with their counts: "PPC, 2× Medium Laser"."""
    return ", ".join(f"{count}× {name}" if count > 1 else name for name, count in counts)


def capitalize_first(text: str) -> str:
    """Raise the first letter, and unlike `str.capitalize` leave the others alone."""
    return text[:1].upper() + text[1:]


def within_sentence(label: str) -> str:
    """Lower a label's first letter, unless it starts with initials such as FCS, K-F or Ld."""
    is_word = label[1:3].isalpha() and label[1:3].islower()
    return label[:1].lower() + label[1:] if is_word else label


def join_figures(figures: Mapping[str, int | None]) -> str:
    """List the figures that are known after their labels: "Walk 4 · Jump 3"."""
    return join_with_dots(f"{label} {figure}" for label, figure in figures.items() if figure is not None)


def join_points(armor: Mapping[str, int]) -> str:
    """List points by location: "front 40, left side 30"."""
    return ", ".join(f"{humanize(location)} {points}" for location, points in armor.items())


def format_runs(numbers: Iterable[int]) -> str:
    """Write numbers in order, with those that follow each other as a range: "2–3, 12"."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(format_range(run[0], run[-1]) for run in runs)


def format_tons(tons: int | Fraction) -> str:
    """Write a mass as a subtitle has it: "1 Ton", "55 Tons"."""
    return f"{format_number(tons)} {'Ton' if tons == 1 else 'Tons'}"
