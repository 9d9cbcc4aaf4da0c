"""The manual's commands, examples and links all work."""

import re
import shlex
import shutil
from pathlib import Path
from urllib.parse import unquote

import pytest

from generator import api
from generator.model.source import Source
from generator.pipeline.conversion.converter import view_of
from generator.pipeline.conversion.house_rules import read_house_rules
from generator.render.layout.compiler import COMMON_KEYS, CONTAINERS, find_block, list_block_kinds
from tests.support.manual_examples import FENCED, PAGES, README, blocks, yaml_examples
from tests.support.paths import DESIGNS, MEGAMEK, ROOT

COMMAND = re.compile(r"^\$ (?:uv run )?cardwright\b(.*)$", re.MULTILINE)
LINK = re.compile(r"\]\(<?([^)\s>]+)|\b(?:src|href)=\"([^\"]+)\"|^\[[^\]]+\]: +(\S+)", re.MULTILINE)
EXAMPLES = yaml_examples()
# The designs that examples take from published collections. Every other name must be a sample's.
PUBLISHED_DESIGNS = {
    "Exorcist Grand Cruiser",
    "Fleet Commander",
    "Idolator Class Raider",
    "Infidel Class Raider",
    "Lunar Class Cruiser",
    "Styx Class Heavy Cruiser",
    "Sword Frigate",
}
# A squadron is left empty only by members that are reported too.
EMPTY_SQUADRON = "has no unit that could be found."


def not_found(design):
    return f'There is no design called "{design}".'


def commands(page):
    text = "".join(blocks(page, "console")).replace("\\\n", "")
    return [shlex.split(line, comments=True) for line in COMMAND.findall(text)]


def prose(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def links(text):
    found = (unquote("".join(groups)) for groups in LINK.findall(text))
    return [link for link in found if not re.match("[a-z]+:", link)]


def anchors(page):
    headings = re.findall("^#+ (.+)$", prose(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.fixture
def designs():
    shutil.copytree(DESIGNS, "designs")


def run_commands(cardwright, page):
    for arguments in commands(page):
        # A server would never return, so only its options are checked.
        result = cardwright(*arguments, *(["--help"] if arguments[:1] == ["serve"] else []))
        assert result.code == 0, f"cardwright {shlex.join(arguments)}\n{result.err}"


@pytest.mark.usefixtures("designs")
@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=lambda page: page.name)
def test_the_commands_of_a_page_succeed_in_order(cardwright, page):
    run_commands(cardwright, page)


@pytest.mark.catalogue
def test_the_commands_still_succeed_with_megamek_in_the_library(cardwright, tmp_path, monkeypatch):
    assert cardwright("library", "add", MEGAMEK).code == 0
    for page in filter(commands, PAGES):
        shutil.copytree(DESIGNS, tmp_path / page.stem / "designs")
        monkeypatch.chdir(tmp_path / page.stem)
        run_commands(cardwright, page)


@pytest.mark.usefixtures("designs")
@pytest.mark.parametrize("name", EXAMPLES)
def test_a_complete_yaml_example_is_read_and_converted(name):
    text, path = EXAMPLES[name], Path(f"{name}.yaml")
    path.write_text(text, encoding="utf-8")
    if re.search("^kind: house_rules", text, re.MULTILINE):
        house = read_house_rules(Source(path.name, text.encode()))
        assert house.sections or house.rulings
        assert api.convert(api.load("campaign"), house_rules=path)
        return
    problems = []
    profiles = api.convert(api.load(path, on_problem=problems.append))
    causes = {problem.cause for problem in problems if not problem.cause.endswith(EMPTY_SQUADRON)}
    assert causes <= set(map(not_found, PUBLISHED_DESIGNS))
    assert profiles or causes


@pytest.mark.parametrize("design", sorted(PUBLISHED_DESIGNS))
def test_each_design_that_may_be_missing_is_missed_by_an_example(design):
    problems = []
    for text in EXAMPLES.values():
        if design in text:
            Path("example.yaml").write_text(text, encoding="utf-8")
            api.load("example.yaml", on_problem=problems.append)
    assert not_found(design) in [problem.cause for problem in problems]


@pytest.mark.usefixtures("designs")
@pytest.mark.parametrize(
    "code", blocks(ROOT / "docs" / "development" / "api.md", "python"), ids=lambda code: "example"
)
def test_a_python_example_runs_on_its_own(code, capsys):
    exec(code, {})
    assert capsys.readouterr().out.strip()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_images_lead_somewhere(page):
    for link in links(re.sub("`[^`\n]*`", "", prose(page))):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or target.suffix != ".md" or anchor in anchors(target), link


def test_the_readme_has_a_table_of_every_page():
    rows = "\n".join(line for line in prose(README).splitlines() if line.startswith("|"))
    listed = {ROOT / link.partition("#")[0] for link in links(rows)}
    assert [page.name for page in PAGES if page != README and page not in listed] == []


def table_rows(page):
    """The names in code type in each row of a page's tables, by the row's first cell."""
    text = (ROOT / "docs" / "development" / page).read_text(encoding="utf-8")
    rows = re.findall(r"^\| ([^|]+) \|(.+)", text, re.MULTILINE)
    return [(head.strip("`"), re.findall(r"`(\w+)", head + rest)) for head, rest in rows]


def test_every_block_is_documented_with_every_option():
    rows = dict(table_rows("blocks.md"))
    rows["pips"] += rows["boxes"]
    rows["boxes"] += ["square"]  # Shared with `pips`, and without effect on a box.
    rows["silhouette"] += rows["diagram"]
    missing = {kind: set(find_block(kind).KEYS) - set(rows.get(kind, ())) for kind in list_block_kinds()}
    assert {kind: keys for kind, keys in missing.items() if keys} == {}
    assert {*COMMON_KEYS, *CONTAINERS} <= {name for names in rows.values() for name in names}


@pytest.mark.parametrize(
    ("cards", "design"),
    [
        ("All", "Talbot MBT"),
        ("Override", "Reeve RVE-4M"),
        ("Space", "Tribune Light Cruiser"),
        ("Squadron", DESIGNS / "space" / "kestrel-squadron.yaml"),
        ("Loadout", DESIGNS / "missiles" / "skua-torpedo-fighter.yaml"),
        ("Gothic", "Lantern Class Cruiser"),
        ("Real-world", "Talbot MBT"),
        ("Air strike", "Apache"),
    ],
)
def test_the_fields_that_a_template_may_use_exist(cards, design):
    (profile,) = api.convert(api.load(design))
    views = [view_of(part) for part in profile.with_supplements()]
    names = [name for head, names in table_rows("fields.md") if head.startswith(cards) for name in names]
    inner = [getattr(view, name) for view in views for name in names if hasattr(view, name)]
    assert names
    assert [name for name in names if not any(hasattr(each, name) for each in views + inner)] == []
