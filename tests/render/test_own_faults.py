"""A fault in our own code is reported as ours, and is never swallowed or blamed on a user's template."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pytest

from generator.games.battletech.override.view import OverrideView
from generator.model.errors import DEBUG, CardwrightError, Place
from generator.render.templates.expressions import FILTERS, compile_expression
from generator.rules.view import CardView
from tests.support.cards import pdf_pages
from tests.support.design_files import roster, write
from tests.support.paths import DESIGNS
from tests.support.units import profile_of, unit_at


@dataclass(frozen=True)
class Figures:
    thrust: int = 5

    @property
    def heat(self):
        return self.thrust.heat


class MistypedView(CardView):
    @property
    def thrust(self):
        return self.profile.trhust - 2

    @cached_property
    def speed(self):
        return self.thrust * 2

    @property
    def load(self):
        return {}["bombs"]

    @property
    def tons(self):
        return self.profile.thrust + "t"


@pytest.mark.parametrize("name", ["thrust", "speed"])
def test_a_typo_in_a_view_does_not_give_the_profiles_field(name):
    with pytest.raises(AttributeError, match="trhust"):
        getattr(MistypedView(Figures()), name)


def test_a_view_still_gives_the_fields_that_only_its_profile_has():
    profile = profile_of(unit_at(DESIGNS / "ground" / "petrel.yaml"))
    assert OverrideView(profile).kind == "fighter"


@pytest.mark.parametrize("name", ["thrust", "speed", "heat", "load", "tons"])
@pytest.mark.parametrize(
    "source",
    [
        "unit.NAME",
        "unit.NAME + 1",
        "unit.NAME is defined",
        "unit.NAME | default(0)",
        "unit['NAME'] | default(0)",
        "unit | attr('NAME') | default(0)",
        "[unit] | map(attribute='NAME', default=0) | list",
    ],
)
def test_an_expression_does_not_hide_a_field_that_fails(source, name):
    expression = compile_expression(source.replace("NAME", name), Place("own.yaml"))
    with pytest.raises(RuntimeError, match=f"MistypedView.{name}") as raised:
        expression({"unit": MistypedView(Figures())})
    assert isinstance(raised.value.__cause__, AttributeError | KeyError | TypeError)


def test_a_field_that_does_not_exist_is_still_the_templates_affair():
    scope = {"unit": MistypedView(Figures())}
    assert compile_expression("unit.colour | default('red')", Place())(scope) == "red"
    for source in ("unit.colour", "unit.colour.shade"):
        with pytest.raises(CardwrightError, match=r"own\.yaml: .*colour"):
            compile_expression(source, Place("own.yaml"))(scope)


@pytest.fixture(params=["ours", "copied"])
def templates(request, cardwright):
    """The options that print with our templates, or with a user's copy of them."""
    if request.param == "ours":
        return []
    assert cardwright("new", "templates", "-o", "mine").code == 0
    return ["--templates", "mine"]


def fail(*arguments, **options):
    raise TypeError("planted")


@pytest.mark.parametrize(
    "faulty",
    [
        "generator.render.blocks.stats.build",
        "generator.render.flow.Stack.lay_out",
        "generator.render.flow.draw_together",
        "generator.games.battletech.override.view.OverrideView.thrust",
    ],
)
@pytest.mark.parametrize("copies", [1, 2])
def test_a_fault_in_laying_out_is_ours(cardwright, monkeypatch, templates, faulty, copies):
    monkeypatch.setattr(faulty, property(fail) if faulty.endswith("thrust") else fail)
    command = ["cards", *["Petrel PTL-3"] * copies, *templates]
    with pytest.raises((TypeError, RuntimeError), match="planted"):
        cardwright(*command)
    monkeypatch.delenv(DEBUG)
    result = cardwright(*command)
    assert result.code == 1
    assert "ran into a bug" in result.err
    assert "The template" not in result.err


def test_a_field_that_our_template_wants_and_our_view_lacks_is_our_fault(cardwright, monkeypatch, templates):
    monkeypatch.delattr(CardView, "verdict")
    with pytest.raises(RuntimeError, match=r"\.yaml, line \d+: .*verdict"):
        cardwright("cards", "Petrel PTL-3", *templates)


def test_a_fault_in_a_reference_sheets_filter_is_ours(cardwright, monkeypatch, templates):
    monkeypatch.setitem(FILTERS, "signed", fail)
    with pytest.raises(TypeError, match="planted"):
        cardwright("reference", "override-space", "-o", "sheet.html", *templates)


@pytest.mark.parametrize(
    ("block", "said"),
    [
        ("pips: {count: unit}", "wrong sort"),
        ("struck_table: {rolls: '[2, 3]', rows: \"[['Nose', [0], [['a', 'b']]]]\"}", "wrong sort"),
        ("text: {says: '{{ unit.thrust + unit.title }}'}", "cannot work out"),
    ],
)
def test_a_wrong_value_in_a_users_template_is_still_laid_at_its_file(cardwright, block, said):
    write(Path("mine"), {"override/card.yaml": f"blocks:\n  - {block}\n"})
    result = cardwright("cards", "Petrel PTL-3", "--templates", "mine")
    assert result.code == 1
    assert said in result.err
    assert str(Path("mine", "override", "card.yaml")) in result.err


def test_copies_whose_body_computes_with_their_numbers_are_laid_out_one_by_one(cardwright, monkeypatch):
    monkeypatch.setattr(OverrideView, "thrust", property(lambda view: view.profile.unit.number + 70))
    write(Path(), {"wing.yaml": roster("{design: Petrel PTL-3, count: 3}")})
    write(Path("mine"), {"override/card.yaml": "blocks: [{text: {says: 'Thrust {{ unit.thrust }}'}}]"})
    assert cardwright("cards", "wing.yaml", "--templates", "mine", "-o", "wing.pdf").code == 0
    assert re.findall(r"Thrust (\d+)", " ".join(pdf_pages("wing.pdf"))) == ["71", "72", "73"]


@pytest.mark.parametrize(
    ("file", "text", "command", "exception"),
    [
        ("override/card.yaml", "blocks: [pips: {count: unit}]", "cards", "TypeError"),
        ("override/card.yaml", "blocks: [text: {says: '{{ 1 / 0 }}'}]", "cards", "ZeroDivisionError"),
        ("override/card.yaml", "blocks: [text: {says: '{{ 9.0 ** 999 }}'}]", "cards", "OverflowError"),
        ("reference/page.html", "{{ 1 / 0 }}", "reference", "ZeroDivisionError"),
    ],
)
def test_debugging_shows_the_exception_behind_a_templates_error(
    cardwright, monkeypatch, file, text, command, exception
):
    write(Path("mine"), {file: text})
    arguments = ["Petrel PTL-3"] if command == "cards" else ["override", "-o", "sheet.html"]
    debugged = cardwright(command, *arguments, "--templates", "mine")
    monkeypatch.delenv(DEBUG)
    plain = cardwright(command, *arguments, "--templates", "mine")
    assert (debugged.code, plain.code) == (1, 1)
    assert "Traceback" not in plain.err
    assert re.match(rf"Traceback .*\n{exception}: ", debugged.err, re.DOTALL)
    assert debugged.err.endswith(plain.err)


def test_debugging_shows_no_traceback_for_a_mistake_that_no_exception_lies_behind(cardwright):
    write(Path("mine"), {"override/card.yaml": "blocks: [text: {sais: Hello}]"})
    result = cardwright("cards", "Petrel PTL-3", "--templates", "mine")
    assert 'Unknown key "sais"' in result.err
    assert "Traceback" not in result.err
