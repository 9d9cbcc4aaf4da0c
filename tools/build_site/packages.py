"""The Python that the site runs: the standard library, cardwright, and the libraries that it needs."""

import os
import shutil
from importlib import metadata
from pathlib import Path, PurePath
from zipfile import ZipFile

from generator.model.resources import DESIGNS, TEMPLATES, bundled
from tools.build_site import runtime

FOLDER = "packages"
# Fetched from PyPI, since they are compiled for Pyodide or only the site needs them.
PINNED = (
    "pydantic==2.14.4",
    "pydantic-core==2.50.5",
    "python-calamine==0.12.0",
    "imagesize==2.0.2",
    "segno==1.6.6",
)
# Copied from this environment, so that the site prints just what its commands do. Each works without
# its compiled parts, or has a stand-in for them.
COPIED = (
    *("flask", "blinker", "click", "itsdangerous", "jinja2", "markupsafe", "werkzeug"),
    *("annotated-types", "typing-extensions", "typing-inspection"),
    *("beautifulsoup4", "soupsieve", "defusedxml", "pyyaml", "ruamel-yaml"),
    *("fonttools", "reportlab", "pathvalidate", "platformdirs", "rapidfuzz"),
)
# The cache of reference sheets asks for their versions.
ONLY_NAMED = ("cardwright", "weasyprint")
# What nothing on the site imports.
UNUSED = (
    *("generator/cli", "generator/browser/worker", "generator/browser/opening", "bin"),
    *("reportlab/fonts", "reportlab/graphics", "reportlab/platypus", "pydantic/v1", "pydantic/mypy.py"),
    *("unittest", "pydoc_data", "_pyrepl", "multiprocessing", "xmlrpc", "wsgiref", "sqlite3", "dbm"),
    *(f"{name}.py" for name in ("pdb", "bdb", "pydoc", "doctest", "pickletools", "optparse", "modulefinder")),
    *(f"{name}.py" for name in ("mailbox", "imaplib", "smtplib", "ftplib", "poplib", "trace", "wave")),
)
NOT_SHIPPED = ("*.pyc", "*.pyi", "*.pyx", "*.pxd", "*.c", "*.h", "*.cpp", "*.hpp", "*.pyd", "*.so", "*.dylib")


def install(root: Path, pyodide: Path) -> None:
    """Put every package into one folder of `root`, and their licences into a file beside it."""
    folder = root / FOLDER
    _fetch_pinned(folder)
    with ZipFile(pyodide / "python_stdlib.zip") as standard_library:
        standard_library.extractall(folder)
    for name in COPIED:
        _copy_installed(name, folder)
    _copy_cardwright(folder / "generator")
    (root / "licences.txt").write_text(_gather_licences(folder), encoding="utf-8")
    for unused in (*(folder / path for path in UNUSED), *folder.glob("*.dist-info")):
        _delete(unused)
    for name in ONLY_NAMED:
        version = metadata.version(name)
        (about := folder / f"{name}-{version}.dist-info").mkdir()
        (about / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n")


def _delete(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def _fetch_pinned(folder: Path) -> None:
    target = ("--target", folder, "--python-version", runtime.PYTHON, "--python-platform", runtime.PLATFORM)
    options = ("--no-deps", "--only-binary", ":all:", "--link-mode", "copy", "--no-compile-bytecode")
    runtime.run(
        os.environ.get("UV", "uv"), "pip", "install", *target, *options, *PINNED, remedy="Install uv."
    )


def _copy_installed(name: str, folder: Path) -> None:
    for file in metadata.files(name):
        if ".." not in file.parts and not any(map(PurePath(file).match, NOT_SHIPPED)):
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file.locate(), folder / file)


def _copy_cardwright(package: Path) -> None:
    places = {bundled("generator"): package, TEMPLATES: package / "templates", DESIGNS: package / "designs"}
    for source, place in places.items():
        shutil.copytree(source, place, ignore=shutil.ignore_patterns("__pycache__"), dirs_exist_ok=True)


def _gather_licences(folder: Path) -> str:
    parts = [
        f"Pyodide {runtime.PYODIDE} is under the Mozilla Public License 2.0. Its source is at pyodide.org.",
        "Python is under the Python Software Foundation License: docs.python.org/3/license.html.",
        f"=== The fonts\n\n{(TEMPLATES / 'fonts' / 'LICENSE.txt').read_text(encoding='utf-8')}",
    ]
    for file in sorted(folder.glob("*.dist-info/**/LICEN[CS]E*")):
        package = file.relative_to(folder).parts[0].removesuffix(".dist-info")
        parts.append(f"=== {package}\n\n{file.read_text(encoding='utf-8', errors='replace')}")
    return "\n\n".join(parts)
