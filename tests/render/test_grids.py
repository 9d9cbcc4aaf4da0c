"""What stands under each head and beside each label of a `lookup`, `ledger`, `cost_strip` or `comparison`."""

import pytest

from generator.pipeline.conversion.converter import view_of
from generator.render.marks import Box
from tests.support.cards import LAYOUT, cards_of
from tests.support.drawn_cards import Area
from tests.support.paths import DESIGNS
from tests.support.space_ships import ship
from tests.support.units import profile_of, unit_at


def back_of(sample):
    view = view_of(profile_of(unit_at(DESIGNS / "ground" / f"{sample}.yaml")))
    return Area.of(LAYOUT.cards("override/card-back.yaml", {"unit": view})[0])


@pytest.mark.parametrize(
    ("sample", "location", "results"),
    [
        # The Reeve has ammunition only in its torso, so a 1 elsewhere is a weapon.
        ("reeve", "Torso", "Ammo Weapon Gyro Gyro Engine Engine"),
        ("reeve", "Arm", "Weapon Weapon Weapon Weapon Weapon Weapon"),
        ("reeve", "Leg", "Weapon Actuator Actuator Actuator Actuator Actuator"),
        ("redoubt-tank", "Front", "Crew Stunned Weapon Weapon Weapon Weapon"),
        ("redoubt-tank", "Side", "Motive Motive Motive Motive Motive Motive"),
    ],
)
def test_a_lookup_has_each_critical_hit_under_its_roll_and_beside_its_location(sample, location, results):
    card = back_of(sample)
    title = card.first("CRITICAL HITS")
    table = card.within(left=title.left - 20, top=title.y + 5)
    rolls = table.line_of(table.first("1")).across()
    assert [roll.text for roll in rolls] == list("123456")
    label = next(word for word in sorted(table.words, key=lambda w: w.y) if word.text.startswith(location))
    assert [table.box_at(roll.x, label.y).texts()[0].split()[0] for roll in rolls] == results.split()


def test_a_lookup_has_its_corner_over_its_labels_and_each_note_under_its_result(print_template):
    # The extra critical rolls that a penetration of 40 earns, by the target's armor.
    cells = [(extra, f"armor {armor}") for extra, armor in ((1, 39), (2, 26), (3, 19), (4, 15))]
    template = "blocks: [{lookup: {corner: Armor, heads: heads, label: Extra, cells: cells}}]"
    table = Area.of(print_template(template, heads=[39, 26, 19, 15], cells=cells)[0])
    corner, label = table.first("Armor"), table.first("Extra")
    assert table.under(corner).texts() == ["Armor", "Extra"]
    printed = {head.text: table.box_at(head.x, label.y).texts() for head in table.beside(corner).across()}
    assert printed == {note.split()[1]: [str(extra), note] for extra, note in cells}


def ledger_figures(area, starts):
    """The figure at the right end of each line that starts with one of these."""
    lines = {start: next(word for word in area.words if word.text.startswith(start)) for start in starts}
    return {start: area.beside(word).across()[-1].text for start, word in lines.items()}


def test_a_ledger_has_each_modifier_to_hit_beside_its_situation():
    modifiers = {"Target immobile": "−2", "You stood still": "−1", "Your heat is 2": "+1"}
    modifiers |= {"Secondary target": "+1", "The target is in your rear arc": "+1"}
    card = back_of("reeve")
    ledger = card.within(top=card.first("TO HIT").y, right=card.first("CRITICAL HITS").left - 20)
    assert ledger_figures(ledger, modifiers) == modifiers
    assert (
        ledger.beside(ledger.first("The target’s TMM")).texts()[0] == "for how it moved (0 if it stood still)"
    )


def test_a_compact_ledger_has_each_modifier_in_space_beside_its_situation():
    modifiers = {"You attack its aft / nose / side": "+0 / +1 / +2", "The target’s velocity is 0": "−2"}
    modifiers |= {"You exceeded safe thrust": "+2", "Capital gun, target under 500": "+5"}
    card = Area.of(cards_of(ship(weapons={"nose": [{"bay": ["NL45"]}]}))[0])
    assert ledger_figures(card, modifiers) == modifiers


def test_a_cost_strip_has_each_figure_under_its_key_and_each_line_beside_its_label(print_template):
    # The roll that keeps a pilot conscious, by the hits taken.
    rolls = {"1": "3", "2": "5", "3": "7", "4": "10", "5": "11"}
    template = "blocks: [{cost_strip: {above: After hits, below: stay awake on, pairs: pairs}}]"
    strip = Area.of(print_template(template, pairs=list(rolls.items()))[0])
    above, below = strip.first("After hits"), strip.first("stay awake on")
    assert above.y < below.y
    printed = [(key.text, *strip.beside(below).under(key).texts()) for key in strip.beside(above).across()]
    assert printed == list(rolls.items())


@pytest.mark.parametrize("sides", [2, 6])
def test_a_comparison_has_each_figure_note_and_bar_under_its_side(print_template, sides):
    armor = dict(zip("ABCDEF"[:sides], (120, 240, 60, 180, 30, 200), strict=False))
    rows = [
        ("Armor", [(points, points / 240, f"of {side}") for side, points in armor.items()]),
        ("Capital", [(points // 10, 0, "") for points in armor.values()]),
    ]
    template = "blocks: [{comparison: {heads: heads, rows: rows, label: '{{ row[0] }}', figures: 'row[1]'}}]"
    (card,) = print_template(f"size: sheet\n{template}", heads=list(armor), rows=rows)
    table = Area.of(card)
    for side, points in armor.items():
        head = table.first(side)
        below = table.within(top=head.y)
        labels = below.first("ARMOR"), below.first("CAPITAL")
        lines = [table.within(head.left, label.y - 5, bottom=label.y + 3) for label in labels]
        figure = lines[0].across()[0]
        assert figure.left == pytest.approx(head.left)
        assert (figure.text, lines[1].across()[0].text) == (str(points), str(points // 10))
        bars = [m for m in card.marks if isinstance(m, Box) and 0 < m.y - figure.y < 15]
        whole, filled = (bar for bar in bars if bar.x == pytest.approx(head.left))
        assert filled.width / whole.width == pytest.approx(points / 240)
        cell = table.within(whole.x, figure.y - 5, whole.x + whole.width, whole.y)
        assert [word.text for word in cell.across()] == [str(points), f"of {side}"]
