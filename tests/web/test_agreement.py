"""The list, the preview, the PDF and the saved file tell one story."""

import json
import random
import re

import pytest

from generator.model.document import Document
from generator.model.roster import Roster
from generator.pipeline.printing.pack.build import Pack
from generator.pipeline.report import Report
from generator.pipeline.rosters.library_entries import entry_for
from generator.pipeline.rosters.sides import Side
from generator.web.downloads.exports import as_yaml
from generator.web.views import fields
from generator.web.work.drafts import Draft, open_draft
from generator.web.work.workspace import Workspace
from tests.support.cards import pdf_pages
from tests.support.paths import SHARED
from tests.support.web_visitor import TANK, words

DESIGNS = ["Reeve RVE-4M", "Petrel PTL-3", "Tumbril T1", "Lantern Class Cruiser", "Picket Battle Armor"]
ARRANGING = ["remove", "up", "down", "copy", "move", "undo", "repair", "repair_armor", "add_force"]
CATALOGUES = SHARED / "data" / "bfg" / "catalogues"


def bare(text):
    return re.sub(r"\W", "", text).lower()


def random_edit(visitor, dice):
    work = visitor.state.store.load()
    review = visitor.state.convert(open_draft(work, "roster"), work)
    nodes = list(review.root.walk())
    node, roll = dice.choice(nodes), dice.random()
    if roll < 0.25 or not node.path:
        forces = [each for each in nodes if each.sort == "force"]
        return visitor.edit("roster", "add", dice.choice(forces).address, design=dice.choice(DESIGNS))
    if roll < 0.5:
        to = dice.choice([each for each in nodes if each.sort == "force"]).address
        return visitor.edit("roster", dice.choice(ARRANGING), node.address, to=to)
    offered = [field for section in fields.sections(node, review) for field in section.fields]
    field = dice.choice([each for each in offered if each.sort == "choice" or each.most] or offered[:1])
    value = dice.choice(list(field.choices)) if field.choices else str(dice.randint(1, field.most or 9))
    return visitor.set("roster", node.address, ".".join(field.keys), value, item=field.item)


@pytest.mark.parametrize("seed", [2, 3])
def test_random_edits_leave_the_list_the_pdf_and_the_saved_file_agreed(visitor, cardwright, tmp_path, seed):
    dice = random.Random(seed)
    start = {"kind": "roster", "name": "Dice", "units": [{"squadron": "Red", "fighters": [DESIGNS[1]] * 2}]}
    visitor.drop(
        "roster", {"r.yaml": json.dumps(start | {"forces": [{"name": "A", "units": DESIGNS}]}), "t.blk": TANK}
    )
    for _ in range(4):
        for _ in range(5):
            random_edit(visitor, dice)
        page, pack = visitor.get("/roster"), visitor.file("/roster.pdf")
        text = " ".join(pdf_pages(pack))
        for shown in words(page, "#list .is-unit .row em, #side-remarks li"):
            assert bare(shown.removeprefix("warning: ")) in bare(text)
        (totals,) = words(page, "#list h2 small")
        for label, unit in (
            ("UNITS", "unit"),
            ("TONS", "tons"),
            ("BATTLE VALUE", "BV"),
            ("POINTS", "points"),
        ):
            listed, printed = re.search(rf"([\d,.]+) {unit}", totals), re.search(rf"{label} ([\d,.]+)", text)
            assert not listed or listed[1] == printed[1]
        (tmp_path / "Dice.yaml").write_bytes(visitor.file("/roster.yaml"))
        cardwright("roster", "Dice.yaml", "--no-reference", "-o", "pack.pdf")
        # The summary names a fault's file, which the page's own roster lacks.
        first = 1 if words(page, "#list .error") else 0
        assert pdf_pages(tmp_path / "pack.pdf")[first:] == pdf_pages(pack)[first:]


@pytest.mark.catalogue
@pytest.mark.parametrize("name", sorted(path.name for path in CATALOGUES.glob("*.cat")))
def test_every_gothic_ship_is_the_same_on_screen_on_paper_and_saved(visitor, name):
    files = [CATALOGUES / name, *CATALOGUES.glob("*.gst")]
    visitor.drop("roster", {path.name: path.read_bytes() for path in files})
    state, work = visitor.state, visitor.state.store.load()
    library = state.library(work)
    assert library.tiers[0].entries
    entries = tuple(entry_for(library, entry) for entry in library.tiers[0].entries)
    draft = Draft.of("roster", Draft("roster", Roster(entries=entries)).data)
    saved = Document(as_yaml(draft, state.job(work)).data.decode(), "saved.yaml").data
    reopened = Draft.of("roster", saved)

    review = state.convert(draft, work)
    assert not any(review.faults.values())
    renderer = state.renderer(Report())
    on_screen = [[card.marks for card in renderer.cards(review.profile(node))] for node in review.entries]
    for own_work, own_draft in ((work, draft), (Workspace(), reopened)):
        job = state.job(own_work)
        side = Side.of(job.resolver.resolve_roster(own_draft.roster, own_draft.file_name), job)
        pack = Pack.of([side], job, state.renderer(job.report))
        on_paper = [[card.marks for card in cards] for _, cards in pack.cards_by_unit()]
        assert not job.report.problems
        pairs = zip(review.entries, on_screen, on_paper, strict=True)
        assert not [node.text("design") for node, shown, printed in pairs if shown != printed]
