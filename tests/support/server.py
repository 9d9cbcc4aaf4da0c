"""A `cardwright serve` in a process of its own."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

CARDWRIGHT = str(Path(sys.executable).with_name("cardwright"))


@contextmanager
def serving(home: Path, *options: str) -> Iterator[str]:
    """The address of a `cardwright serve` that keeps its settings and work in `home`."""
    command = [CARDWRIGHT, "serve", "--port", "0", "--no-browser", *options]
    environment = os.environ | {"CARDWRIGHT_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            said = server.stdout.readline()
            if "http://" not in said:
                raise RuntimeError("cardwright serve did not start")
            yield said.split()[-1]
        finally:
            server.terminate()
