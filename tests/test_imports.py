"""Tests share code only through `tests.support`, which is also all that benchmarks and tools may share."""

import ast

import pytest

from tests.support.paths import ROOT

FOLDERS = ("tests", "benchmarks", "tools")


def imported_names(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize(
    ("folder", "own"), [("tests", "tests.support."), ("benchmarks", "benchmarks."), ("tools", "tools.")]
)
def test_shared_code_comes_from_the_support_package(folder, own):
    strays = [
        (path.name, name)
        for path in sorted((ROOT / folder).rglob("*.py"))
        for name in imported_names(path)
        if name.partition(".")[0] in FOLDERS and not name.startswith((own, "tests.support."))
    ]
    assert strays == []
