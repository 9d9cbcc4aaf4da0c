import pytest
import yaml

from generator.games.registry import REFERENCES
from generator.model.errors import CardwrightError
from generator.model.resources import TEMPLATES
from generator.pipeline.printing.card_key import build_key
from generator.render.callouts import RADIUS, add_callouts, find_words
from generator.render.layout.cards import Layout
from generator.render.marks import Box, Card, Text

WITH_A_KEY = [name for name in REFERENCES if (TEMPLATES / name / "key.yaml").exists()]
TWO_CARDS = """
cards:
  - {title: Walker, kinds: [mech], unit: {kind: unit, design: Reeve RVE-4M}}
  - title: Flier
    kinds: [fighter]
    unit: {kind: unit, design: Petrel PTL-3}
    labels:
      - {at: no such words, name: Lost, says: It is not on the card.}
      - {at: petrel, name: Name, says: <b>What</b> it is called.}
"""


def own_key(tmp_path, text):
    (tmp_path / "override").mkdir()
    (tmp_path / "override" / "key.yaml").write_text(text, encoding="utf-8")
    return Layout(tmp_path)


@pytest.mark.parametrize("ruleset", WITH_A_KEY)
def test_every_label_of_ours_finds_its_part_of_the_card(ruleset):
    written = yaml.safe_load((TEMPLATES / ruleset / "key.yaml").read_text(encoding="utf-8"))
    key = build_key(ruleset, None, Layout(), mono=False)
    for entry, card in zip(written["cards"], key.cards, strict=True):
        assert [label.name for label in card.labels] == [str(label["name"]) for label in entry["labels"]]


def test_a_part_that_the_card_lacks_has_no_label(tmp_path):
    key = build_key("override", None, own_key(tmp_path, TWO_CARDS), mono=False)
    assert [[label.name for label in card.labels] for card in key.cards] == [[], ["Name"]]


@pytest.mark.parametrize(("kind", "title"), [("fighter", "Flier"), ("vtol", "Walker")])
def test_a_packs_key_shows_its_own_kinds_or_else_the_first(tmp_path, kind, title):
    in_use = [type("Fielded", (), {"kind": kind})]
    key = build_key("override", in_use, own_key(tmp_path, TWO_CARDS), mono=False)
    assert [card.title for card in key.cards] == [title]


@pytest.mark.parametrize(
    ("kinds", "shown"),
    [
        (["vtol"], ["vehicle"]),
        (["conventional_fighter"], ["fighter"]),
        (["vehicle", "infantry"], ["vehicle", "squad"]),
        (["vehicle", "fighter", "battle_armor", "mech"], ["’Mech"]),
    ],
)
def test_an_override_pack_has_a_key_for_each_of_its_kinds_or_just_its_mechs(kinds, shown):
    in_use = [type("Fielded", (), {"kind": kind}) for kind in kinds]
    key = build_key("override", in_use, Layout(), mono=False)
    assert [card.title for card in key.cards] == [f"A {noun}’s card" for noun in shown]


def test_a_key_cannot_read_a_file(tmp_path):
    design = TEMPLATES / "starters" / "mech.yaml"
    layout = own_key(tmp_path, f"cards:\n  - title: Mine\n    unit: {{kind: unit, design: '{design}'}}")
    with pytest.raises(CardwrightError) as raised:
        build_key("override", None, layout, mono=False)
    assert raised.value.problems[0].place.line == 3


def test_a_number_hides_neither_words_nor_another_number():
    crowd = [Text(12, baseline, "Heat and more heat", 8) for baseline in range(20, 60, 8)]
    card = Card(200, 100, crowd, {})
    labelled = add_callouts(card, [find_words(card, "HEAT", 3)] * 2)
    first, second = (mark for mark in labelled.marks if type(mark) is Box)
    assert abs(complex(first.x - second.x, first.y - second.y)) >= 2 * RADIUS
    # The words fill the card from 12 to about 70 across, and from 14 to 53 down.
    assert all(box.x + box.width <= 12 or box.x > 65 or not 5 < box.y < 53 for box in (first, second))
