import subprocess
import sys
from collections import Counter

import pytest

from generator.render.marks import keyed_boxes
from tests.support.cards import cards_of, pdf_pages, pips_on, text_of
from tests.support.paths import MEGAMEK, SHARED
from tests.support.units import profile_of, unit_at

pytestmark = pytest.mark.catalogue
FOLDERS = ("fighters", "smallcraft", "dropships", "jumpships", "warship", "spacestation")


def files(pattern="*.blk"):
    return [path for folder in FOLDERS for path in sorted((MEGAMEK / folder).rglob(pattern))]


def space(pattern):
    return profile_of(unit_at(files(pattern)[0]), "override-space")


def test_a_sample_of_designs_prints_each_weapon_once_and_all_its_pips():
    units = [unit for unit in map(unit_at, files()[::13]) if unit.design.kind != "conventional_fighter"]
    assert len({unit.design.kind for unit in units}) == 6
    for unit in units:
        profile = profile_of(unit, "override-space")
        cards = cards_of(profile)
        weapons = list(unit.design.weapons())
        boxes = Counter(key for card in cards for key, _, _ in keyed_boxes(card))
        if profile.bays is None:
            assert sum(row.count for row in profile.weapons) == len(weapons), profile.name
            assert [boxes[key] for row in profile.weapons for key in row.keys] == [1] * len(weapons)
        else:
            assert len(profile.bays) == len({mount.bay for mount, _ in weapons}), profile.name
            assert [boxes[f"bays.{bay.number}"] for bay in profile.bays] == [1] * len(profile.bays)
        drives = sum(part.points for part in profile.jump.values())
        assert pips_on(cards) == sum(profile.armor.values()) + drives, profile.name
        assert pips_on(cards, square=True) == profile.structure["si"], profile.name


@pytest.mark.parametrize("pattern", ["Castrum*", "Leviathan II *", "*Pavise*"])
def test_the_largest_hulls_hold_their_pips_in_the_picture(pattern):
    profile = space(pattern)
    last = cards_of(profile)[-1:]
    assert pips_on(last) >= sum(profile.armor.values())
    # Only a drawn hull names its facings in capitals.
    assert f"NOSE {profile.armor['nose']}" in text_of(last)


def test_most_large_craft_take_one_page_with_no_print_fault(cardwright, tmp_path):
    sample = [path for path in files() if path.relative_to(MEGAMEK).parts[0] in FOLDERS[2:]][::16]
    pages = [len(cards_of(profile_of(unit_at(path)))) for path in sample]
    assert pages.count(1) >= 0.8 * len(pages)
    assert sum(count <= 2 for count in pages) >= 0.95 * len(pages)
    assert cardwright("cards", *sample[::4], "--paper", "a4", "-o", "ships.pdf").code == 0
    check = [sys.executable, SHARED / "tools" / "check_pages.py", tmp_path / "ships.pdf"]
    result = subprocess.run(check, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout


def test_the_union_fits_one_sheet_and_carries_units_not_tons():
    union = space("Union (2708).blk")
    assert union.thresholds == {"nose": 18, "left": 18, "right": 18, "aft": 11}
    assert [hold.label for hold in union.carried][:2] == ["'Mechs 12 (4 doors)", "Fighters 2 (2 doors)"]
    assert len(cards_of(union)) == 1


def test_the_mckenna():
    mckenna = space("McKenna Battleship (2652).blk")
    assert [part.points for part in mckenna.jump.values()] == [37, 8]
    assert Counter(mckenna.armor.values()) == {50: 1, 63: 4, 36: 1}
    assert len(mckenna.arc_heat) == 8


def test_the_stuka():
    rows = {(row.name, row.arc): row.damage for row in space("Stuka STU-K5.blk").weapons}
    assert rows["LRM 20", "nose"] == ("2+M2 (7)",) * 3 + (0,)
    assert rows["Medium Laser", "aft"] == (4, 0, 0, 0)


def test_letter_and_a4_have_the_same_text(cardwright, tmp_path):
    design = files("McKenna Battleship (2652).blk")[0]
    for paper in ("letter", "a4"):
        assert cardwright("cards", design, "--paper", paper, "-o", f"{paper}.pdf").code == 0
    assert pdf_pages(tmp_path / "letter.pdf") == pdf_pages(tmp_path / "a4.pdf")


@pytest.mark.parametrize("name", ["Sabutai B", "Morgenstern MR-1SD"])
def test_the_most_crowded_fighters_fit_one_card(cardwright, name):
    (file,) = MEGAMEK.glob(f"fighters/**/{name}.blk")
    assert "Wrote 1 card " in cardwright("cards", file, "--rules", "override-space").out
