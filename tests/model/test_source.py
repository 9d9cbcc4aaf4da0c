import subprocess
import sys

import pytest


@pytest.mark.parametrize("data", [bytes(range(256)), b"\xef\xbb\xbf"], ids=["undecodable", "only a mark"])
def test_bytes_that_are_no_text_bring_only_our_own_message(tmp_path, data):
    # In a process of its own, because pytest takes over logging.
    (tmp_path / "a.yaml").write_bytes(data)
    command = [sys.executable, "-m", "generator", "stats", "a.yaml"]
    (message,) = subprocess.run(command, capture_output=True, check=False).stderr.splitlines()
    assert message.startswith(b"error: a.yaml")
