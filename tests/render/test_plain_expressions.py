"""What a template can say without Jinja2 comes out as it would with it."""

import pickle
from collections import namedtuple
from fractions import Fraction

import pytest

from generator.model.errors import CardwrightError, Place
from generator.render.templates.expressions import compile_expression, compile_wording
from tests.support.cards import text_of

Thing = namedtuple("Thing", "name tons notes missing")
SCOPE = {"unit": Thing("Two\nlines", Fraction(5, 2), {"key": "kept"}, None), "page": 2}


@pytest.mark.parametrize("source", ["'Words, and {{ braces }}.'", "''", r"'a\tb'", "'a' ~ 'b'", "true"])
def test_a_constant_has_the_value_that_jinja_gives_it(source):
    in_brackets = compile_expression(f"({source})", Place())
    assert compile_expression(source, Place())({}) == in_brackets({})


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("{{ unit.name }} weighs {{ unit.tons }}t", "Two lines weighs 2.5t"),
        ("Notes: {{ unit.notes.key }} {{ unit.missing }}", "Notes: kept"),
        ("{{ page }}{{ page }} {# hidden #}{{ page + 1 }}", "22 3"),
    ],
)
def test_wording_with_several_values_is_as_jinja_fills_it(source, expected):
    assert compile_wording(source, Place())(SCOPE) == expected
    assert compile_wording(source + "{% if 0 %}{% endif %}", Place())(SCOPE) == expected


@pytest.mark.parametrize("path", ["unit.colour", "unit.__class__", "unit.name.__class__"])
def test_plain_wording_reaches_nothing_that_the_sandbox_hides(path):
    with pytest.raises(CardwrightError, match="cannot work out"):
        compile_wording("Is {{ " + path + " }}", Place())(SCOPE)


def test_plain_wording_pays_for_its_size(print_template):
    with pytest.raises(CardwrightError, match="the limit is"):
        print_template('blocks: [{text: {says: "' + "{{ long }} " * 100 + '"}}]', long="x" * 900_000)


def test_unless_is_the_opposite_of_when(print_template):
    template = "blocks: [{when: lit, text: {says: Day}}, {unless: lit, text: {says: Night}}]"
    assert [text_of(print_template(template, lit=lit)) for lit in (True, False)] == ["Day", "Night"]


def test_an_included_file_has_its_defaults_unless_it_is_given_more(print_template, tmp_path):
    (tmp_path / "part.yaml").write_text("defaults: {who: \"'all'\"}\nblocks: [{text: {says: '{{ who }}'}}]")
    cards = print_template("blocks: [{include: part.yaml}, {include: part.yaml, with: {who: \"'one'\"}}]")
    assert text_of(cards).split() == ["all", "one"]


def test_a_foot_counts_the_cards_only_if_there_are_several(print_template):
    foot = 'footer: [{text: {says: Foot, right: ["{{ page_count }}", "{{ continued }}", end]}}]\n'
    assert "·" not in text_of(print_template(foot + "blocks: [{text: {says: A}}]"))
    two = print_template(foot + "blocks: [{text: {says: A}}, {page_break: true}, {text: {says: B}}]")
    assert "1 of 2 · end" in text_of(two[:1])
    assert "2 of 2 · continued · end" in text_of(two[1:])


def test_a_card_keeps_its_marks_on_its_way_from_a_worker(print_template):
    (front,) = print_template("blocks: [{title: Title, text: {says: Words, panel: true}}]")
    card = front._replace(back=front, bookmark=("Lance",))
    received = pickle.loads(pickle.dumps(card))
    assert received == card
    assert [type(mark) for mark in received.back.marks] == [type(mark) for mark in front.marks]
