"""Black ink is the same on cards and on reference sheets."""

import pytest

from generator.render.output.pdf_operators import encode_color
from generator.render.output.reference import build_reference_html
from generator.render.templates.files import TemplateFiles


@pytest.mark.parametrize(
    ("color", "on_card", "on_sheet"),
    [
        ("#ffffff", "1.00 g", "#ffffff"),
        ("#00ff00", "0.59 g", "#969696"),
        ("#ff00ff", "0.00 g", "#000000"),
        ("#737373", "0.45 g", "#737373"),
        ("#727272", "0.00 g", "#000000"),
    ],
)
def test_a_colour_turns_the_grey_of_its_luminance_or_solid_black(tmp_path, color, on_card, on_sheet):
    (tmp_path / "reference").mkdir()
    (tmp_path / "reference" / "page.html").write_text(f'<rect fill="{color}"/>')
    assert encode_color(color, mono=True)[0] == on_card
    assert build_reference_html(TemplateFiles(tmp_path), {}, mono=True) == f'<rect fill="{on_sheet}"/>'
