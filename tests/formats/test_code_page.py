import pytest

from generator.formats import readers
from generator.model import limits, source
from generator.pipeline.files.sources import read_file
from tests.support.units import asked

FILES = {
    "a.csv": "Design,Pilot\nDray,{}",
    "a.txt": "Dray - {}",
    "a.yaml": "kind: roster\nunits: [{{design: Dray, pilot: {}}}]",
    "a.mul": '<unit><entity chassis="Dray" model=""><pilot name="{}"/></entity></unit>',
}


@pytest.mark.parametrize("name", FILES)
def test_an_assumed_code_page_is_named_with_what_it_gives(name):
    roster = asked(FILES[name].format("Paweł").encode("cp1250"), name)
    (warning,) = roster.warnings
    assert "Windows-1252" in warning and '"Pawe³"' in warning
    assert roster.entries[0].warnings == roster.notes == ()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_needs_no_warning(encoding):
    assert asked(FILES["a.csv"].format("Paweł").encode(encoding), "a.csv").warnings == ()


def test_windows_uses_its_own_code_page(monkeypatch):
    data = FILES["a.csv"].format("Paweł").encode("cp1250")
    asked(data, "a.csv")
    monkeypatch.setattr(source.sys, "platform", "win32")
    monkeypatch.setattr(source.locale, "getencoding", lambda: "cp1250")
    roster = asked(data, "a.csv")
    assert roster.entries[0].pilot.name == "Paweł"
    assert "Windows-1250" in roster.warnings[0]


def test_only_a_campaign_may_pass_the_usual_size(tmp_path):
    (tmp_path / "a.cpnx").write_bytes(bytes(limits.FILE_BYTES + 100_000))
    assert len(read_file(tmp_path / "a.cpnx").data) == limits.FILE_BYTES + 100_000
    assert readers.most_bytes("A.CPNX.GZ") == limits.CAMPAIGN_BYTES > readers.most_bytes("a.mul")
