import socket
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from generator.pipeline.library.saved_folders import saved_folders
from generator.web import app
from generator.web.drops import unpacking
from tests.support.design_files import zipped
from tests.support.paths import DESIGNS
from tests.support.web_visitor import BAILIFF, OWN, picture_colours, png, words


@pytest.mark.parametrize("host", ["example.test", "localhost.example.test", "127.0.0.1.example.test:8347"])
def test_other_host_names_are_refused(visitor, host):
    for path in ("/", "/roster.yaml", "/static/app.js"):
        assert visitor.client.get(path, headers={"Host": host}).status_code == 403


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Origin": "null"},
        {"Origin": "http://example.test"},
        {"Origin": "http://localhost:9"},
        {**OWN, "Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_cannot_add_a_folder(visitor, headers):
    assert visitor.client.post("/library/add", data={"path": DESIGNS}, headers=headers).status_code == 403
    assert saved_folders() == []


def test_another_site_may_only_link_to_the_front_page(visitor):
    def status(path, destination):
        headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": destination}
        return visitor.client.get(path, headers=headers).status_code

    assert status("/", "document") == 200
    assert status("/", "iframe") == status("/roster.yaml", "script") == status("/library", "document") == 403


def test_no_page_may_run_or_load_anything_foreign(visitor):
    page, sheet = (visitor.client.get(p).headers["Content-Security-Policy"] for p in ("/", "/reference/bfg"))
    assert "default-src 'none'" in page
    assert "unsafe" not in page
    assert "default-src 'none'" in sheet
    assert "script-src" not in sheet


@pytest.mark.parametrize("path", ["{folder}/private.yaml", "private.yaml", "../{name}/private.yaml"])
def test_an_uploaded_roster_cannot_name_a_path_on_the_disk(visitor, tmp_path, path):
    (tmp_path / "private.yaml").write_text(BAILIFF, encoding="utf-8")
    path = path.format(folder=tmp_path.as_posix(), name=tmp_path.name)
    page = visitor.drop("roster", {"r.yaml": f"kind: roster\nunits: ['{path}', Reeve RVE-4M]"})
    assert f'There is no file "{path}".' in words(page, "#list .error")[0]
    assert "Bailiff" not in str(page) + visitor.printed() + str(visitor.saved())


def test_an_upload_does_not_choose_where_it_is_stored(visitor, tmp_path):
    visitor.drop("cards", {"../../mine.yaml": BAILIFF})
    assert list(visitor.state.store.load().files) == ["mine.yaml"]
    assert not list(tmp_path.rglob("mine.yaml"))


def test_a_large_request_is_refused(visitor):
    visitor.client.application.config["MAX_CONTENT_LENGTH"] = 100
    response = visitor.client.post(
        "/cards/files", data={"files": (BytesIO(b"x" * 101), "a.blk")}, headers=OWN
    )
    assert response.status_code == 413
    assert "the limit is 50 MB" in response.text


def test_a_zip_counts_at_its_unpacked_size(visitor):
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr("a.blk", bytes(unpacking.MOST_BYTES + 1))
    page = visitor.drop("cards", {"big.zip": packed.getvalue(), "mine.yaml": BAILIFF})
    assert "big.zip: This is more than the page takes" in words(page, "#said-files .error")[0]
    assert "Bailiff" in visitor.printed("cards")


def test_markup_stays_text(visitor):
    markup = """'"><img src=x id=made>{{ 7*7 }}"""
    visitor.drop("roster", {"r.yaml": "kind: roster\nforces: [{units: [Reeve RVE-4M]}]"})
    for at, field in (("", "name"), ("forces.0", "name"), ("forces.0.units.0", "design")):
        visitor.set("roster", at, field, markup)
    pages = [
        visitor.get("/roster", at="forces.0.units.0", q=markup),
        visitor.get("/", design=markup),
        visitor.post("/library/add", path=markup),
    ]
    for page in pages:
        assert not page.select("#made")
        assert markup in page.get_text()


def test_the_server_listens_on_loopback_and_names_a_busy_port(cardwright):
    with app._listening(0) as taken:
        host, port = taken.getsockname()
        result = cardwright("serve", "--port", port, "--no-browser")
    assert (host, taken.family) == ("127.0.0.1", socket.AF_INET)
    assert result.code == 1
    assert f"Port {port} is in use" in result.err


@pytest.mark.parametrize("path", ["{folder}/private.png", "private.png", "../{name}/private.png"])
def test_an_uploaded_roster_gets_no_picture_from_the_disk(visitor, tmp_path, path):
    (tmp_path / "private.png").write_bytes(png("red"))
    path = path.format(folder=tmp_path.as_posix(), name=tmp_path.name)
    text = f"kind: roster\ninsignia: '{path}'\nunits: [{{design: Reeve RVE-4M, picture: '{path}'}}]"
    for files in ({"r.yaml": text}, {"z.zip": zipped({"r.yaml": text})}, {f"{tmp_path}/r.yaml": text}):
        visitor.drop("roster", files)
        assert "data:image" not in str(visitor.get("/roster", at="units.0"))
        assert b"data:image/png" not in visitor.file("/roster.html")
        assert not picture_colours(visitor.file("/roster.pdf"))
        assert ZipFile(BytesIO(visitor.file("/roster.zip"))).namelist() == ["Unnamed roster.yaml"]


def test_no_list_and_no_export_reads_a_design_from_the_disk(visitor, tmp_path):
    (private := tmp_path / "private.yaml").write_text(BAILIFF, encoding="utf-8")
    visitor.drop("roster", {"r.csv": f"Design\nReeve RVE-4M\n{private}"})
    visitor.post("/roster/paste", text=f"{private}\nprivate.yaml")
    visitor.edit("roster", "repair")
    for path in ("/roster", "/roster.yaml?embed", "/roster.html", "/roster.mul", "/roster.csv"):
        assert b"Bailiff" not in visitor.file(path)


def test_a_saved_zip_has_no_path_that_leads_out_of_it(visitor):
    text = "kind: roster\nunits: [{design: Reeve RVE-4M, picture: ../../mini.png}]"
    visitor.drop("roster", {"r.yaml": text, "mini.png": png("red")})
    assert ZipFile(BytesIO(visitor.file("/roster.zip"))).namelist() == ["Unnamed roster.yaml", "mini.png"]


def test_a_saved_rosters_key_is_no_path(visitor):
    visitor.edit("roster", "add", design="Reeve RVE-4M")
    visitor.post("/roster/shelf", do="delete", key="../work")
    assert visitor.saved()["units"]
