"""Build the whole web page as a static site, which runs in the visitor's browser.

uv run python -m tools.build_site [--library PATH]... -o FOLDER [--serve]
"""

import argparse
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.model.errors import CardwrightError
from tools.build_site import designs, packages, references, runtime, site_folder

USUAL_PORT = 8348


def build(libraries: list[Path], output: Path) -> None:
    """Lay out every file as Python will see it in the browser, and then pack those into the site."""
    site_folder.check_replaceable(output)
    with TemporaryDirectory() as scratch:
        root = Path(scratch) / "root"
        print("Indexing the designs")
        designs.build_in(libraries, root)
        print("Fetching Pyodide and the libraries")
        pyodide = runtime.fetch_pyodide(Path(scratch))
        packages.install(root, pyodide)
        print("Printing the reference sheets")
        references.print_all(root)
        print("Compiling")
        runtime.compile_under_pyodide(pyodide, root)
        site_folder.write(root, pyodide, output)
    size = sum(file.stat().st_size for file in output.rglob("*") if file.is_file())
    print(f"Built the site in {output}: {size / 1e6:.0f} MB.")


def serve(folder: Path, port: int) -> None:
    """Serve a folder to this machine alone, until Ctrl+C."""
    with ThreadingHTTPServer(
        ("127.0.0.1", port), partial(SimpleHTTPRequestHandler, directory=folder)
    ) as server:
        print(f"Try it at http://127.0.0.1:{server.server_port}/. Ctrl+C stops the server.", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--library",
        type=Path,
        action="append",
        default=[],
        metavar="PATH",
        help="a MegaMek install, or a folder or zip of designs or faction data, to build in",
    )
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FOLDER")
    parser.add_argument(
        "--serve", type=int, nargs="?", const=USUAL_PORT, metavar="PORT", help="then serve it, to try it here"
    )
    options = parser.parse_args()
    try:
        build(options.library, options.output)
    except CardwrightError as error:
        sys.exit(f"error: {error}")
    if options.serve is not None:
        serve(options.output, options.serve)


if __name__ == "__main__":
    main()
