import sys

import pytest

from generator.pipeline.files.user_folders import cache_folder, config_folder, data_folder


def folders():
    return [config_folder(), cache_folder("index"), data_folder()]


def test_cardwright_home_holds_everything(monkeypatch, tmp_path):
    monkeypatch.setenv("CARDWRIGHT_HOME", str(tmp_path))
    assert folders() == [tmp_path, tmp_path / "index", tmp_path]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have other folders")
def test_without_it_each_goes_where_the_system_keeps_its_sort(monkeypatch, tmp_path):
    monkeypatch.setenv("CARDWRIGHT_HOME", "")
    for sort in ("config", "cache", "data"):
        monkeypatch.setenv(f"XDG_{sort.upper()}_HOME", str(tmp_path / sort))
    expected = ["config/cardwright", "cache/cardwright/index", "data/cardwright"]
    assert folders() == [tmp_path / name for name in expected]
