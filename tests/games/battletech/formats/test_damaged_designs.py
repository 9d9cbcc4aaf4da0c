"""Whatever happens to a design file, it gives a design or a refusal; and a cut within a block is noticed."""

import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.games.battletech.model.designs import BattleTech
from generator.model.errors import CardwrightError
from tests.support.megamek_files import BLK_FILES, blk, mtf
from tests.support.paths import DESIGNS, MEGAMEK
from tests.support.units import read, unit_of

MEGAMEK_FILES = {f"{name}.blk": blk(blocks) for name, blocks in BLK_FILES.items()} | {"mech.mtf": mtf()}
SAMPLES = ("ground/aurochs", "ground/petrel", "ground/picket-battle-armor", "space/tribune-cruiser")
FILES = MEGAMEK_FILES | {f"{name}.yaml": (DESIGNS / f"{name}.yaml").read_text("utf-8") for name in SAMPLES}
NOISE = st.text(max_size=8) | st.sampled_from(
    ["-1", "0", "9" * 30, "1e9", "[]", "{}", "(R) ", ":", "\n", "<armor>"]
)
ENDS_A_BLOCK = re.compile(rb"</[^<>]+>\s*\Z")
EDITS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 20), NOISE), min_size=1, max_size=3)


def unnoticed(data, name, cuts):
    """The cuts that change the design, unrefused. A .blk that ends with a block may be whole."""
    whole = unit_of(data, name).design
    for cut in cuts:
        with suppress(CardwrightError):
            if unit_of(data[:cut], name).design != whole and not ENDS_A_BLOCK.search(data[:cut]):
                yield cut


@pytest.mark.parametrize("name", MEGAMEK_FILES)
def test_a_cut_at_any_byte_is_refused_or_harmless(name):
    data = MEGAMEK_FILES[name].encode()
    assert not list(unnoticed(data, name, range(len(data))))


@pytest.mark.catalogue
@pytest.mark.parametrize(
    "path",
    [
        "fighters/Golden Century/Chippewa IIC 2.blk",
        "dropships/TRO3057R/IS/Union (2708).blk",
        "jumpships/3057R/IS/Scout JumpShip (2712).blk",
        "vehicles/3075/Ignis Infantry Support Tank (SRM).blk",
        "battlearmor/3058Uu/Salamander BA (Sqd4).blk",
        "meks/3039u/Atlas AS7-D.mtf",
    ],
)
def test_a_real_file_cut_at_any_line_is_refused_or_harmless(path):
    data = (MEGAMEK / path).read_bytes()
    cuts = [index for index, byte in enumerate(data) if byte == ord("\n")]
    assert not list(unnoticed(data, path, cuts))


@pytest.mark.parametrize("name", FILES)
@given(edits=EDITS)
def test_any_edit_gives_a_design_or_a_refusal(name, edits):
    text = FILES[name]
    for share, length, noise in edits:
        at = int(share * len(text))
        text = text[:at] + noise + text[at + length :]
    try:
        assert isinstance(unit_of(text, name).design, BattleTech)
    except CardwrightError as error:
        assert all(problem.cause and problem.place.file == name for problem in error.problems)


@pytest.mark.parametrize("name", ["a.blk", "a.mtf", "a.yaml"])
@given(data=st.binary(max_size=200))
def test_noise_is_refused(name, data):
    with pytest.raises(CardwrightError):
        read(data, name)
