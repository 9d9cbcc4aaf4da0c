"""What the site reads and prints, in Chromium."""

import gzip
import random
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from generator.games.registry import REFERENCES
from tests.support.browser import expect
from tests.support.cards import pdf_pages
from tests.support.libraries import library_of
from tests.support.paths import MEGAMEK
from tests.support.site import PATIENCE_MS, visiting, wait_for_page
from tests.support.web_browsing import click, download, drop, open_menu, printed, titles
from tests.support.web_rosters import roster_of
from tests.support.workbooks import xlsx

NO_LATE_TIMERS = """
const setSoon = setTimeout;
setTimeout = (act, wait, ...more) => wait > 1000 || setSoon(act, wait, ...more);
setInterval = () => {};
"""


def print_both_ways(page, cardwright, names, *options):
    Path("list.yaml").write_text(roster_of(*names))
    drop(page, {"list.yaml": roster_of(*names)})
    result = cardwright("cards", "list.yaml", "-o", "own.pdf", *options)
    assert result.code == 0, result.err
    download(page, "Download the list").save_as("site.pdf")
    return [sha256(Path(name).read_bytes()).hexdigest() for name in ("site.pdf", "own.pdf")]


def test_the_samples_have_the_commands_bytes(page, cardwright):
    names = [entry.name for entry in library_of().entries]
    of_site, of_command = print_both_ways(page, cardwright, [{"design": names[0], "name": "蒼龍 한"}, *names])
    assert of_site == of_command


@pytest.mark.catalogue
def test_a_draw_of_every_kind_has_the_commands_bytes(browser, stocked, cardwright):
    by_kind = {}
    for entry in library_of(MEGAMEK).tiers[0].entries:
        by_kind.setdefault(entry.kind, []).append(entry.name)
    names = [name for kind, each in by_kind.items() if kind for name in random.Random(1).sample(each, 3)]
    with visiting(browser, stocked) as page:
        page.get_by_role("searchbox").fill("atlas as7-d")
        expect(page.get_by_role("img", name="Atlas AS7-D")).to_be_visible(timeout=60_000)
        expect(page.locator(".credit")).to_contain_text("The MegaMek Team, under CC BY-NC-SA 4.0")
        of_site, of_command = print_both_ways(page, cardwright, names, "--library", MEGAMEK)
    assert of_site == of_command


@pytest.mark.catalogue
def test_built_in_designs_have_no_prose(sites):
    (bundle,) = (sites / "stocked" / "bundles").glob("designs-*")
    texts = gzip.decompress(bundle.read_bytes()).lower()
    keys = (
        b"chassis:atlas",
        b"\noverview:",
        b"\nhistory:",
        b"</capabilities>",
        b"</overview>",
        b"fluffimage",
    )
    assert [key for key in keys if key in texts] == [b"chassis:atlas"]


def test_a_workbook_is_read_and_a_faulty_one_costs_nothing(page):
    drop(page, {"force.xlsx": xlsx({"Sheet1": [["Design", "Pilot"], ["Reeve RVE-4M", "Ana"]]})})
    far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
    drop(page, {"stray.xlsx": xlsx({"Sheet1": [["Design"], ["Sleet Prime"]]}, far)})
    expect(page.locator("#said-files .error")).to_contain_text("stray cell")
    drop(page, {"old.csv": "Design;Pilot\nSleet Prime;Weiß\n".encode("cp1252"), "slip.txt": "Reve RVE-4M"})
    expect(page.locator("#list")).to_contain_text('Did you mean "Reeve RVE-4M"')
    assert "Weiß" in printed(page, "Download the list")
    assert titles(page)[0] == "Reeve RVE-4M"


def test_a_photo_is_turned_upright_and_printed_in_gray(page):
    photo, exif, written = Image.new("RGB", (1600, 800), "red"), Image.Exif(), BytesIO()
    exif[0x0112] = 6
    photo.save(written, "JPEG", exif=exif)
    page.goto("/roster")
    roster = roster_of({"design": "Redoubt Battle Tank", "picture": "mini.jpg"})
    drop(page, {"r.yaml": roster, "mini.jpg": written.getvalue(), "half.png": b"\x89PNG and no more"})
    expect(page.locator("#said-files .error")).to_contain_text("half.png: This file is not a picture")
    assert titles(page) == ["Redoubt Battle Tank"]
    open_menu(page, "Print options")
    page.get_by_label("Black ink").check()
    with pypdfium2.PdfDocument(download(page, "Download the pack").path()) as document:
        (found,) = document[1].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        picture = found.get_bitmap().to_pil().convert("RGB")
    assert picture.size == (300, 600)
    assert picture.getpixel((150, 300)) == pytest.approx((76, 76, 76), abs=3)


def test_every_download_of_a_roster_and_every_reference(page):
    page.goto("/roster")
    click(page, "Try the sample campaign")
    made = {}
    for menu in ("#export", "#more"):
        for link in page.locator(f"{menu} a[data-download]").all():
            page.locator(f"{menu} > summary").click()
            file = download(page, link.locator("b").inner_text())
            made[link.get_attribute("id")] = Path(file.suggested_filename).suffix, file.path().read_bytes()
    assert {".yaml", ".mul", ".csv", ".html"} <= {suffix for suffix, _ in made.values()}
    assert made["download-references"][0] == ".html"
    assert b"Override" in made["download-references"][1]
    page.goto("/reference")
    page.get_by_label("Paper").select_option("A4")
    for name in REFERENCES:
        with page.expect_download() as started:
            page.locator(f"#download-{name}").click()
        assert pdf_pages(started.value.path()), name


def test_a_force_is_generated_with_data_that_is_fetched_only_then(browser, stocked):
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE_MS)
        # Otherwise the page would soon fetch all the rest, for use offline.
        context.add_init_script(NO_LATE_TIMERS)
        page = context.new_page()
        page.goto(f"{stocked.address}roster")
        wait_for_page(page)
        assert not [path for path in stocked.asked if "factions" in path]
        page.get_by_text("Generate a force").click()
        form = page.locator("#generate-form")
        form.get_by_label("Faction").fill("Amber March")
        form.get_by_label("Year").fill("3000")
        click(page, "Generate", "#generate-form")
        expect(page.locator("#tally b")).to_have_text("Amber March, 3000")
        assert len(titles(page)) > 4
