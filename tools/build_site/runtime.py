"""Pyodide: fetching it with npm, and running it under Node."""

import shutil
import subprocess
import tarfile
from pathlib import Path

from generator.model.errors import CardwrightError

# These three belong together: the release, its Python, and the tag of the wheels that it runs.
PYODIDE, PYTHON, PLATFORM = "314.0.8", "3.14", "wasm32-pyemscripten_2026_0"
GET_NODE = "Install Node.js 20 or later, which comes with npm."


def fetch_pyodide(scratch: Path) -> Path:
    """Unpack Pyodide's npm package, and give its folder."""
    run(
        "npm",
        "pack",
        f"pyodide@{PYODIDE}",
        "--prefer-offline",
        "--pack-destination",
        scratch,
        remedy=GET_NODE,
    )
    with tarfile.open(scratch / f"pyodide-{PYODIDE}.tgz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (scratch / "pyodide").mkdir(exist_ok=True)
            (scratch / "pyodide" / Path(member.name).name).write_bytes(archive.extractfile(member).read())
    return scratch / "pyodide"


def compile_under_pyodide(pyodide: Path, root: Path) -> None:
    """Run `compiling.py` on the files. Only the browser's own Python can make bytecode for it."""
    here = Path(__file__).parent
    run("node", here / "run_in_pyodide.mjs", pyodide, root, here / "compiling.py", remedy=GET_NODE)


def run(program: str, *arguments: object, remedy: str) -> None:
    """Run a program quietly. If it fails, the error has what it said."""
    if not (path := shutil.which(program)):
        raise CardwrightError(f"Building the site needs {program}.", remedy)
    done = subprocess.run([path, *map(str, arguments)], capture_output=True, text=True, check=False)
    if done.returncode:
        raise CardwrightError(f"{program} failed:\n{done.stderr[-3000:]}", "Put that right, and build again.")
