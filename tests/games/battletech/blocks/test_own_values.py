"""What the space blocks make of the values that a user's template gives them."""

import pytest

from generator.pipeline.conversion.converter import view_of
from tests.support.cards import text_of
from tests.support.space_ships import ship


@pytest.mark.parametrize(
    ("block", "printed"),
    [
        (
            """dice_lines: {name: Gun, rolls: "[2, 3]","""
            """ lines: "[[4, 9, [[2, 7, 20]], [['Aft', []]], true]]"}""",
            "Gun Aft 4 9 7 20",
        ),
        (
            """roll_call: {number: A, name: Auk, pips: "['armor', 3, 1]", warning: Lost,"""
            """ tracks: "[['Gear', 'gear', [5], 0]]", fields: "[['Fuel', 1200, true]]"}""",
            "A Auk 5 Fuel 1,200 Lost",
        ),
        ("""struck_table: {rolls: "[2]", rows: "[['Top', [0], [['Roof', 7]]]]"}""", "Top Roof 7"),
    ],
    ids=["dice_lines", "roll_call", "struck_table"],
)
def test_plain_lists_stand_for_the_rulesets_records(print_template, block, printed):
    assert text_of(print_template(f"blocks: [{{{block}}}]")).endswith(printed)


def test_a_template_may_rearrange_a_hulls_facings(print_template):
    template = """blocks: [{hull_plan: {shape: fighter, facings: "unit.hull.facings[::-1]"}}]"""
    (card,) = print_template(template, unit=view_of(ship("fighter")))
    at = {mark.text: mark for mark in card.marks if hasattr(mark, "text")}
    assert at["RIGHT"].x < at["LEFT"].x
    assert at["AFT"].baseline < at["NOSE"].baseline


@pytest.mark.parametrize(
    "block",
    [
        "gun_table: {arcs: unit.zones, heads: unit.guns.heads}",
        "gun_table: {arcs: unit.guns.arcs, heads: unit.title}",
        "hull_plan: {shape: fighter, facings: unit.hull}",
        "hull_plan: {shape: fighter, facings: unit.zones}",
        "dice_lines: {rolls: '[2]', lines: unit.zones}",
        "roll_call: {pips: unit.title}",
        """roll_call: {pips: "['armor', 3, 1]", tracks: "[['Gear', 'gear', [5], 'x']]"}""",
    ],
)
def test_a_value_of_the_wrong_sort_is_laid_at_the_users_file(cardwright, tmp_path, block):
    (tmp_path / "mine" / "override-space").mkdir(parents=True)
    (tmp_path / "mine" / "override-space" / "fighter.yaml").write_text(f"blocks:\n  - {block}\n")
    result = cardwright(
        "cards", "Petrel PTL-3", "--rules", "override-space", "--templates", tmp_path / "mine"
    )
    assert result.code == 1
    assert "wrong sort" in result.err
    assert "fighter.yaml" in result.err
