"""The examples in the manual."""

import re
from textwrap import dedent

from tests.support.paths import ROOT

README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").rglob("*.md"))]
FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


def blocks(page, language):
    found = FENCED.findall(page.read_text(encoding="utf-8"))
    return [dedent(text) for marked, text in found if marked == language]


def yaml_examples():
    """Each complete file, by a name that tells where it is."""
    return {
        f"{page.stem}-{number}": text
        for page in PAGES
        for number, text in enumerate(blocks(page, "yaml"), 1)
        if re.search("^kind:", text, re.MULTILINE)
    }
