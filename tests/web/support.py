"""Using the page without a browser."""

from io import BytesIO

from bs4 import BeautifulSoup

from generator.model.document import Document
from generator.model.house import NO_HOUSE_RULES
from generator.pipeline.report import Report
from generator.web.app import create_app
from generator.web.state import AppState
from tests.pipeline.made_up_files import tank
from tests.support import DESIGNS, pdf_pages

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

    def drop(self, job, files):
        encoded = {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
        return self.post(f"/{job}/files", files=[(BytesIO(data), name) for name, data in encoded.items()])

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
