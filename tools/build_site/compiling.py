"""Runs under Pyodide when the site is built, and does once what each visitor would otherwise wait for."""

import py_compile
import sys
from pathlib import Path

PACKAGES = Path("/packages")
sys.path.append(str(PACKAGES))
sys.dont_write_bytecode = True


def compile_modules() -> None:
    """Replace each module by its bytecode. Only our docstrings stay, as the page shows some."""
    for source in list(PACKAGES.rglob("*.py")):
        optimize = 0 if source.is_relative_to(PACKAGES / "generator") else 2
        py_compile.compile(str(source), f"{source}c", doraise=True, optimize=optimize)
        source.unlink()


def compile_templates() -> None:
    """Fill the cache of the page's compiled templates."""
    from generator.browser import stand_ins

    stand_ins.install()
    from generator.browser.app import COMPILED_TEMPLATES, Site

    COMPILED_TEMPLATES.mkdir()
    site = Site("", "")
    site.open()
    for name in site.app.jinja_env.list_templates():
        site.app.jinja_env.get_template(name)


def parse_tables() -> None:
    """Parse the games' tables of rules."""
    from generator.browser.yaml_loader import parse_ahead

    for table in (PACKAGES / "generator" / "games").rglob("*.yaml"):
        parse_ahead(table.read_bytes())


if __name__ == "__main__":
    compile_modules()
    parse_tables()
    compile_templates()
