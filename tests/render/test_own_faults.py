"""A fault in our own code is reported as ours, and is never swallowed or blamed on a user's template."""

from dataclasses import dataclass
from functools import cached_property

import pytest

from generator.model.errors import CardwrightError, Place
from generator.render.expressions import compile_expression
from generator.rules.override.view import OverrideView
from generator.rules.view import CardView
from tests.support import DESIGNS, profile_of, unit_at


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
