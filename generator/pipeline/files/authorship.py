"""Telling the files that cardwright made from anyone else's."""

import re
from pathlib import Path

from generator.games.registry import RULESETS
from generator.render.output.signature import PDF_START, SIGNATURE, is_intact

# How the JSON Schema starts, and reference pages from before files were signed.
_OUR_OPENINGS = re.compile(
    rb'\{\s*"\$schema": "[^"]+",\s*"title": "A cardwright '
    rb"|<!doctype html>\n.{,400}: reference</title>\n<style>\n/\* Classes for a ruleset's reference\.html",
    re.DOTALL,
)


def is_ours(path: Path) -> bool:
    """Tell whether cardwright made this file. One that has been annotated or edited since is the user's."""
    try:
        if path.is_symlink() or not path.is_file():
            return False
        data = path.read_bytes()
    except OSError:
        return False
    if SIGNATURE.search(data):
        return is_intact(data)
    if data.startswith(PDF_START):
        return _is_our_unsigned_pdf(data)
    return bool(_OUR_OPENINGS.match(data))


def _is_our_unsigned_pdf(data: bytes) -> bool:
    """Know a PDF from before files were signed by its properties."""
    import pypdfium2

    # An editor either adds a second ending or names itself as the producer.
    if data.count(b"%%EOF") != 1:
        return False
    try:
        with pypdfium2.PdfDocument(data) as document:
            properties = document.get_metadata_dict()
    except (pypdfium2.PdfiumError, UnicodeError):
        return False
    if properties["Producer"].startswith("ReportLab"):
        return bool(properties["Creator"] == "cardwright")
    titles = "|".join(re.escape(ruleset.title) for ruleset in RULESETS.values())
    is_reference = re.fullmatch(f"({titles})(, ({titles}))*: reference", properties["Title"])
    return bool(is_reference and properties["Producer"].startswith("WeasyPrint"))
