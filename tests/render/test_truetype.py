"""Each bundled font loads just as ReportLab itself would load it."""

import pytest
from reportlab.pdfbase.ttfonts import TTFont

from generator.model.resources import TEMPLATES
from generator.render.text.truetype import BundledFont


@pytest.mark.parametrize("path", sorted((TEMPLATES / "fonts").glob("*.ttf")), ids=lambda path: path.stem)
def test_a_font_has_all_that_reportlab_would_read(path):
    ours, theirs = BundledFont(path.stem, str(path)), TTFont(path.stem, str(path))
    assert vars(ours).keys() == vars(theirs).keys()
    # Only the shaping of text needs that map, and cards are not shaped.
    assert vars(ours.face).keys() == vars(theirs.face).keys() - {"glyphToChar"}
    for field in ("charToGlyph", "charWidths", "defaultWidth", "hmetrics"):
        assert getattr(ours.face, field) == getattr(theirs.face, field), field
    assert list(ours.face.glyphPos) == theirs.face.glyphPos
