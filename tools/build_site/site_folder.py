"""The folder that a host serves. What the worker keeps has a digest of its contents in its path."""

import json
import re
import shutil
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from jinja2 import Template
from PIL import Image, ImageDraw

from generator.browser.app import create_site_app
from generator.model.errors import CardwrightError, Place
from generator.model.resources import TEMPLATES, bundled
from tools.build_site import bundles, packages

BROWSER, WEB = bundled("generator.browser"), bundled("generator.web")
SAMPLE_CARDS = Path(__file__).parents[2] / "docs" / "images" / "cards.png"
WORKER = "service-worker.js"
# A visitor may come to one of these before the worker is there to answer, as from a bookmark.
TABS = ("squadron", "roster", "play", "reference", "library", "share")
# By each file's path within the site, or within one of its folders.
Files = dict[str, bytes]


def check_replaceable(output: Path) -> None:
    """Refuse a folder that holds anything but an earlier build."""
    if output.is_file() or (any(output.glob("[!.]*")) and not (output / WORKER).exists()):
        raise CardwrightError("This holds other files than a site.", "Give a new folder.", Place(str(output)))


def write(root: Path, pyodide: Path, output: Path) -> None:
    """Write the site, in place of any earlier build."""
    look, look_files = _name_by_contents("look", _gather_look())
    wasm, wasm_files = _name_by_contents(
        "pyodide", {"pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes()}
    )
    kept, sorted_files, bundle_paths = look_files | wasm_files, bundles.sort_files(root), {}
    for name, files in sorted_files.items():
        packed = bundles.pack(files)
        bundle_paths[name] = f"bundles/{name}-{_digest(packed)}.bin"
        kept[bundle_paths[name]] = packed
    opening = Template((BROWSER / "opening" / "index.html").read_text(encoding="utf-8"), trim_blocks=True)
    release = {
        "files": {path: len(data) for path, data in kept.items()},
        "bundles": bundle_paths,
        "placeholders": {name: list(files) for name, files in sorted_files.items() if name != bundles.START},
        "wasm": f"{wasm}/pyodide.asm.wasm",
        "look": look,
        "firstWords": _list_first_words(),
        "opening": opening.render(look=look, way_up="./"),
        "pyodide": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"],
        "pythonPath": f"/{packages.FOLDER}",
        # Every file's time. By it, a cache of Python's knows whether other code has made it.
        "time": int(_digest(kept[bundle_paths[bundles.START]])[:7], 16) * 1000,
    }
    worker, worker_files = _name_by_contents("worker", _gather_worker(pyodide, release))
    top = {
        "index.html": release["opening"].encode(),
        **{f"{tab}/index.html": opening.render(look=look, way_up="../").encode() for tab in TABS},
        "licences.txt": (root / "licences.txt").read_bytes(),
        WORKER: f'import "./{worker}/main.js";\n'.encode(),
    }
    _replace_build(output, kept | worker_files | top)


def _list_first_words() -> list[str]:
    """List the words with which the application's addresses can begin."""
    first_parts = (rule.rule.split("/")[1] for rule in create_site_app(None).url_map.iter_rules())
    return sorted({"", "index", *re.findall(r"\w+", " ".join(first_parts))})


def _gather_look() -> Files:
    """Gather what the opening screen and the home screen show."""
    fonts = (TEMPLATES / "fonts").glob("Roboto*")
    shared = (BROWSER / "page" / "worker.js", WEB / "static" / "icon.svg", SAMPLE_CARDS, *fonts)
    files = (*(BROWSER / "opening").glob("opening.*"), BROWSER / "opening" / "manifest.json", *shared)
    return {file.name: file.read_bytes() for file in files} | {
        f"icon-{n}.png": _draw_icon(n) for n in (192, 512)
    }


def _draw_icon(pixels: int) -> bytes:
    """Draw the pennant of `icon.svg`, with room around it for a home screen's own shape."""
    large, drawn = Image.new("RGB", (2048, 2048), "#16181d"), BytesIO()
    ImageDraw.Draw(large).polygon([(784, 470), (1264, 470), (1264, 1190), (784, 1578)], "white")
    large.resize((pixels, pixels), Image.Resampling.LANCZOS).save(drawn, "PNG")
    return drawn.getvalue()


def _gather_worker(pyodide: Path, release: dict[str, object]) -> Files:
    """Gather the worker's scripts. Not every host knows that an `.mjs` file is one."""
    files = {file.name: file.read_bytes() for file in (BROWSER / "worker").glob("*.js")}
    files |= {f"{name}.js": (pyodide / f"{name}.mjs").read_bytes() for name in ("pyodide", "pyodide.asm")}
    lines = (
        'export { loadPyodide } from "./pyodide.js";',
        'export { default as createPyodideModule } from "./pyodide.asm.js";',
        f"export const release = {json.dumps(release, indent=1)};",
    )
    return files | {"release.js": "\n".join(lines).encode()}


def _name_by_contents(name: str, files: Files) -> tuple[str, Files]:
    """Put files into a folder whose name changes with them. Give its name, and the files under it."""
    folder = f"{name}-{_digest(b''.join(path.encode() + data for path, data in sorted(files.items())))}"
    return folder, {f"{folder}/{path}": data for path, data in sorted(files.items())}


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]


def _replace_build(output: Path, files: Files) -> None:
    """Write the files, and delete those of an earlier build. A host's own, such as `CNAME`, stay."""
    earlier = [
        folder for name in ("look-*", "pyodide-*", "worker-*", "bundles") for folder in output.glob(name)
    ]
    for folder in earlier:
        shutil.rmtree(folder)
    for path, data in files.items():
        (output / path).parent.mkdir(parents=True, exist_ok=True)
        (output / path).write_bytes(data)
