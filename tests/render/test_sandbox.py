"""A template that asks for too much gets an error with its line, and ordinary sums still work."""

import json

import pytest

from generator.model.errors import CardwrightError
from generator.render.layout.cards import Layout
from generator.render.output.reference import build_reference_html
from generator.render.templates.files import TemplateFiles
from tests.support.cards import text_of
from tests.support.design_files import write

TOO_LARGE = [
    "{{ 9**(9**9) }}",
    "{{ 10**200 * 10**200 }}",
    "{{ 'x' * 10**10 }}",
    "{{ 10**10 * [0] }}",
    "{{ [[[0] * 900] * 900] * 900 }}",
    "{{ 'x' | center(10**10) }}",
    "{{ ['x'] | map('center', width=10**10) | list }}",
    "{{ 'x'.zfill(10**10) }}",
    "{{ 'x' | indent(10**10, true) }}",
    "{{ '%9999999999d' % 1 }}",
    "{{ '%*d' | format(10**10, 1) }}",
    "{{ '{:>9999999999}'.format(1) }}",
    "{{ '{:.{}f}'.format(1, 10**10) }}",
    "{{ [1] | batch(10**10, 0) | list }}",
    "{{ 1 | round(-(10**10)) }}",
    "{{ range(10**10) | list }}",
    "{{ range(99999) | join('x' * 99999) }}",
    "{{ ('x' * 99999).replace('x', 'y' * 99999) }}",
    "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
    "{% set n = namespace(s='x') %}{% for a in range(99) %}{% set n.s = n.s ~ n.s %}{% endfor %}",
]
ORDINARY = {
    "{{ 2**8 }} {{ 7 % 4 }} {{ 1**(10**9) }} {{ '-' * 3 }}": "256 3 1 ---",
    "{{ '%03d' % 7 }} {{ '{:.{}f}'.format(2.5, 2) }} {{ '7'.rjust(3, '0') }}": "007 2.50 007",
    "{{ '%d%%' | format(2500000) }} {{ range(3) | map('string') | join('/') }}": "2500000% 0/1/2",
    "{% for a, b in [(1, 2), (3, 4)] %}{{ a + b }}{{ '+' if not loop.last else '' }}{% endfor %}": "3+7",
    "{% filter upper %}a{% endfilter %}{% set b | upper %}b{% endset %}{{ b }}": "AB",
}


def lay_out(folder, block):
    write(folder, {"t.yaml": f"blocks:\n  - {block}\n"})
    return Layout(folder).cards("t.yaml", {})


def fill_page(folder, source):
    write(folder, {"reference/page.html": f"\n{source}"})
    return build_reference_html(TemplateFiles(folder), {})


def check_refusal(refused, file):
    (problem,) = refused.value.problems
    assert (problem.place.file.endswith(file), problem.place.line) == (True, 2)
    assert "the limit is" in problem.cause or "Range too big" in problem.cause


@pytest.mark.parametrize("source", TOO_LARGE)
def test_too_large_on_a_card(tmp_path, source):
    with pytest.raises(CardwrightError) as refused:
        lay_out(tmp_path, f"text: {{says: {json.dumps(source)}}}")
    check_refusal(refused, "t.yaml")


@pytest.mark.parametrize("source", TOO_LARGE)
def test_too_large_on_a_reference_sheet(tmp_path, source):
    with pytest.raises(CardwrightError) as refused:
        fill_page(tmp_path, source)
    check_refusal(refused, "page.html")


@pytest.mark.parametrize(
    "block",
    [
        "pips: {count: 10**9}",
        "boxes: {count: 10**9}",
        "table: {rows: '[1]', columns: {A: {boxes: 10**9}}}",
        "{each: range(99999), text: {rows: range(99999), says: x}}",
        "text: {says: x, size: 9999in}",
    ],
)
def test_too_much_to_draw(tmp_path, block):
    with pytest.raises(CardwrightError) as refused:
        lay_out(tmp_path, block)
    check_refusal(refused, "t.yaml")


def test_a_reference_page_too_long_to_lay_out(tmp_path):
    with pytest.raises(CardwrightError, match="the limit is 1,000,000"):
        fill_page(tmp_path, "{% for a in range(9999) %}{{ 'x' * 200 }}{% endfor %}")


@pytest.mark.parametrize(("source", "text"), ORDINARY.items())
def test_ordinary_sums(tmp_path, source, text):
    assert text_of(lay_out(tmp_path, f"text: {{says: {json.dumps(source)}}}")) == text
    assert fill_page(tmp_path, source).strip() == text


def test_values_are_still_escaped_and_markup_is_not(tmp_path):
    assert fill_page(tmp_path, "<b>{{ '<' ~ 'i>' }}</b>").strip() == "<b>&lt;i&gt;</b>"


def test_each_unit_has_an_allowance_of_its_own(tmp_path):
    write(tmp_path, {"t.yaml": "blocks: [{text: {says: '{% for a in range(99999) %}{% endfor %}x'}}]"})
    layout = Layout(tmp_path)
    assert [text_of(layout.cards("t.yaml", {})) for _ in range(6)] == ["x"] * 6
