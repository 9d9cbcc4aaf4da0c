"""Which picture a card gets, and what a bad one costs."""

import struct
from base64 import b64encode
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.render.pictures.photos import read_photo
from tests.support.cards import pdf_pages
from tests.support.design_files import zipped
from tests.support.megamek_files import FIGHTER, blk
from tests.support.paths import DESIGNS

RED, GREEN, BLUE, YELLOW, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0), (0, 0, 0)
LAYOUT = """
header: [{heading: {name: "{{ unit.title }}"}}]
blocks: [{photo: {shows: picture, height: 1in}}, {include: common/warnings.yaml}]
"""


def picture(color, size=(400, 400), file_format="PNG", **options):
    out = BytesIO()
    Image.new("RGB", size, color).save(out, file_format, **options)
    return out.getvalue()


def put(name, data):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(data if isinstance(data, bytes) else data.encode())


@pytest.fixture
def printed(cardwright):
    """Print a roster's units, and give each picture's colour, its pixels and its width in points."""
    put("own/override/card.yaml", LAYOUT)
    put("install/data/mekfiles/tern.blk", blk(FIGHTER))

    def run(units, head="", *options, roster="rosters/r.yaml"):
        put("rosters/r.yaml", f"kind: roster\n{head}\nunits: [{units}]")
        run.result = cardwright(
            "cards", roster, "--templates", "own", "--library", "install", "-o", "x.pdf", *options
        )
        assert run.result.code == 0, run.result.err
        with pypdfium2.PdfDocument("x.pdf") as document:
            objects = [each for page in document for each in page.get_objects()]
            return [described(each) for each in objects if isinstance(each, pypdfium2.PdfImage)]

    return run


def described(image):
    pixels = image.get_bitmap().to_pil().convert("RGB")
    color = tuple(round(level / 255) * 255 for level in pixels.getpixel((1, 1)))
    return color, pixels.size, round(image.get_matrix().a)


def colors(pictures):
    return [color for color, _, _ in pictures]


def test_each_source_gives_way_to_the_one_before_it(printed):
    assert printed("Tern T-1") == []
    put("install/data/images/units/mekset.txt", 'chassis "TERN" "fighter/t.png" # ours\r\n')
    put("install/data/images/units/fighter/t.png", picture(BLACK, (84, 72)))
    # A sprite is 14 mm wide.
    assert printed("Tern T-1") == [(BLACK, (84, 72), 40)]
    put("install/data/images/fluff/Fighter/tern.JPG", picture(YELLOW, file_format="JPEG"))
    assert colors(printed("Tern T-1")) == [YELLOW]
    put("install/data/images/fluff/Fighter/Tern T-1.png", picture(BLUE))
    assert colors(printed("Tern T-1")) == [BLUE]
    put("install/data/mekfiles/tern.blk", blk(FIGHTER, fluffimage=b64encode(picture(GREEN)).decode()))
    assert colors(printed("Tern T-1")) == [GREEN]
    put("rosters/minis/tern.png", picture(RED))
    assert colors(printed("{design: Tern T-1, picture: minis/tern.png}")) == [RED]


@pytest.mark.parametrize(
    "table",
    [
        'exact "default_aero" "t.png"',
        'exact "default_aero" "t.png"\nchassis "Tern" "t.png"',
        'chassis "Tern" "t.png"\nchassis "Tern" "defaults/t.png"',
        'chassis "Tern II" "t.png"',
        'chassis "Tern" "../t.png"',
        "include mekset.txt",
    ],
)
def test_no_sprite_stands_in_for_another_chassis(printed, table):
    put("install/data/images/units/mekset.txt", table)
    for folder in ("units", "units/defaults", "."):
        put(f"install/data/images/{folder}/t.png", picture(BLACK))
    assert printed("Tern T-1") == []


def test_an_exact_sprite_in_an_included_table_wins(printed):
    put("install/data/images/units/mekset.txt", 'include more.txt\nchassis "Tern" "all.png"')
    put("install/data/images/units/more.txt", 'exact "Tern T-1" "one.png"')
    put("install/data/images/units/all.png", picture(RED))
    put("install/data/images/units/one.png", picture(GREEN))
    assert colors(printed("Tern T-1")) == [GREEN]


def test_a_photograph_is_turned_upright_scaled_to_300_dpi_and_stored_once(printed):
    turned = Image.Exif()
    turned[0x0112] = 6
    put("rosters/a.jpg", picture(RED, (4000, 2000), "JPEG", exif=turned))
    assert printed("{design: Tern T-1, picture: a.jpg, count: 3}") == [(RED, (150, 300), 36)] * 3
    assert Path("x.pdf").read_bytes().count(b"/Subtype /Image") == 1


def test_black_ink_has_no_colour(printed):
    put("rosters/a.png", picture(YELLOW))
    assert colors(printed("{design: Tern T-1, picture: a.png}", "", "--mono")) == [(255, 255, 255)]


def test_an_insignia_is_on_every_card_below_it(printed):
    put("rosters/badge.png", picture(BLUE))
    put("rosters/other.png", picture(GREEN))
    forces = "forces: [{name: A, units: [Tern T-1]}, {name: B, insignia: other.png, units: [Tern T-1]}]"
    assert colors(printed("Tern T-1", f"insignia: badge.png\n{forces}")) == [BLUE, GREEN, BLUE]


def test_a_zipped_roster_has_its_pictures(printed):
    roster = "kind: roster\nunits: [{design: Tern T-1, picture: a.png}]"
    put("pack.zip", zipped({"r.yaml": roster, "a.png": picture(RED)}))
    assert colors(printed("", roster="pack.zip")) == [RED]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "There is no such file"),
        (b"<svg/>", "This file is not a picture"),
        (picture(RED)[:200], "This file is not a picture, or it is damaged"),
        (picture(RED, (2001, 1000)), "Too many pixels"),
    ],
    ids=["missing", "text", "cut", "huge"],
)
def test_a_bad_picture_is_a_warning_on_a_card_that_prints(printed, monkeypatch, data, cause):
    monkeypatch.setattr(limits, "PICTURE_PIXELS", 2_000_000)
    if data:
        put("rosters/a.png", data)
    assert printed(f"{{design: {DESIGNS / 'ground/petrel.yaml'}, picture: a.png}}") == []
    warning = f"The picture a.png is left out. {cause}"
    assert f"r.yaml, line 3 (Petrel PTL-3): {warning}" in printed.result.err
    assert warning in pdf_pages("x.pdf")[0]


@pytest.mark.parametrize(
    "rest",
    [
        "units: [{design: Reeve RVE-4M, picture: own.png}]",
        "insignia: own.png\nunits: [Reeve RVE-4M]",
        "units: [Reeve RVE-4M, {design: Bogle, picture: own.png, status: reserve}]",
    ],
)
def test_a_result_never_replaces_a_rosters_own_picture(cardwright, rest):
    put("own.png", picture(RED))
    put("r.yaml", f"kind: roster\n{rest}")
    code, _, err = cardwright("cards", "r.yaml", "-o", "own.png")
    assert (code, "one of the inputs" in err) == (1, True)
    assert Path("own.png").read_bytes() == picture(RED)


def test_a_mistyped_exif_tag_costs_neither_the_picture_nor_its_turn():
    # Orientation 6, and a horizontal resolution that is text where it should be a fraction.
    tags = struct.pack("<HHIHH", 0x112, 3, 1, 6, 0) + struct.pack("<HHI4s", 0x11A, 2, 4, b"abc\0")
    exif = b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + tags + bytes(4)
    photo = read_photo(picture(RED, (40, 20), "JPEG", exif=exif), Place())
    assert (photo.width, photo.height) == (20, 40)


def test_the_limit_on_a_picture_follows_the_memory_that_its_format_takes(monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_MEMORY", 10_000_000)
    assert read_photo(picture(RED, (2600, 1250), "JPEG"), Place()).width == 600
    with pytest.raises(CardwrightError, match="Too many pixels"):
        read_photo(picture(RED, (1000, 700), "WEBP"), Place())
