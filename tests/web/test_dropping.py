import pytest

from tests.formats.workbooks import xlsx
from tests.web.support import words

FILES = {
    "a.xlsx": xlsx({"A": [["Design", "Paint"], ["Reeve RVE-4M", "red"]]}),
    "a.tsv": "Design\tPaint\nReeve RVE-4M\tred",
    "a.txt": "- Reeve RVE-4M\nPaint:",
    "a.yaml": "kind: roster\nunits: [{design:Reeve RVE-4M, Paint}]",
    "b.yaml": "kind: roster\nname: Paint #2\nunits: [Reeve RVE-4M]",
}


@pytest.mark.parametrize("name", FILES)
def test_a_dropped_file_gives_its_units_and_says_what_it_left_out(visitor, name):
    page = visitor.drop("roster", {name: FILES[name]})
    assert '"Paint' in " ".join(words(page, "#said-files"))
    assert "Reeve RVE-4M" in str(visitor.saved()["units"])


def test_a_list_may_be_chosen_but_is_not_found_in_a_folder(visitor):
    chooser = visitor.get("/roster").select_one("#files")
    assert ".txt" in chooser["accept"] and ".txt" not in chooser["data-in-folders"]
