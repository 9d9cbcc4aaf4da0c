"""Using the page without a browser."""

from io import BytesIO

import pypdfium2
from bs4 import BeautifulSoup
from PIL import Image

from generator.model.document import Document
from generator.model.house import NO_HOUSE_RULES
from generator.pipeline.report import Report
from generator.web.app import create_app
from generator.web.work.state import AppState
from tests.support.cards import pdf_pages
from tests.support.design_files import tank
from tests.support.paths import DESIGNS

OWN = {"Origin": "http://localhost"}
PAGES = {"cards": "/", "squadron": "/squadron", "roster": "/roster"}
REEVE = (DESIGNS / "ground" / "reeve.yaml").read_text(encoding="utf-8")
# A design that is in no library.
BAILIFF = REEVE.replace("Reeve", "Bailiff")
TANK = tank("Tumbril", "T1", tons=30)


def words(page, selector):
    return [" ".join(found.get_text(" ").split()) for found in page.select(selector)]


class Visitor:
    def __init__(self, places=(), house=NO_HOUSE_RULES, templates=None):
        self.state = AppState(places, house, templates, Report())
        self.client = create_app(self.state).test_client()

    def get(self, path, **query):
        response = self.client.get(path, query_string=query)
        assert response.status_code == 200, response.text
        return BeautifulSoup(response.text, "html.parser")

    def post(self, path, /, **form):
        with self.client.post(path, data=form, headers=OWN, follow_redirects=True) as response:
            assert response.status_code == 200, response.text
            return BeautifulSoup(response.text, "html.parser")

    def edit(self, job, do, at="", **form):
        revision = self.state.store.load().revisions[job]
        return self.post(f"/{job}/edit", **{"do": do, "at": at, "revision": revision, **form})

    def set(self, job, at, field, value, **more):
        return self.edit(job, "set", at, field=field.replace(".", "\t"), value=value, **more)

    def drop(self, job, files, at=""):
        encoded = {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
        return self.post(
            f"/{job}/files?at={at}", files=[(BytesIO(data), name) for name, data in encoded.items()]
        )

    def give_picture(self, at, name, data):
        revision = self.state.store.load().revisions["roster"]
        return self.post(f"/roster/picture?at={at}", at=at, revision=revision, files=(BytesIO(data), name))

    def shelf(self, do, name="", job="roster"):
        keys = {kept.name: key for key, kept in self.state.store.load().shelf.items()}
        return self.post(f"/{job}/shelf", do=do, key=keys[name] if name else "")

    def file(self, path):
        with self.client.get(path) as response:
            assert response.status_code == 200, response.text
            return response.data

    def saved(self, job="roster"):
        return Document(self.file(f"/{job}.yaml").decode(), "saved").data

    def printed(self, job="roster"):
        return " ".join(pdf_pages(self.file(f"/{job}.pdf")))


def mul(*units):
    """MegaMek's list of these designs. Each is a name, or a name and the XML within its entity."""
    entities = []
    for name, inner in (unit if isinstance(unit, tuple) else (unit, "") for unit in units):
        chassis, _, model = name.partition(" ")
        entities.append(f'<entity chassis="{chassis}" model="{model}" type="Biped">{inner}</entity>')
    return f'<?xml version="1.0"?>\n<unit version="0.50.11">{"".join(entities)}</unit>'


def png(colour):
    written = BytesIO()
    Image.new("RGB", (200, 200), colour).save(written, "PNG")
    return written.getvalue()


def picture_colours(pdf):
    """The colour at the middle of each picture in a PDF."""
    with pypdfium2.PdfDocument(pdf) as document:
        images = [each for page in document for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])]
        pictures = [each.get_bitmap().to_pil().convert("RGB") for each in images]
        middles = [each.getpixel((each.width // 2, each.height // 2)) for each in pictures]
    return [("red", "green", "blue")[middle.index(max(middle))] for middle in middles]
