import json

from tests.support.design_files import roster, tank, write

PETREL = "Petrel PTL-3"


def lines(result):
    return [json.loads(line) for line in result.out.splitlines()]


def test_json_is_one_line_a_unit_and_errors_stay_out_of_it(cardwright):
    result = cardwright("stats", PETREL, "Nonesuch", "Cairn (3015)", "--json")
    assert result.code == 1
    assert [(line["name"], line["kind"], line["rules"], line["warnings"]) for line in lines(result)] == [
        (PETREL, "fighter", "override", []),
        ("Cairn (3015)", "dropship", "override-space", []),
    ]
    assert lines(result)[0]["source"].endswith("petrel.yaml")


def test_the_table_says_what_the_card_says(cardwright, tmp_path):
    write(tmp_path, {"r.yaml": roster(f"{{design: {PETREL}, pilot: '[bold]Ana', damage: {{nose: 3}}}}")})
    out = cardwright("stats", "r.yaml").out
    rows = {line.split("  ")[0]: line for line in out.splitlines()}
    assert "[bold]Ana" in rows[PETREL]
    assert "Thrust 6" in out
    assert "(3 crossed off)" in rows["Nose"]
    assert "Large Laser" in rows["1"]
    assert "crossed off" not in cardwright("stats", "r.yaml", "--clean").out


def test_every_sample_has_a_table(cardwright):
    result = cardwright("stats", "samples")
    assert (result.code, result.err) == (0, "")
    assert all(words in result.out for words in ("Gauss Rifle", "115 mm smoothbore", "Tribune"))


def test_control_codes_in_a_name_never_reach_the_terminal(cardwright, tmp_path):
    write(tmp_path, {"t.blk": tank("Red\x1b[31mTank")})
    for command in ("stats", "explain"):
        assert "Red?[31mTank" in cardwright(command, "t.blk").out


def test_rules_apply_to_the_units_of_a_roster_that_can_take_them(cardwright, tmp_path):
    write(tmp_path, {"r.yaml": roster(PETREL, "Reeve RVE-4M", f"{{design: {PETREL}, rules: override}}")})
    result = cardwright("stats", "r.yaml", "--json", "--rules", "override-space")
    assert [line["rules"] for line in lines(result)] == ["override-space", "override", "override"]
    assert (result.code, "use the override rules" in result.err) == (0, True)


def test_explain_shows_the_native_value_and_the_formula(cardwright):
    result = cardwright("explain", PETREL)
    assert result.code == 0
    assert any("nose" in line.lower() and "62 / " in line for line in result.out.splitlines())
